//! Each player's estimate, overall and game by game.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::figures::{estimate, tenths};
use super::plan_data::plan_fields;
use crate::coach::{Performance, Plan};
use crate::rating::summary::{PlayerGames, PlayerKey, PlayerRating};
use crate::record::Side;
use crate::text::counted;

/// The estimate at each game pools it with those before, up to this many in all.
const WINDOW: usize = 10;
const LEAST_GAMES_FOR_A_TREND: usize = 4;

/// One player in one game.
struct Appearance {
    /// The game's place on the page.
    game: usize,
    side: Side,
    moment: String,
    /// The level that the game states, if it is on the estimate's scale.
    stated: Option<f64>,
    player: PlayerGames,
}

#[derive(Default)]
pub(super) struct Players(IndexMap<PlayerKey, Vec<Appearance>>);

impl Players {
    pub fn add(&mut self, player: PlayerGames, game: &Performance) {
        let own = self.0.entry(player.key()).or_default();
        // Games without a date come first, and equal dates keep the input's order.
        let place = own.partition_point(|other| other.moment <= game.moment);
        let appearance = Appearance {
            game: game.place,
            side: game.side,
            moment: game.moment.clone(),
            stated: player.rating().stated.comparable_level(),
            player,
        };
        own.insert(place, appearance);
    }

    pub fn data(&self, plans: &[Plan]) -> Vec<Value> {
        self.0
            .values()
            .map(|appearances| player_fields(appearances, plans))
            .collect()
    }
}

fn pooled(appearances: &[Appearance]) -> PlayerRating {
    let mut all = appearances[0].player.clone();
    for appearance in &appearances[1..] {
        all.merge(&appearance.player);
    }
    all.rating()
}

fn player_fields(appearances: &[Appearance], plans: &[Plan]) -> Value {
    let rating = pooled(appearances);
    let name = rating.player.as_deref().unwrap_or_default().to_lowercase();
    let is_own = |plan: &&Plan| plan.game == rating.game && plan.player.to_lowercase() == name;
    let mut games = Vec::new();
    for (index, appearance) in appearances.iter().enumerate() {
        let recent = pooled(&appearances[index.saturating_sub(WINDOW - 1)..=index]).estimate;
        games.push(json!([
            appearance.game,
            appearance.side.pick(0, 1),
            tenths(recent.estimate),
            tenths(recent.low),
            tenths(recent.high),
            appearance.stated
        ]));
    }
    json!({
        // What stands in for a missing name holds a path.
        "name": rating.player.as_ref().filter(|_| !rating.names.is_empty()),
        "pooledNames": rating.pooled_names(),
        "plan": plans.iter().find(is_own).map(plan_fields),
        "kind": rating.game,
        "hasRanks": rating.stated.has_ranks,
        "estimate": estimate(&rating.estimate),
        "stated": rating.stated.label(),
        "statedValue": tenths(rating.stated.level),
        "bySpeed": by_speed(&rating),
        "trend": trend(appearances),
        "games": games,
    })
}

/// "blitz 1450 (12 games), rapid 1610 (3 games)", for a player of several speeds.
fn by_speed(rating: &PlayerRating) -> Option<String> {
    let mut phrases = Vec::new();
    for own in &rating.by_speed {
        let games = counted(own.games, "game");
        phrases.push(format!("{} {} ({games})", own.speed, own.label.as_ref()?));
    }
    (phrases.len() > 1).then(|| phrases.join(", "))
}

/// The later half against the earlier, and whether their intervals are apart.
fn trend(appearances: &[Appearance]) -> Option<Value> {
    if appearances.len() < LEAST_GAMES_FOR_A_TREND {
        return None;
    }
    let (early, late) = appearances.split_at(appearances.len() / 2);
    let early = pooled(early).estimate;
    let late = pooled(late).estimate;
    let are_apart = late.low? > early.high? || late.high? < early.low?;
    Some(json!([
        tenths(Some(late.estimate? - early.estimate?)),
        are_apart
    ]))
}
