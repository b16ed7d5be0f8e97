//! One input, wherever its bytes are.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::packing::{self, Archive, COMPRESSED_EXTENSIONS, Stream};
use super::split::{Piece, RawGame, Splitter};
use super::spool::{Slice, Spool};

/// The path that stands for stdin.
pub(super) const STDIN: &str = "-";
pub const GAME_EXTENSIONS: [&str; 6] = ["sgf", "pgn", "gib", "ngf", "ugf", "ugi"];

#[derive(Clone, Debug)]
pub(super) enum Location {
    /// With the bytes that were taken from it to see what it is.
    Stdin(Vec<u8>),
    Path,
    Spooled(Slice),
    /// Why there is nothing to read.
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// The folder or archive on the command line in which it was found.
    pub folder: Option<Arc<Path>>,
    /// The outermost archive around it.
    pub(super) archive: Option<Arc<Path>>,
    pub(super) location: Location,
}

impl Source {
    pub(super) fn new(path: &Path, location: Location) -> Source {
        Source {
            path: path.to_owned(),
            folder: None,
            archive: None,
            location,
        }
    }

    pub fn file(path: &Path) -> Source {
        Source::new(path, Location::Path)
    }

    pub fn unreadable(name: &str, cause: String) -> Source {
        Source::new(Path::new(name), Location::Unreadable(cause))
    }

    pub fn of_bytes(name: &str, bytes: &[u8], spool: &mut Spool) -> io::Result<Source> {
        Ok(Source::new(
            Path::new(name),
            Location::Spooled(spool.add(bytes)?),
        ))
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new(STDIN)
    }

    /// The file that holds its bytes, or `None` for stdin.
    pub fn file_on_disk(&self) -> Option<&Path> {
        let path = self.archive.as_deref().unwrap_or(&self.path);
        (path != Path::new(STDIN)).then_some(path)
    }

    /// Whether finding no game in it is an error. A folder may hold other files too.
    pub fn must_hold_games(&self) -> bool {
        self.folder.is_none()
            || has_game_name(&self.path)
            || matches!(self.location, Location::Unreadable(_))
    }

    pub fn can_be_read_twice(&self) -> bool {
        match self.location {
            Location::Stdin(_) => false,
            Location::Path => self
                .path
                .metadata()
                .map_or(true, |metadata| metadata.is_file()),
            Location::Spooled(_) | Location::Unreadable(_) => true,
        }
    }

    /// Copies a pipe, so that it can be read again.
    pub(super) fn spool(&mut self, spool: &mut Spool) -> io::Result<()> {
        if !self.can_be_read_twice() {
            self.location = Location::Spooled(spool.add(self.open_raw()?)?);
        }
        Ok(())
    }

    /// Which archive it is. A fault in reading will show again when its games are read.
    pub(super) fn look_for_archive(&mut self) -> Option<Archive> {
        packing::decompress(self.peek()?).ok()?.archive
    }

    /// Its first game, which stays to be read.
    pub fn first_game(&mut self) -> Option<RawGame> {
        match Splitter::new(packing::text(self.peek()?).ok()?, None).next()? {
            Piece::Game(raw) => Some(raw),
            _ => None,
        }
    }

    /// Its bytes, if reading them takes nothing away.
    fn peek(&mut self) -> Option<Stream<'_>> {
        if self.can_be_read_twice() {
            return self.open_raw().ok().map(|raw| raw as Stream);
        }
        match &mut self.location {
            Location::Stdin(taken) => Some(Box::new(
                Cursor::new(taken.clone()).chain(RecordedStdin(taken)),
            )),
            _ => None,
        }
    }

    pub(super) fn open_raw(&self) -> io::Result<Stream<'static>> {
        Ok(match &self.location {
            Location::Stdin(taken) => Box::new(Cursor::new(taken.clone()).chain(io::stdin())),
            Location::Path => Box::new(File::open(&self.path)?),
            Location::Spooled(slice) => Box::new(slice.clone()),
            Location::Unreadable(cause) => return Err(io::Error::other(cause.clone())),
        })
    }

    /// The bytes, decompressed, and in UTF-8 if they were in UTF-16.
    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        packing::text(self.open_raw()?)
    }

    /// Its games and faults.
    pub fn pieces(
        &self,
        encoding: Option<&'static Encoding>,
    ) -> Box<dyn Iterator<Item = Piece> + Send> {
        let cause = match (&self.location, self.open()) {
            (_, Ok(stream)) => return Box::new(Splitter::new(stream, encoding)),
            (Location::Unreadable(cause), _) => cause.clone(),
            (_, Err(error)) => format!("cannot read it: {error}"),
        };
        Box::new(std::iter::once(Piece::Unreadable(cause)))
    }
}

/// Stdin, with a copy of all that is read.
struct RecordedStdin<'a>(&'a mut Vec<u8>);

impl Read for RecordedStdin<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = io::stdin().read(buffer)?;
        self.0.extend(&buffer[..count]);
        Ok(count)
    }
}

/// The extension of `path` in lower case, before that of any compression.
pub(super) fn plain_extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    // macOS leaves a "._" twin beside each file on foreign disks.
    if name.starts_with("._") {
        return String::new();
    }
    let extensions = name.split('.').skip(1);
    let plain = extensions.filter(|extension| !COMPRESSED_EXTENSIONS.contains(extension));
    plain.last().unwrap_or_default().into()
}

fn has_game_name(path: &Path) -> bool {
    GAME_EXTENSIONS.contains(&plain_extension(path).as_str())
}

/// `game.2.json` for `game.json`.
pub fn numbered(name: &Path, number: usize) -> PathBuf {
    let extension = name.extension().unwrap_or_default();
    name.with_extension(number.to_string())
        .with_added_extension(extension)
}
