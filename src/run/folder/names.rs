//! A name in the output folder for each input, whatever the folder holds.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::input::packing::COMPRESSED_EXTENSIONS;
use crate::input::{GAME_EXTENSIONS, Source, numbered};
use crate::run::kinds;
use crate::sys::file_names::without_case;

const ANNOTATED: [&str; 2] = ["sgf", "pgn"];
const SAVED: [&str; 2] = ["json", "jsonl"];

/// A different relative path for each source. Without `extension`, each keeps its game's.
pub fn output_names(sources: &[Source], extension: Option<&str>) -> Vec<PathBuf> {
    let has_one_root = sources
        .windows(2)
        .all(|pair| pair[0].folder == pair[1].folder);
    let mut requests = Vec::new();
    let mut names = Names::default();
    for source in sources {
        let own = own_name(source, has_one_root);
        let preferred = preferred_name(source, &own, extension);
        *names
            .preferences
            .entry(without_case(&preferred))
            .or_default() += 1;
        requests.push(Request { own, preferred });
    }
    requests
        .iter()
        .map(|request| names.grant(request))
        .collect()
}

struct Request {
    /// The source's path below its folder: `a/game.sgf.gz`.
    own: PathBuf,
    /// The same with the output's extension: `a/game.json`.
    preferred: PathBuf,
}

#[derive(Default)]
struct Names {
    /// How many sources prefer each name.
    preferences: HashMap<String, usize>,
    taken: HashSet<String>,
}

impl Names {
    /// `game.json`; or if several want that, `game.sgf.json`; or else `game.2.json` and so on.
    fn grant(&mut self, Request { own, preferred }: &Request) -> PathBuf {
        let extension = preferred.extension().unwrap_or_default();
        let keeps_own = preferred == own;
        let is_uncontested = self.preferences[&without_case(preferred)] == 1;
        if (keeps_own || is_uncontested) && self.taken.insert(without_case(preferred)) {
            return preferred.clone();
        }
        let long = own.with_added_extension(extension);
        if !keeps_own && self.take_if_unwanted(&long) {
            return long;
        }
        let mut number = 2;
        loop {
            let numbered = numbered(preferred, number);
            if self.take_if_unwanted(&numbered) {
                return numbered;
            }
            number += 1;
        }
    }

    fn take_if_unwanted(&mut self, name: &Path) -> bool {
        !self.preferences.contains_key(&without_case(name)) && self.taken.insert(without_case(name))
    }
}

/// With several folders as inputs, each keeps its name.
fn own_name(source: &Source, has_one_root: bool) -> PathBuf {
    if source.is_stdin() {
        return "stdin".into();
    }
    let file_name = Path::new(source.path.file_name().unwrap_or_default());
    let Some(folder) = &source.folder else {
        return file_name.into();
    };
    let below_folder = source.path.strip_prefix(folder).unwrap_or(file_name);
    if has_one_root {
        return below_folder.into();
    }
    let real_folder = folder.canonicalize().unwrap_or_default();
    Path::new(real_folder.file_name().unwrap_or_default()).join(below_folder)
}

fn preferred_name(source: &Source, own: &Path, extension: Option<&str>) -> PathBuf {
    let unpacked = if has_extension(own, &COMPRESSED_EXTENSIONS) {
        own.with_extension("")
    } else {
        own.to_owned()
    };
    let extension = match extension {
        Some(extension) => extension,
        None if has_extension(&unpacked, &ANNOTATED) => return unpacked,
        None => first_games_extension(source).unwrap_or("txt"),
    };
    // Any other extension may be a part of the name.
    if has_extension(&unpacked, &GAME_EXTENSIONS) || has_extension(&unpacked, &SAVED) {
        unpacked.with_extension(extension)
    } else {
        unpacked.with_added_extension(extension)
    }
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

fn first_games_extension(source: &Source) -> Option<&'static str> {
    if !source.can_be_read_twice() {
        return None;
    }
    Some(kinds::annotated_extension(&source.clone().first_game()?))
}
