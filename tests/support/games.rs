//! Games of either kind, read as the binary reads them.

use std::path::Path;

use gsa::chess::ChessGame;
use gsa::go::GoGame;
use gsa::input::{Piece, Sources, Splitter};
use gsa::record::{Header, Origin};
use gsa::run::kinds::AnyEntry;
use gsa::run::{Event, Reader, Selection};

#[derive(Debug)]
pub enum AnyGame {
    Go(Box<GoGame>),
    Chess(Box<ChessGame>),
}

impl AnyGame {
    fn of(entry: AnyEntry) -> AnyGame {
        match entry {
            AnyEntry::Go(entry) => AnyGame::Go(entry.game.into()),
            AnyEntry::Chess(entry) => AnyGame::Chess(entry.game.into()),
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            AnyGame::Go(game) => &game.header,
            AnyGame::Chess(game) => &game.header,
        }
    }

    /// The main line, in the game's own notation.
    pub fn moves(&self) -> Vec<String> {
        match self {
            AnyGame::Go(game) => game
                .moves
                .iter()
                .map(|step| game.size.name(step.point))
                .collect(),
            AnyGame::Chess(game) => (0..game.plies.len()).map(|index| game.san(index)).collect(),
        }
    }

    #[track_caller]
    pub fn go(&self) -> &GoGame {
        match self {
            AnyGame::Go(game) => game,
            AnyGame::Chess(_) => panic!("not Go"),
        }
    }
}

/// Each game in `bytes`, or why it is refused.
pub fn read_bytes(bytes: &[u8]) -> Vec<Result<AnyGame, String>> {
    let mut games = Vec::new();
    for piece in Splitter::new(bytes, None) {
        if let Piece::Game(raw) = piece {
            let entry = AnyEntry::parse(&raw, Origin::default(), Default::default());
            games.push(entry.map(AnyGame::of).map_err(|bad| bad.to_string()));
        }
    }
    games
}

#[track_caller]
pub fn only_game(text: &str) -> AnyGame {
    let mut games = read_bytes(text.as_bytes());
    assert_eq!(games.len(), 1, "{text}");
    games
        .remove(0)
        .unwrap_or_else(|cause| panic!("{cause}: {text}"))
}

/// Each game in a file, which may be compressed or in UTF-16.
pub fn read_file(path: &Path) -> impl Iterator<Item = Result<AnyGame, String>> + use<> {
    let sources = Sources::list(&[path.to_owned()], &[]);
    Reader::new(sources, Selection::default()).filter_map(|event| match event {
        Event::Game(game) => Some(Ok(AnyGame::of(game.entry))),
        Event::Failed(failure) => Some(Err(failure.cause)),
        _ => None,
    })
}
