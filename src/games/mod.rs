//! Games of either kind, read one after another from a run's inputs.

mod parse;
mod reader;
mod tally;

pub use parse::parse;
pub use reader::{Entry, Event, Failure, Reader, Selection, Shard};
pub use tally::{Status, Tally};

use crate::analysis::{Analysis, Header, Kind};
use crate::input::BadGame;
use crate::{chess, go};

#[derive(Clone, Debug)]
pub enum Game {
    Go(Box<go::Game>),
    Chess(Box<chess::Game>),
}

impl Game {
    /// The game that a saved analysis is about.
    pub fn from_analysis(analysis: &Analysis) -> Result<Game, BadGame> {
        let mut game = match analysis.game {
            Kind::Go => Game::Go(go::Game::from_analysis(analysis)?.into()),
            Kind::Chess => Game::Chess(chess::Game::from_analysis(analysis)?.into()),
        };
        // Editing a name in the JSON should be enough to merge a player's accounts.
        for side in crate::analysis::Side::BOTH {
            game.header_mut().players[side]
                .name
                .clone_from(&analysis.players[side].name);
        }
        game.header_mut().warnings.clear();
        Ok(game)
    }

    pub fn kind(&self) -> Kind {
        match self {
            Game::Go(_) => Kind::Go,
            Game::Chess(_) => Kind::Chess,
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            Game::Go(game) => &game.header,
            Game::Chess(game) => &game.header,
        }
    }

    fn header_mut(&mut self) -> &mut Header {
        match self {
            Game::Go(game) => &mut game.header,
            Game::Chess(game) => &mut game.header,
        }
    }

    /// Main-line moves of both sides, passes and null moves included.
    pub fn move_count(&self) -> usize {
        match self {
            Game::Go(game) => game.moves.len(),
            Game::Chess(game) => game.plies.len(),
        }
    }

    /// SGF or PGN with the review. Unless told, Go keeps its own comments and chess does not.
    pub fn annotate(&self, analysis: &Analysis, keep_comments: Option<bool>) -> String {
        match self {
            Game::Go(game) => go::annotate(game, analysis, keep_comments.unwrap_or(true)),
            Game::Chess(game) => chess::annotate(game, analysis, keep_comments.unwrap_or(false)),
        }
    }
}
