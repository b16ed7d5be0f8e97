//! The flags of every command that reads games.

use std::io::IsTerminal;
use std::path::PathBuf;

use encoding_rs::Encoding;

use super::usage;
use crate::games::Selection;
use crate::go::{Overrides, Rules};
use crate::input::{Sources, encoding};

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
    let komi =
        text.replace(',', ".").parse().ok().filter(|komi: &f64| komi.abs() <= 150.0 && (komi * 2.0).fract() == 0.0);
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
    pub fn is_given(&self) -> bool {
        !self.paths.is_empty() || !self.pgn.is_empty() || !std::io::stdin().is_terminal()
    }

    /// The inputs. What this run writes to `outputs` is not among them.
    pub fn sources(&self, outputs: &[PathBuf]) -> anyhow::Result<Sources> {
        if !self.is_given() {
            return Err(usage("name a file or a folder of games, or pipe games in"));
        }
        Ok(Sources::list(&[self.pgn.as_slice(), &self.paths].concat(), outputs))
    }

    pub fn selection(&self) -> Selection {
        let overrides = Overrides { komi: self.komi, rules: self.rules };
        Selection { player: self.player.clone(), shard: None, encoding: self.encoding, overrides }
    }
}
