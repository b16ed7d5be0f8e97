//! A student's account, however a teacher writes it.

use crate::text::has_word;

const SERVERS: [&str; 12] = [
    "lichess",
    "chesscom",
    "chess.com",
    "ogs",
    "kgs",
    "fox",
    "tygem",
    "igs",
    "pandanet",
    "wbaduk",
    "fide",
    "goquest",
];
/// What stands between a server's address and an account's name.
const PROFILE_PATHS: [&str; 4] = ["/@/", "/member/", "/player/", "/user/view/"];
const NO_ACCOUNT: [&str; 9] = ["", "-", "–", "—", "?", "n/a", "na", "none", "no"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// In lower case, if the roster tells it.
    pub server: Option<String>,
    pub name: String,
}

impl Account {
    /// Reads "ann99", "@ann99", "lichess:ann99", "ann99 (lichess)" and a profile's address.
    pub(super) fn parse(text: &str, columns_server: Option<&str>) -> Option<Account> {
        let text = text.trim();
        let suffixed = text
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        let (server, name) = if let Some((site, name)) = split_profile(text) {
            (server_in(site), name)
        } else if let Some((server, name)) = text.split_once(':')
            && is_server(server)
        {
            (server_in(server), name)
        } else if let Some((name, server)) = suffixed
            && is_server(server)
        {
            (server_in(server), name)
        } else {
            (columns_server, text)
        };
        let name = name.trim().trim_start_matches('@');
        (!NO_ACCOUNT.contains(&name.to_lowercase().as_str())).then(|| Account {
            server: server.map(|server| server.replace('.', "")),
            name: name.into(),
        })
    }
}

fn split_profile(text: &str) -> Option<(&str, &str)> {
    let (site, path) = PROFILE_PATHS
        .iter()
        .find_map(|mark| text.split_once(mark))?;
    // OGS puts a number before the name.
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    let name = match server_in(site) {
        Some("ogs") => parts.next_back(),
        _ => parts.next(),
    };
    Some((site, name?))
}

pub(super) fn is_server(text: &str) -> bool {
    SERVERS.contains(&text.trim().to_lowercase().as_str())
}

pub(super) fn server_in(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase().replace("online-go", "ogs");
    let is_named = |server: &&str| text.contains("chess.com") && *server == "chess.com";
    let named = SERVERS.into_iter().find(is_named);
    named.or_else(|| {
        SERVERS
            .into_iter()
            .find(|server| has_word(&text, &[server]))
    })
}

pub(super) fn is_marked_account(word: &str) -> bool {
    let has_server = word
        .split_once(':')
        .is_some_and(|(server, _)| is_server(server));
    has_server || split_profile(word).is_some()
}

/// A cell may be one name with a comma or a space in it, or a list, so it counts as both.
pub(super) fn accounts_in(cell: &str, server: Option<&str>) -> Vec<Account> {
    let mut accounts = Vec::new();
    for part in cell.split([',', ';', '|']) {
        let words: Vec<&str> = part.split_whitespace().collect();
        if words.len() > 1
            && words
                .iter()
                .any(|word| is_marked_account(word) && !word.ends_with(':'))
        {
            accounts.extend(words.iter().filter_map(|word| Account::parse(word, server)));
        } else {
            accounts.extend(Account::parse(part, server));
            // No real name has such a word in it.
            let has_handle = words
                .iter()
                .any(|word| word.contains(|c: char| c.is_numeric() || c == '_'));
            if words.len() > 1 && has_handle && !part.contains(['(', ':']) {
                accounts.extend(words.iter().filter_map(|word| Account::parse(word, server)));
            }
        }
    }
    if cell.matches(',').count() == 1 && server.is_none() && !cell.contains(':') {
        accounts.extend(Account::parse(cell, None));
    }
    accounts
}
