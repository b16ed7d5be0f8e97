//! Where files are, and how to read them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use serde_json::Value;

pub fn in_project(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> String {
    in_project(&format!("fixtures/{name}"))
}

/// A file of the corpus, if `GSA_CORPUS` names it.
pub fn corpus(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(std::env::var_os("GSA_CORPUS")?).join(name))
}

/// A folder under `target/`, which is made if it is missing.
pub fn target_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Keeps other threads and processes from locking `folder` until the result is dropped.
pub fn lock(folder: &Path) -> File {
    let handle = File::open(folder).unwrap();
    handle.lock().unwrap();
    handle
}

pub fn unpack(path: &Path) -> String {
    let mut text = String::new();
    MultiGzDecoder::new(File::open(path).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}")))
        .collect()
}
