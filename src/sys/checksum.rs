//! Telling files by their contents.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

const BLOCK_BYTES: usize = 64 << 10;

/// The file's hash, in hexadecimal.
pub fn sha256(path: &Path) -> io::Result<String> {
    sha256_of_stream(File::open(path)?)
}

pub fn sha256_of_stream(stream: impl Read) -> io::Result<String> {
    let mut reader = BufReader::with_capacity(BLOCK_BYTES, stream);
    let mut hasher = Sha256::new();
    loop {
        let block = reader.fill_buf()?;
        if block.is_empty() {
            break;
        }
        hasher.update(block);
        let length = block.len();
        reader.consume(length);
    }
    Ok(hexadecimal(&hasher.finalize()))
}

pub fn sha256_of(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
