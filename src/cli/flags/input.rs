//! The flags of every command that reads games.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use encoding_rs::Encoding;

use super::{FilterArgs, parsers, people};
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::go::{Overrides, Rules};
use crate::input::Sources;
use crate::input::servers::Remote;
use crate::run::{Downloader, Filter, Reading, Selection};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Files, folders or archives of SGF, PGN, GIB, NGF, UGF or saved JSON; lichess:NAME,
    /// chesscom:NAME, ogs:NAME or a game's address [default: stdin]
    #[arg(value_name = "INPUT")]
    paths: Vec<PathBuf>,
    /// Another way to name an input
    #[arg(long, value_name = "FILE", hide = true)]
    pgn: Vec<PathBuf>,
    /// Only this person's games and moves; repeat it for their other names. lichess:NAME and the like hold on that server alone
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Only these people: a line each, with the name and then the accounts. With --player, that one
    /// of them
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    filter: FilterArgs,
    /// Take a game with an illegal move up to that move, and label its figures as partial
    #[arg(long)]
    salvage: bool,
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
        let filter = self.filter.filter();
        let mut sources = list(paths, &no_games, &filter)?;
        if filter.last.is_some() {
            sources.spool()?;
        }
        Ok(sources)
    }

    pub fn selection(&self, layers: &Layers) -> Result<Selection> {
        Ok(Selection {
            people: people::selected(self.roster.as_deref(), &self.player, &self.named())?,
            filter: self.filter.filter(),
            counts_once: false,
            copies: None,
            shard: None,
            encoding: layers.optional(self.encoding, Key::Encoding, parsers::text_encoding)?,
            reading: Reading {
                overrides: Overrides {
                    komi: self.komi,
                    rules: self.rules,
                },
                salvages: self.salvage,
            },
            is_for_standard_rules: false,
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

    pub fn names_any(&self) -> bool {
        !self.named().is_empty()
    }

    fn named(&self) -> Vec<PathBuf> {
        [self.pgn.as_slice(), &self.paths].concat()
    }
}

/// The games behind `paths`, which may name files, accounts and addresses.
pub fn list(paths: &[PathBuf], outputs: &[PathBuf], filter: &Filter) -> Result<Sources> {
    // A slip in the last of them should show before the first is downloaded.
    let remotes = paths.iter().map(|path| Remote::named(path).transpose());
    let remotes = remotes.collect::<Result<Vec<_>, _>>().map_err(usage)?;
    if remotes.iter().all(Option::is_none) {
        return Ok(Sources::list(paths, outputs));
    }
    let mut downloader = Downloader::default();
    let mut sources = Vec::new();
    for (path, remote) in paths.iter().zip(remotes) {
        sources.extend(match remote {
            Some(remote) => downloader.sources(&remote, filter),
            None => Sources::list(std::slice::from_ref(path), outputs).0,
        });
    }
    Ok(Sources(sources))
}

fn is_anything_piped() -> bool {
    let mut stdin = io::stdin().lock();
    !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}
