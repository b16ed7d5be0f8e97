//! Games from Lichess, Chess.com and OGS, through their public interfaces.

mod address;
mod chesscom;
mod client;
mod lichess;
mod ogs;

use std::fmt;
use std::ops::ControlFlow;

use anyhow::Result;
use chrono::{DateTime, Utc};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

pub use address::{Page, Remote};
pub use client::Client;

use crate::record::Side;

pub type Moment = DateTime<Utc>;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Server {
    Lichess,
    #[strum(to_string = "Chess.com")]
    ChessCom,
    #[strum(to_string = "OGS")]
    Ogs,
}

impl Server {
    pub fn called(text: &str) -> Option<Server> {
        match text.to_lowercase().as_str() {
            "lichess" => Some(Server::Lichess),
            "chesscom" | "chess.com" => Some(Server::ChessCom),
            "ogs" => Some(Server::Ogs),
            _ => None,
        }
    }

    /// What stands before the colon in a source.
    pub fn prefix(self) -> &'static str {
        match self {
            Server::Lichess => "lichess",
            Server::ChessCom => "chesscom",
            Server::Ogs => "ogs",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Server::Lichess | Server::ChessCom => "pgn",
            Server::Ogs => "sgf",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub server: Server,
    pub name: String,
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.server.prefix(), self.name)
    }
}

impl Account {
    /// Shows `visitor` the account's finished games, the newest first.
    pub fn walk(
        &self,
        client: &Client,
        query: &Query,
        bookmark: Option<&mut Bookmark>,
        visitor: &mut dyn Visitor,
    ) -> Result<()> {
        match self.server {
            Server::Lichess => lichess::walk(self, client, query, bookmark, visitor),
            Server::ChessCom => chesscom::walk(self, client, query, bookmark, visitor),
            Server::Ogs => ogs::walk(self, client, query, visitor),
        }
    }

    fn is_unknown(&self) -> anyhow::Error {
        anyhow::anyhow!("{} has no player called {}", self.server, self.name)
    }
}

/// Which games to ask for. A server may send others too.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Both ends are included.
    pub from: Option<Moment>,
    pub to: Option<Moment>,
    /// How many are likely to be enough.
    pub count: Option<usize>,
    pub speeds: Vec<String>,
    pub colour: Option<Side>,
}

impl Query {
    fn is_too_old(&self, moment: Moment) -> bool {
        self.from.is_some_and(|from| moment < from)
    }

    fn is_too_new(&self, moment: Moment) -> bool {
        self.to.is_some_and(|to| moment > to)
    }
}

/// What a server must know of an earlier walk to send only what is new, apart from its time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// Lichess lists a game by its start, so one that was under way will never count as new.
    unfinished: Vec<String>,
    /// Chess.com sends a month whole, unless it is told which state of it we have.
    newest_month: Option<chesscom::MonthState>,
}

/// A game in an account's list.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: String,
    /// Where people see it.
    pub address: String,
    /// What the server orders its list by: on Lichess the start, elsewhere the end.
    pub moment: Moment,
}

pub trait Visitor {
    /// `download` gives the game's text or the server's reason for holding it back. It may take a
    /// request of its own.
    fn visit(
        &mut self,
        game: &Listed,
        download: &mut dyn FnMut() -> Result<Text>,
    ) -> Result<ControlFlow<()>>;
}

pub type Text = Result<Vec<u8>, String>;

/// Text as one part of an address.
fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Text as one part of a file's name. Different texts give different parts.
pub fn name_for_file(text: &str) -> String {
    let mut name = String::new();
    for letter in text.chars() {
        if letter.is_alphanumeric() {
            name.push(letter);
        } else {
            name += &escaped(&letter.to_string());
        }
    }
    name
}
