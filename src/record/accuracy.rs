//! Lichess's accuracy, for one move and for a run of moves.
//!
//! ```
//! use gsa::record::{WinPercent, accuracy::of_move};
//! assert_eq!(of_move(WinPercent(50.0), WinPercent(55.0)), 100.0);
//! assert_eq!(of_move(WinPercent(50.0), WinPercent(40.0)).round(), 65.0);
//! ```

use super::{BySide, Phase, Phases, Side, WinPercent};
use crate::math::{deviation, mean};

/// One move, with its mover's chances before and after it where they are known.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub side: Side,
    pub phase: Phase,
    pub before: Option<WinPercent>,
    pub after: Option<WinPercent>,
}

impl Step {
    pub fn accuracy(&self) -> Option<f64> {
        Some(of_move(self.before?, self.after?))
    }
}

pub fn of_move(before: WinPercent, after: WinPercent) -> f64 {
    let loss = before.0 - after.0;
    if loss <= 0.0 {
        return 100.0;
    }
    (103.166_810_071_164_9 * (-0.043_544_153_867_539_51 * loss).exp() - 3.166_924_740_191_411 + 1.0)
        .clamp(0.0, 100.0)
}

/// Each side's accuracy over `steps`. There is none unless both sides have a scored move.
pub fn of_game(steps: &[Step]) -> Option<BySide<f64>> {
    let for_white = |step: &Step, chance: WinPercent| step.side.pick(chance.opposite(), chance).0;
    let mut chances = Vec::with_capacity(steps.len() + 1);
    let mut scored = Vec::with_capacity(steps.len());
    for step in steps {
        let Some(after) = step.after else { continue };
        if chances.is_empty() {
            chances.extend(step.before.map(|before| for_white(step, before)));
        }
        chances.push(for_white(step, after));
        scored.extend(
            step.accuracy()
                .map(|accuracy| (step.side, accuracy, chances.len())),
        );
    }

    let window = (chances.len().saturating_sub(1) / 10).clamp(2, 8);
    let of_side = |side: Side| {
        let own = || scored.iter().filter(move |&&(mover, ..)| mover == side);
        let harmonic = 1.0 / mean(own().map(|&(_, accuracy, _)| 1.0 / accuracy.max(1.0)))?;
        let (mut sum, mut weights) = (0.0, 0.0);
        for &(_, accuracy, end) in own() {
            let end = end.max(window);
            let weight = deviation(chances.get(end - window..end)?)?.clamp(0.5, 12.0);
            sum += accuracy * weight;
            weights += weight;
        }
        Some(((sum / weights + harmonic) / 2.0).min(100.0))
    };
    Some(BySide {
        black: of_side(Side::Black)?,
        white: of_side(Side::White)?,
    })
}

/// Each phase is scored as a game of its own.
pub fn of_phases(steps: &[Step]) -> BySide<Phases> {
    let mut phases = BySide::<Phases>::default();
    for run in steps.chunk_by(|a, b| a.phase == b.phase) {
        let accuracy = of_game(run);
        for side in Side::BOTH {
            phases[side].set(run[0].phase, accuracy.map(|both| both[side]));
        }
    }
    phases
}
