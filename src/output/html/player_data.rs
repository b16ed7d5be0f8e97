//! Each player's estimate, overall and game by game.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::game_data::{estimate, tenths};
use crate::rating::summary::PlayerGames;
use crate::record::Side;

/// The estimate at each game pools it with those before, up to this many in all.
const WINDOW: usize = 10;
const LEAST_GAMES_FOR_A_TREND: usize = 4;

struct Appearance<'a> {
    game: usize,
    side: Side,
    date: Option<String>,
    dossier: PlayerGames<'a>,
}

#[derive(Default)]
pub(super) struct Roster<'a>(IndexMap<(String, &'a str), Vec<Appearance<'a>>>);

fn pooled<'a>(appearances: &[Appearance<'a>]) -> crate::rating::summary::Rating {
    let mut all = appearances[0].dossier.clone();
    appearances[1..]
        .iter()
        .for_each(|appearance| all.merge(appearance.dossier.clone()));
    all.rating()
}

impl<'a> Roster<'a> {
    pub fn add(&mut self, dossier: PlayerGames<'a>, game: usize, side: Side, date: Option<String>) {
        let own = self.0.entry(dossier.key()).or_default();
        // Games without a date come first, and equal dates keep the input's order.
        own.insert(
            own.partition_point(|other| other.date <= date),
            Appearance {
                game,
                side,
                date,
                dossier,
            },
        );
    }

    pub fn data(&self) -> Vec<Value> {
        self.0
            .values()
            .map(|appearances| player(appearances))
            .collect()
    }
}

fn player(appearances: &[Appearance]) -> Value {
    let rating = pooled(appearances);
    let games = appearances.iter().enumerate().map(|(index, appearance)| {
        let recent = pooled(&appearances[index.saturating_sub(WINDOW - 1)..=index]).estimate;
        json!([
            appearance.game,
            appearance.side.pick(0, 1),
            tenths(recent.estimate),
            tenths(recent.low),
            tenths(recent.high)
        ])
    });
    // The later half against the earlier, and whether their intervals are apart.
    let trend = (appearances.len() >= LEAST_GAMES_FOR_A_TREND).then(|| {
        let (early, late) = appearances.split_at(appearances.len() / 2);
        let (early, late) = (pooled(early).estimate, pooled(late).estimate);
        Some(json!([
            tenths(Some(late.estimate? - early.estimate?)),
            late.low? > early.high? || late.high? < early.low?
        ]))
    });
    json!({
        "name": rating.player,
        "kind": rating.game,
        "hasRanks": rating.has_ranks,
        "estimate": estimate(&rating.estimate),
        "stated": rating.stated_label,
        "statedValue": tenths(rating.stated_rating),
        "trend": trend.flatten(),
        "games": games.collect::<Vec<_>>(),
    })
}
