//! Games of either kind, read one after another from a run's inputs.

use crate::input::BadGame;
use crate::record::{Analysis, Header, Kind};
use crate::{chess, go};

#[derive(Clone, Debug)]
pub enum Game {
    Go(Box<go::GoGame>),
    Chess(Box<chess::ChessGame>),
}

impl Game {
    /// The game that a saved analysis is about.
    pub fn from_analysis(analysis: &Analysis) -> Result<Game, BadGame> {
        let mut game = match analysis.game {
            Kind::Go => Game::Go(go::GoGame::from_analysis(analysis)?.into()),
            Kind::Chess => Game::Chess(chess::ChessGame::from_analysis(analysis)?.into()),
        };
        // Editing a name in the JSON should be enough to merge a player's accounts.
        for side in crate::record::Side::BOTH {
            game.header_mut().players[side]
                .name
                .clone_from(&analysis.players[side].name);
        }
        game.header_mut().warnings.clear();
        Ok(game)
    }

    pub fn features(&self) -> crate::record::BySide<crate::rating::MoveFeatures> {
        match self {
            Game::Go(game) => go::rating::shape::features(game),
            Game::Chess(game) => chess::rating::style::features(game),
        }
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
