//! Verdicts on a move, from the evaluations before and after it.
//!
//! Lichess's are `CpAdvice` and `MateAdvice` in
//! <https://github.com/lichess-org/lila/blob/58a1b12a6d17/modules/tree/src/main/Advice.scala>.
//!
//! ```
//! use gsa::record::{Classification, Judgement, Side, WhiteScore::Cp};
//! use gsa::chess::review::judgement::Change;
//! let change = Change { mover: Side::Black, before: Cp(0), after: Cp(300) };
//! assert_eq!(change.judge(Classification::Lichess), Some(Judgement::Blunder));
//! ```

use crate::record::{Centipawns, Classification, Judgement, Side, Thresholds, WhiteScore};

/// Lichess's thresholds, in win percent.
pub const LICHESS: Thresholds = Thresholds {
    inaccuracy: 5.0,
    mistake: 10.0,
    blunder: 15.0,
};
pub const DEFAULT_CENTIPAWNS: Thresholds = Thresholds {
    inaccuracy: 20.0,
    mistake: 50.0,
    blunder: 100.0,
};

/// A loss within this share of a threshold is too close to call without a deeper search.
const NEAR_THRESHOLD: f64 = 0.04;

/// The evaluations before and after a move.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub mover: Side,
    pub before: WhiteScore,
    pub after: WhiteScore,
}

impl Change {
    pub fn centipawn_loss(&self) -> Centipawns {
        let before = self.before.clamped_for(self.mover);
        let after = self.after.clamped_for(self.mover);
        Centipawns((before.0 - after.0).max(0))
    }

    /// Negative when the evaluation rose.
    pub fn win_percent_loss(&self) -> f64 {
        self.before.win_percent_for(self.mover).0 - self.after.win_percent_for(self.mover).0
    }

    pub fn judge(&self, classification: Classification) -> Option<Judgement> {
        if let Classification::Centipawns(thresholds) = classification {
            return thresholds.judge(f64::from(self.centipawn_loss().0));
        }
        let was_mating = self.before.mating_side() == Some(self.mover);
        let is_mated = self.after.mating_side() == Some(!self.mover);
        // A mate has no exact value in centipawns.
        let before = self.before.exact_for(self.mover);
        let after = self.after.exact_for(self.mover);
        match (before, after) {
            (Some(before), Some(after)) => {
                LICHESS.judge(before.win_percent().0 - after.win_percent().0)
            }
            (Some(before), None) if is_mated => Some(judge_mate(before.0.saturating_neg())),
            (None, Some(after)) if was_mating => Some(judge_mate(after.0)),
            (None, None) if was_mating && is_mated => Some(Judgement::Blunder),
            _ => None,
        }
    }

    /// Whether the loss is so near a threshold that a deeper search could change the verdict.
    pub fn is_close_call(&self, classification: Classification) -> bool {
        match classification {
            Classification::Centipawns(thresholds) => {
                is_near_threshold(f64::from(self.centipawn_loss().0), thresholds)
            }
            _ => is_near_threshold(self.win_percent_loss(), LICHESS),
        }
    }
}

/// A mate that was lost or allowed matters less, the more decided the game is anyway. `margin` is
/// the lead, in centipawns, that the mating side has without the mate.
fn judge_mate(margin: i32) -> Judgement {
    match margin {
        1000.. => Judgement::Inaccuracy,
        701.. => Judgement::Mistake,
        _ => Judgement::Blunder,
    }
}

fn is_near_threshold(loss: f64, thresholds: Thresholds) -> bool {
    [
        thresholds.inaccuracy,
        thresholds.mistake,
        thresholds.blunder,
    ]
    .iter()
    .any(|threshold| (loss / threshold - 1.0).abs() <= NEAR_THRESHOLD)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::WhiteScore::{Cp, Mate};

    fn judge(before: WhiteScore, after: WhiteScore) -> Option<Judgement> {
        let change = Change {
            mover: Side::White,
            before,
            after,
        };
        change.judge(Classification::Lichess)
    }

    #[test]
    fn mates_are_judged_by_how_decided_the_game_was() {
        assert_eq!(judge(Cp(-1000), Mate(-2)), Some(Judgement::Inaccuracy));
        assert_eq!(judge(Cp(-999), Mate(-2)), Some(Judgement::Mistake));
        assert_eq!(judge(Cp(-700), Mate(-2)), Some(Judgement::Blunder));
        assert_eq!(judge(Mate(2), Cp(1000)), Some(Judgement::Inaccuracy));
        assert_eq!(judge(Mate(2), Cp(701)), Some(Judgement::Mistake));
        assert_eq!(judge(Mate(2), Mate(-1)), Some(Judgement::Blunder));
        assert_eq!(judge(Mate(2), Mate(7)), None);
        assert_eq!(judge(Mate(-7), Mate(-1)), None);
    }
}
