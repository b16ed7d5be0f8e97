//! One line of `gsa coach`: what one player should work on.

use serde::Serialize;

use super::clock::ClockUse;
use super::openings::{self, OpeningRecord};
use super::peers::Peers;
use super::performance::{Performance, Reasons};
use super::priorities::{Comparison, Priority};
use crate::math::mean;
use crate::rating::Model;
use crate::rating::summary::{PlayerGames, PlayerRating};
use crate::record::{Estimate, Kind, Rank};

/// About how much higher the same player's Lichess rating is than their FIDE rating.
const LICHESS_ABOVE_FIDE: f64 = 250.0;

#[derive(Clone, Debug, Serialize)]
pub struct Plan {
    pub player: String,
    pub game: Kind,
    pub games: usize,
    /// Those under which the games were played.
    pub names: Vec<String>,
    /// On the scale that has the most of them.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// From 0 to 1.
    pub score: Option<f64>,
    /// The level of the players that this one is held against.
    pub peers: Option<String>,
    pub priorities: Vec<Priority>,
    pub strength: Option<Priority>,
    pub openings: Vec<OpeningRecord>,
    pub clock: ClockUse,
    /// The games whose saved reviews have no reasons.
    #[serde(skip)]
    pub games_without_reasons: usize,
    #[serde(skip)]
    pub lead_unit: &'static str,
}

/// A level on the scale of `model`, on the scale that the peers' rates are fitted on.
pub fn peer_level(model: &Model, level: f64) -> f64 {
    match model.scale.name.as_str() {
        "fide" => level + LICHESS_ABOVE_FIDE,
        _ if model.scale.has_ranks => model.underlying(level),
        _ => level,
    }
}

impl Plan {
    /// `games` are the earliest first, and at least one.
    pub(super) fn new(
        games: &[Performance],
        rated: &PlayerGames,
        names: Vec<String>,
        peers: &Peers,
    ) -> Plan {
        let rating = rated.rating();
        let level = rating
            .stated
            .comparable_level()
            .or(rating.estimate.estimate);
        let label = level.map(|level| level_label(&rating, level));
        let title = match &label {
            Some(rank) if rating.stated.has_ranks => format!("other {rank} players"),
            Some(number) => format!("other {number}s"),
            None => "middling players".into(),
        };
        let level = level.map(|level| peer_level(rated.model(), level));
        let population = peers.0.get(&rating.game);
        let comparison =
            population.map(|population| Comparison::new(games, population, level, title));
        Plan {
            player: rating.player.unwrap_or_default(),
            game: rating.game,
            games: games.len(),
            names,
            estimate: rating.estimate,
            score: mean(games.iter().filter_map(|game| game.score)),
            peers: label,
            priorities: comparison.iter().flat_map(Comparison::priorities).collect(),
            strength: comparison.as_ref().and_then(Comparison::strength),
            openings: openings::records(games),
            clock: ClockUse::of(games),
            games_without_reasons: games
                .iter()
                .filter(|game| game.reasons == Reasons::Missing)
                .count(),
            lead_unit: games[0].lead_unit,
        }
    }
}

fn level_label(rating: &PlayerRating, level: f64) -> String {
    if rating.stated.has_ranks {
        Rank::Amateur((level.round() as i32).min(Rank::PROFESSIONAL - 1)).to_string()
    } else {
        format!("{:.0}", (level / 100.0).round() * 100.0)
    }
}
