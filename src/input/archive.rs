//! ZIP and tar archives as folders. Their files are copied to a spool, never to a name on disk.

use std::collections::HashSet;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use zip::ZipArchive;

use super::encoding;
use super::limits::{ARCHIVE_BYTES, ARCHIVE_FILES, ARCHIVE_NESTING, LEADING_TEXT_BYTES};
use super::packing::{self, Archive, Stream};
use super::source::{Location, Source, numbered, plain_extension};
use super::split::{Piece, Splitter};
use super::spool::{Slice, Spool};
use crate::sys::file_names;

/// Archives by their content, which nobody would call one.
const DOCUMENTS: [&str; 18] = [
    "apk", "docm", "docx", "epub", "ipa", "jar", "key", "npz", "numbers", "odg", "odp", "ods",
    "odt", "pages", "pptx", "whl", "xlsm", "xlsx",
];
/// How each entry of a ZIP archive's index starts.
const ZIP_INDEX_MARK: &[u8] = b"PK\x01\x02";
/// Enough of a file to see whether it holds games, even in UTF-16.
const SAMPLE_BYTES: u64 = 3 * LEADING_TEXT_BYTES as u64;

/// Adds to `sources` what `file` holds if it is an archive, and otherwise the file itself.
pub(super) fn unpack(file: Source, spool: &mut Spool, sources: &mut Vec<Source>) {
    let mut unpacker = Unpacker {
        spool,
        bytes: 0,
        files: 0,
    };
    unpacker.unpack(file, 0, sources);
}

/// The counts hold for an archive together with those in it.
struct Unpacker<'a> {
    spool: &'a mut Spool,
    bytes: u64,
    files: usize,
}

impl Unpacker<'_> {
    fn unpack(&mut self, mut file: Source, depth: usize, sources: &mut Vec<Source>) {
        let is_document = DOCUMENTS.contains(&plain_extension(&file.path).as_str());
        let archive = match file.look_for_archive() {
            Some(archive) if !(is_document && file.folder.is_some()) => archive,
            _ => return sources.push(file),
        };
        let mut members = Vec::new();
        let outcome = self.read(&file, archive, depth, &mut members);
        members.sort_by_cached_key(|member| file_names::sort_key(&member.path));
        number_namesakes(&mut members);
        for member in members {
            self.unpack(member, depth + 1, sources);
        }
        if let Err(error) = outcome {
            file.location = Location::Unreadable(format!("{error:#}"));
            sources.push(file);
        }
    }

    /// What came before a fault stays in `members`.
    fn read(
        &mut self,
        file: &Source,
        archive: Archive,
        depth: usize,
        members: &mut Vec<Source>,
    ) -> Result<()> {
        ensure!(
            depth < ARCHIVE_NESTING,
            "it lies in {ARCHIVE_NESTING} other archives, which is the limit"
        );
        let stream = packing::decompress(file.open_raw()?)?.stream;
        let outcome = match archive {
            Archive::Zip => self.read_zip(file, stream, members),
            Archive::Tar => self.read_tar(file, stream, members),
            Archive::Other(_) => anyhow::bail!(archive.refusal()),
        };
        outcome.map_err(|error| match members.len() {
            0 => error.context("cannot unpack it"),
            count => error.context(format!("cannot unpack it past file {count}")),
        })
    }

    fn read_zip(&mut self, file: &Source, stream: Stream, members: &mut Vec<Source>) -> Result<()> {
        // Its index is at its end.
        let copy = self.copy(stream)?;
        let mut zip = ZipArchive::new(BufReader::new(copy.clone()))?;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            let name = entry.name_raw().to_vec();
            let is_file = entry.is_file() && !name.starts_with(b"__MACOSX/");
            let is_encrypted = entry.encrypted();
            drop(entry);
            self.count_file()?;
            if !is_file {
                continue;
            }
            // Each file is packed on its own, so a damaged one harms no other.
            let content = zip.by_index(index).map_err(io::Error::other);
            let location = match content.and_then(|content| self.keep(content)) {
                Ok(slice) => Location::Spooled(slice),
                Err(_) if is_encrypted => {
                    Location::Unreadable("it needs a password; unpack the archive first".into())
                }
                Err(error) if self.bytes > ARCHIVE_BYTES => return Err(error.into()),
                Err(error) => Location::Unreadable(format!("cannot unpack it: {error}")),
            };
            members.push(member(file, &name, location));
        }
        ensure!(
            !hides_namesakes(copy, zip.central_directory_start(), zip.len())?,
            "it holds several files of one name, of which only the last was read"
        );
        Ok(())
    }

    fn read_tar(&mut self, file: &Source, stream: Stream, members: &mut Vec<Source>) -> Result<()> {
        let mut tar = tar::Archive::new(stream.take(ARCHIVE_BYTES));
        let outcome = self.read_tar_entries(file, &mut tar, members);
        // A compression's checksum comes after the archive's end.
        let mut rest = tar.into_inner();
        let outcome = outcome.and_then(|()| Ok(io::copy(&mut rest, &mut io::sink())?));
        ensure!(rest.limit() > 0, too_large());
        // An archive ends in two empty blocks, of which the crate reads one.
        ensure!(outcome? > 0, "it is cut short");
        Ok(())
    }

    fn read_tar_entries(
        &mut self,
        file: &Source,
        tar: &mut tar::Archive<impl Read>,
        members: &mut Vec<Source>,
    ) -> Result<()> {
        for entry in tar.entries()? {
            let mut entry = entry?;
            self.count_file()?;
            if entry.header().entry_type().is_file() {
                let size = entry.size();
                let slice = self.keep(&mut entry)?;
                let left_out = io::copy(&mut entry, &mut io::sink())?;
                self.bytes += left_out;
                ensure!(slice.length + left_out == size, "it is cut short");
                members.push(member(file, &entry.path_bytes(), Location::Spooled(slice)));
            }
        }
        Ok(())
    }

    fn count_file(&mut self) -> Result<()> {
        self.files += 1;
        ensure!(
            self.files <= ARCHIVE_FILES,
            "it holds more than the limit of {ARCHIVE_FILES} files"
        );
        Ok(())
    }

    /// A copy of the file, or of its start if that shows that it holds no game.
    fn keep(&mut self, mut content: impl Read) -> io::Result<Slice> {
        let mut sample = Vec::new();
        content
            .by_ref()
            .take(SAMPLE_BYTES)
            .read_to_end(&mut sample)?;
        if sample.len() as u64 == SAMPLE_BYTES && holds_nothing(&sample) {
            return self.copy(&sample[..]);
        }
        self.copy(sample.chain(content))
    }

    fn copy(&mut self, content: impl Read) -> io::Result<Slice> {
        let room = ARCHIVE_BYTES.saturating_sub(self.bytes);
        let slice = self.spool.add(content.take(room + 1))?;
        self.bytes += slice.length;
        if self.bytes > ARCHIVE_BYTES {
            return Err(too_large());
        }
        Ok(slice)
    }
}

/// A tar archive may hold one name several times. `members` are sorted.
fn number_namesakes(members: &mut [Source]) {
    let mut taken: HashSet<PathBuf> = members.iter().map(|member| member.path.clone()).collect();
    for namesakes in members.chunk_by_mut(|a, b| a.path == b.path) {
        let path = namesakes[0].path.clone();
        let names = (2..).map(|number| numbered(&path, number));
        let free = names.filter(|name| taken.insert(name.clone()));
        for (member, name) in namesakes[1..].iter_mut().zip(free) {
            member.path = name;
        }
    }
}

/// The crate keeps one file of each name, so the index itself is counted.
fn hides_namesakes(mut zip: Slice, index_start: u64, known: usize) -> io::Result<bool> {
    let mut index = Vec::new();
    zip.seek(SeekFrom::Start(index_start))?;
    zip.read_to_end(&mut index)?;
    Ok(memchr::memmem::find_iter(&index, ZIP_INDEX_MARK).count() > known)
}

fn too_large() -> io::Error {
    io::Error::other(format!(
        "it holds more than the limit of {} GB",
        ARCHIVE_BYTES >> 30
    ))
}

fn holds_nothing(sample: &[u8]) -> bool {
    packing::text(Box::new(sample)).is_ok_and(|text| {
        matches!(
            Splitter::new(text, None).next(),
            None | Some(Piece::Unreadable(_))
        )
    })
}

/// Its path stays below the archive's whatever `name` is, since outputs are named after it.
fn member(archive: &Source, name: &[u8], location: Location) -> Source {
    let (encoding, _) = encoding::detect(name, None);
    let root = if archive.is_stdin() {
        PathBuf::from("stdin")
    } else {
        archive.path.clone()
    };
    let mut path = root.clone();
    for part in encoding.decode(name).0.split(['/', '\\']) {
        if !["", ".", ".."].contains(&part) {
            path.push(file_names::portable(part));
        }
    }
    if path == root {
        path.push("unnamed");
    }
    Source {
        path,
        folder: archive.folder.clone().or_else(|| Some(root.into())),
        archive: (archive.archive.clone()).or_else(|| Some(archive.path.as_path().into())),
        location,
    }
}
