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
use crate::run::Selection;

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
        Ok(Sources::list(&paths, outputs))
    }

    /// The same for a command that can do without games, and so takes an empty stdin for none.
    pub fn optional_sources(&self, outputs: &[PathBuf]) -> Option<Sources> {
        let paths = self.named();
        (!paths.is_empty() || is_anything_piped()).then(|| Sources::list(&paths, outputs))
    }

    pub fn selection(&self, layers: &Layers) -> Result<Selection> {
        Ok(Selection {
            player: self.player.clone(),
            shard: None,
            encoding: layers.optional(self.encoding, Key::Encoding, parsers::text_encoding)?,
            overrides: Overrides {
                komi: self.komi,
                rules: self.rules,
            },
        })
    }

    fn named(&self) -> Vec<PathBuf> {
        [self.pgn.as_slice(), &self.paths].concat()
    }
}

fn is_anything_piped() -> bool {
    let mut stdin = io::stdin().lock();
    !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}
