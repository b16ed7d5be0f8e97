//! One move as the page needs it.

use serde::Serialize;

use super::figures::tenths;
use crate::record::{
    Analysis, Aspect, BoardEdit, Fact, Judgement, Line, Measures, MoveReport, Side, schema,
};
use crate::words::Phrase;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MoveData {
    side: Side,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<BoardEdit>,
    /// The first side's, in percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<u8>,
    /// The first side's, in pawns or points.
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<f64>,
    /// Moves to mate, negative when Black mates.
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<i32>,
    /// Only an error and a praised move have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Box<Verdict>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// A good move that is not brilliant has none.
    judgement: Option<Judgement>,
    damage: f64,
    /// It misses the same chance as an earlier error.
    is_repeat: bool,
    remarks: Vec<Remark>,
    /// The best line, and those that are as strong.
    better: Vec<LineData>,
    /// Further first moves that would have been no error.
    good: Vec<String>,
    reply: Vec<String>,
    stones: Vec<String>,
}

/// A sentence, and the line that it tells of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Remark {
    text: Phrase,
    /// It starts in place of the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    instead: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineData {
    moves: Vec<String>,
    score: String,
}

impl MoveData {
    pub fn new<G: Measures>(analysis: &Analysis<G>, index: usize) -> MoveData {
        let report = &analysis.moves[index];
        let details: schema::Details = report.details.clone().into();
        let has_verdict = report.is_error() || report.is_praised();
        MoveData {
            side: report.side,
            name: report.played.clone(),
            chance: report.win_percent.map(|chance| chance.0.round() as u8),
            lead: report.eval.map(|eval| tenths(G::lead(eval))),
            mate: report.eval.and_then(G::mate_in),
            setup: details.setup.clone(),
            verdict: has_verdict.then(|| Box::new(Verdict::new(analysis, index, details))),
        }
    }
}

impl Verdict {
    fn new<G: Measures>(analysis: &Analysis<G>, index: usize, details: schema::Details) -> Verdict {
        let report = &analysis.moves[index];
        let line = |line: &Line<G::Eval>| LineData {
            moves: line.moves.clone(),
            score: line.eval.to_string(),
        };
        let sentences = match report.is_error() {
            true => analysis.remarks(index),
            false => G::praise(report),
        };
        Verdict {
            judgement: report.judgement,
            damage: tenths(G::damage(report)),
            is_repeat: report.repeats.is_some(),
            remarks: remarks(report, sentences),
            better: report.lines.iter().map(line).collect(),
            good: details.good_moves.unwrap_or_default(),
            reply: Vec::from_iter(report.refutation.iter().flat_map(|line| line.moves.clone())),
            stones: details.stones.unwrap_or_default(),
        }
    }
}

/// The `sentences` start with those of the told facts.
fn remarks<G: Measures>(report: &MoveReport<G>, sentences: Vec<Phrase>) -> Vec<Remark> {
    let mut facts = report.told_facts().into_iter();
    let remark = |text: Phrase| {
        let fact = facts.next().filter(|fact| !fact.line().is_empty());
        let is_instead = fact.is_some_and(|fact| {
            matches!(fact.aspect(), Aspect::Missed | Aspect::MissedDetail)
                || !report.is_error() && fact.line()[0] == report.played
        });
        let line = fact.map(|fact| fact.line().to_vec());
        Remark {
            text,
            instead: line.clone().filter(|_| is_instead),
            after: line.filter(|_| !is_instead),
        }
    };
    sentences.into_iter().map(remark).collect()
}
