//! Lichess streams an account's games as PGN, with their clocks and evaluations.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use chrono::NaiveDateTime;
use serde::Deserialize;

use super::client::{Content, Request, cut_short, unexpected};
use super::{Client, Host, Listed, Moment, Page, Profile, Query, Text, Visitor, escaped};
use crate::input::{Piece, Splitter};
use crate::math::hash_text;

const DETAILS: &str = "clocks=true&evals=true&opening=true";
/// Lichess refuses an earlier time, in milliseconds.
const EARLIEST: i64 = 1_356_998_400_070;
const UNFINISHED: &str = "*";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", UNFINISHED];

fn get(client: &Client, path: String) -> Result<Option<Content>> {
    let request = Request::new(Host::Lichess, path, "application/x-chess-pgn");
    client.get(&request)?.content(Host::Lichess)
}

fn get_whole(client: &Client, path: String) -> Result<Option<Vec<u8>>> {
    let Some(content) = get(client, path)? else {
        return Ok(None);
    };
    let text = content.bytes()?;
    ensure!(
        text.trim_ascii().starts_with(b"["),
        unexpected(Host::Lichess)
    );
    ensure!(is_whole(&text), cut_short(Host::Lichess));
    Ok(Some(text))
}

fn export(client: &Client, id: &str) -> Result<Option<Vec<u8>>> {
    get_whole(client, format!("/game/export/{}?{DETAILS}", escaped(id)))
}

pub fn game(client: &Client, id: &str) -> Result<Vec<u8>> {
    export(client, id)?.context("Lichess has no such game")
}

pub fn study(client: &Client, id: &str, chapter: Option<&str>) -> Result<Vec<u8>> {
    let path = match chapter {
        Some(chapter) => format!("/api/study/{id}/{chapter}.pgn"),
        None => format!("/api/study/{id}.pgn"),
    };
    get_whole(client, path)?.context("Lichess has no such study, or it is private")
}

/// All its rounds.
pub fn broadcast(client: &Client, id: &str) -> Result<Vec<u8>> {
    get_whole(client, format!("/api/broadcast/{id}.pgn"))?.context("Lichess has no such broadcast")
}

/// `None` for an aborted game, which is deleted.
pub fn listed_game(client: &Client, id: &str) -> Result<Option<(Listed, Text)>> {
    Ok(export(client, id)?.map(with_listing))
}

fn with_listing(mut text: Vec<u8>) -> (Listed, Text) {
    text.truncate(text.trim_ascii_end().len());
    let game = listed(&String::from_utf8_lossy(&text));
    if text.ends_with(UNFINISHED.as_bytes()) {
        return (game, Err("it is still being played".into()));
    }
    text.push(b'\n');
    (game, Ok(text))
}

pub fn walk(
    profile: &Profile,
    client: &Client,
    query: &Query,
    visitor: &mut dyn Visitor,
) -> Result<()> {
    let mut walk = Walk {
        visitor,
        seen: HashSet::new(),
        oldest: None,
    };
    let mut query = query.clone();
    loop {
        let path = format!(
            "/api/games/user/{}?{DETAILS}{}",
            escaped(&profile.name),
            parameters(&query)
        );
        let content = get(client, path)?.ok_or_else(|| why_missing(profile, client))?;
        let before = walk.seen.len();
        let flow = walk.page(content)?;
        // With a filter, Lichess may end the stream early and not say so.
        let is_filtered = query.colour.is_some() || !query.speeds.is_empty();
        let may_have_more =
            query.count.is_some_and(|count| walk.seen.len() >= count) || is_filtered;
        if flow.is_break() || walk.seen.len() == before || !may_have_more {
            return Ok(());
        }
        query.to = walk.oldest;
        query.count = None;
    }
}

/// Lichess answers the same for a closed account and for a client that it turns away.
fn why_missing(profile: &Profile, client: &Client) -> anyhow::Error {
    #[derive(Deserialize)]
    struct User {
        #[serde(default)]
        disabled: bool,
    }
    let user = || {
        let request = Request::json(
            Host::Lichess,
            format!("/api/user/{}", escaped(&profile.name)),
        );
        let content = client.get(&request)?.content(Host::Lichess)?;
        content.map(Content::json::<User>).transpose()
    };
    match user() {
        Ok(None) => profile.is_unknown(),
        Ok(Some(User { disabled: true })) => {
            anyhow!("the account is closed, and Lichess no longer gives its games")
        }
        Ok(Some(_)) => anyhow!(
            "Lichess knows the player but turns this request away; try a token in GSA_LICHESS_TOKEN"
        ),
        Err(error) => error,
    }
}

struct Walk<'a> {
    visitor: &'a mut dyn Visitor,
    seen: HashSet<String>,
    oldest: Option<Moment>,
}

impl Walk<'_> {
    fn page(&mut self, content: Content) -> Result<ControlFlow<()>> {
        let mut stream = BufReader::new(content.stream());
        let start = stream
            .fill_buf()
            .ok()
            .with_context(|| cut_short(Host::Lichess))?;
        let is_pgn = start.trim_ascii().first().is_none_or(|&byte| byte == b'[');
        ensure!(is_pgn, unexpected(Host::Lichess));
        for piece in Splitter::new(stream, None) {
            match piece {
                Piece::Game(raw) if is_whole(&raw.bytes) => {
                    if self.show(raw.bytes)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                _ => bail!(cut_short(Host::Lichess)),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show(&mut self, text: Vec<u8>) -> Result<ControlFlow<()>> {
        let (game, text) = with_listing(text);
        self.oldest = Some(game.moment);
        if !self.seen.insert(game.id.clone()) {
            return Ok(ControlFlow::Continue(()));
        }
        self.visitor.visit(&game, &mut || Ok(text.clone()))
    }
}

fn parameters(query: &Query) -> String {
    let mut text = String::new();
    if query.wants_unfinished {
        text += "&ongoing=true";
    }
    if let Some(from) = query.from {
        text += &format!("&since={}", from.timestamp_millis().max(EARLIEST));
    }
    if let Some(to) = query.to {
        // PGN gives the time in whole seconds.
        text += &format!("&until={}", (to.timestamp_millis() + 999).max(EARLIEST));
    }
    if let Some(count) = query.count {
        text += &format!("&max={count}");
    }
    if let Some(colour) = query.colour {
        text += &format!("&color={}", colour.pick("black", "white"));
    }
    if !query.speeds.is_empty() {
        let speeds = query
            .speeds
            .join(",")
            .replace("bullet", "ultraBullet,bullet");
        text += &format!("&perfType={speeds}");
    }
    text
}

/// A connection can end early without an error.
fn is_whole(text: &[u8]) -> bool {
    let last = text.trim_ascii().rsplit(u8::is_ascii_whitespace).next();
    RESULTS.iter().any(|result| last == Some(result.as_bytes()))
}

fn listed(pgn: &str) -> Listed {
    let site = tag(pgn, "Site").and_then(|site| site.rsplit_once("lichess.org/"));
    let id = match tag(pgn, "GameId").or(site.map(|(_, id)| id)) {
        Some(id) => id.to_owned(),
        None => format!("{:x}", hash_text(pgn)),
    };
    let date = tag(pgn, "UTCDate").or(tag(pgn, "Date")).unwrap_or_default();
    let time = tag(pgn, "UTCTime").unwrap_or("00:00:00");
    let start = NaiveDateTime::parse_from_str(&format!("{date} {time}"), "%Y.%m.%d %T");
    Listed {
        address: Page::LichessGame(escaped(&id)).to_string(),
        id,
        moment: start.unwrap_or_default().and_utc(),
    }
}

fn tag<'a>(pgn: &'a str, name: &str) -> Option<&'a str> {
    let start = format!("[{name} \"");
    pgn.lines()
        .find_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]"))
}
