//! Who left the repertoire or the joseki first in each game, and the places that a player forgets.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::example::{Example, GameName};
use super::performance::Performance;
use crate::collection::book::{Authority, Departure, Leaver};
use crate::record::Side;
use crate::words::{Phrase, as_text, counted, message, paragraph};

#[derive(Clone, Debug, Serialize)]
pub struct BookUse {
    pub source: Authority,
    #[serde(serialize_with = "as_text")]
    pub text: Phrase,
    /// The latest first.
    pub games: Vec<BookGame>,
    /// The commonest first.
    pub forgotten: Vec<Forgotten>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BookGame {
    #[serde(flatten)]
    pub game: GameName,
    #[serde(serialize_with = "as_text")]
    pub text: Phrase,
    pub departures: Vec<Leaving>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Leaving {
    #[serde(rename = "move")]
    pub move_index: usize,
    pub side: Side,
    pub by_player: bool,
    pub played: String,
    pub expected: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Forgotten {
    pub times: usize,
    /// One for each time, the latest first. Its `best` is the book's main move.
    pub examples: Vec<Example>,
    /// The latest.
    #[serde(skip)]
    pub departure: Departure,
}

impl BookUse {
    /// A teacher's file comes before the built-in joseki.
    pub(super) fn of(all: &[Performance]) -> Option<BookUse> {
        let is_used =
            |source: &Authority| all.iter().any(|game| game.setting.book == Some(*source));
        let source = [Authority::Repertoire, Authority::Professionals]
            .into_iter()
            .find(is_used)?;
        let held = Vec::from_iter(
            all.iter()
                .rev()
                .filter(|game| game.setting.book == Some(source)),
        );
        let records = Vec::from_iter(held.iter().map(|game| BookGame::of(game)));
        let in_book = Vec::from_iter(
            held.iter()
                .filter(|game| !game.setting.is_book_for_other_side),
        );
        let firsts = in_book
            .iter()
            .filter_map(|game| Some(game.setting.departures.first()?.side == game.side));
        let own = firsts.clone().filter(|&is_own| is_own).count();
        let text = message("book-summary")
            .with("book", <&str>::from(source))
            .with("games", counted("games", in_book.len()))
            .with("own", own)
            .with("theirs", firsts.count() - own);
        Some(BookUse {
            source,
            text,
            forgotten: forgotten(&held),
            games: records,
        })
    }
}

impl BookGame {
    fn of(game: &Performance) -> BookGame {
        let departures = &game.setting.departures;
        let sentence = |own: &Departure| match own.side == game.side {
            true => own.sentence(Leaver::Player),
            false => own.sentence(Leaver::Opponent),
        };
        let leaving = |own: &Departure| Leaving {
            move_index: own.index,
            side: own.side,
            by_player: own.side == game.side,
            played: own.played.clone(),
            expected: own.expected.clone(),
        };
        BookGame {
            game: game.name(),
            text: match departures.is_empty() {
                _ if game.setting.is_book_for_other_side => message("book-other-side"),
                true => message("book-kept"),
                false => paragraph(departures.iter().map(sentence)),
            },
            departures: departures.iter().map(leaving).collect(),
        }
    }
}

fn forgotten(games: &[&Performance]) -> Vec<Forgotten> {
    let mut places: IndexMap<u64, Forgotten> = IndexMap::new();
    for game in games {
        let departures = game.setting.departures.iter();
        for departure in
            departures.filter(|own| own.side == game.side && !game.setting.is_book_for_other_side)
        {
            let place = places
                .entry(departure.position)
                .or_insert_with(|| Forgotten {
                    times: 0,
                    examples: Vec::new(),
                    departure: departure.clone(),
                });
            place.times += 1;
            place.examples.push(Example {
                best: departure.expected.first().cloned(),
                reason: Some(departure.sentence(Leaver::Player)),
                ..game.pointer_to(departure.index, &departure.label)
            });
        }
    }
    let mut all = Vec::from_iter(places.into_values());
    all.sort_by_key(|place| Reverse(place.times));
    all
}
