//! Reading the file that `--repertoire` names.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;

use super::kinds;
use crate::collection::book::Repertoire;
use crate::input::{Piece, Sources};
use crate::record::Origin;

/// Any fault stops it, since a line that is missing would be held against the students.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Repertoire> {
    read_all(path, encoding).context("cannot use the repertoire")
}

fn read_all(path: &Path, encoding: Option<&'static Encoding>) -> Result<Repertoire> {
    let mut books = Repertoire::default();
    for source in Sources::list(&[path.into()], &[]).0 {
        for (index, piece) in source.pieces(encoding).enumerate() {
            let origin = Origin {
                source: source.name(),
                index,
            };
            match piece {
                Piece::Game(raw) => kinds::add_to_repertoire(&mut books, &raw).context(origin)?,
                Piece::Oversized(cause) => bail!("{origin}: {cause}"),
                Piece::Unreadable(cause) => bail!("{}: {cause}", origin.source),
                Piece::TrailingText(_) => {}
            }
        }
    }
    ensure!(
        !books.black.is_empty() || !books.white.is_empty(),
        "{} has no moves of a chess opening, or of a corner in Go",
        path.display()
    );
    Ok(books)
}
