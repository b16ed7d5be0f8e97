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

pub use address::{Page, Remote, on_site};
pub use chesscom::MonthState;
pub use client::Client;

use super::people::Account;
use crate::record::{Server, Side};

pub type Moment = DateTime<Utc>;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// A server that gsa can download from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Host {
    Lichess,
    #[strum(to_string = "Chess.com")]
    ChessCom,
    #[strum(to_string = "OGS")]
    Ogs,
}

impl From<Host> for Server {
    fn from(host: Host) -> Server {
        match host {
            Host::Lichess => Server::Lichess,
            Host::ChessCom => Server::ChessCom,
            Host::Ogs => Server::Ogs,
        }
    }
}

impl Host {
    pub fn of(server: Server) -> Option<Host> {
        let mut all = [Host::Lichess, Host::ChessCom, Host::Ogs].into_iter();
        all.find(|&host| Server::from(host) == server)
    }

    /// What stands before the colon in a source.
    pub fn prefix(self) -> String {
        Server::from(self).to_string()
    }

    /// A game that was listed at this `moment` and not sent then. `None` if it is gone.
    pub fn game(self, client: &Client, id: &str, moment: Moment) -> Result<Option<(Listed, Text)>> {
        match (self, id.parse()) {
            (Host::Lichess, _) => lichess::listed_game(client, id),
            (Host::Ogs, Ok(id)) => Ok(Some((
                ogs::listed(id, moment),
                ogs::record(client, "game", id)?,
            ))),
            _ => Ok(None),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Host::Lichess | Host::ChessCom => "pgn",
            Host::Ogs => "sgf",
        }
    }
}

/// An account on one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub host: Host,
    pub name: String,
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.host.prefix(), self.name)
    }
}

impl From<Profile> for Account {
    fn from(Profile { host, name }: Profile) -> Account {
        Account {
            server: Some(host.into()),
            name,
        }
    }
}

impl Profile {
    pub fn of_ogs_player(client: &Client, id: u64) -> Result<Profile> {
        ogs::profile(client, id)
    }

    /// Shows `visitor` the account's games, the newest first. Returns the next `known_month`.
    pub fn walk(
        &self,
        client: &Client,
        query: &Query,
        visitor: &mut dyn Visitor,
    ) -> Result<Option<MonthState>> {
        match self.host {
            Host::Lichess => lichess::walk(self, client, query, visitor).map(|()| None),
            Host::ChessCom => chesscom::walk(self, client, query, visitor),
            Host::Ogs => ogs::walk(self, client, query, visitor).map(|()| None),
        }
    }

    fn is_unknown(&self) -> anyhow::Error {
        anyhow::anyhow!("{} has no player called {}", self.host, self.name)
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
    /// Lichess lists a game by its start, so one that is under way will never count as new.
    pub wants_unfinished: bool,
    /// Chess.com sends a month whole, unless it is told which state of it we have.
    pub known_month: Option<MonthState>,
}

impl Query {
    fn is_too_old(&self, moment: Moment) -> bool {
        self.from.is_some_and(|from| moment < from)
    }

    fn is_too_new(&self, moment: Moment) -> bool {
        self.to.is_some_and(|to| moment > to)
    }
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
