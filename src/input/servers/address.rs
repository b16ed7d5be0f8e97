//! Which words on a command line name something on a server.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;

use super::{Client, Host, Profile, chesscom, lichess, ogs};
use crate::record::Server;

const FORMS: &str = "gsa takes lichess:NAME, chesscom:NAME, ogs:NAME, and the address of a game, \
                     a study, a broadcast or a player on those servers";
/// Pages of Lichess whose names have the length of a game's id.
const NO_LICHESS_GAMES: [&str; 6] = [
    "analysis", "training", "practice", "streamer", "openings", "insights",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remote {
    Profile(Profile),
    /// An account whose name OGS has to be asked for.
    OgsPlayer(u64),
    Page(Page),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    LichessGame(String),
    LichessStudy { id: String, chapter: Option<String> },
    LichessBroadcast(String),
    ChessComGame(chesscom::GameAddress),
    OgsGame(u64),
    OgsReview(u64),
}

impl Remote {
    /// `None` for a path. A file that exists wins, so that no file is ever taken for a request.
    pub fn named(path: &Path) -> Option<Result<Remote, String>> {
        Remote::parse(path.to_str().filter(|_| path.symlink_metadata().is_err())?)
    }

    /// The same for text that cannot be a path.
    pub fn parse(text: &str) -> Option<Result<Remote, String>> {
        let text = text.trim();
        if let Some((host, name)) = text.split_once(':')
            && let Some(host) = Server::called(host).and_then(Host::of)
        {
            let remote = account(host, name.trim().trim_start_matches('@'));
            return Some(remote.ok_or_else(|| format!("{text} lacks a player's name")));
        }
        let scheme = text
            .split_once("://")
            .map(|(scheme, _)| scheme.to_lowercase());
        let is_address =
            matches!(scheme.as_deref(), Some("http" | "https")) || site_of(text).is_some();
        is_address
            .then(|| on_site(text).ok_or_else(|| format!("cannot take games from {text}: {FORMS}")))
    }
}

/// The site of an address, which may lack its scheme, and the rest of it.
fn site_of(address: &str) -> Option<(Host, &str)> {
    let rest = address.split_once("://").map_or(address, |(_, rest)| rest);
    let (site, rest) = rest.split_once('/').unwrap_or((rest, ""));
    let host = match site.to_lowercase().trim_start_matches("www.") {
        "lichess.org" => Host::Lichess,
        "chess.com" => Host::ChessCom,
        "online-go.com" | "beta.online-go.com" => Host::Ogs,
        _ => return None,
    };
    Some((host, rest))
}

/// What an address on one of the three sites leads to.
pub fn on_site(address: &str) -> Option<Remote> {
    let (host, rest) = site_of(address)?;
    match host {
        Host::Lichess => on_lichess(&segments(rest)),
        Host::ChessCom => on_chesscom(&segments(rest), rest),
        Host::Ogs => on_ogs(&segments(rest)),
    }
}

fn segments(rest: &str) -> Vec<&str> {
    let path = rest.split(['?', '#']).next().unwrap_or_default();
    path.split('/').filter(|part| !part.is_empty()).collect()
}

fn account(host: Host, name: &str) -> Option<Remote> {
    let name = name.to_owned();
    (!name.is_empty()).then_some(Remote::Profile(Profile { host, name }))
}

fn profile(host: Host, segment: &str) -> Option<Remote> {
    account(host, &percent_decode_str(segment).decode_utf8().ok()?)
}

fn on_lichess(segments: &[&str]) -> Option<Remote> {
    let page = match *segments {
        ["@", name, ..] => return profile(Host::Lichess, name),
        ["study", id] | ["broadcast", _, _, id] => Page::LichessStudy {
            id: lichess_id(id)?,
            chapter: None,
        },
        ["study", id, chapter] | ["broadcast", _, _, id, chapter] => Page::LichessStudy {
            id: lichess_id(id)?,
            chapter: Some(lichess_id(chapter)?),
        },
        ["broadcast", _, id] => Page::LichessBroadcast(lichess_id(id)?),
        ["game", "export", id] | [id] | [id, "white" | "black"] => {
            Page::LichessGame(lichess_id(id).filter(|_| !NO_LICHESS_GAMES.contains(&id))?)
        }
        _ => return None,
    };
    Some(Remote::Page(page))
}

/// A player's own address for a game has four more letters, which are a secret.
fn lichess_id(segment: &str) -> Option<String> {
    let id = segment.trim_end_matches(".pgn");
    let is_id = matches!(id.len(), 8 | 12) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_id.then(|| id[..8].into())
}

fn on_chesscom(segments: &[&str], rest: &str) -> Option<Remote> {
    // The site may put a language first, as in /de/member/ann.
    let segments = match segments {
        [language, rest @ ..] if language.len() == 2 => rest,
        all => all,
    };
    if let ["member", name, ..] | ["games", "archive", name] = *segments {
        return profile(Host::ChessCom, name);
    }
    if !segments.contains(&"game") || segments.contains(&"computer") {
        return None;
    }
    let mut pairs = rest.split(['?', '&', '#']).skip(1);
    let player = pairs.find_map(|pair| pair.strip_prefix("username="));
    Some(Remote::Page(Page::ChessComGame(chesscom::GameAddress {
        id: segments
            .iter()
            .find(|segment| is_chesscom_id(segment))?
            .to_lowercase(),
        is_daily: segments.contains(&"daily"),
        player: player.map(Into::into),
    })))
}

/// A number or a UUID.
fn is_chesscom_id(segment: &str) -> bool {
    let is_uuid = segment.len() == 36 && segment.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    is_uuid || segment.parse::<u64>().is_ok()
}

fn on_ogs(segments: &[&str]) -> Option<Remote> {
    let page = match *segments {
        ["player", _, name] | ["user", "view", _, name] | ["u", name] => {
            return profile(Host::Ogs, name);
        }
        ["player", id] | ["user", "view", id] => return id.parse().ok().map(Remote::OgsPlayer),
        ["game", "view", id, ..] | ["game", id, ..] | ["api", "v1", "games", id, ..] => {
            Page::OgsGame(id.parse().ok()?)
        }
        ["review" | "demo", ..] | ["api", "v1", "reviews", ..] => {
            let mut numbers = segments
                .iter()
                .map(|part| part.trim_end_matches(".sgf").parse());
            Page::OgsReview(numbers.find_map(Result::ok)?)
        }
        _ => return None,
    };
    Some(Remote::Page(page))
}

impl Page {
    pub fn host(&self) -> Host {
        match self {
            Page::LichessGame(_) | Page::LichessStudy { .. } | Page::LichessBroadcast(_) => {
                Host::Lichess
            }
            Page::ChessComGame(_) => Host::ChessCom,
            Page::OgsGame(_) | Page::OgsReview(_) => Host::Ogs,
        }
    }

    pub fn download(&self, client: &Client) -> Result<Vec<u8>> {
        match self {
            Page::LichessGame(id) => lichess::game(client, id),
            Page::LichessStudy { id, chapter } => lichess::study(client, id, chapter.as_deref()),
            Page::LichessBroadcast(id) => lichess::broadcast(client, id),
            Page::ChessComGame(address) => chesscom::game(client, address),
            Page::OgsGame(id) => ogs::record(client, "game", *id)?.map_err(anyhow::Error::msg),
            Page::OgsReview(id) => ogs::record(client, "review", *id)?.map_err(anyhow::Error::msg),
        }
    }
}

/// Its usual address.
impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Page::LichessGame(id) => write!(f, "https://lichess.org/{id}"),
            Page::LichessStudy { id, chapter } => {
                write!(f, "https://lichess.org/study/{id}")?;
                chapter
                    .iter()
                    .try_for_each(|chapter| write!(f, "/{chapter}"))
            }
            Page::LichessBroadcast(id) => write!(f, "https://lichess.org/broadcast/-/{id}"),
            Page::ChessComGame(game) => {
                write!(f, "https://www.chess.com/game/{}/{}", game.pace(), game.id)
            }
            Page::OgsGame(id) => write!(f, "https://online-go.com/game/{id}"),
            Page::OgsReview(id) => write!(f, "https://online-go.com/review/{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn understood(text: &str) -> Option<String> {
        Some(match Remote::named(Path::new(text))? {
            Ok(Remote::Profile(account)) => account.to_string(),
            Ok(Remote::Page(page)) => page.to_string(),
            Ok(Remote::OgsPlayer(id)) => format!("number {id}"),
            Err(_) => "refused".into(),
        })
    }

    #[test]
    fn addresses_are_taken_as_a_browser_shows_them() {
        let cases = [
            ("Lichess:@Ann", "lichess:Ann"),
            ("chess.com:ann", "chesscom:ann"),
            ("lichess.org/@/ann/all", "lichess:ann"),
            ("https://online-go.com/player/12/Ann%20Lee", "ogs:Ann Lee"),
            (
                "https://lichess.org/abcd1234WXYZ#12",
                "https://lichess.org/abcd1234",
            ),
            (
                "https://lichess.org/abcd1234/black",
                "https://lichess.org/abcd1234",
            ),
            (
                "https://lichess.org/study/abcd1234/efgh5678?x=1",
                "https://lichess.org/study/abcd1234/efgh5678",
            ),
            (
                "https://www.chess.com/analysis/game/daily/77?tab=review",
                "https://www.chess.com/game/daily/77",
            ),
            (
                "www.chess.com/game/78",
                "https://www.chess.com/game/live/78",
            ),
            (
                "https://online-go.com/game/view/9",
                "https://online-go.com/game/9",
            ),
            ("online-go.com/u/Ann", "ogs:Ann"),
            ("https://online-go.com/player/12/", "number 12"),
            ("https://online-go.com/user/view/12", "number 12"),
            (
                "https://online-go.com/api/v1/reviews/7/sgf/7.sgf",
                "https://online-go.com/review/7",
            ),
            ("https://www.chess.com/de/member/ann?ref=1", "chesscom:ann"),
            ("ogs:", "refused"),
            ("https://lichess.org/training", "refused"),
            ("https://lichess.org.example.com/abcd1234", "refused"),
        ];
        for (text, meaning) in cases {
            assert_eq!(understood(text).as_deref(), Some(meaning), "{text}");
        }
        assert_eq!(understood("games/lichess:ann"), None);
        assert_eq!(understood("lichess.pgn"), None);
    }
}
