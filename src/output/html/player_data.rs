//! Each player's estimate, overall and game by game.

use indexmap::IndexMap;
use serde::Serialize;

use super::figures::{EstimateData, tenths};
use super::plan_data::PlanData;
use crate::coach::{Performance, Plan};
use crate::rating::summary::{PlayerGames, PlayerKey, PlayerRating};
use crate::record::{Estimate, Kind, Side, level_words};
use crate::words::{Phrase, commas, counted, message};

/// The estimate at each game pools it with those before, up to this many in all.
const WINDOW: usize = 10;
const LEAST_GAMES_FOR_A_TREND: usize = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayerData {
    name: Option<String>,
    pooled_names: Option<Phrase>,
    kind: Kind,
    has_ranks: bool,
    estimate: EstimateData,
    stated: Option<Phrase>,
    stated_value: Option<f64>,
    by_speed: Option<Phrase>,
    trend: Option<Trend>,
    plan: Option<PlanData>,
    /// The earliest first.
    games: Vec<AppearanceData>,
}

/// With the estimate from the player's games up to this one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AppearanceData {
    game: usize,
    side: Side,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    stated: Option<f64>,
}

/// The later half of the games against the earlier.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Trend {
    change: f64,
    /// The two intervals are apart.
    is_clear: bool,
}

/// One player in one game.
struct Appearance {
    /// The game's place on the page.
    game: usize,
    side: Side,
    moment: String,
    /// The level that the game states, if it is on the estimate's scale.
    stated: Option<f64>,
    is_random: bool,
    player: PlayerGames,
}

#[derive(Default)]
pub(super) struct Players(IndexMap<PlayerKey, Vec<Appearance>>);

impl Players {
    pub fn add(&mut self, player: PlayerGames, game: &Performance) {
        let own = self.0.entry(player.key()).or_default();
        // Games without a date come first, and equal dates keep the input's order.
        let place = own.partition_point(|other| other.moment <= game.moment);
        let rating = player.rating();
        let appearance = Appearance {
            game: game.place,
            side: game.side,
            moment: game.moment.clone(),
            stated: rating.stated.comparable_level(),
            is_random: rating.estimate.is_of_random_play(),
            player,
        };
        own.insert(place, appearance);
    }

    pub fn data(&self, plans: &[Plan]) -> Vec<PlayerData> {
        self.0
            .values()
            .map(|appearances| player_data(appearances, plans))
            .collect()
    }
}

fn pooled<'a>(mut appearances: impl Iterator<Item = &'a Appearance>) -> Option<PlayerRating> {
    let mut all = appearances.next()?.player.clone();
    for appearance in appearances {
        all.merge(&appearance.player);
    }
    Some(all.rating())
}

/// From a `part` of a player's games, without the random ones if the `whole` leaves those out.
fn estimate_of(part: &[Appearance], whole: &Estimate) -> Estimate {
    let keeps_random = whole.is_of_random_play();
    let counted = part.iter().filter(|game| keeps_random || !game.is_random);
    pooled(counted)
        .map(|rating| rating.estimate)
        .unwrap_or_default()
}

fn player_data(appearances: &[Appearance], plans: &[Plan]) -> PlayerData {
    let rating = pooled(appearances.iter()).expect("a player has a game");
    let name = rating.player.as_deref().unwrap_or_default().to_lowercase();
    let is_own = |plan: &&Plan| plan.game == rating.game && plan.player.to_lowercase() == name;
    let mut games = Vec::new();
    for (index, appearance) in appearances.iter().enumerate() {
        let window = &appearances[index.saturating_sub(WINDOW - 1)..=index];
        let recent = estimate_of(window, &rating.estimate);
        games.push(AppearanceData {
            game: appearance.game,
            side: appearance.side,
            estimate: recent.estimate.map(tenths),
            low: recent.low.map(tenths),
            high: recent.high.map(tenths),
            stated: appearance.stated,
        });
    }
    PlayerData {
        // What stands in for a missing name holds a path.
        name: rating.player.clone().filter(|_| !rating.names.is_empty()),
        pooled_names: rating.pooled_names(),
        kind: rating.game,
        has_ranks: rating.stated.has_ranks,
        estimate: (&rating.estimate).into(),
        stated: rating.stated.label().as_deref().map(level_words),
        stated_value: rating.stated.level.map(tenths),
        by_speed: by_speed(&rating),
        trend: trend(appearances, &rating.estimate),
        plan: plans.iter().find(is_own).map(Into::into),
        games,
    }
}

/// "blitz 1450 (12 games), rapid 1610 (3 games)", for a player of several speeds.
fn by_speed(rating: &PlayerRating) -> Option<Phrase> {
    let mut phrases = Vec::new();
    for own in &rating.by_speed {
        let level = message("level-at-speed")
            .with(
                "speed",
                message("speed").with("speed", own.speed.to_string()),
            )
            .with("level", level_words(own.label.as_ref()?));
        phrases.push(level.with("games", counted("games", own.games)));
    }
    (phrases.len() > 1).then(|| commas(phrases))
}

fn trend(appearances: &[Appearance], whole: &Estimate) -> Option<Trend> {
    if appearances.len() < LEAST_GAMES_FOR_A_TREND {
        return None;
    }
    let (early, late) = appearances.split_at(appearances.len() / 2);
    let early = estimate_of(early, whole);
    let late = estimate_of(late, whole);
    Some(Trend {
        change: tenths(late.estimate? - early.estimate?),
        is_clear: late.low? > early.high? || late.high? < early.low?,
    })
}
