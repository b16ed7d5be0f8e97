//! Reading a text file as an editor or a shell saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

const LARGEST_FILE: u64 = 1 << 30;

/// In UTF-8, or in the UTF-16 that PowerShell's `>` writes.
pub fn read_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?.take(LARGEST_FILE);
    io::read_to_string(DecodeReaderBytesBuilder::new().build(file))
}
