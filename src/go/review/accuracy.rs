//! Go accuracy, which scores each move by its loss as though the game were still open.
//!
//! The real chances hardly move once a game is decided, so by them a rout would cost nothing.

use super::curve::WinCurve;
use crate::go::Size;
use crate::math::mean;
use crate::record::accuracy::{self, Accuracy};
use crate::record::{Phase, Phases, Points};

/// A phase in which a side has fewer moves gets no figure.
const LEAST_MOVES_OF_A_PHASE: usize = 5;

/// One of a side's moves.
pub struct ScoredMove {
    pub phase: Phase,
    pub accuracy: f64,
}

/// Lichess's accuracy for the chances that `loss` would cost in an even middlegame.
pub fn of_move(loss: Points, size: Size) -> f64 {
    let chance = |lead| WinCurve::AMATEUR.chance_in_middlegame(Points(lead), size);
    accuracy::of_move(chance(0.0), chance(-loss.0))
}

pub fn of_side(moves: &[ScoredMove]) -> Accuracy {
    let mut phases = Phases::default();
    for run in moves.chunk_by(|a, b| a.phase == b.phase) {
        if run.len() >= LEAST_MOVES_OF_A_PHASE {
            phases.set(run[0].phase, of_moves(run));
        }
    }
    Accuracy {
        overall: of_moves(moves),
        phases,
    }
}

fn of_moves(moves: &[ScoredMove]) -> Option<f64> {
    mean(moves.iter().map(|step| step.accuracy))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scored(phase: Phase, accuracy: f64, count: usize) -> impl Iterator<Item = ScoredMove> {
        (0..count).map(move |_| ScoredMove { phase, accuracy })
    }

    #[test]
    fn a_short_phase_counts_for_the_game_and_gets_no_figure() {
        let moves = scored(Phase::Opening, 90.0, 5).chain(scored(Phase::Middlegame, 0.0, 4));
        let accuracy = of_side(&Vec::from_iter(moves));
        assert_eq!(accuracy.overall, Some(50.0));
        assert_eq!(accuracy.phases.opening, Some(90.0));
        assert_eq!(accuracy.phases.middlegame, None);
    }
}
