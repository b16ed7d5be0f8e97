//! What each fuzz target does with its bytes.

use gsa::run::{Game, self};
use gsa::input::{Format, Piece, RawGame, Splitter};
use gsa::input::encoding::{Certainty, self};
use gsa::rating::{MoveFeatures};

/// Reads the bytes as a stream of games, and as one game of `format` whatever they look like.
pub fn read(bytes: &[u8], format: Format) {
    let (encoding, _) = encoding::detect(bytes, None);
    let forced = RawGame {
        format,
        bytes: bytes.into(),
        encoding,
        certainty: Certainty::Known,
        line: 1,
        skipped_line: None,
    };
    let found = Splitter::new(bytes, None).filter_map(|piece| {
        if let Piece::Game(raw) = piece {
            Some(raw)
        } else {
            None
        }
    });
    for (game, _) in found
        .chain([forced])
        .filter_map(|raw| run::parse(&raw, Default::default()).ok())
    {
        game.features();
        match &game {
            Game::Go(game) => drop(game.tree.to_string()),
            Game::Chess(chess) => {
                use gsa::chess::review::Evaluations;
                use gsa::chess::review::Options;
                use gsa::chess::review::review;
                let classification = gsa::record::Classification::Lichess;
                let options = Options {
                    classification,
                    divider: Default::default(),
                    scope: Default::default(),
                };
                let findings = Evaluations::embedded(chess).unwrap_or_else(|_| Evaluations::new(chess));
                game.annotate(
                    &review(chess, &findings, Default::default(), &options),
                    Some(true),
                );
            }
        }
    }
}
