//! A player's plan as the page needs it: games are places on the page, and no path is named.

use serde::Serialize;

use super::figures::tenths;
use crate::coach::{Band, Example, OpeningRecord, Plan, Priority};
use crate::record::Side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlanData {
    priorities: Vec<PriorityData>,
    strength: Option<String>,
    openings: Vec<OpeningData>,
    lead_unit: &'static str,
    clock: ClockData,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PriorityData {
    title: &'static str,
    text: String,
    is_clear: bool,
    is_shared: bool,
    examples: Vec<ExampleData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningData {
    side: Side,
    name: String,
    games: Vec<usize>,
    score: Option<f64>,
    lead: Option<f64>,
    /// For each position that went wrong more than once, the latest time first.
    repeated: Vec<Vec<ExampleData>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClockData {
    by_thinking_time: Vec<BandData>,
    by_time_left: Vec<BandData>,
    rushing: Option<String>,
    rushed: Vec<ExampleData>,
    losses: Option<String>,
    lost: Vec<ExampleData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BandData {
    label: String,
    moves: usize,
    errors: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExampleData {
    game: usize,
    index: usize,
    label: String,
    opponent: Option<String>,
    best: Option<String>,
    reason: Option<String>,
    seconds: Option<f64>,
    clock: Option<f64>,
}

impl From<&Plan> for PlanData {
    fn from(plan: &Plan) -> PlanData {
        let clock = &plan.clock;
        PlanData {
            priorities: plan.priorities.iter().map(priority).collect(),
            strength: plan.strength.as_ref().map(|strength| strength.text.clone()),
            openings: plan.openings.iter().map(opening).collect(),
            lead_unit: plan.lead_unit,
            clock: ClockData {
                by_thinking_time: bands(&clock.by_thinking_time),
                by_time_left: bands(&clock.by_time_left),
                rushing: clock.describe_rushing(),
                rushed: examples(&clock.rushed_examples),
                losses: clock.describe_losses(),
                lost: examples(&clock.time_loss_examples),
            },
        }
    }
}

fn priority(priority: &Priority) -> PriorityData {
    PriorityData {
        title: priority.title,
        text: priority.text.clone(),
        is_clear: priority.clear,
        is_shared: !priority.shared_with.is_empty(),
        examples: examples(&priority.examples),
    }
}

fn opening(opening: &OpeningRecord) -> OpeningData {
    let repeated = opening.repeated_errors.iter();
    OpeningData {
        side: opening.side,
        name: opening.name.clone(),
        games: opening.places.clone(),
        score: opening.score,
        lead: opening.value_at_move_10.map(tenths),
        repeated: repeated.map(|error| examples(&error.examples)).collect(),
    }
}

fn bands(bands: &[Band]) -> Vec<BandData> {
    let data = |band: &Band| BandData {
        label: band.label(),
        moves: band.moves,
        errors: band.errors,
    };
    bands.iter().map(data).collect()
}

fn examples(examples: &[Example]) -> Vec<ExampleData> {
    let data = |example: &Example| ExampleData {
        game: example.place,
        index: example.move_index,
        label: example.label.clone(),
        opponent: example.opponent.clone(),
        best: example.best.clone(),
        reason: example.reason.clone(),
        seconds: example.seconds,
        clock: example.clock,
    };
    examples.iter().map(data).collect()
}
