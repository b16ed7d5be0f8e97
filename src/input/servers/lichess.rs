//! Lichess streams an account's games as PGN, with their clocks and evaluations.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use chrono::NaiveDateTime;

use super::client::{Content, Request, cut_short, unexpected};
use super::{Account, Bookmark, Client, Listed, Moment, Page, Query, Server, Visitor, escaped};
use crate::input::{Piece, Splitter};
use crate::math::hash_text;

const DETAILS: &str = "clocks=true&evals=true&opening=true";
/// Lichess refuses an earlier time, in milliseconds.
const EARLIEST: i64 = 1_356_998_400_070;
const UNFINISHED: &str = "*";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", UNFINISHED];

fn get(client: &Client, path: String) -> Result<Option<Content>> {
    let request = Request::new(Server::Lichess, path, "application/x-chess-pgn");
    client.get(&request)?.content(Server::Lichess)
}

fn get_whole(client: &Client, path: String) -> Result<Option<Vec<u8>>> {
    let Some(content) = get(client, path)? else {
        return Ok(None);
    };
    let text = content.bytes()?;
    ensure!(
        text.trim_ascii().starts_with(b"["),
        unexpected(Server::Lichess)
    );
    ensure!(is_whole(&text), cut_short(Server::Lichess));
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

pub fn walk(
    account: &Account,
    client: &Client,
    query: &Query,
    bookmark: Option<&mut Bookmark>,
    visitor: &mut dyn Visitor,
) -> Result<()> {
    let mut walk = Walk {
        visitor,
        seen: HashSet::new(),
        oldest: None,
        unfinished: Vec::new(),
    };
    let earlier = bookmark
        .as_ref()
        .map(|bookmark| bookmark.unfinished.as_slice());
    let outcome = walk.all(account, client, query, earlier);
    if let Some(bookmark) = bookmark {
        bookmark.unfinished = walk.unfinished;
    }
    outcome
}

struct Walk<'a> {
    visitor: &'a mut dyn Visitor,
    seen: HashSet<String>,
    oldest: Option<Moment>,
    unfinished: Vec<String>,
}

impl Walk<'_> {
    /// `unfinished` are the games that were under way last time, if such games matter.
    fn all(
        &mut self,
        account: &Account,
        client: &Client,
        query: &Query,
        unfinished: Option<&[String]>,
    ) -> Result<()> {
        for id in unfinished.unwrap_or_default() {
            // An aborted game is deleted.
            if let Some(text) = export(client, id)?
                && self.show(text)?.is_break()
            {
                return Ok(());
            }
        }
        let mut path = format!("/api/games/user/{}?{DETAILS}", escaped(&account.name));
        if unfinished.is_some() {
            path += "&ongoing=true";
        }
        let mut query = query.clone();
        loop {
            let content = get(client, format!("{path}{}", parameters(&query)))?;
            let flow = self.page(content.ok_or_else(|| account.is_unknown())?)?;
            if flow.is_break() || query.count.is_none_or(|count| self.seen.len() < count) {
                return Ok(());
            }
            // Some were of no use. The rest is streamed for as long as it takes.
            query.to = self.oldest;
            query.count = None;
        }
    }

    fn page(&mut self, content: Content) -> Result<ControlFlow<()>> {
        let mut stream = BufReader::new(content.stream());
        let start = stream
            .fill_buf()
            .ok()
            .with_context(|| cut_short(Server::Lichess))?;
        let is_pgn = start.trim_ascii().first().is_none_or(|&byte| byte == b'[');
        ensure!(is_pgn, unexpected(Server::Lichess));
        for piece in Splitter::new(stream, None) {
            match piece {
                Piece::Game(raw) if is_whole(&raw.bytes) => {
                    if self.show(raw.bytes)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                _ => bail!(cut_short(Server::Lichess)),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show(&mut self, mut text: Vec<u8>) -> Result<ControlFlow<()>> {
        text.truncate(text.trim_ascii_end().len());
        let game = listed(&String::from_utf8_lossy(&text));
        self.oldest = Some(game.moment);
        if !self.seen.insert(game.id.clone()) {
            return Ok(ControlFlow::Continue(()));
        }
        if text.ends_with(UNFINISHED.as_bytes()) {
            self.unfinished.push(game.id);
            return Ok(ControlFlow::Continue(()));
        }
        text.push(b'\n');
        self.visitor.visit(&game, &mut || Ok(Ok(text.clone())))
    }
}

fn parameters(query: &Query) -> String {
    let mut text = String::new();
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
