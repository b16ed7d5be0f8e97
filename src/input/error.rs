//! Why a game cannot be used.

use std::fmt;

/// A fault in one game, with its place. Whoever knows the file and the game adds those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadGame {
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl BadGame {
    pub fn at(line: usize, cause: impl Into<String>) -> BadGame {
        BadGame {
            line: Some(line),
            cause: cause.into(),
        }
    }

    pub fn whole(cause: impl Into<String>) -> BadGame {
        BadGame {
            line: None,
            cause: cause.into(),
        }
    }
}

/// A game as far as its moves can be played.
#[derive(Debug)]
pub struct Playable<G> {
    pub game: G,
    /// What is wrong with the next move, if the record has one.
    pub fault: Option<BadGame>,
}

impl<G> Playable<G> {
    pub fn whole(self) -> Result<G, BadGame> {
        self.fault.map_or(Ok(self.game), Err)
    }
}
