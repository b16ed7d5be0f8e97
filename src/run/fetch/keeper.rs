//! Bringing one account's folder up to date, so that it never has a gap.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chrono::{NaiveDate, TimeDelta};
use tracing::warn;

use super::record::{self, FetchRecord};
use super::save;
use crate::input::servers::{Client, Listed, Moment, Profile, Query, Text, Visitor, name_for_file};
use crate::run::download::{Wish, tell_progress};

const GAMES_BETWEEN_RECORDS: usize = 100;

pub struct Keeper<'a> {
    profile: &'a Profile,
    pub wish: Wish,
    pub record: FetchRecord,
    pub folder: PathBuf,
    force: bool,
    /// Of the games seen in this run.
    newest: Option<Moment>,
    /// Whether the walk extends the record into the past, game by game.
    goes_back: bool,
    pub new_games: usize,
}

impl<'a> Keeper<'a> {
    pub fn new(
        profile: &'a Profile,
        wish: Wish,
        record: FetchRecord,
        folder: PathBuf,
        force: bool,
    ) -> Keeper<'a> {
        Keeper {
            profile,
            wish,
            record,
            folder,
            force,
            newest: None,
            goes_back: false,
            new_games: 0,
        }
    }

    pub fn update(&mut self, client: &Client) -> Result<()> {
        self.owe_unrecorded_files();
        self.ask_again(client)?;
        if let Some(newest) = self.record.newest {
            self.catch_up(client, newest)?;
        }
        if !self.record.is_complete && !self.has_enough() {
            self.go_back(client)?;
        }
        Ok(())
    }

    /// A record may have been lost, or have left older games behind.
    fn owe_unrecorded_files(&mut self) {
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_a_games = NaiveDate::parse_and_remainder(&name, "%Y-%m-%d-").is_ok()
                && name.ends_with(self.profile.host.extension());
            if is_a_games
                && !self.record.files.contains(&name)
                && fs::read(entry.path()).is_ok_and(|text| self.wish.admits(&text))
            {
                self.record.owed.insert(name);
            }
        }
    }

    fn ask_again(&mut self, client: &Client) -> Result<()> {
        for (id, moment) in self.record.pending.clone() {
            match self.profile.host.game(client, &id, moment)? {
                Some((game, text)) => self.keep(&game, &mut || Ok(text.clone()))?,
                None => drop(self.record.pending.remove(&id)),
            }
        }
        Ok(())
    }

    fn query(&self) -> Query {
        Query {
            wants_unfinished: true,
            ..self.wish.query.clone()
        }
    }

    /// Takes every newer game. The record moves only when all have come.
    fn catch_up(&mut self, client: &Client, newest: Moment) -> Result<()> {
        let query = Query {
            from: self
                .wish
                .query
                .from
                .max(Some(newest + TimeDelta::seconds(1))),
            count: None,
            known_month: self.record.bookmark.newest_month.clone(),
            ..self.query()
        };
        self.record.bookmark.newest_month = self.profile.walk(client, &query, self)?;
        self.record.newest = self.record.newest.max(self.newest);
        Ok(())
    }

    fn go_back(&mut self, client: &Client) -> Result<()> {
        let is_first = self.record.newest.is_none();
        let query = Query {
            to: self.record.oldest.or(self.wish.query.to),
            ..self.query()
        };
        self.goes_back = true;
        let month = self.profile.walk(client, &query, self)?;
        if is_first {
            self.record.bookmark.newest_month = month;
        }
        self.record.is_complete = !self.has_enough();
        self.record.owed.clear();
        self.record.owes_all = false;
        // Of an account without games, all that come are new.
        self.record.newest.get_or_insert_default();
        Ok(())
    }

    fn has_enough(&self) -> bool {
        let owes_nothing = self.record.owed.is_empty() && !self.record.owes_all;
        owes_nothing && self.wish.is_met_by(self.record.files.len())
    }

    pub fn save_record(&self) -> Result<()> {
        if self.record.newest.is_none() && self.record.owed.is_empty() && !self.record.owes_all {
            return Ok(());
        }
        save(
            &self.folder.join(record::FILE_NAME),
            &serde_json::to_vec_pretty(&self.record)?,
        )
    }

    fn keep(&mut self, game: &Listed, download: &mut dyn FnMut() -> Result<Text>) -> Result<()> {
        let extension = self.profile.host.extension();
        let name = format!(
            "{}-{}.{extension}",
            game.moment.date_naive(),
            name_for_file(&game.id)
        );
        let path = self.folder.join(&name);
        let is_new = self.force || !path.exists();
        let text = if is_new {
            download()?
        } else {
            Ok(fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?)
        };
        match text {
            Ok(text) if self.wish.admits(&text) => {
                if is_new {
                    save(&path, &text)?;
                    self.new_games += 1;
                    tell_progress(self.profile, self.new_games);
                }
                self.record.files.insert(name.clone());
                self.record.pending.remove(&game.id);
            }
            Ok(_) => drop(self.record.pending.remove(&game.id)),
            Err(reason) => {
                warn!("{}: left for the next fetch, since {reason}", game.address);
                self.record.pending.insert(game.id.clone(), game.moment);
            }
        }
        self.record.owed.remove(&name);
        Ok(())
    }
}

impl Visitor for Keeper<'_> {
    fn visit(
        &mut self,
        game: &Listed,
        download: &mut dyn FnMut() -> Result<Text>,
    ) -> Result<ControlFlow<()>> {
        if self.goes_back {
            // The server no longer lists those of later days.
            self.record
                .owed
                .split_off(&format!("{}~", game.moment.date_naive()));
            if self.has_enough() {
                return Ok(ControlFlow::Break(()));
            }
        }
        let count = self.new_games;
        self.keep(game, download)?;
        self.newest = self.newest.max(Some(game.moment));
        if self.goes_back {
            self.record.newest = self.record.newest.max(self.newest);
            self.record.oldest = Some(game.moment);
        }
        if self.new_games > count && self.new_games.is_multiple_of(GAMES_BETWEEN_RECORDS) {
            self.save_record()?;
        }
        Ok(if self.goes_back && self.has_enough() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }
}
