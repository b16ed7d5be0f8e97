//! What each fuzz target does with its bytes.

use std::path::Component;

use gsa::chess::ChessGame;
use gsa::chess::review::{Evaluations, Options, review};
use gsa::game::Reviewable;
use gsa::input::encoding::{self, Certainty};
use gsa::input::{Format, Piece, RawGame, Source, Sources, Splitter, Spool};
use gsa::record::Classification;
use gsa::run::kinds::AnyEntry;

/// Reads the bytes as a stream of games, and as one game of `format` whatever they look like.
pub fn read(bytes: &[u8], format: Format) {
    for piece in Splitter::new(bytes, None) {
        if let Piece::Game(raw) = piece {
            read_and_write_back(&raw);
        }
    }
    let (encoding, _) = encoding::detect(bytes, None);
    read_and_write_back(&RawGame {
        format,
        bytes: bytes.into(),
        encoding,
        certainty: Certainty::Known,
        line: 1,
        skipped_line: None,
    });
}

/// Unpacks the bytes as an archive, and cuts each of its files into games.
pub fn unpack(bytes: &[u8]) {
    let archive = Source::of_bytes("archive", bytes, &mut Spool::default()).unwrap();
    for source in Sources::unpacked(vec![archive]).0 {
        assert!(source.path.starts_with("archive"));
        assert!(!source.path.components().any(|part| part == Component::ParentDir));
        source.pieces(None).for_each(drop);
    }
}

fn read_and_write_back(raw: &RawGame) {
    match AnyEntry::parse(raw, Default::default(), Default::default()) {
        Ok(AnyEntry::Go(entry)) => {
            entry.features();
            entry.game.tree.to_string();
        }
        Ok(AnyEntry::Chess(entry)) => {
            entry.features();
            annotate(&entry.game);
        }
        Err(_) => {}
    }
}

fn annotate(game: &ChessGame) -> String {
    let options = Options {
        classification: Classification::Lichess,
        divider: Default::default(),
        scope: Default::default(),
    };
    let evaluations = Evaluations::embedded(game).unwrap_or_else(|_| Evaluations::new(game));
    let analysis = review(game, &evaluations, Default::default(), &options);
    game.annotate(&analysis, true)
}
