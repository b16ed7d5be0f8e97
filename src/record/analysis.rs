//! The `Analysis` of one game, in that game's own units.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::accuracy::Accuracy;
use super::{
    Appraisal, BookOpening, BySide, Classification, Division, EngineInfo, Estimate, Evidence, Fact,
    Habits, Header, Judgement, Kind, Lesson, Origin, Phase, Phases, Scope, Side, WinPercent,
    schema,
};
use crate::math::mean;
use crate::words::Phrase;

/// How many errors of a side are its costliest.
const COSTLIEST: usize = 3;

/// The part of `game::Game` that a record needs: the game's units, its own fields, and its words
/// for them. It is apart so that the writers of records need know no more of a game.
pub trait Measures: Clone + Debug + 'static {
    const KIND: Kind;
    /// The sides in the order in which they usually move.
    const SIDES: [Side; 2];
    /// What `win_percent` is called.
    const CHANCES: &str;
    const LEAD_UNIT: &str;
    const HABITS: &Habits;
    /// After so many moves of both sides, players speak of move 10.
    const MOVE_TEN: usize;

    /// The board and the rules before the first move.
    type Start: Clone + Debug + Serialize + DeserializeOwned;
    type Eval: Copy + Debug + Display + Serialize + DeserializeOwned;
    type Loss: Copy + Debug + From<f64> + Into<f64>;
    /// What only this game measures for a side.
    type Figures: Copy + Debug + Default + From<schema::Figures> + Into<schema::Figures>;
    /// What only this game records for a move.
    type Details: Clone + Debug + Default + From<schema::Details> + Into<schema::Details>;

    type Fact: Fact;

    /// The name of the game's variant, unless it has the usual rules.
    fn variant_of(_start: &Self::Start) -> Option<&str> {
        None
    }

    /// A move as players write it: "12. Nf3", "12... Nf6" or "57 Q16".
    fn move_label(number: u32, side: Side, played: &str) -> String;

    /// The same as part of a sentence.
    fn name_move(report: &MoveReport<Self>) -> Phrase;

    fn is_mate(_last: &MoveReport<Self>) -> bool {
        false
    }

    /// What an error cost, on any scale from 0 on which twice as much is twice as bad.
    fn cost(error: &MoveReport<Self>) -> f64;

    /// What a move lost as its player is told it: points, or percent of winning chances.
    fn damage(report: &MoveReport<Self>) -> f64 {
        Self::cost(report)
    }

    /// The sentences on a move that is praised.
    fn praise(report: &MoveReport<Self>) -> Vec<Phrase> {
        report.explanation()
    }

    /// Negative when the second side mates.
    fn mate_in(_eval: Self::Eval) -> Option<i32> {
        None
    }

    /// The verdict by the usual thresholds, whatever the review's were.
    fn usual_judgement(report: &MoveReport<Self>) -> Option<Judgement>;

    fn timing(report: &MoveReport<Self>) -> Timing;

    /// Whether the first and the last of `moves`, errors of one side, overlook the same thing.
    fn is_same_chance(moves: &[MoveReport<Self>]) -> bool;

    /// How much there is to learn from the last of `moves`, an error, on the scale of `cost`.
    fn lesson_value(moves: &[MoveReport<Self>], start: &Self::Start) -> f64;

    /// How well the first side stands between strong players, from 0 to 100.
    fn standing(eval: Self::Eval, start: &Self::Start) -> f64;

    /// The first side's, in `LEAD_UNIT`.
    fn lead(eval: Self::Eval) -> f64;

    /// The first side's chances before a move, if its own evaluation tells them.
    fn chance_before(report: &MoveReport<Self>) -> Option<WinPercent>;

    /// What an error cost, in a few words.
    fn describe_cost(error: &MoveReport<Self>) -> Phrase;

    /// A phrase for each figure that belongs beside a side's accuracy.
    fn describe_figures(figures: Self::Figures) -> Vec<Phrase>;

    /// A phrase for the good moves, beside the counts of errors.
    fn describe_praise(figures: Self::Figures) -> Option<Phrase>;
}

/// A move's seconds, as far as the file tells them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub taken: Option<f64>,
    /// On the mover's clock after it.
    pub left: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Analysis<G: Measures> {
    pub origin: Origin,
    /// The game's own, with the review's warnings added.
    pub header: Header,
    pub start: G::Start,
    pub engine: EngineInfo,
    pub classification: Classification,
    pub scope: Scope,
    pub division: Division,
    pub opening: Option<BookOpening>,
    /// The index of the move that decided the game.
    pub turning_point: Option<usize>,
    pub sides: BySide<SideReport<G>>,
    pub moves: Vec<MoveReport<G>>,
}

#[derive(Clone, Debug)]
pub struct SideReport<G: Measures> {
    pub accuracy: Option<f64>,
    pub phases: Phases,
    pub inaccuracies: Option<usize>,
    pub mistakes: Option<usize>,
    pub blunders: Option<usize>,
    pub figures: G::Figures,
    /// Indices into `moves` of a few errors, the costliest first.
    pub costliest: Vec<usize>,
    /// The most useful first.
    pub lessons: Vec<Lesson>,
    pub estimate: Estimate,
    pub evidence: Option<Evidence>,
    pub appraisal: Option<Appraisal>,
}

impl<G: Measures> Default for SideReport<G> {
    fn default() -> Self {
        SideReport {
            accuracy: None,
            phases: Phases::default(),
            inaccuracies: None,
            mistakes: None,
            blunders: None,
            figures: G::Figures::default(),
            costliest: Vec::new(),
            lessons: Vec::new(),
            estimate: Estimate::default(),
            evidence: None,
            appraisal: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct MoveReport<G: Measures> {
    pub number: u32,
    pub side: Side,
    pub played: String,
    pub phase: Phase,
    /// What the best move would have kept.
    pub eval_before: Option<G::Eval>,
    pub eval: Option<G::Eval>,
    /// After the move, from the same side as `eval`.
    pub win_percent: Option<WinPercent>,
    pub loss: Option<G::Loss>,
    pub accuracy: Option<f64>,
    pub judgement: Option<Judgement>,
    pub best: Option<String>,
    pub lines: Vec<schema::Line<G::Eval>>,
    /// JSON that was saved without them has only the `tags` and the `reasons`.
    pub facts: Vec<G::Fact>,
    /// One for each fact.
    pub tags: Vec<String>,
    /// The sentence for each tag, as JSON had it. Only a review without facts needs them.
    pub saved_reasons: Vec<String>,
    /// How an error is punished.
    pub refutation: Option<schema::Line<G::Eval>>,
    /// The share of players of the mover's level who would play the best move.
    pub found_by: Option<f64>,
    /// The index of the error that first missed the same chance.
    pub repeats: Option<usize>,
    pub details: G::Details,
}

impl<G: Measures> MoveReport<G> {
    pub fn unscored(number: u32, side: Side, played: String, phase: Phase) -> Self {
        MoveReport {
            number,
            side,
            played,
            phase,
            eval_before: None,
            eval: None,
            win_percent: None,
            loss: None,
            accuracy: None,
            judgement: None,
            best: None,
            lines: Vec::new(),
            facts: Vec::new(),
            tags: Vec::new(),
            saved_reasons: Vec::new(),
            refutation: None,
            found_by: None,
            repeats: None,
            details: G::Details::default(),
        }
    }

    pub fn is_error(&self) -> bool {
        self.judgement.is_some_and(Judgement::is_error)
    }

    pub fn label(&self) -> String {
        G::move_label(self.number, self.side, &self.played)
    }
}

impl<G: Measures> Analysis<G> {
    /// Whether the figures cover only a range of moves.
    pub fn is_partial(&self) -> bool {
        self.scope.moves.is_some()
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = &MoveReport<G>> {
        self.moves.iter().filter(move |report| report.side == side)
    }

    /// The index of the first move of `phase`.
    pub fn start_of(&self, phase: Phase) -> Option<usize> {
        self.moves.iter().position(|report| report.phase == phase)
    }

    /// In the unit of `G::Loss`. A side without a scored move has none.
    pub fn mean_loss(&self, side: Side) -> Option<f64> {
        mean(
            self.moves_of(side)
                .filter_map(|report| report.loss)
                .map(Into::into),
        )
    }

    pub fn count(&self, side: Side, judgement: Judgement) -> usize {
        self.moves_of(side)
            .filter(|report| report.judgement == Some(judgement))
            .count()
    }

    /// Fills in the figures that both games have, for each side with a scored move.
    pub fn sum_up(&mut self, accuracy: BySide<Accuracy>) {
        for side in Side::BOTH {
            let is_scored = self.moves_of(side).any(|report| report.loss.is_some());
            let count = |judgement| is_scored.then(|| self.count(side, judgement));
            let counts = [
                Judgement::Inaccuracy,
                Judgement::Mistake,
                Judgement::Blunder,
            ]
            .map(count);
            let costliest = self.costliest(side);
            let report = &mut self.sides[side];
            report.accuracy = accuracy[side].overall.filter(|_| is_scored);
            report.phases = if is_scored {
                accuracy[side].phases
            } else {
                Phases::default()
            };
            [report.inaccuracies, report.mistakes, report.blunders] = counts;
            report.costliest = costliest;
        }
    }

    fn costliest(&self, side: Side) -> Vec<usize> {
        let mut errors = Vec::new();
        for (index, report) in self.moves.iter().enumerate() {
            if report.side == side && report.is_error() {
                errors.push(index);
            }
        }
        errors.sort_by(|&a, &b| G::cost(&self.moves[b]).total_cmp(&G::cost(&self.moves[a])));
        errors.truncate(COSTLIEST);
        errors
    }
}
