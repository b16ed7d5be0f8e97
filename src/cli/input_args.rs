//! The flags of every command that reads games.

use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;

use encoding_rs::Encoding;

use super::usage;
use crate::go::{Overrides, Rules};
use crate::input::{Sources, encoding};
use crate::run::{Entry, Event, Reader, Selection};

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Files or folders of SGF, PGN, GIB, NGF or saved JSON, also as .gz or .zst [default: stdin]
    #[arg(value_name = "INPUT")]
    pub paths: Vec<PathBuf>,
    /// Another way to name an input
    #[arg(long, value_name = "FILE", hide = true)]
    pgn: Vec<PathBuf>,
    /// Only this person's games and moves; repeat it for their other names
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Go: the komi, in place of the file's
    #[arg(long, allow_negative_numbers = true, value_parser = komi)]
    komi: Option<f64>,
    /// Go: the rules, in place of the file's: japanese, korean, chinese, aga, new-zealand, ing or tromp-taylor
    #[arg(long, value_parser = rules)]
    rules: Option<Rules>,
    /// The text encoding, such as gbk or windows-1250 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = text_encoding)]
    encoding: Option<&'static Encoding>,
}

pub fn komi(text: &str) -> Result<f64, &'static str> {
    let komi = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|komi: &f64| komi.abs() <= 150.0 && (komi * 2.0).fract() == 0.0);
    komi.ok_or("komi is a multiple of 0.5 from -150 to 150")
}

pub fn rules(text: &str) -> Result<Rules, &'static str> {
    Rules::parse(text).ok_or(
        "expected japanese, korean, chinese, aga, new-zealand, ing, tromp-taylor, stone-scoring or ancient-territory",
    )
}

fn text_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = encoding::named(label).map(Encoding::output_encoding);
    known.ok_or("expected an encoding such as utf-8, gbk, euc-kr, shift_jis or windows-1252")
}

impl InputArgs {
    /// Whether there is anything to read: a path, or a pipe.
    fn is_given(&self) -> bool {
        !self.paths.is_empty() || !self.pgn.is_empty() || !std::io::stdin().is_terminal()
    }

    /// The inputs. What this run writes to `outputs` is not among them.
    pub fn sources(&self, outputs: &[PathBuf]) -> anyhow::Result<Sources> {
        if !self.is_given() {
            return Err(usage("name a file or a folder of games, or pipe games in"));
        }
        Ok(Sources::list(
            &[self.pgn.as_slice(), &self.paths].concat(),
            outputs,
        ))
    }

    /// The same for a command that can do without games, and so takes an empty stdin for none.
    pub fn optional_sources(&self, outputs: &[PathBuf]) -> anyhow::Result<Option<Sources>> {
        let is_named = !self.paths.is_empty() || !self.pgn.is_empty();
        let is_piped = || {
            self.is_given()
                && std::io::stdin()
                    .lock()
                    .fill_buf()
                    .is_ok_and(|bytes| !bytes.is_empty())
        };
        (is_named || is_piped())
            .then(|| self.sources(outputs))
            .transpose()
    }

    pub fn selection(&self) -> Selection {
        let overrides = Overrides {
            komi: self.komi,
            rules: self.rules,
        };
        Selection {
            player: self.player.clone(),
            shard: None,
            encoding: self.encoding,
            overrides,
        }
    }
}

/// Game `number` of the input, counted from 1.
pub fn one_game(sources: Sources, selection: Selection, number: usize) -> anyhow::Result<Entry> {
    let player = selection.player.join(" or ");
    let mut games = Reader::new(sources, selection)
        .filter(|event| matches!(event, Event::Game(_) | Event::Failed(_)));
    match games.nth(number - 1) {
        Some(Event::Game(entry)) => Ok(entry),
        Some(Event::Failed(failure)) => anyhow::bail!("{failure}"),
        _ if player.is_empty() => anyhow::bail!("the input has no game {number}"),
        _ => anyhow::bail!("the input has no game {number} with a player called {player}"),
    }
}

/// The value of `--move`, or without one the end of a game of `moves` moves.
pub fn move_within(wanted: Option<usize>, moves: usize) -> anyhow::Result<usize> {
    Some(wanted.unwrap_or(moves))
        .filter(|&wanted| wanted <= moves)
        .ok_or_else(|| usage(format!("the game has no such move; it ends after {moves}")))
}
