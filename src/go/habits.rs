//! Each tag of a Go error, in a coach's words.

use crate::record::Habit;

pub const HABITS: &[Habit] = &[
    Habit::new("loses_group", "Dying groups", "let groups die"),
    Habit::new("misses_kill", "Missed kills", "miss kills"),
    Habit::new("loses_race", "Capturing races", "lose capturing races"),
    Habit::new("weakens_group", "Weak groups", "leave groups weak"),
    Habit::new("misses_attack", "Missed attacks", "miss attacks"),
    Habit::new("allows_cut", "Allowed cuts", "let your stones be cut"),
    Habit::new("misses_cut", "Missed cuts", "miss cuts"),
    Habit::new("ignores_threat", "Ignored threats", "ignore threats"),
    Habit::new(
        "adds_to_dead_stones",
        "Adding to dead stones",
        "add to dead stones",
    ),
    Habit::new(
        "attacks_dead_stones",
        "Attacking dead stones",
        "attack stones that are dead already",
    ),
    Habit::new(
        "too_small",
        "Small moves",
        "play small moves while big ones wait",
    ),
    Habit::new("loses_ground", "Lost territory", "give up territory"),
    Habit::new("self_atari", "Self-atari", "put your own stones in atari"),
    Habit::new(
        "leaves_stones_in_atari",
        "Stones left in atari",
        "leave stones in atari",
    ),
    Habit::new(
        "runs_from_working_ladder",
        "Running in ladders",
        "run in ladders that catch you",
    ),
    Habit::new(
        "starts_failing_ladder",
        "Failing ladders",
        "start ladders that fail",
    ),
    Habit::new(
        "misses_ladder_capture",
        "Missed ladders",
        "miss ladders that work",
    ),
];
