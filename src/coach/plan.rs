//! One line of `gsa coach`: what one player should work on.

use std::cmp::Reverse;

use serde::Serialize;

use super::clock::ClockUse;
use super::comparison::{Comparison, Split};
use super::opening_tree::{self, OpeningTree};
use super::openings::{self, OpeningRecord};
use super::peers::{Peers, Population};
use super::performance::{Performance, Reasons};
use super::priorities::{Advisor, Priority};
use super::repertoire::BookUse;
use super::tally::{HabitCount, Tally, tallies};
use crate::math::mean;
use crate::rating::summary::{PlayerGames, PlayerRating};
use crate::record::{Estimate, Kind, Rank, level_words};
use crate::words::{Phrase, as_optional_text, as_text, message, paragraph};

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
    /// Who they are.
    #[serde(serialize_with = "as_text")]
    pub peers_text: Phrase,
    pub priorities: Vec<Priority>,
    /// What is in doubt among them, or why there are none.
    #[serde(serialize_with = "as_optional_text")]
    pub priorities_note: Option<Phrase>,
    pub strength: Option<Priority>,
    /// The commonest first.
    pub habits: Vec<HabitCount>,
    pub comparison: Option<Comparison>,
    pub openings: Vec<OpeningRecord>,
    pub opening_trees: Vec<OpeningTree>,
    pub repertoire: Option<BookUse>,
    pub clock: ClockUse,
    /// The games whose saved reviews have no reasons.
    #[serde(skip)]
    pub games_without_reasons: usize,
}

impl Plan {
    /// `games` are the earliest first, and at least one.
    pub(super) fn new(
        games: &[Performance],
        rated: &PlayerGames,
        names: Vec<String>,
        split: Option<Split>,
    ) -> Plan {
        let rating = rated.rating();
        let has_ranks = rating.stated.has_ranks;
        let level = rating.stated.level.or(rating.estimate.estimate);
        let label = level.map(|level| level_label(level, has_ranks));
        let scale = label
            .as_ref()
            .map_or("other", |_| if has_ranks { "rank" } else { "rating" });
        let others = message("coach-others").with("scale", scale);
        let level = rating.common_level;
        let population = &Peers::built_in().0[&rating.game];
        let tallies = tallies(games, population, level);
        let comparison = split.and_then(|split| Comparison::new(games, &tallies, split));
        let advisor = Advisor {
            comparison: comparison.as_ref(),
            games,
            tallies: &tallies,
            others: others.with("level", level_words(label.as_deref().unwrap_or_default())),
        };
        let priorities = advisor.priorities();
        let mut habits = Vec::from_iter(tallies.iter().map(Tally::habit_count));
        habits.sort_by_key(|habit| Reverse(habit.frequency.count));
        let peers_text = describe_peers(&rating, population, level, label.as_deref());
        Plan {
            player: rating.player.unwrap_or_default(),
            game: rating.game,
            games: games.len(),
            names,
            estimate: rating.estimate,
            score: mean(games.iter().filter_map(|game| game.score)),
            peers_text,
            peers: label,
            priorities_note: advisor.note(&priorities),
            priorities,
            strength: advisor.strength(),
            habits,
            comparison,
            openings: openings::records(games),
            opening_trees: opening_tree::trees(games),
            repertoire: BookUse::of(games),
            clock: ClockUse::of(games),
            games_without_reasons: games
                .iter()
                .filter(|game| game.reasons == Reasons::Missing)
                .count(),
        }
    }
}

/// `level` is on the peers' scale, and `own_label` on the player's.
fn describe_peers(
    rating: &PlayerRating,
    population: &Population,
    level: Option<f64>,
    own_label: Option<&str>,
) -> Phrase {
    let Population {
        lowest, highest, ..
    } = *population;
    let (game, is_known) = (rating.game, level.is_some());
    let level = level.unwrap_or(lowest.midpoint(highest));
    let label = level_label(level.clamp(lowest, highest), game == Kind::Go);
    let who = game
        .message("coach-peers")
        .with("level", level_words(&label))
        .with("games", population.games);
    let why = match level {
        _ if !is_known => return who,
        _ if level < lowest => return paragraph([who, message("coach-peers-lowest")]),
        _ if level > highest => return paragraph([who, message("coach-peers-highest")]),
        _ if rating.stated.level.is_some() => message("coach-peers-stated"),
        _ => message("coach-peers-estimated"),
    };
    let conversion = own_label.filter(|&own| own != label).map(|own| {
        let sentence = message("coach-peers-converted").with("own", level_words(own));
        sentence.with("level", level_words(&label))
    });
    paragraph([who, why].into_iter().chain(conversion))
}

fn level_label(level: f64, is_rank: bool) -> String {
    if is_rank {
        Rank::Amateur((level.round() as i32).min(Rank::PROFESSIONAL - 1)).to_string()
    } else {
        format!("{:.0}", (level / 100.0).round() * 100.0)
    }
}
