//! The habits behind the errors of chess.

use crate::record::{Habit, Habits, Judgement};

pub const HABITS: Habits = Habits {
    causes: &[
        "misses_mate",
        "misses_back_rank_mate",
        "allows_mate",
        "allows_back_rank_mate",
        "ignores_threat",
    ],
    least_error: Judgement::Mistake,
    // Measured on 20 Lichess players with 37 games each.
    variance_between_players: 0.04,
    all: &[
        Habit {
            name: "threats",
            tags: &["ignores_threat", "misses_defence", "misses_prevention"],
        },
        Habit {
            name: "piece_safety",
            tags: &[
                "allows_hanging_piece",
                "allows_material",
                "allows_capture",
                "allows_trapped_piece",
                "loses_control",
            ],
        },
        Habit {
            name: "free_pieces",
            tags: &["misses_hanging_piece", "misses_material", "misses_capture"],
        },
        Habit {
            name: "their_tactics",
            tags: &[
                "allows_fork",
                "allows_pin",
                "allows_skewer",
                "allows_discovered_attack",
                "allows_deflection",
                "allows_double_attack",
                "allows_line_up",
                "allows_bind",
                "allows_threat",
                "allows_tempo",
            ],
        },
        Habit {
            name: "own_tactics",
            tags: &[
                "misses_fork",
                "misses_pin",
                "misses_skewer",
                "misses_discovered_attack",
                "misses_deflection",
                "misses_double_attack",
                "misses_line_up",
                "misses_bind",
                "misses_threat",
                "misses_tempo",
                "misses_trapped_piece",
                "misses_perpetual_check",
            ],
        },
        Habit {
            name: "mating",
            tags: &[
                "misses_mate",
                "misses_back_rank_mate",
                "misses_mate_threat",
                "misses_king_attack",
            ],
        },
        Habit {
            name: "king_safety",
            tags: &[
                "allows_mate",
                "allows_back_rank_mate",
                "allows_mate_threat",
                "allows_king_attack",
                "allows_perpetual_check",
                "weakens_king",
                "removes_defender",
                "loses_castling",
                "misses_castling",
            ],
        },
        Habit {
            name: "activity",
            tags: &[
                "misses_development",
                "early_queen",
                "loses_time",
                "blocks_piece",
                "misplaces_piece",
                "weakens_pawns",
                "allows_centre",
                "allows_shut_in",
                "allows_invasion",
                "allows_open_file",
                "allows_pawn_break",
                "allows_castling",
                "misses_centre",
                "misses_active_piece",
                "misses_open_file",
                "misses_pawn_break",
                "misses_space",
            ],
        },
        Habit {
            name: "trades",
            tags: &[
                "miscounts_exchange",
                "wrong_trade",
                "trades_when_behind",
                "misses_recapture",
                "misses_trade",
                "allows_trade",
            ],
        },
        Habit {
            name: "endings",
            tags: &[
                "loses_opposition",
                "leaves_square",
                "allows_active_king",
                "allows_passed_pawn",
                "allows_promotion",
                "allows_stalemate",
                "allows_repetition",
                "allows_fifty_moves",
                "misses_active_king",
                "misses_passed_pawn",
                "misses_promotion",
            ],
        },
    ],
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_put_down_to_its_cause() {
        let habit = |tags: &[&'static str]| HABITS.fault(tags).map(|fault| fault.habit.name);
        assert_eq!(
            habit(&["allows_fork", "misses_centre"]),
            Some("their_tactics")
        );
        assert_eq!(habit(&["allows_fork", "ignores_threat"]), Some("threats"));
        assert_eq!(habit(&["allows_mate", "misses_mate"]), Some("mating"));
        assert_eq!(habit(&["worsens_position"]), None);
    }
}
