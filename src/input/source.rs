//! The files behind the paths on a command line, and their bytes.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use tempfile::{NamedTempFile, TempPath};
use walkdir::{DirEntry, WalkDir};

/// The path that stands for stdin.
const STDIN: &str = "-";
const GAME_EXTENSIONS: [&str; 4] = [".sgf", ".pgn", ".gib", ".ngf"];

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
    fn new(path: &Path, location: Location) -> Source {
        Source {
            path: path.to_owned(),
            folder: None,
            location,
        }
    }

    pub fn file(path: &Path) -> Source {
        Source::new(path, Location::Path)
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new(STDIN)
    }

    /// Whether finding no game in it is an error. A folder may hold other files too.
    pub fn must_hold_games(&self) -> bool {
        self.folder.is_none()
            || has_game_name(&self.path)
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
    fn spool(&mut self) -> io::Result<()> {
        if !self.can_be_read_twice() {
            let mut copy = NamedTempFile::new()?;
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
        to_utf8(decompress(self.open_raw()?)?)
    }

    /// The same, but a source that cannot be opened fails like one that cannot be read.
    pub fn open_on_first_read(&self) -> impl Read + Send + use<> {
        LateStream {
            source: self.clone(),
            stream: None,
        }
    }
}

struct LateStream {
    source: Source,
    stream: Option<Stream>,
}

impl Read for LateStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.stream {
            Some(stream) => stream.read(buffer),
            None => self.stream.insert(self.source.open()?).read(buffer),
        }
    }
}

fn has_game_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let name = name.trim_end_matches(".gz").trim_end_matches(".zst");
    // macOS leaves a "._" twin beside each file on foreign disks.
    !name.starts_with("._") && GAME_EXTENSIONS.iter().any(|end| name.ends_with(end))
}

fn decompress(stream: Stream) -> io::Result<Stream> {
    let (head, stream) = peek(stream)?;
    Ok(match head[..] {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(BufReader::new(stream))),
        // The second form is the skippable frame with which pzstd starts.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            Box::new(zstd::Decoder::new(stream)?)
        }
        _ => stream,
    })
}

/// Converts UTF-16, which starts with a byte order mark or with two ASCII characters.
fn to_utf8(stream: Stream) -> io::Result<Stream> {
    let (head, stream) = peek(stream)?;
    let utf16 = match head[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f] => UTF_16BE,
        _ => return Ok(stream),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(Some(utf16)).build(stream)))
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
        if paths.is_empty() {
            return Sources(vec![Source::new(Path::new(STDIN), Location::Stdin)]);
        }
        let outputs: Vec<PathBuf> = outputs
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let mut sources = Vec::new();
        for path in paths {
            if path == Path::new(STDIN) {
                sources.push(Source::new(path, Location::Stdin));
            } else if path.is_dir() {
                sources.extend(walk(path, &outputs));
            } else {
                sources.push(Source::new(path, Location::Path));
            }
        }
        Sources(sources)
    }

    /// Makes sure that each can be read more than once.
    pub fn spool(&mut self) -> anyhow::Result<()> {
        for source in &mut self.0 {
            source
                .spool()
                .with_context(|| format!("cannot read {}", source.name()))?;
        }
        Ok(())
    }
}

/// The files under `folder`, in the order of their paths' bytes.
fn walk(folder: &Path, outputs: &[PathBuf]) -> Vec<Source> {
    let shared: Arc<Path> = folder.into();
    let mut entered = HashSet::new();
    let walker = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries = walker
        .into_iter()
        .filter_entry(|entry| is_first_visit(entry, &mut entered) && !is_output(entry, outputs));
    let mut sources = Vec::new();
    for entry in entries {
        let source = match entry {
            Ok(entry) if entry.file_type().is_file() => Source::new(entry.path(), Location::Path),
            Err(error) if error.loop_ancestor().is_none() => unreadable(&error, folder),
            _ => continue,
        };
        sources.push(Source {
            folder: Some(shared.clone()),
            ..source
        });
    }
    sources.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
    sources
}

/// Links can lead to one folder in endless ways; each real folder is entered once.
fn is_first_visit(entry: &DirEntry, entered: &mut HashSet<PathBuf>) -> bool {
    if !entry.file_type().is_dir() {
        return true;
    }
    match entry.path().canonicalize() {
        Ok(real) => entered.insert(real),
        Err(_) => true,
    }
}

fn is_output(entry: &DirEntry, outputs: &[PathBuf]) -> bool {
    if entry.depth() == 0 || outputs.is_empty() {
        return false;
    }
    let real = entry.path().canonicalize();
    real.is_ok_and(|real| outputs.contains(&real))
}

fn unreadable(error: &walkdir::Error, folder: &Path) -> Source {
    let path = error.path().unwrap_or(folder);
    // A dangling link is an error only if its name promises games.
    if path.is_symlink() && !path.is_dir() {
        return Source::new(path, Location::Path);
    }
    let cause = match error.io_error() {
        Some(cause) => cause.to_string(),
        None => error.to_string(),
    };
    Source::new(path, Location::Unreadable(cause))
}
