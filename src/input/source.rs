//! The files behind the paths on a command line, and their bytes.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::TempPath;
use walkdir::WalkDir;

type Stream = Box<dyn Read + Send>;

#[derive(Clone, Debug)]
enum Location {
    Stdin,
    Path,
    /// A copy of something that can be read only once.
    Spooled(Arc<TempPath>),
    /// A folder that could not be listed.
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// The folder on the command line in which it was found.
    pub folder: Option<Arc<Path>>,
    location: Location,
}

impl Source {
    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether finding no game in it is an error. A folder may hold other files too.
    pub fn must_hold_games(&self) -> bool {
        let name = self
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let name = name.trim_end_matches(".gz").trim_end_matches(".zst");
        // macOS leaves a "._" twin beside each file on foreign disks.
        let looks_like_games = !name.starts_with("._")
            && [".sgf", ".pgn", ".gib", ".ngf"]
                .iter()
                .any(|end| name.ends_with(end));
        self.folder.is_none()
            || looks_like_games
            || matches!(self.location, Location::Unreadable(_))
    }

    pub fn can_be_read_twice(&self) -> bool {
        match self.location {
            Location::Stdin => false,
            Location::Path => self
                .path
                .metadata()
                .map_or(true, |metadata| metadata.is_file()),
            Location::Spooled(_) | Location::Unreadable(_) => true,
        }
    }

    /// Copies a pipe to a temporary file, so that it can be read again.
    pub fn spool(&mut self) -> io::Result<()> {
        if !self.can_be_read_twice() {
            let mut copy = tempfile::NamedTempFile::new()?;
            io::copy(&mut self.open_raw()?, &mut copy)?;
            self.location = Location::Spooled(Arc::new(copy.into_temp_path()));
        }
        Ok(())
    }

    fn open_raw(&self) -> io::Result<Stream> {
        Ok(match &self.location {
            Location::Stdin => Box::new(io::stdin()),
            Location::Path => Box::new(File::open(&self.path)?),
            Location::Spooled(copy) => Box::new(File::open(&**copy)?),
            Location::Unreadable(cause) => return Err(io::Error::other(cause.clone())),
        })
    }

    /// The bytes, decompressed, and in UTF-8 if they were in UTF-16.
    pub fn open(&self) -> io::Result<Stream> {
        let (head, stream) = peek(self.open_raw()?)?;
        let (head, stream) = match head[..] {
            [0x1f, 0x8b, ..] => peek(Box::new(flate2::bufread::MultiGzDecoder::new(
                BufReader::new(stream),
            )))?,
            // The second form is the skippable frame with which pzstd starts.
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
                peek(Box::new(zstd::Decoder::new(stream)?))?
            }
            _ => (head, stream),
        };
        let utf16 = match head[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f] => UTF_16BE,
            _ => return Ok(stream),
        };
        Ok(Box::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(utf16))
                .build(stream),
        ))
    }
}

/// The first four bytes, and the whole stream again.
fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut head = Vec::new();
    stream.by_ref().take(4).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

/// Every input of one run, in order.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Vec<Source>);

impl Sources {
    /// Lists `paths`, or stdin if there are none. Folders leave out what lies under `outputs`.
    pub fn list(paths: &[PathBuf], outputs: &[PathBuf]) -> Sources {
        let outputs: Vec<PathBuf> = outputs
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let stdin = [PathBuf::from("-")];
        let mut sources = Vec::new();
        for path in if paths.is_empty() { &stdin } else { paths } {
            let named = |location| Source {
                path: path.clone(),
                folder: None,
                location,
            };
            match path {
                _ if path == &stdin[0] => sources.push(named(Location::Stdin)),
                _ if path.is_dir() => sources.extend(walk(path, &outputs)),
                _ => sources.push(named(Location::Path)),
            }
        }
        Sources(sources)
    }
}

fn walk(folder: &Path, outputs: &[PathBuf]) -> Vec<Source> {
    let shared: Arc<Path> = folder.into();
    let is_output = |path: &Path| {
        !outputs.is_empty()
            && path
                .canonicalize()
                .is_ok_and(|real| outputs.contains(&real))
    };
    // Links can lead to one folder in endless ways; each real folder is entered once.
    let mut entered = std::collections::HashSet::new();
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            let seen = entry.file_type().is_dir()
                && entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|real| !entered.insert(real));
            !seen && (entry.depth() == 0 || !is_output(entry.path()))
        });
    let mut found: Vec<Source> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => entry
                .file_type()
                .is_file()
                .then(|| (entry.into_path(), Location::Path)),
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let cause = error
                    .io_error()
                    .map_or_else(|| error.to_string(), io::Error::to_string);
                // A dangling link is an error only if its name promises games.
                let location = if path.is_symlink() && !path.is_dir() {
                    Location::Path
                } else {
                    Location::Unreadable(cause)
                };
                Some((path, location))
            }
        })
        .map(|(path, location)| Source {
            path,
            folder: Some(shared.clone()),
            location,
        })
        .collect();
    found.sort_by(|a, b| {
        a.path
            .as_os_str()
            .as_encoded_bytes()
            .cmp(b.path.as_os_str().as_encoded_bytes())
    });
    found
}
