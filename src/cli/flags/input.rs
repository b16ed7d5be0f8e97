//! The flags of every command that reads games.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use encoding_rs::Encoding;

use super::parsers;
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::go::{Overrides, Rules};
use crate::input::Sources;
use crate::input::roster::{self, Person};
use crate::rating::features::Speed;
use crate::record::Side;
use crate::run::{Filter, Selection};

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Files or folders of SGF, PGN, GIB, NGF or saved JSON, also as .gz or .zst [default: stdin]
    #[arg(value_name = "INPUT")]
    paths: Vec<PathBuf>,
    /// Another way to name an input
    #[arg(long, value_name = "FILE", hide = true)]
    pgn: Vec<PathBuf>,
    /// Only this person's games and moves; repeat it for their other names
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Only these people: a line each, with the name and then the accounts. With --player, that one
    /// of them
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Only games from this day, month or year on, such as 2026-09-01
    #[arg(long, value_name = "DATE", value_parser = parsers::date)]
    since: Option<String>,
    /// Only games up to the end of this day, month or year
    #[arg(long, value_name = "DATE", value_parser = parsers::date)]
    until: Option<String>,
    /// Only each person's N most recent games
    #[arg(long, value_name = "N", value_parser = parsers::at_least_one())]
    last: Option<u64>,
    /// Only games of these speeds
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    speed: Vec<Speed>,
    /// Only the moves of this colour, and only games in which the person had it
    #[arg(long, alias = "color", value_enum, ignore_case = true)]
    colour: Option<Side>,
    /// Go: the komi, in place of the file's
    #[arg(long, allow_negative_numbers = true, value_parser = parsers::komi)]
    komi: Option<f64>,
    /// Go: the rules, in place of the file's: japanese, korean, chinese, aga, new-zealand, ing or
    /// tromp-taylor
    #[arg(long, value_parser = parsers::rules)]
    rules: Option<Rules>,
    /// The text encoding, such as gbk or windows-1250 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parsers::text_encoding)]
    encoding: Option<&'static Encoding>,
}

impl InputArgs {
    /// The inputs. What this run writes to `outputs` is not among them.
    pub fn sources(&self, outputs: &[PathBuf]) -> Result<Sources> {
        let paths = self.named();
        if paths.is_empty() && io::stdin().is_terminal() {
            return Err(usage("name a file or a folder of games, or pipe games in"));
        }
        self.list(&paths, outputs)
    }

    /// The same for a command that can do without games, and so takes an empty stdin for none.
    pub fn optional_sources(&self, outputs: &[PathBuf]) -> Result<Option<Sources>> {
        let paths = self.named();
        let has_any = !paths.is_empty() || is_anything_piped();
        has_any.then(|| self.list(&paths, outputs)).transpose()
    }

    fn list(&self, paths: &[PathBuf], outputs: &[PathBuf]) -> Result<Sources> {
        let mut no_games = outputs.to_vec();
        no_games.extend(self.roster.clone());
        let mut sources = Sources::list(paths, &no_games);
        if self.last.is_some() {
            sources.spool()?;
        }
        Ok(sources)
    }

    fn people(&self) -> Result<Vec<Person>> {
        let Some(path) = &self.roster else {
            return Ok(Vec::from_iter(Person::called(&self.player)));
        };
        let mut people = roster::read(path)?;
        for name in &self.player {
            if !people.iter().any(|person| person.is_called(name)) {
                return Err(usage(format!("{name} is not in {}", path.display())));
            }
        }
        if !self.player.is_empty() {
            people.retain(|person| self.player.iter().any(|name| person.is_called(name)));
        }
        Ok(people)
    }

    pub fn selection(&self, layers: &Layers) -> Result<Selection> {
        Ok(Selection {
            people: self.people()?,
            filter: Filter {
                since: self.since.clone(),
                until: self.until.clone(),
                speeds: self.speed.clone(),
                colour: self.colour,
                last: self.last.map(|count| count as usize),
                latest: None,
            },
            counts_once: false,
            shard: None,
            encoding: layers.optional(self.encoding, Key::Encoding, parsers::text_encoding)?,
            overrides: Overrides {
                komi: self.komi,
                rules: self.rules,
            },
        })
    }

    /// The same for a command that sums up each player's games.
    pub fn selection_for_players(&self, layers: &Layers) -> Result<Selection> {
        Ok(Selection {
            counts_once: true,
            ..self.selection(layers)?
        })
    }

    /// The same for a command that is about players only if it is given some.
    pub fn selection_for_collection(&self, layers: &Layers) -> Result<Selection> {
        let mut selection = self.selection(layers)?;
        selection.counts_once = selection.has_people();
        Ok(selection)
    }

    fn named(&self) -> Vec<PathBuf> {
        [self.pgn.as_slice(), &self.paths].concat()
    }
}

fn is_anything_piped() -> bool {
    let mut stdin = io::stdin().lock();
    !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}
