//! A player's openings, and the errors that they have made more than once in one position.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::example::Example;
use super::performance::Performance;
use crate::math::mean;
use crate::record::Side;

#[derive(Clone, Debug, Serialize)]
pub struct OpeningRecord {
    pub side: Side,
    pub name: String,
    pub games: usize,
    /// From 0 to 1.
    pub score: Option<f64>,
    /// The player's mean lead, in pawns or points.
    pub value_at_move_10: Option<f64>,
    /// The commonest first.
    pub repeated_errors: Vec<RepeatedError>,
    /// The places of its games among those that were read.
    #[serde(skip)]
    pub places: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct RepeatedError {
    pub times: usize,
    /// One for each time, the latest first.
    pub examples: Vec<Example>,
}

/// By side, and then the commonest first.
pub(super) fn records(games: &[Performance]) -> Vec<OpeningRecord> {
    let mut groups: IndexMap<(Side, &str), Vec<&Performance>> = IndexMap::new();
    for game in games {
        if let Some(name) = &game.setting.opening {
            groups.entry((game.side, name)).or_default().push(game);
        }
    }
    let mut repeated = repeated_errors(games);
    let mut records = Vec::new();
    for ((side, name), own) in groups {
        let places = Vec::from_iter(own.iter().map(|game| game.place));
        // Games through one position may end up under different names, and the latest decides.
        let is_own = |error: &mut RepeatedError| places.contains(&error.examples[0].game.place);
        records.push(OpeningRecord {
            side,
            name: name.into(),
            games: own.len(),
            score: mean(own.iter().filter_map(|game| game.score)),
            value_at_move_10: mean(own.iter().filter_map(|game| game.lead_at_move_ten)),
            repeated_errors: repeated.extract_if(.., is_own).collect(),
            places,
        });
    }
    records.sort_by_key(|record| (Reverse(record.side), Reverse(record.games)));
    records
}

fn repeated_errors(games: &[Performance]) -> Vec<RepeatedError> {
    let mut by_position: IndexMap<u64, Vec<Example>> = IndexMap::new();
    for game in games.iter().rev() {
        for decision in &game.decisions {
            if let Some(error) = &decision.error {
                let known = by_position.entry(error.position).or_default();
                if known
                    .last()
                    .is_none_or(|last| last.game.place != game.place)
                {
                    known.extend(game.example(decision));
                }
            }
        }
    }
    let mut repeated = Vec::new();
    for examples in by_position
        .into_values()
        .filter(|examples| examples.len() > 1)
    {
        repeated.push(RepeatedError {
            times: examples.len(),
            examples,
        });
    }
    repeated.sort_by_key(|error| Reverse(error.times));
    repeated
}
