//! The flags that `gsa play` and `gsa match` share.

use std::path::PathBuf;

use super::parsers;
use crate::cli::usage::usage;
use crate::collection::tree::Tree;
use crate::go::play::{PlayerKind, Weight};
use crate::go::rules::count::Terms;
use crate::go::{Overrides, Rules, Size};

#[derive(clap::Args)]
pub struct BoardArgs {
    /// The board, such as 9, 19 or 9x13
    #[arg(long, default_value = "9", value_parser = parsers::size)]
    pub size: Size,
    /// Black's stones on the star points, from 2 to 9; 1 only takes away the komi
    #[arg(long, value_name = "STONES", value_parser = clap::value_parser!(u32).range(..=9))]
    pub handicap: Option<u32>,
    /// [default: 7, or 0.5 with a handicap]
    #[arg(long, allow_negative_numbers = true, value_parser = parsers::komi)]
    komi: Option<f64>,
    /// [default: chinese, which counts area]
    #[arg(long, value_parser = parsers::rules)]
    rules: Option<Rules>,
    /// The opening tree [default: the built-in 9x9 tree]
    #[arg(long, value_name = "FILE")]
    pub tree: Option<PathBuf>,
    /// What the tree player goes by
    #[arg(long, value_enum, default_value_t)]
    pub weight: Weight,
    /// The same seed gives the same games [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
}

/// Short enough to type in again.
pub fn new_seed() -> u64 {
    fastrand::u32(..).into()
}

impl BoardArgs {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            komi: self.komi,
            rules: self.rules,
        }
    }

    pub fn terms(&self) -> anyhow::Result<Terms> {
        let handicap = self.handicap.unwrap_or(0);
        if handicap > 1 && self.size.handicap_points(handicap).is_none() {
            let size = self.size;
            return Err(usage(format!(
                "a {size} board has no places for {handicap} handicap stones"
            )));
        }
        let usual = Terms::for_play(handicap);
        Ok(Terms {
            rules: self.rules.unwrap_or(usual.rules),
            komi: self.komi.unwrap_or(usual.komi),
            handicap,
        })
    }

    pub fn tree(&self) -> anyhow::Result<Tree> {
        self.tree
            .as_deref()
            .map_or_else(|| Ok(Tree::built_in()), Tree::load)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(new_seed)
    }
}

pub fn check_player(kind: PlayerKind, size: Size) -> anyhow::Result<()> {
    if kind.needs_katago() && !size.fits_katago() {
        Err(usage(format!("KataGo does not play on a {size} board")))
    } else {
        Ok(())
    }
}
