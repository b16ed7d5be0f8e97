//! A student's account, however a teacher writes it.

use crate::input::people::{Account, Person};
use crate::input::servers::{Remote, on_site};
use crate::record::Server;

/// How a cell without an account starts.
const NO_ACCOUNT: [&str; 14] = [
    "", "-", "–", "—", "?", "n/a", "na", "none", "no", "not", "#n/a", "tbd", "tba", "unknown",
];
/// A smaller number is a rating.
const LEAST_FIDE_ID: u64 = 100_000;

/// What tells a student's games.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Account(Option<Server>, String),
    FideId(u64),
    OgsId(u64),
}

impl Handle {
    /// Reads "ann99", "@ann99", and what `marked` does. `server` is the column's.
    fn parse(text: &str, server: Option<Server>) -> Option<Handle> {
        let text = text.trim();
        if let Some(handle) = Handle::marked(text) {
            return Some(handle);
        }
        // Any other address is no account.
        Handle::named(server, text).filter(|_| !text.contains("://"))
    }

    /// Only one that says where it belongs: "lichess:ann99", "ann99 (lichess)", "fide:1234567" or
    /// a profile's address.
    pub fn marked(text: &str) -> Option<Handle> {
        match on_site(text) {
            Some(Remote::Profile(profile)) => {
                return Handle::named(Some(profile.host.into()), &profile.name);
            }
            Some(Remote::OgsPlayer(id)) => return Some(Handle::OgsId(id)),
            _ => {}
        }
        if let Some((_, id)) = text.split_once("fide.com/profile/") {
            return Handle::fide_id(id.split(['/', '?']).next()?);
        }
        let suffixed = text
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        let (place, name) = text
            .split_once(':')
            .or(suffixed.map(|(name, place)| (place, name)))?;
        if place.trim().eq_ignore_ascii_case("fide") {
            return Handle::fide_id(name).or_else(|| Handle::named(None, name));
        }
        Handle::named(Some(Server::called(place)?), name)
    }

    pub fn fide_id(text: &str) -> Option<Handle> {
        // A spreadsheet may have made a decimal of it.
        let id = text.trim().trim_end_matches(".0").parse().ok()?;
        (id >= LEAST_FIDE_ID).then_some(Handle::FideId(id))
    }

    fn named(server: Option<Server>, name: &str) -> Option<Handle> {
        let name = name.trim().trim_start_matches('@');
        (!is_blank(name)).then(|| Handle::Account(server, name.into()))
    }

    pub fn give_to(self, person: &mut Person) {
        match self {
            Handle::Account(server, name) => {
                add_once(&mut person.accounts, Account { server, name })
            }
            Handle::FideId(id) => add_once(&mut person.fide_ids, id),
            Handle::OgsId(id) => add_once(&mut person.ogs_ids, id),
        }
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// Whether the cell only says that there is nothing.
pub fn is_blank(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    let is_word = |word: &&str| word.eq_ignore_ascii_case(first_word);
    let goes_on = cell.len() > first_word.len();
    NO_ACCOUNT.iter().any(is_word)
        && (!goes_on || cell[1..].chars().all(|c| c.is_lowercase() || c == ' '))
}

/// No real name has such a word in it.
pub fn looks_like_handle(word: &str) -> bool {
    word.contains(|c: char| c.is_numeric() || c == '_')
}

/// Those that say where they belong, among any other words.
pub fn marked_in(cell: &str) -> Vec<Handle> {
    if !cell.contains([':', '(', '/']) {
        return Vec::new();
    }
    let in_part = |part: &str| {
        let words = Vec::from_iter(part.split_whitespace().filter_map(Handle::marked));
        if words.is_empty() {
            Vec::from_iter(Handle::marked(part.trim()))
        } else {
            words
        }
    };
    cell.split([',', ';', '|']).flat_map(in_part).collect()
}

/// A cell may be one name with a comma or a space in it, or a list, so it counts as both.
pub fn handles_in(cell: &str, server: Option<Server>) -> Vec<Handle> {
    let mut handles = Vec::new();
    for part in cell.split([',', ';', '|']) {
        let words: Vec<&str> = part.split_whitespace().collect();
        let is_list = words.len() > 1 && words.iter().any(|word| Handle::marked(word).is_some());
        let may_be_list = words.len() > 1
            && !part.contains(['(', ':'])
            && words.iter().any(|word| looks_like_handle(word));
        if !is_list {
            handles.extend(Handle::parse(part, server));
        }
        if is_list || may_be_list {
            handles.extend(words.iter().filter_map(|word| Handle::parse(word, server)));
        }
    }
    if cell.matches(',').count() == 1 && server.is_none() && !cell.contains(':') {
        handles.extend(Handle::parse(cell, None));
    }
    handles
}
