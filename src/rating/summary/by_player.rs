//! Pooling what each of a player's games says of them.

use std::sync::Arc;

use indexmap::IndexMap;

use super::player_rating::{PlayerRating, SpeedRating, Stated};
use crate::math::{commonest, mean};
use crate::rating::estimate::LOOKS_RANDOM;
use crate::rating::{Model, RawEstimate, Scales, Unit, Unrated, Venue, common_level};
use crate::record::{BySide, Estimate, Kind, Level, Speed};

/// With one game in so many or fewer that looks real, that is taken for a random player's luck.
const LUCKY_ONE_IN: usize = 3;

/// What one side of one game adds to its player's estimate.
#[derive(Clone)]
pub enum GameEstimate {
    Raw(RawEstimate),
    /// The strength setting at which an engine plays most like the side.
    Matched {
        rating: f64,
        /// The share of the sampled moves that it plays too.
        rate: f64,
    },
    Unrated(Unrated),
}

impl From<Result<RawEstimate, Unrated>> for GameEstimate {
    fn from(estimate: Result<RawEstimate, Unrated>) -> GameEstimate {
        estimate.map_or_else(GameEstimate::Unrated, GameEstimate::Raw)
    }
}

/// What `--method match` finds in one game.
pub struct EngineMatch {
    pub engine: String,
    pub estimates: BySide<GameEstimate>,
}

/// One side of one game.
#[derive(Clone)]
pub struct PlayedGame {
    /// The name that the game gives the side.
    pub name: Option<String>,
    pub estimate: GameEstimate,
    pub stated: Option<Level>,
    pub speed: Option<Speed>,
    pub venue: Venue,
    pub model: Arc<Model>,
}

/// Equal for one name, whatever its case, on one fitted scale and those converted from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PlayerKey {
    name: String,
    scale: String,
    game: Kind,
}

/// One player's games on one scale.
#[derive(Clone)]
pub struct PlayerGames {
    name: Option<String>,
    /// With `--method match`, the engine whose ratings are the scale.
    pub matched_engine: Option<String>,
    games: Vec<PlayedGame>,
}

impl PlayerGames {
    pub fn of_one(name: Option<String>, game: PlayedGame) -> PlayerGames {
        PlayerGames {
            name,
            matched_engine: None,
            games: vec![game],
        }
    }

    pub fn key(&self) -> PlayerKey {
        PlayerKey {
            name: self.name.as_deref().unwrap_or_default().to_lowercase(),
            scale: Scales::fitted_behind(self.model()).into(),
            game: self.model().game,
        }
    }

    pub fn rename(&mut self, name: String) {
        self.name = Some(name);
    }

    pub fn merge(&mut self, other: &PlayerGames) {
        self.games.extend_from_slice(&other.games);
    }

    pub fn rating(&self) -> PlayerRating {
        let mut raw = Vec::new();
        let mut matched_ratings = Vec::new();
        let mut match_rates = Vec::new();
        let mut first_reason = None;
        for game in &self.games {
            match &game.estimate {
                GameEstimate::Raw(estimate) => raw.push(estimate.clone()),
                GameEstimate::Matched { rating, rate } => {
                    matched_ratings.push(*rating);
                    match_rates.push(*rate);
                }
                GameEstimate::Unrated(why) => first_reason = first_reason.or(Some(why)),
            }
        }
        // A game played for a joke says nothing of someone who tries.
        let is_real = |raw: &RawEstimate| raw.aimlessness < LOOKS_RANDOM;
        let real = raw.iter().filter(|raw| is_real(raw)).count();
        let drops_random = real < raw.len() && real * LUCKY_ONE_IN > raw.len();
        raw.retain(|raw| !drops_random || is_real(raw));
        let mut estimate = match &self.matched_engine {
            None => self.model().pool(&raw, first_reason),
            Some(engine) => mean_match(engine, &matched_ratings, first_reason),
        };
        if drops_random {
            estimate.add_note("the estimate leaves out games that look like random play");
        }
        let mut games = self.games.len();
        if estimate.estimate.is_some() {
            games = raw.len() + matched_ratings.len();
        }
        let by_speed = self.by_speed(&raw);
        let commonest = by_speed.first().filter(|_| estimate.speed.is_some());
        let overall = self.stated(None);
        let stated = commonest.map_or(overall, |rating| rating.stated);
        PlayerRating {
            player: self.name.clone(),
            game: self.model().game,
            games,
            estimate,
            match_rate: mean(match_rates),
            stated_rating: overall.level,
            stated_scale: stated.scale,
            stated,
            by_speed,
            common_level: stated.common.or_else(|| common_level(&raw)),
            names: self.names(),
        }
    }

    fn names(&self) -> Vec<String> {
        let mut names = IndexMap::new();
        for name in self.games.iter().filter_map(|game| game.name.as_ref()) {
            names.entry(name.to_lowercase()).or_insert(name);
        }
        names.into_values().cloned().collect()
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// That of the scale which most of the games get.
    pub fn model(&self) -> &Model {
        let models = || self.games.iter().map(|game| &*game.model);
        let scale = commonest(models().map(Model::scale_name))[0].value;
        let shown = models().find(|model| model.scale_name() == scale);
        shown.expect("a player has a game")
    }

    fn by_speed(&self, raw_estimates: &[RawEstimate]) -> Vec<SpeedRating> {
        let mut ratings = Vec::new();
        for speed in commonest(raw_estimates.iter().filter_map(|raw| raw.speed)) {
            let mut own = raw_estimates.to_vec();
            own.retain(|raw| raw.speed == Some(speed.value));
            let estimate = self.model().pool(&own, None);
            ratings.push(SpeedRating {
                speed: speed.value,
                games: speed.count,
                estimate: estimate.estimate,
                low: estimate.low,
                high: estimate.high,
                label: estimate.label,
                interval: estimate.interval,
                stated: self.stated(Some(speed.value)),
            });
        }
        ratings
    }

    /// Levels of several speeds or scales make no mean. It is of the games at `speed`, and of those
    /// the ones on the estimate's scale, if there are any.
    fn stated(&self, speed: Option<Speed>) -> Stated {
        let mut games: Vec<&PlayedGame> = self.games.iter().collect();
        games.retain(|game| game.stated.is_some());
        if speed.is_some() {
            games.retain(
                |game| matches!(&game.estimate, GameEstimate::Raw(raw) if raw.speed == speed),
            );
        }
        let model = self.model();
        let scale_of = |game: &&PlayedGame| game.venue.assumed_scale(model);
        let mut scales = games.iter().map(scale_of);
        let own = scales.clone().find(|&scale| scale == model.scale_name());
        let scale = own.or(scales.next()).unwrap_or_default();
        games.retain(|game| scale_of(game) == scale);
        let speed = speed.or(games.first().and_then(|game| game.speed));
        let level = mean(
            games
                .iter()
                .filter_map(|game| Some(game.stated?.number().into())),
        );
        Stated {
            level,
            scale: games.iter().find_map(|game| game.venue.stated_scale(model)),
            common: level.map(|level| model.common_level(level, Unit { scale, speed })),
            is_comparable: scale == model.scale_name(),
            has_ranks: model.scale.has_ranks,
        }
    }
}

fn mean_match(engine: &str, ratings: &[f64], reason: Option<&Unrated>) -> Estimate {
    let estimate = mean(ratings.iter().copied());
    Estimate {
        scale: Some(engine.into()),
        estimate,
        label: estimate.map(|rating| format!("{rating:.0}")),
        reason: reason
            .filter(|_| estimate.is_none())
            .map(ToString::to_string),
        ..Estimate::default()
    }
}

/// Everyone's games, in the order in which the players first appear.
#[derive(Default)]
pub struct ByPlayer(IndexMap<PlayerKey, PlayerGames>);

impl ByPlayer {
    pub fn add(&mut self, games: PlayerGames) {
        self.0
            .entry(games.key())
            .and_modify(|known| known.merge(&games))
            .or_insert(games);
    }

    /// Those on the scale that has the most games.
    pub fn largest(&self) -> Option<&PlayerGames> {
        self.0.values().rev().max_by_key(|own| own.game_count())
    }

    pub fn ratings(&self) -> Vec<PlayerRating> {
        self.0.values().map(PlayerGames::rating).collect()
    }
}
