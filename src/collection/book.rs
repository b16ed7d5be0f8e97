//! A book of opening moves: a teacher's repertoire, or what professionals play.
//!
//! A position is known by a hash, and a move by the position that it leads to. So transpositions
//! merge, and a game's own rules find the moves' names.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::record::{BySide, Kind, Side};
use crate::words::{Phrase, any_of};

/// Counted games settle a position when at most this share of the next would bring a new move.
const MOST_NOVELTY: f64 = 0.2;
/// A sentence names no more moves.
const MOST_TOLD: usize = 3;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Authority {
    #[default]
    Repertoire,
    Professionals,
}

/// What a teacher's file has for the students with each colour.
pub type Repertoire = BySide<Book>;

/// The built-in one is part of the binary, and no format that users store.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Book {
    pub authority: Authority,
    /// Such as "chess" or "19x19".
    pub boards: BTreeSet<String>,
    /// The moves from each position, the main one first.
    positions: BTreeMap<u64, Vec<BookMove>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BookMove {
    pub to: u64,
    pub games: u32,
    /// The mover's.
    pub wins: u32,
    /// It is there to show what goes wrong.
    #[serde(skip)]
    pub is_bad: bool,
    /// It is there as a move that the opponent may choose, so even a bad one stays in the book.
    #[serde(skip)]
    pub is_opponents: bool,
}

/// One move of a game, between two positions.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: u64,
    pub to: u64,
}

/// A move that leaves a book.
#[derive(Clone, Debug)]
pub struct Departure {
    pub game: Kind,
    pub authority: Authority,
    pub index: usize,
    pub number: u32,
    pub side: Side,
    pub played: String,
    pub label: String,
    /// The book's hash of the position before it.
    pub position: u64,
    /// The book's moves, the main one first. Mirror images of these are only in `answers`.
    pub expected: Vec<String>,
    pub answers: Vec<String>,
}

/// The side that a sentence is about.
#[derive(Clone, Copy)]
pub enum Leaver {
    Player,
    Opponent,
    /// Known by its colour.
    Side,
}

impl Departure {
    pub fn sentence(&self, leaver: Leaver) -> Phrase {
        let who = match leaver {
            Leaver::Player => "player",
            Leaver::Opponent => "opponent",
            Leaver::Side => "side",
        };
        self.game
            .message("book-left")
            .with("who", who)
            .with("side", self.side.name())
            .with("book", <&str>::from(self.authority))
            .with("number", self.number)
            .with("played", self.game.notation(&self.played))
            .with("moves", self.told_moves())
    }

    pub fn told_moves(&self) -> Phrase {
        let told = self.expected.iter().take(MOST_TOLD);
        any_of(told.map(|name| self.game.notation(name)))
    }
}

impl Book {
    pub fn add(&mut self, from: u64, new: BookMove) {
        self.positions.entry(new.to).or_default();
        let moves = self.positions.entry(from).or_default();
        match moves.iter_mut().find(|known| known.to == new.to) {
            Some(known) => {
                known.games += new.games;
                known.wins += new.wins;
                known.is_bad |= new.is_bad;
                known.is_opponents &= new.is_opponents;
            }
            None => moves.push(new),
        }
    }

    /// Keeps the positions from which so many games went on, with the commonest move first.
    pub fn prune(&mut self, games: u32) {
        self.positions.retain(|_, moves| total(moves) >= games);
        for moves in self.positions.values_mut() {
            moves.sort_by_key(|known| std::cmp::Reverse(known.games));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    pub fn moves(&self, position: u64) -> &[BookMove] {
        self.positions.get(&position).map_or(&[], Vec::as_slice)
    }

    pub fn good_moves(&self, position: u64) -> impl Iterator<Item = &BookMove> {
        self.moves(position).iter().filter(|known| !known.is_bad)
    }

    fn find(&self, step: Step) -> Option<&BookMove> {
        let mut moves = self.moves(step.from).iter();
        moves.find(|known| known.to == step.to)
    }

    pub fn has(&self, step: Step) -> bool {
        self.find(step).is_some()
    }

    /// The places among `steps` of the moves that the book warns of, and of the one that leaves it
    /// for good. A game that comes back by another order of moves has not left it.
    pub fn departures(&self, steps: &[Step]) -> Vec<usize> {
        let is_known = |position: u64| self.positions.contains_key(&position);
        let last = steps.iter().rposition(|step| is_known(step.from));
        let departs = |&place: &usize| {
            let step = steps[place];
            let leaves = match self.find(step) {
                Some(known) => known.is_bad && !known.is_opponents,
                None => Some(place) == last && !is_known(step.to),
            };
            leaves && self.is_settled(step.from)
        };
        (0..steps.len()).filter(departs).collect()
    }

    /// Whether a move that it lacks says something. The share of new moves is Good and Turing's.
    fn is_settled(&self, position: u64) -> bool {
        let moves = self.moves(position);
        match self.authority {
            Authority::Repertoire => self.good_moves(position).next().is_some(),
            Authority::Professionals => {
                let singles = moves.iter().filter(|known| known.games == 1).count();
                (singles + 1) as f64 <= MOST_NOVELTY * f64::from(total(moves))
            }
        }
    }
}

fn total(moves: &[BookMove]) -> u32 {
    moves.iter().map(|known| known.games).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(positions: &[u64]) -> Vec<Step> {
        let pairs = positions.array_windows();
        pairs.map(|&[from, to]| Step { from, to }).collect()
    }

    fn book(lines: &[&[u64]]) -> Book {
        let mut book = Book::default();
        for Step { from, to } in lines.iter().flat_map(|line| steps(line)) {
            let known = BookMove {
                to,
                games: 1,
                ..BookMove::default()
            };
            book.add(from, known);
        }
        book
    }

    #[test]
    fn a_game_that_transposes_back_leaves_only_where_it_stays_away() {
        let book = book(&[&[1, 2, 3, 4, 5]]);
        assert_eq!(book.departures(&steps(&[1, 2, 9, 8])), [1]);
        assert_eq!(book.departures(&steps(&[1, 9, 8, 4, 7])), [3]);
        assert!(book.departures(&steps(&[1, 9, 8, 4, 5, 6])).is_empty());
    }

    #[test]
    fn a_few_professional_games_settle_nothing() {
        let departures = |games| {
            let mut book = book(&vec![&[1, 2][..]; games]);
            book.authority = Authority::Professionals;
            book.departures(&steps(&[1, 9])).len()
        };
        assert_eq!([departures(3), departures(9)], [0, 1]);
    }
}
