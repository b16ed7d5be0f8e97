//! Compression, UTF-16 and archives, each told by a stream's first bytes.

use std::io::{self, BufReader, Cursor, Read};

use bzip2::read::MultiBzDecoder;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::limits::XZ_KILOBYTES;

pub const COMPRESSED_EXTENSIONS: [&str; 4] = ["gz", "zst", "bz2", "xz"];

/// A tar archive's first header.
const HEAD_BYTES: usize = 512;
/// Enough for every other mark.
const MARK_BYTES: usize = 8;
const TAR_MARK_OFFSET: usize = 257;

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Archive {
    Zip,
    Tar,
    /// One that gsa cannot unpack, as a message names it.
    Other(&'static str),
}

impl Archive {
    fn starting_with(head: &[u8]) -> Option<Archive> {
        let name = match head {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => {
                return Some(Archive::Zip);
            }
            _ if is_tar_header(head) => return Some(Archive::Tar),
            [b'7', b'z', 0xbc, 0xaf, ..] => "a 7z archive",
            [b'R', b'a', b'r', b'!', 0x1a, ..] => "a RAR archive",
            [b'M', b'S', b'C', b'F', 0, ..] => "a CAB archive",
            [_, _, b'-', b'l', b'h', b'0'..=b'7' | b'd', b'-', ..] => "an LZH archive",
            [0x04, 0x22, 0x4d, 0x18, ..] => "an LZ4 archive",
            [b'L', b'Z', b'I', b'P', 0..=1, ..] => "an lzip archive",
            [0x5d, 0, 0, ..] => "an LZMA archive",
            [0x1f, 0x9d, ..] => "a .Z archive",
            [8, 0, _, _, 0xad, 0, 3, 0, ..] => "a ChessBase archive",
            [b'0', b'7', b'0', b'7', b'0', b'1' | b'2' | b'7', ..] => "a cpio archive",
            _ => return None,
        };
        Some(Archive::Other(name))
    }

    /// Why it cannot be read as a stream of games.
    pub fn refusal(self) -> String {
        match self {
            Archive::Zip | Archive::Tar => {
                "it is an archive, which gsa unpacks only from a file or stdin".into()
            }
            Archive::Other(name) => {
                format!("it is {name}; unpack it first, since gsa unpacks only ZIP and tar")
            }
        }
    }
}

/// The oldest form has no mark, only a checksum.
fn is_tar_header(head: &[u8]) -> bool {
    if head.len() < HEAD_BYTES || !head.contains(&0) {
        return false;
    }
    let header = tar::Header::from_byte_slice(head);
    let mut summed = header.clone();
    summed.set_cksum();
    head[TAR_MARK_OFFSET..].starts_with(b"ustar") || header.cksum().ok() == summed.cksum().ok()
}

/// A stream without its compression.
pub(super) struct Plain<'a> {
    pub archive: Option<Archive>,
    pub stream: Stream<'a>,
}

pub(super) fn decompress(raw: Stream<'_>) -> io::Result<Plain<'_>> {
    let (head, raw) = peek(raw)?;
    let stream: Stream = match head[..] {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(raw)),
        // The second form is the skippable frame with which pzstd starts.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(zstd::Decoder::new(raw)?)
        }
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => Box::new(MultiBzDecoder::new(raw)),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => Box::new(XzReader::new_mem_limit(
            BufReader::new(raw),
            true,
            XZ_KILOBYTES,
        )),
        _ => raw,
    };
    let (head, stream) = peek(stream)?;
    Ok(Plain {
        archive: Archive::starting_with(&head),
        stream,
    })
}

/// The bytes, decompressed, and in UTF-8 if they were in UTF-16.
pub(super) fn text(raw: Stream<'_>) -> io::Result<Stream<'_>> {
    let plain = decompress(raw)?;
    match plain.archive {
        Some(archive) => Err(io::Error::other(archive.refusal())),
        None => to_utf8(plain.stream),
    }
}

/// Converts UTF-16, which starts with a byte order mark or with two ASCII characters.
fn to_utf8(stream: Stream<'_>) -> io::Result<Stream<'_>> {
    let (head, stream) = peek(stream)?;
    let utf16 = match head[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => UTF_16BE,
        _ => return Ok(stream),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(Some(utf16)).build(stream)))
}

/// The first bytes, and the whole stream again. It waits for no more text than has come, since a
/// pipe may pause after a short game.
fn peek(mut stream: Stream<'_>) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut head = Vec::new();
    let mut block = [0; HEAD_BYTES];
    while head.len() < MARK_BYTES || (head.len() < HEAD_BYTES && head.contains(&0)) {
        match stream.read(&mut block[head.len()..]) {
            Ok(0) => break,
            Ok(count) => head.extend(&block[head.len()..][..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}
