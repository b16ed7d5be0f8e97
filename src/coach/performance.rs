//! What one side of one game tells a coach.

use std::collections::HashMap;

use serde::Serialize;

use crate::rating::features::Speed;
use crate::record::{Analysis, Habit, Judgement, Kind, Measures, Origin, Phase, Side, Timing};

/// A move that this share of players find is within anyone's reach.
const WITHIN_REACH: f64 = 0.3;
/// An error in a decided game is still worth as much as this loss of chances, in percent.
const LEAST_WORTH: f64 = 2.0;
/// An opponent's move that raises a side's chances by so many percent is one to punish.
const LEAST_GIFT: f64 = 10.0;

/// What the game itself knows, and its review does not.
#[derive(Clone, Debug)]
pub struct Setting {
    pub speed: Option<Speed>,
    /// What error rates depend on beside the level: the speed, or the board.
    pub group: Option<String>,
    pub opening: Option<String>,
    pub is_decided_on_time: bool,
    /// The stated level on the peers' scale, if it can be put there.
    pub level: Option<f64>,
}

/// What a review's reasons rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasons {
    Engine,
    /// The file's evaluations, which bring few lines.
    File,
    /// It was saved before reviews had reasons.
    Missing,
}

#[derive(Clone, Debug)]
pub struct Performance {
    pub kind: Kind,
    pub habits: &'static [Habit],
    pub lead_unit: &'static str,
    pub origin: Origin,
    /// The game's place among those that were read.
    pub place: usize,
    pub side: Side,
    pub opponent: Option<String>,
    pub date: Option<String>,
    pub moment: String,
    pub score: Option<f64>,
    pub setting: Setting,
    pub reasons: Reasons,
    /// The side's, in `lead_unit`.
    pub lead_at_move_ten: Option<f64>,
    /// The side's last, in percent.
    pub final_chance: f64,
    /// The label of the last of `decisions`.
    last_label: String,
    pub decisions: Vec<Decision>,
}

/// One scored move.
#[derive(Clone, Debug)]
pub struct Decision {
    pub index: usize,
    pub phase: Phase,
    /// The mover's before it, in percent.
    pub chance: f64,
    /// The opponent has just made a mistake or a blunder.
    pub follows_error: bool,
    pub timing: Timing,
    pub error: Option<Box<Error>>,
}

/// Any error that is no repeat of the one before.
#[derive(Clone, Debug)]
pub struct Error {
    pub judgement: Judgement,
    /// In percent.
    pub chance_lost: f64,
    pub tags: Vec<&'static str>,
    pub found_by: Option<f64>,
    /// The hash of the position before it.
    pub position: u64,
    reasons_by_tag: HashMap<String, String>,
    pub label: String,
    pub best: Option<String>,
    pub reason: Option<String>,
}

/// A move, and where to find it.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(rename = "move")]
    pub move_index: usize,
    pub label: String,
    pub best: Option<String>,
    pub reason: Option<String>,
    pub opponent: Option<String>,
    pub date: Option<String>,
    pub seconds: Option<f64>,
    pub clock: Option<f64>,
    #[serde(skip)]
    pub place: usize,
}

impl Error {
    /// What there is to learn from it, on any scale from 0.
    pub fn worth(&self) -> f64 {
        let ease = self
            .found_by
            .map_or(1.0, |share| (share / WITHIN_REACH).min(1.0));
        let clarity = if self.reason.is_some() { 1.0 } else { 0.5 };
        (self.chance_lost + LEAST_WORTH) * (0.5 + ease) * clarity
    }
}

impl Decision {
    /// Its error, if that is a mistake or a blunder.
    pub fn serious_error(&self) -> Option<&Error> {
        let error = self.error.as_deref()?;
        (error.judgement >= Judgement::Mistake).then_some(error)
    }
}

impl Performance {
    /// `positions` has the hash of the position before each move.
    pub fn of<G: Measures>(
        analysis: &Analysis<G>,
        side: Side,
        setting: Setting,
        positions: &[u64],
    ) -> Performance {
        let header = &analysis.header;
        let mut decisions = Vec::new();
        for (index, (report, &position)) in analysis.moves.iter().zip(positions).enumerate() {
            if report.side != side || report.loss.is_none() {
                continue;
            }
            decisions.push(Decision {
                index,
                phase: report.phase,
                chance: analysis.chance_before(index, side),
                follows_error: index > 0 && is_gift(analysis, index - 1, side),
                timing: G::timing(report),
                error: error(analysis, index, position).map(Box::new),
            });
        }
        let sign = if side == G::SIDES[0] { 1.0 } else { -1.0 };
        let tenth = analysis.moves.get(G::MOVE_TEN - 1);
        Performance {
            kind: G::KIND,
            habits: G::HABITS,
            lead_unit: G::LEAD_UNIT,
            origin: analysis.origin.clone(),
            place: 0,
            side,
            opponent: header.players[!side].name.clone(),
            date: header.day(),
            moment: header.moment(),
            score: header.score(side),
            setting,
            reasons: reasons(analysis, side),
            lead_at_move_ten: tenth.and_then(|report| Some(sign * G::lead(report.eval?))),
            final_chance: analysis.chance_before(analysis.moves.len(), side),
            last_label: decisions
                .last()
                .map(|last| analysis.moves[last.index].label())
                .unwrap_or_default(),
            decisions,
        }
    }

    pub fn is_lost_on_time(&self) -> bool {
        self.setting.is_decided_on_time && self.score == Some(0.0)
    }

    pub fn example(&self, decision: &Decision) -> Option<Example> {
        let error = decision.error.as_ref()?;
        Some(Example {
            best: error.best.clone(),
            reason: error.reason.clone(),
            ..self.pointer_to(decision, &error.label)
        })
    }

    /// The same with the reason for that tag, if the error has one.
    pub fn example_of(&self, decision: &Decision, tag: &str) -> Option<Example> {
        let mut example = self.example(decision)?;
        let own = decision.error.as_ref()?.reasons_by_tag.get(tag);
        example.reason = own.cloned().or(example.reason);
        Some(example)
    }

    pub fn last_move(&self) -> Option<Example> {
        Some(self.pointer_to(self.decisions.last()?, &self.last_label))
    }

    fn pointer_to(&self, decision: &Decision, label: &str) -> Example {
        Example {
            origin: self.origin.clone(),
            move_index: decision.index,
            label: label.into(),
            best: None,
            reason: None,
            opponent: self.opponent.clone(),
            date: self.date.clone(),
            seconds: decision.timing.taken,
            clock: decision.timing.left,
            place: self.place,
        }
    }
}

/// Whether the move at `index` hands `side` a chance. It goes by the evaluations, since a review
/// of one player judges none of the opponent's moves.
fn is_gift<G: Measures>(analysis: &Analysis<G>, index: usize, side: Side) -> bool {
    let gain = analysis.chance_before(index + 1, side) - analysis.chance_before(index, side);
    analysis.moves[index].side != side && gain >= LEAST_GIFT
}

fn error<G: Measures>(analysis: &Analysis<G>, index: usize, position: u64) -> Option<Error> {
    let report = &analysis.moves[index];
    let judgement = G::usual_judgement(report).filter(|_| report.repeats.is_none())?;
    // The engine's own move is no error, whatever the evaluations around it say.
    if report.best.as_ref() == Some(&report.played) {
        return None;
    }
    let chance = |index| analysis.chance_before(index, report.side);
    let known = |tag: &String| G::HABITS.iter().find(|habit| habit.tag == tag);
    Some(Error {
        judgement,
        chance_lost: (chance(index) - chance(index + 1)).max(0.0),
        tags: report
            .tags
            .iter()
            .filter_map(known)
            .map(|habit| habit.tag)
            .collect(),
        found_by: report.found_by,
        position,
        label: report.label() + judgement.symbol(),
        best: report.best.clone(),
        reason: report.explanation().into_iter().next(),
        reasons_by_tag: report
            .tags
            .iter()
            .cloned()
            .zip(report.reasons.clone())
            .collect(),
    })
}

fn reasons<G: Measures>(analysis: &Analysis<G>, side: Side) -> Reasons {
    if analysis.lacks_reasons(side) {
        Reasons::Missing
    } else if analysis.engine.budget.is_none() {
        Reasons::File
    } else {
        Reasons::Engine
    }
}
