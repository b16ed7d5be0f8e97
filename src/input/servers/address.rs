//! Which words on a command line name something on a server.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;

use super::{Account, Client, Server, chesscom, lichess, ogs};

const FORMS: &str = "gsa takes lichess:NAME, chesscom:NAME, ogs:NAME, and the address of a game, \
                     a study or a named player on those servers";
/// Pages of Lichess whose names have the length of a game's id.
const NO_LICHESS_GAMES: [&str; 6] = [
    "analysis", "training", "practice", "streamer", "openings", "insights",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remote {
    Account(Account),
    Page(Page),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    LichessGame(String),
    LichessStudy { id: String, chapter: Option<String> },
    ChessComGame(chesscom::GameAddress),
    OgsGame(u64),
    OgsReview(u64),
}

impl Remote {
    /// `None` for a path. A file that exists wins, so that no file is ever taken for a request.
    pub fn named(path: &Path) -> Option<Result<Remote, String>> {
        let text = path
            .to_str()
            .filter(|_| path.symlink_metadata().is_err())?
            .trim();
        if let Some((server, name)) = text.split_once(':')
            && let Some(server) = Server::called(server)
        {
            let remote = account(server, name.trim().trim_start_matches('@'));
            return Some(remote.ok_or_else(|| format!("{text} lacks a player's name")));
        }
        let (is_address, rest) = match text.split_once("://") {
            Some((scheme, rest)) => (["http", "https"].contains(&&*scheme.to_lowercase()), rest),
            None => (false, text),
        };
        let (host, rest) = rest.split_once('/').unwrap_or((rest, ""));
        let remote = match host.to_lowercase().trim_start_matches("www.") {
            "lichess.org" => on_lichess(&segments(rest)),
            "chess.com" => on_chesscom(&segments(rest), rest),
            "online-go.com" | "beta.online-go.com" => on_ogs(&segments(rest)),
            _ if is_address => None,
            _ => return None,
        };
        Some(remote.ok_or_else(|| format!("cannot take games from {text}: {FORMS}")))
    }
}

fn segments(rest: &str) -> Vec<&str> {
    let path = rest.split(['?', '#']).next().unwrap_or_default();
    path.split('/').filter(|part| !part.is_empty()).collect()
}

fn account(server: Server, name: &str) -> Option<Remote> {
    let name = name.to_owned();
    (!name.is_empty()).then_some(Remote::Account(Account { server, name }))
}

fn profile(server: Server, segment: &str) -> Option<Remote> {
    account(server, &percent_decode_str(segment).decode_utf8().ok()?)
}

fn on_lichess(segments: &[&str]) -> Option<Remote> {
    let page = match *segments {
        ["@", name, ..] => return profile(Server::Lichess, name),
        ["study", id] | ["broadcast", _, _, id] => Page::LichessStudy {
            id: lichess_id(id)?,
            chapter: None,
        },
        ["study", id, chapter] | ["broadcast", _, _, id, chapter] => Page::LichessStudy {
            id: lichess_id(id)?,
            chapter: Some(lichess_id(chapter)?),
        },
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
    if let ["member", name, ..] | ["games", "archive", name] = *segments {
        return profile(Server::ChessCom, name);
    }
    if !segments.contains(&"game") || segments.contains(&"computer") {
        return None;
    }
    let mut pairs = rest.split(['?', '&', '#']).skip(1);
    let player = pairs.find_map(|pair| pair.strip_prefix("username="));
    Some(Remote::Page(Page::ChessComGame(chesscom::GameAddress {
        id: segments.iter().find_map(|segment| segment.parse().ok())?,
        is_daily: segments.contains(&"daily"),
        player: player.map(Into::into),
    })))
}

fn on_ogs(segments: &[&str]) -> Option<Remote> {
    let page = match *segments {
        ["player", _, name] | ["user", "view", _, name] => return profile(Server::Ogs, name),
        ["game", "view", id, ..] | ["game", id, ..] | ["api", "v1", "games", id, ..] => {
            Page::OgsGame(id.parse().ok()?)
        }
        ["review" | "demo", "view", id, ..] | ["review" | "demo", id, ..] => {
            Page::OgsReview(id.parse().ok()?)
        }
        _ => return None,
    };
    Some(Remote::Page(page))
}

impl Page {
    pub fn server(&self) -> Server {
        match self {
            Page::LichessGame(_) | Page::LichessStudy { .. } => Server::Lichess,
            Page::ChessComGame(_) => Server::ChessCom,
            Page::OgsGame(_) | Page::OgsReview(_) => Server::Ogs,
        }
    }

    pub fn download(&self, client: &Client) -> Result<Vec<u8>> {
        match self {
            Page::LichessGame(id) => lichess::game(client, id),
            Page::LichessStudy { id, chapter } => lichess::study(client, id, chapter.as_deref()),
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
            Ok(Remote::Account(account)) => account.to_string(),
            Ok(Remote::Page(page)) => page.to_string(),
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
