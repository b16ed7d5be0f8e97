//! The habits behind the errors of Go.

use crate::record::{Habit, Habits, Judgement};

pub const HABITS: Habits = Habits {
    causes: &["leaves_stones_in_atari", "allows_cut"],
    // It loses three points, and the larger errors are too few to tell one player's habits.
    least_error: Judgement::Inaccuracy,
    // Chosen on 14 Fox players with 32 games each.
    variance_between_players: 0.01,
    all: &[
        Habit {
            name: "liberties",
            tags: &[
                "leaves_stones_in_atari",
                "self_atari",
                "atari_while_in_atari",
                "allows_capture",
                "allows_atari",
                "runs_from_working_ladder",
                "starts_failing_ladder",
            ],
        },
        Habit {
            name: "capturing",
            tags: &[
                "misses_capture",
                "misses_atari",
                "misses_ladder_capture",
                "misses_kill",
            ],
        },
        Habit {
            name: "connection",
            tags: &["allows_cut", "misses_connection"],
        },
        Habit {
            name: "life",
            tags: &["loses_group", "loses_race"],
        },
        Habit {
            name: "weak_groups",
            tags: &["weakens_group", "misses_defence", "ignores_threat"],
        },
        Habit {
            name: "attack",
            tags: &["misses_attack", "misses_cut", "allows_defence"],
        },
        Habit {
            name: "big_moves",
            tags: &[
                "too_small",
                "misses_big_point",
                "loses_ground",
                "misses_ground",
                "allows_key_point",
                "allows_invasion",
                "misses_invasion",
                "rash_invasion",
            ],
        },
        Habit {
            name: "sente",
            tags: &[
                "needless_answer",
                "misses_sente",
                "bad_exchange",
                "wrong_order",
            ],
        },
        Habit {
            name: "small_stones",
            tags: &[
                "adds_to_dead_stones",
                "attacks_dead_stones",
                "saves_too_little",
                "takes_too_little",
            ],
        },
        Habit {
            name: "shape",
            tags: &["empty_triangle", "misses_shape", "too_low"],
        },
        Habit {
            name: "ko",
            tags: &["small_ko_threat", "allows_ko", "misses_ko"],
        },
    ],
};
