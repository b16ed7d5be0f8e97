//! A game or a whole source that could not be done.

use std::fmt;

use crate::input::{Format, RawGame};
use crate::output::FailureRow;
use crate::record::{Origin, source_title};

#[derive(Debug)]
pub struct Failure {
    source: String,
    /// Missing when the whole source is at fault.
    pub index: Option<usize>,
    pub cause: String,
    /// The game's own text, where that can stand among annotated games.
    pub text: Option<Vec<u8>>,
    pub is_engines_fault: bool,
}

impl Failure {
    pub fn of_source(source: String, cause: impl fmt::Display) -> Failure {
        Failure {
            source,
            index: None,
            cause: cause.to_string(),
            text: None,
            is_engines_fault: false,
        }
    }

    pub fn of_game(origin: Origin, cause: impl fmt::Display) -> Failure {
        Failure {
            index: Some(origin.index),
            ..Failure::of_source(origin.source, cause)
        }
    }

    pub fn with_text(self, raw: RawGame) -> Failure {
        let can_pass_through = matches!(raw.format, Format::Sgf | Format::Pgn);
        Failure {
            text: can_pass_through.then_some(raw.bytes),
            ..self
        }
    }

    pub fn row(&self) -> FailureRow<'_> {
        FailureRow {
            error: &self.cause,
            index: self.index,
            source: &self.source,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Failure { source, cause, .. } = self;
        match self.index {
            Some(index) => write!(
                f,
                "{}: {cause}",
                Origin {
                    source: source.clone(),
                    index
                }
            ),
            None => write!(f, "{}: {cause}", source_title(source)),
        }
    }
}
