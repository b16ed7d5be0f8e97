//! Reading back which input a file of our CSV or text is about.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const HEAD_BYTES: u64 = 64 << 10;

/// The source of the first row or summary in the file at `path`, if it starts with one.
pub fn first_source(path: &Path) -> Option<String> {
    let mut head = BufReader::new(File::open(path).ok()?.take(HEAD_BYTES));
    let mut line = String::new();
    head.read_line(&mut line).ok()?;
    if line.starts_with("source,index,") {
        let mut rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(head);
        return Some(rows.records().next()?.ok()?.get(0)?.into());
    }
    let (source, number) = line.split_once(": ")?.0.rsplit_once(", game ")?;
    number.parse::<usize>().ok().map(|_| source.into())
}
