//! File names that every system takes, so that a folder can be moved from one to another.
//!
//! ```
//! use gsa::sys::file_names::portable;
//! assert_eq!(portable("round 1: Ann?.pgn"), "round 1_ Ann_.pgn");
//! assert_eq!(portable("aux.sgf"), "_aux.sgf");
//! ```

use std::path::Path;

/// Windows takes a file with one of these names for a device, whatever its extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

/// One part of a path, with `_` for what Windows refuses, drops or reads as a drive.
pub fn portable(name: &str) -> String {
    let is_refused = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let mut name = name.replace(is_refused, "_");
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    if is_device(&name) {
        name.insert(0, '_');
    }
    name
}

pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.trim_end().to_lowercase();
    let is_numbered = |device| {
        let number = stem.strip_prefix(device).map(str::parse::<char>);
        matches!(number, Some(Ok(digit)) if digit.is_numeric())
    };
    DEVICES.contains(&stem.as_str()) || NUMBERED_DEVICES.into_iter().any(is_numbered)
}

/// The same for any two paths that a disk without case takes for one.
pub fn without_case(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// For sorting paths in the same order on every system.
pub fn sort_key(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let is_separator = |byte: u8| std::path::is_separator(byte.into());
    bytes
        .map(|&byte| if is_separator(byte) { b'/' } else { byte })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_windows_refuses_is_changed() {
        for name in ["conrad.pgn", "com10.sgf", "柯洁.sgf", ".hidden"] {
            assert_eq!(portable(name), name);
        }
        assert_eq!(portable("C:"), "C_");
        assert_eq!(portable("COM1 .tar.gz"), "_COM1 .tar.gz");
        assert_eq!(portable("games."), "games._");
    }
}
