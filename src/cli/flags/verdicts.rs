//! The flags that say which loss earns which verdict.

use std::cmp::Ordering;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::EnumValueParser;

use crate::chess::review::judgement::DEFAULT_CENTIPAWNS;
use crate::cli::key::Key;
use crate::cli::layers::{Layer, Layers};
use crate::cli::usage::usage;
use crate::go::review::DEFAULT_THRESHOLDS;
use crate::record::{Classification, Thresholds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Classify {
    Lichess,
    Centipawns,
}

#[derive(clap::Args)]
pub struct VerdictArgs {
    /// Chess: judge by lost winning chances, as Lichess does, or by centipawns [default: lichess]
    #[arg(long, value_enum, value_name = "MODE")]
    classify: Option<Classify>,
    /// Chess: the loss that is an inaccuracy; implies --classify centipawns [default: 20]
    #[arg(long, value_name = "CENTIPAWNS")]
    inaccuracy: Option<f64>,
    /// Chess: the same for a mistake [default: 50]
    #[arg(long, value_name = "CENTIPAWNS")]
    mistake: Option<f64>,
    /// Chess: the same for a blunder [default: 100]
    #[arg(long, value_name = "CENTIPAWNS")]
    blunder: Option<f64>,
    /// Go: the loss that is an inaccuracy [default: 3]
    #[arg(long, value_name = "POINTS")]
    go_inaccuracy: Option<f64>,
    /// Go: the same for a mistake [default: 6]
    #[arg(long, value_name = "POINTS")]
    go_mistake: Option<f64>,
    /// Go: the same for a blunder [default: 12]
    #[arg(long, value_name = "POINTS")]
    go_blunder: Option<f64>,
}

impl VerdictArgs {
    pub fn chess(&self, layers: &Layers) -> Result<Classification> {
        if self.mode(layers)? == Classify::Lichess {
            return Ok(Classification::Lichess);
        }
        let usual = DEFAULT_CENTIPAWNS;
        let thresholds = Thresholds {
            inaccuracy: loss(layers, self.inaccuracy, Key::Inaccuracy, usual.inaccuracy)?,
            mistake: loss(layers, self.mistake, Key::Mistake, usual.mistake)?,
            blunder: loss(layers, self.blunder, Key::Blunder, usual.blunder)?,
        };
        Ok(Classification::Centipawns(checked(thresholds, "--")?))
    }

    pub fn go(&self, layers: &Layers) -> Result<Thresholds> {
        let usual = DEFAULT_THRESHOLDS;
        let thresholds = Thresholds {
            inaccuracy: loss(
                layers,
                self.go_inaccuracy,
                Key::GoInaccuracy,
                usual.inaccuracy,
            )?,
            mistake: loss(layers, self.go_mistake, Key::GoMistake, usual.mistake)?,
            blunder: loss(layers, self.go_blunder, Key::GoBlunder, usual.blunder)?,
        };
        checked(thresholds, "--go-")
    }

    /// A threshold implies centipawns, unless a higher layer asks for Lichess's judgements.
    fn mode(&self, layers: &Layers) -> Result<Classify> {
        let thresholds_layer = layers.highest_of(&[Key::Inaccuracy, Key::Mistake, Key::Blunder]);
        let mode_layer = layers.highest_of(&[Key::Classify]);
        let mode = layers.optional(self.classify, Key::Classify, EnumValueParser::new())?;
        if thresholds_layer == Layer::Default {
            return Ok(mode.unwrap_or(Classify::Lichess));
        }
        match (mode, mode_layer.cmp(&thresholds_layer)) {
            (Some(Classify::Lichess), Ordering::Greater) => Ok(Classify::Lichess),
            (Some(Classify::Lichess), Ordering::Equal) => {
                Err(usage("--classify lichess takes no centipawn thresholds"))
            }
            _ => Ok(Classify::Centipawns),
        }
    }
}

fn loss(layers: &Layers, flag: Option<f64>, key: Key, usual: f64) -> Result<f64> {
    Ok(layers
        .optional(flag, key, str::parse::<f64>)?
        .unwrap_or(usual))
}

/// `prefix` is what the names of these thresholds' flags start with.
fn checked(thresholds: Thresholds, prefix: &str) -> Result<Thresholds> {
    let Thresholds {
        inaccuracy,
        mistake,
        blunder,
    } = thresholds;
    if thresholds.ascend() && blunder.is_finite() {
        return Ok(thresholds);
    }
    Err(usage(format!(
        "the thresholds must be above 0 and ascend, but they are \
         {prefix}inaccuracy {inaccuracy}, {prefix}mistake {mistake} and {prefix}blunder {blunder}"
    )))
}
