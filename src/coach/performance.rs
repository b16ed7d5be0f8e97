//! What one side of one game tells a coach.

use chrono::Datelike;

use super::example::{Example, GameName, TimeFault};
use crate::collection::book::{Authority, Departure};
use crate::collection::tree::OpeningLine;
use crate::record::{
    Analysis, Aspect, Classification, Date, Fact, Fault, Habits, Judgement, Kind, Measures,
    MoveReport, Origin, Phase, Side, Speed, Timing,
};
use crate::words::{Phrase, paragraph};

/// A move that this share of players find is within anyone's reach.
const WITHIN_REACH: f64 = 0.3;
/// An error in a decided game is still worth as much as this loss of chances, in percent.
const LEAST_WORTH: f64 = 2.0;
/// What is left of that where the review shows nothing won or lost.
const WORTH_IF_VAGUE: f64 = 0.3;
/// An opponent's move that raises a side's chances by so many percent is one to punish.
const LEAST_GIFT: f64 = 10.0;
/// The engine still sees a win after a missed mate. But 5,609 Lichess players who missed a mate in
/// one went on to drop this percentage of their points.
const COST_OF_A_MISSED_MATE: f64 = 16.0;
const MISSED_MATE: &str = "misses_mate";
/// With these chances at the start, in percent, a side has a handicap or odds.
const HEAD_START: f64 = 70.0;
/// Before this year Lichess's evaluations were on a wider scale.
const YEAR_OF_TODAYS_EVALUATIONS: i32 = 2023;

/// What the game itself knows, and its review does not.
#[derive(Clone, Debug)]
pub struct Setting {
    pub speed: Option<Speed>,
    /// What error rates depend on beside the level: the speed, or the board.
    pub group: Option<String>,
    pub opening: Option<String>,
    pub opening_line: Option<OpeningLine>,
    /// Of the book that the game is held against, if there is one for its board.
    pub book: Option<Authority>,
    pub is_book_for_other_side: bool,
    pub departures: Vec<Departure>,
    pub handicap_stones: u32,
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
    /// It was saved before reviews had reasons, or with thresholds too loose to explain enough.
    Missing,
}

/// What a review's verdicts rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluations {
    Engine,
    File,
    OldFile,
}

#[derive(Clone, Debug)]
pub struct Performance {
    pub kind: Kind,
    pub habits: &'static Habits,
    pub origin: Origin,
    /// The game's place among those that were read.
    pub place: usize,
    pub side: Side,
    /// By which the player is known again in another run.
    pub accounts: Vec<String>,
    pub opponent: Option<String>,
    pub date: Option<Date>,
    pub moment: String,
    pub score: Option<f64>,
    pub setting: Setting,
    pub reasons: Reasons,
    pub evaluations: Evaluations,
    /// One side began far ahead, so the chances do not say who played better.
    pub is_uneven: bool,
    /// The side's, in pawns or points.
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
    /// A missed mate in one that still wins has none.
    pub judgement: Option<Judgement>,
    /// In percent.
    pub chance_lost: f64,
    /// Those that belong to a habit.
    pub tags: Vec<&'static str>,
    pub fault: Option<Fault>,
    pub misses_mate_in_one: bool,
    pub found_by: Option<f64>,
    /// The hash of the position before it.
    pub position: u64,
    label: String,
    pub best: Option<String>,
    /// The sentences that show its fault.
    reason: Option<Phrase>,
    is_punished: bool,
    is_concrete: bool,
    is_serious: bool,
}

impl Error {
    /// What there is to learn from it, on any scale from 0.
    pub fn worth(&self) -> f64 {
        let ease = self
            .found_by
            .map_or(1.0, |share| (share / WITHIN_REACH).min(1.0));
        let clarity = if self.is_concrete {
            1.0
        } else {
            WORTH_IF_VAGUE
        };
        (self.chance_lost + LEAST_WORTH) * (0.5 + ease) * clarity
    }

    pub fn is_mistake_or_blunder(&self) -> bool {
        self.judgement >= Some(Judgement::Mistake)
    }
}

impl Decision {
    /// Its error, if that is large enough to count, or a missed mate.
    pub fn serious_error(&self) -> Option<&Error> {
        self.error.as_deref().filter(|error| error.is_serious)
    }

    pub fn worth(&self) -> f64 {
        self.error.as_ref().map_or(0.0, |error| error.worth())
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
        let has_head_start = |side| analysis.chance_before(0, side) >= HEAD_START;
        Performance {
            kind: G::KIND,
            habits: G::HABITS,
            origin: analysis.origin.clone(),
            place: 0,
            accounts: Vec::new(),
            side,
            opponent: header.players[!side].name.clone(),
            date: header.date,
            moment: header.moment(),
            score: header.score(side),
            is_uneven: setting.handicap_stones > 0 || Side::BOTH.into_iter().any(has_head_start),
            setting,
            reasons: reasons(analysis, side),
            evaluations: evaluations(analysis),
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

    pub fn name(&self) -> GameName {
        GameName {
            origin: self.origin.clone(),
            opponent: self.opponent.clone(),
            date: self.date.and_then(Date::day),
            place: self.place,
        }
    }

    pub fn example(&self, decision: &Decision) -> Option<Example> {
        let error = decision.error.as_ref()?;
        Some(Example {
            best: error.best.clone(),
            reason: error.reason.clone(),
            is_punished: error.is_punished,
            ..self.pointer_to(decision.index, &error.label)
        })
    }

    /// Of a game that was lost on time.
    pub fn last_move(&self) -> Option<Example> {
        Some(Example {
            time_fault: Some(TimeFault::Flagged),
            ..self.pointer_to(self.decisions.last()?.index, &self.last_label)
        })
    }

    pub fn pointer_to(&self, index: usize, label: &str) -> Example {
        let decision = self.decisions.iter().find(|own| own.index == index);
        let timing = decision.map(|own| own.timing).unwrap_or_default();
        Example {
            game: self.name(),
            move_index: index,
            label: self.kind.notation(label),
            best: None,
            reason: None,
            seconds: timing.taken,
            clock: timing.left,
            is_punished: false,
            time_fault: None,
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
    let judgement = G::usual_judgement(report);
    let earlier = index.checked_sub(2).map(|earlier| &analysis.moves[earlier]);
    let misses_mate_in_one =
        report.misses_mate_in_one() && !earlier.is_some_and(MoveReport::misses_mate_in_one);
    // The engine's own move is no error, whatever the evaluations around it say.
    let is_best = report.best.as_ref() == Some(&report.played);
    if is_best || !(misses_mate_in_one || judgement.is_some() && !is_repeat(analysis, index)) {
        return None;
    }
    let known = report.tags.iter().filter_map(|tag| G::HABITS.of_tag(tag));
    let mut tags = Vec::from_iter(known.map(|fault| fault.tag));
    if misses_mate_in_one && !tags.contains(&MISSED_MATE) {
        tags.push(MISSED_MATE);
    }
    let least_cost = if tags.contains(&MISSED_MATE) {
        COST_OF_A_MISSED_MATE
    } else {
        0.0
    };
    let chance = |index| analysis.chance_before(index, report.side);
    let fault = G::HABITS.fault(&tags);
    let lead = fault.and_then(|fault| report.tags.iter().position(|tag| tag == fault.tag));
    let aspect = report.facts.get(lead.unwrap_or(0)).map(Fact::aspect);
    Some(Error {
        judgement,
        is_serious: judgement >= Some(G::HABITS.least_error) || tags.contains(&MISSED_MATE),
        chance_lost: (chance(index) - chance(index + 1)).max(least_cost),
        tags,
        fault,
        misses_mate_in_one,
        found_by: report.found_by,
        position,
        label: report.label() + judgement.map_or("", Judgement::symbol),
        best: report.best.clone(),
        reason: report.missed_mate().or_else(|| reason(report, lead)),
        is_concrete: misses_mate_in_one || report.facts.iter().any(Fact::is_concrete),
        is_punished: aspect != Some(Aspect::Missed)
            && report
                .facts
                .iter()
                .any(|fact| fact.aspect() != Aspect::Missed && !fact.line().is_empty()),
    })
}

/// The sentence of the tag in the place `lead`. That on a cause comes with what it led to, and
/// the better move is always named.
fn reason<G: Measures>(report: &MoveReport<G>, lead: Option<usize>) -> Option<Phrase> {
    let Some(fact) = report.facts.get(lead.unwrap_or(0)) else {
        return report.advice().into_iter().next();
    };
    let scene = report.scene();
    let cause = report
        .facts
        .first()
        .filter(|_| fact.aspect() == Aspect::Cause);
    let outcome = cause.filter(|_| lead.is_some_and(|lead| lead > 0));
    let told = Vec::from_iter([fact].into_iter().chain(outcome));
    let names_better = told.iter().any(|fact| fact.aspect() == Aspect::Missed);
    let better = (report.best.is_some() && !names_better).then(|| scene.message("better-move"));
    let sentences = told.iter().map(|fact| fact.sentence(&scene));
    Some(paragraph(sentences.chain(better)))
}

/// Whether it misses the same chance as an earlier move that is an error by the usual thresholds.
fn is_repeat<G: Measures>(analysis: &Analysis<G>, index: usize) -> bool {
    let Some(first) = analysis.moves[index].repeats else {
        return false;
    };
    let mut episode =
        (first..index).filter(|&own| own == first || analysis.moves[own].repeats == Some(first));
    episode.any(|own| G::usual_judgement(&analysis.moves[own]).is_some())
}

/// Whether looser thresholds than the usual ones left errors unexplained that the peers' rates count.
fn overlooks_errors<G: Measures>(analysis: &Analysis<G>, side: Side) -> bool {
    let is_overlooked = |report: &MoveReport<G>| {
        G::usual_judgement(report) >= Some(G::HABITS.least_error)
            && !report.is_error()
            && report.best.as_ref() != Some(&report.played)
    };
    analysis.classification != Classification::Lichess && analysis.moves_of(side).any(is_overlooked)
}

fn reasons<G: Measures>(analysis: &Analysis<G>, side: Side) -> Reasons {
    if analysis.lacks_reasons(side) || overlooks_errors(analysis, side) {
        Reasons::Missing
    } else if analysis.engine.budget.is_none() {
        Reasons::File
    } else {
        Reasons::Engine
    }
}

fn evaluations<G: Measures>(analysis: &Analysis<G>) -> Evaluations {
    let is_old = |date: Date| date.last_day.year() < YEAR_OF_TODAYS_EVALUATIONS;
    match analysis.engine.took_files_evaluations() {
        false => Evaluations::Engine,
        true if analysis.header.date.is_some_and(is_old) => Evaluations::OldFile,
        true => Evaluations::File,
    }
}
