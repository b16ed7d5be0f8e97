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
    Habit::new(
        "atari_while_in_atari",
        "Hasty ataris",
        "give atari while your own stones are in atari",
    ),
    Habit::new(
        "allows_key_point",
        "Lost key points",
        "leave the key point to your opponent",
    ),
    Habit::new(
        "needless_answer",
        "Needless answers",
        "answer moves that need no answer",
    ),
    Habit::new(
        "too_low",
        "Low moves",
        "play on the first two lines too early",
    ),
    Habit::new("empty_triangle", "Empty triangles", "make empty triangles"),
    Habit::new(
        "bad_exchange",
        "Bad exchanges",
        "make exchanges that help your opponent",
    ),
    Habit::new(
        "rash_invasion",
        "Rash invasions",
        "invade at the wrong time",
    ),
    Habit::new(
        "small_ko_threat",
        "Small ko threats",
        "make ko threats that are too small",
    ),
    Habit::new(
        "allows_capture",
        "Captured stones",
        "let stones be captured",
    ),
    Habit::new("allows_ko", "Lost kos", "give way in ko fights"),
    Habit::new(
        "allows_invasion",
        "Allowed invasions",
        "leave room for invasions",
    ),
    Habit::new("misses_capture", "Missed captures", "miss captures"),
    Habit::new("misses_ko", "Missed kos", "miss the right move in a ko"),
    Habit::new("misses_connection", "Missed connections", "fail to connect"),
    Habit::new("misses_invasion", "Missed invasions", "miss invasions"),
    Habit::new(
        "misses_defence",
        "Missed defences",
        "fail to defend your groups",
    ),
    Habit::new("misses_sente", "Missed sente", "miss sente moves"),
    Habit::new("misses_big_point", "Missed big points", "miss big points"),
    Habit::new(
        "misses_ground",
        "Missed territory",
        "miss moves that take territory",
    ),
    Habit::new("misses_shape", "Missed shape", "miss the better shape"),
    Habit::new("allows_atari", "Allowed ataris", "allow strong ataris"),
    Habit::new("misses_atari", "Missed ataris", "miss strong ataris"),
    Habit::new(
        "allows_defence",
        "Escaped groups",
        "let weak groups get away",
    ),
    Habit::new(
        "saves_too_little",
        "Small rescues",
        "save stones that are not worth it",
    ),
    Habit::new(
        "takes_too_little",
        "Small captures",
        "capture stones that are not worth it",
    ),
    Habit::new(
        "wrong_order",
        "Wrong order",
        "play the right moves in the wrong order",
    ),
];
