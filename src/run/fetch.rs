//! Keeping a folder of games up to date with a server.

use std::collections::BTreeSet;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use tracing::{info, warn};

use super::download::{Wish, tell_progress};
use super::selection::Filter;
use crate::input::servers::{
    Account, Bookmark, Client, Listed, Moment, Page, Query, Server, Text, Visitor, name_for_file,
};
use crate::output::files;
use crate::text::counted;

const RECORD_NAME: &str = ".gsa-fetch.json";
const RECORD_VERSION: u32 = 1;
const GAMES_BETWEEN_RECORDS: usize = 100;

/// What an account's folder holds: every wanted game between two moments.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    version: u32,
    /// Another filter wants other games between the same moments.
    filter: String,
    oldest: Option<Moment>,
    newest: Option<Moment>,
    /// No wanted game is older.
    is_complete: bool,
    bookmark: Bookmark,
    files: BTreeSet<String>,
}

impl Record {
    /// The folder's record if it still holds, or else a blank one, with which files that exist
    /// are still left alone.
    fn open(folder: &Path, filter: String, afresh: bool) -> Record {
        let saved = fs::read(folder.join(RECORD_NAME)).ok();
        let saved = saved.and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
        let holds = |record: &Record| {
            !afresh
                && record.version == RECORD_VERSION
                && record.filter == filter
                && record.files.iter().all(|name| folder.join(name).exists())
        };
        saved.filter(holds).unwrap_or(Record {
            version: RECORD_VERSION,
            filter,
            ..Record::default()
        })
    }
}

/// Without `--last`, which only says how far back to go.
fn describe(filter: &Filter, server: Server) -> String {
    let mut words = Vec::from_iter(filter.since.iter().map(|date| format!("since {date}")));
    words.extend(filter.until.iter().map(|date| format!("until {date}")));
    words.extend(filter.speeds.iter().map(ToString::to_string));
    words.extend(filter.colour.map(|colour| colour.to_string()));
    // Games that were private may now be had.
    words.extend(server.token().map(|_| "with a token".into()));
    words.join(", ")
}

pub struct Fetcher<'a> {
    pub client: Client,
    pub folder: &'a Path,
    pub filter: Filter,
    pub force: bool,
}

impl Fetcher<'_> {
    pub fn page(&self, page: &Page) -> Result<()> {
        let address = page.to_string();
        let parts: Vec<&str> = address.split('/').skip(3).collect();
        let server = page.server();
        let name = format!(
            "{}-{}.{}",
            server.prefix(),
            parts.join("-"),
            server.extension()
        );
        let path = self.folder.join(name);
        let is_game = matches!(page, Page::LichessGame(_));
        let was_under_way =
            is_game && fs::read(&path).is_ok_and(|text| text.trim_ascii().ends_with(b"*"));
        if path.exists() && !self.force && !was_under_way {
            info!(
                "{page}: already in {}; --force downloads it again",
                path.display()
            );
            return Ok(());
        }
        save(&path, &page.download(&self.client)?)?;
        info!("{page}: saved as {}", path.display());
        Ok(())
    }

    pub fn account(&self, account: &Account) -> Result<()> {
        let name = name_for_file(&account.name.to_lowercase());
        let folder = self
            .folder
            .join(format!("{}-{name}", account.server.prefix()));
        let mut keeper = Keeper {
            account,
            wish: Wish::new(account, &self.filter),
            record: Record::open(&folder, describe(&self.filter, account.server), self.force),
            folder,
            force: self.force,
            newest: None,
            goes_back: false,
            new_games: 0,
        };
        let outcome = keeper.update(&self.client);
        let outcome = outcome.and(keeper.save_record());
        let total = keeper.record.files.len();
        if keeper.new_games == total {
            keeper.wish.tell_limit(account, total);
        }
        if total > 0 {
            let games = counted(keeper.new_games, "new game");
            info!("{account}: {games} in {}", keeper.folder.display());
        } else if outcome.is_ok() {
            warn!("{account}: {}", keeper.wish.nothing_found());
        }
        outcome
    }
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    ensure!(!path.is_dir(), "{} is a folder", path.display());
    files::write_bytes(path, bytes)
}

struct Keeper<'a> {
    account: &'a Account,
    wish: Wish,
    record: Record,
    folder: PathBuf,
    force: bool,
    /// Of the games seen in this run.
    newest: Option<Moment>,
    /// Whether the walk extends the record into the past, game by game.
    goes_back: bool,
    new_games: usize,
}

impl Keeper<'_> {
    fn update(&mut self, client: &Client) -> Result<()> {
        let Some(newest) = self.record.newest else {
            return self.begin(client);
        };
        self.catch_up(client, newest)?;
        if !self.record.is_complete && !self.wish.is_met_by(self.record.files.len()) {
            self.go_back(client, None)?;
        }
        Ok(())
    }

    fn begin(&mut self, client: &Client) -> Result<()> {
        let mut bookmark = Bookmark::default();
        let outcome = self.go_back(client, Some(&mut bookmark));
        self.record.bookmark = bookmark;
        outcome
    }

    /// Takes every newer game, so that no gap opens. The record moves only when all have come.
    fn catch_up(&mut self, client: &Client, newest: Moment) -> Result<()> {
        let query = Query {
            from: Some(newest + TimeDelta::seconds(1)),
            count: None,
            ..self.wish.query.clone()
        };
        let mut bookmark = self.record.bookmark.clone();
        self.account
            .walk(client, &query, Some(&mut bookmark), self)?;
        self.record.bookmark = bookmark;
        self.record.newest = self.record.newest.max(self.newest);
        Ok(())
    }

    fn go_back(&mut self, client: &Client, bookmark: Option<&mut Bookmark>) -> Result<()> {
        let query = Query {
            to: self.record.oldest.or(self.wish.query.to),
            ..self.wish.query.clone()
        };
        self.goes_back = true;
        self.account.walk(client, &query, bookmark, self)?;
        self.record.is_complete = !self.wish.is_met_by(self.record.files.len());
        Ok(())
    }

    fn save_record(&self) -> Result<()> {
        if self.record.files.is_empty() {
            return Ok(());
        }
        save(
            &self.folder.join(RECORD_NAME),
            &serde_json::to_vec_pretty(&self.record)?,
        )
    }

    fn keep(&mut self, game: &Listed, download: &mut dyn FnMut() -> Result<Text>) -> Result<()> {
        let extension = self.account.server.extension();
        let date = game.moment.date_naive();
        let name = format!("{date}-{}.{extension}", name_for_file(&game.id));
        let path = self.folder.join(&name);
        let saved = fs::read(&path).ok().filter(|_| !self.force);
        let is_new = saved.is_none();
        let text = match saved.map_or_else(download, |text| Ok(Ok(text)))? {
            Ok(text) => text,
            Err(reason) => {
                warn!("{}: left out, since {reason}", game.address);
                return Ok(());
            }
        };
        if !self.wish.admits(&text) {
            return Ok(());
        }
        if is_new {
            save(&path, &text)?;
            self.new_games += 1;
            tell_progress(self.account, self.new_games);
        }
        self.record.files.insert(name);
        if is_new && self.new_games.is_multiple_of(GAMES_BETWEEN_RECORDS) {
            self.save_record()?;
        }
        Ok(())
    }
}

impl Visitor for Keeper<'_> {
    fn visit(
        &mut self,
        game: &Listed,
        download: &mut dyn FnMut() -> Result<Text>,
    ) -> Result<ControlFlow<()>> {
        self.keep(game, download)?;
        self.newest = self.newest.max(Some(game.moment));
        if !self.goes_back {
            return Ok(ControlFlow::Continue(()));
        }
        self.record.newest = self.record.newest.max(self.newest);
        self.record.oldest = Some(game.moment);
        Ok(self.wish.flow_after(self.record.files.len()))
    }
}
