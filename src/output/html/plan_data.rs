//! A player's plan as the page needs it: games are places on the page, and no path is named.

use serde_json::{Value, json};

use super::figures::tenths;
use crate::coach::{Band, Example, OpeningRecord, Plan, Priority};

pub(super) fn plan_fields(plan: &Plan) -> Value {
    let clock = &plan.clock;
    json!({
        "priorities": Vec::from_iter(plan.priorities.iter().map(priority)),
        "strength": plan.strength.as_ref().map(|strength| &strength.text),
        "openings": Vec::from_iter(plan.openings.iter().map(opening)),
        "leadUnit": plan.lead_unit,
        "clock": {
            "byThinkingTime": bands(&clock.by_thinking_time),
            "byTimeLeft": bands(&clock.by_time_left),
            "rushing": clock.describe_rushing(),
            "rushed": examples(&clock.rushed_examples),
            "losses": clock.describe_losses(),
            "lost": examples(&clock.time_loss_examples),
        },
    })
}

fn priority(priority: &Priority) -> Value {
    json!({
        "title": priority.title,
        "text": priority.text,
        "isClear": priority.clear,
        "isShared": !priority.shared_with.is_empty(),
        "examples": examples(&priority.examples),
    })
}

fn opening(opening: &OpeningRecord) -> Value {
    let repeated = opening
        .repeated_errors
        .iter()
        .map(|error| examples(&error.examples));
    json!({
        "side": opening.side.pick(0, 1),
        "name": opening.name,
        "games": opening.places,
        "score": opening.score,
        "lead": tenths(opening.value_at_move_10),
        "repeated": Vec::from_iter(repeated),
    })
}

fn bands(bands: &[Band]) -> Value {
    let fields =
        |band: &Band| json!({ "label": band.label(), "moves": band.moves, "errors": band.errors });
    bands.iter().map(fields).collect()
}

fn examples(examples: &[Example]) -> Value {
    let fields = |example: &Example| {
        json!({
            "game": example.place,
            "move": example.move_index,
            "label": example.label,
            "opponent": example.opponent,
            "best": example.best,
            "reason": example.reason,
            "seconds": example.seconds,
            "clock": example.clock,
        })
    };
    examples.iter().map(fields).collect()
}
