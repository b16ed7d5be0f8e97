//! What every subject needs of a game: its header, its length and its engine.

use super::Progress;
use crate::engine::EngineError;
use crate::input::BadGame;
use crate::record::{Analysis, Header, Measures};

/// One game of Go or of chess, whose every main-line move is legal.
pub trait GameRecord: Measures + Send {
    /// This kind of game's engines, and the settings that a job uses them with.
    type Analyst;

    /// The game that a saved analysis is about, checked like any other.
    fn from_analysis(analysis: &Analysis<Self>) -> Result<Self, BadGame>;

    fn header(&self) -> &Header;

    fn header_mut(&mut self) -> &mut Header;

    /// Main-line moves of both sides, passes and null moves included.
    fn move_count(&self) -> usize;

    /// As the game counts its moves.
    fn last_move_number(&self) -> u32 {
        self.move_count() as u32
    }

    /// The name of its variant, unless it has the usual rules.
    fn variant(&self) -> Option<&'static str> {
        None
    }
}

/// Why one game could not be done.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Bad(#[from] BadGame),
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// One game's place among those that share an engine.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    /// Engines serve the lowest number first.
    pub number: usize,
    pub progress: &'a Progress,
}
