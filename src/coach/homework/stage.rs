//! One position to solve: its goal, its line, and what is said to every guess along it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::record::{PositionData, Side};
use crate::words::{Phrase, message};

/// How many right answers a position may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Latitude {
    OneAnswer,
    /// Any number of ways to avoid a clear threat.
    AnyDefence,
    /// That, or a few good moves with others close behind.
    FewGoodMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    Mate(u32),
    LongMate,
    WinPawn,
    WinPiece,
    WinRook,
    WinQueen,
    WinMaterial,
    WinBack,
    Recapture,
    Take,
    Threaten,
    Activate,
    Promote,
    Draw,
    AttackKing,
    StopMate,
    KeepMaterial,
    Capture,
    Kill,
    Cut,
    Attack,
    WinRace,
    Live,
    Save,
    Connect,
    Defend,
    Ko,
    Biggest,
    Recall,
    Improve,
}

impl Goal {
    pub fn question(self, side: Side) -> Phrase {
        let count = if let Goal::Mate(moves) = self {
            moves
        } else {
            0
        };
        message("puzzle-question")
            .with("goal", <&str>::from(self))
            .with("side", side.name())
            .with("count", count)
    }
}

#[derive(Clone, Debug)]
pub struct Solution {
    /// That of the main stage.
    pub goal: Goal,
    /// After the game's move, with the opponent to play.
    pub threat: Option<Stage>,
    /// Before the game's move.
    pub main: Stage,
    /// What follows the game's move.
    pub punishment: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    pub start: PositionData,
    /// Without one, the whole board shows.
    pub window: Option<Window>,
    pub question: Phrase,
    /// From the solver's move to the point of it.
    pub line: Vec<String>,
    /// For the solver's first moves of the line, as long as there is one to find. The rest is shown.
    pub asks: Vec<Ask>,
}

/// A part of a Go board, by its first and last columns and rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Crop"))]
pub struct Window {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

/// The moves other than the line's. One that is missing is wrong.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ask {
    pub guesses: BTreeMap<String, Guess>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guess {
    pub grade: Grade,
    /// Its punishment, which stops short of the answer.
    pub reply: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuessGrade"))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// As good as the answer.
    Equal,
    /// Another way to avoid the threat, which is right too.
    Safe,
    /// No error, so the solver may try again without having missed it.
    Fair,
    Wrong,
    /// Wrong, and punished on the point of the answer, which cannot be shown.
    Forestalled,
}

impl Ask {
    pub fn accept(&mut self, names: impl IntoIterator<Item = String>) {
        for name in names {
            self.add(name, Grade::Equal, Vec::new());
        }
    }

    pub fn add(&mut self, name: String, grade: Grade, mut reply: Vec<String>) {
        reply.retain(|_| grade == Grade::Wrong);
        self.guesses.insert(name, Guess { grade, reply });
    }
}

impl Stage {
    /// Any of the `answers`, of which there is one at least, will do.
    pub fn of_answers(start: PositionData, question: Phrase, answers: &[String]) -> Stage {
        let mut ask = Ask::default();
        ask.accept(answers[1..].to_vec());
        Stage {
            start,
            window: None,
            question,
            line: answers[..1].to_vec(),
            asks: vec![ask],
        }
    }

    /// The other first moves that are right.
    pub fn others(&self) -> impl Iterator<Item = &String> {
        let guesses = self.asks.iter().take(1).flat_map(|ask| &ask.guesses);
        let right = guesses.filter(|(_, guess)| matches!(guess.grade, Grade::Equal | Grade::Safe));
        right.map(|(name, _)| name)
    }
}
