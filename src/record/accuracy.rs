//! Lichess's accuracy, for one move and for a run of moves.
//!
//! See `fromWinPercents` and `gameAccuracy` in
//! <https://github.com/lichess-org/lila/blob/12a3a89ae1bb/modules/analyse/src/main/AccuracyPercent.scala>.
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

/// One side's accuracy.
#[derive(Clone, Copy, Debug)]
pub struct Accuracy {
    pub overall: Option<f64>,
    pub phases: Phases,
}

pub fn of_sides(steps: &[Step]) -> BySide<Accuracy> {
    let overall = of_game(steps);
    let phases = of_phases(steps);
    BySide::from_fn(|side| Accuracy {
        overall: overall.map(|both| both[side]),
        phases: phases[side],
    })
}

/// A move that has an accuracy.
struct ScoredMove {
    side: Side,
    accuracy: f64,
    /// How many of the game's chances are known once it is played.
    chances_known: usize,
}

/// Each side's accuracy over `steps`. There is none unless both sides have a scored move.
pub fn of_game(steps: &[Step]) -> Option<BySide<f64>> {
    let mut whites_chances = Vec::with_capacity(steps.len() + 1);
    let mut scored = Vec::with_capacity(steps.len());
    for step in steps {
        let Some(after) = step.after else { continue };
        if whites_chances.is_empty() {
            whites_chances.extend(step.before.map(|before| for_white(step.side, before)));
        }
        whites_chances.push(for_white(step.side, after));
        if let Some(accuracy) = step.accuracy() {
            scored.push(ScoredMove {
                side: step.side,
                accuracy,
                chances_known: whites_chances.len(),
            });
        }
    }
    Some(BySide {
        black: of_side(Side::Black, &scored, &whites_chances)?,
        white: of_side(Side::White, &scored, &whites_chances)?,
    })
}

fn for_white(mover: Side, chance: WinPercent) -> f64 {
    mover.pick(chance.opposite(), chance).0
}

/// Halfway between the harmonic mean and a mean in which moves count more where the game swings.
fn of_side(side: Side, scored: &[ScoredMove], chances: &[f64]) -> Option<f64> {
    let own = scored.iter().filter(|step| step.side == side);
    let harmonic = 1.0 / mean(own.clone().map(|step| 1.0 / step.accuracy.max(1.0)))?;
    let window = (chances.len().saturating_sub(1) / 10).clamp(2, 8);
    let mut sum = 0.0;
    let mut weights = 0.0;
    for step in own {
        let end = step.chances_known.max(window);
        let weight = deviation(chances.get(end - window..end)?)?.clamp(0.5, 12.0);
        sum += step.accuracy * weight;
        weights += weight;
    }
    Some(((sum / weights + harmonic) / 2.0).min(100.0))
}

/// Each phase is scored as a game of its own.
fn of_phases(steps: &[Step]) -> BySide<Phases> {
    let mut phases = BySide::<Phases>::default();
    for run in steps.chunk_by(|a, b| a.phase == b.phase) {
        let accuracy = of_game(run);
        for side in Side::BOTH {
            phases[side].set(run[0].phase, accuracy.map(|both| both[side]));
        }
    }
    phases
}
