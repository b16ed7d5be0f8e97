//! The flags that shape a review.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{EnumValueParser, OsStringValueParser};

use super::parsers;
use super::verdicts::VerdictArgs;
use crate::chess::engine::uci::Limit;
use crate::chess::review::division::Divider;
use crate::chess::{self, Evals};
use crate::cli::key::Key;
use crate::cli::layers::{Layer, Layers};
use crate::cli::usage::usage;
use crate::game::Preset;
use crate::go;
use crate::rating::Scales;
use crate::record::MoveRange;
use crate::run::{Demands, Flagged, Need, ReviewSettings};

#[derive(clap::Args)]
#[command(next_help_heading = "Review")]
pub struct ReviewArgs {
    /// How hard the engines look; other flags win over it [default: default, and fast in coach,
    /// puzzles and open]
    #[arg(long, value_enum)]
    preset: Option<Preset>,
    /// Chess: the depth that every position should reach [default: 18]
    #[arg(long, value_name = "PLIES", conflicts_with = "nodes", value_parser = parsers::depth())]
    depth: Option<u32>,
    /// Chess: nodes a position, in place of a depth
    #[arg(long, value_name = "N", value_parser = parsers::at_least_one())]
    nodes: Option<u64>,
    /// Chess: the most time for one search [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = parsers::seconds)]
    time: Option<Duration>,
    /// Chess: embedded takes the file's own [%eval] and starts no engine; auto asks the engine only
    /// for what the file lacks
    #[arg(long, value_enum, default_value_t)]
    evals: Evals,
    /// Chess: rate with Maia's networks [default, but not in `analyse --evals embedded`]
    #[arg(long, conflicts_with = "no_maia")]
    maia: bool,
    /// Chess: rate without them, which is quicker and rougher
    #[arg(long)]
    no_maia: bool,
    /// Go: visits for every position; 1 is the network alone [default: 1, and more
    /// where in doubt]
    #[arg(long, value_name = "N", conflicts_with = "game_time", value_parser = parsers::visits())]
    visits: Option<u32>,
    /// Go: the time to spend on each game, in place of visits
    #[arg(long, value_name = "SECONDS", value_parser = parsers::seconds)]
    game_time: Option<Duration>,
    /// Only these move numbers, such as 20-40; the figures are then partial
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    moves: Option<MoveRange>,
    #[arg(long, value_name = "SCALE", help = scale_help())]
    scale: Option<OsString>,
    /// Chess: Lichess's divider, or plies 1-20, 21-60 and 61 on
    #[arg(long, value_enum, default_value_t)]
    phases: Divider,
    #[command(flatten)]
    verdicts: VerdictArgs,
}

/// Only flags count: a stored setting is for new reviews.
fn demands(layers: &Layers, chess: &chess::ReviewSettings, go: &go::ReviewSettings) -> Demands {
    let has = |keys: &[Key]| layers.highest_of(keys) == Layer::Flag;
    let has_chess_budget = has(&[Key::Preset, Key::Depth, Key::Nodes, Key::Time]);
    Demands {
        need: Need::Nothing,
        has_scale: has(&[Key::Scale]),
        chess: Flagged {
            budget: (has_chess_budget && chess.evals != Evals::Embedded)
                .then(|| chess.budget.to_string()),
            engine: has(&[Key::Evals]) && chess.evals == Evals::Engine,
            thresholds: has(&[Key::Classify, Key::Inaccuracy, Key::Mistake, Key::Blunder]),
            phases: has(&[Key::Phases]),
        },
        go: Flagged {
            budget: has(&[Key::Preset, Key::Visits, Key::GameTime]).then(|| go.budget.to_string()),
            thresholds: has(&[Key::GoInaccuracy, Key::GoMistake, Key::GoBlunder]),
            ..Flagged::default()
        },
    }
}

fn scale_help() -> String {
    format!(
        "The estimate's scale: {}, or a file from `gsa calibrate` [default: by where the game was played]",
        Scales::names().join(", ")
    )
}

impl ReviewArgs {
    pub fn settings(&self, layers: &Layers) -> Result<ReviewSettings> {
        self.settings_with(layers, Preset::Default)
    }

    /// `usual` is the preset unless the user has chosen one.
    pub fn settings_with(&self, layers: &Layers, usual: Preset) -> Result<ReviewSettings> {
        let scales = self.scales(layers)?;
        let preset = layers.optional(self.preset, Key::Preset, EnumValueParser::new())?;
        let preset = preset.unwrap_or(usual);
        // A preset sets aside the budgets in the layers below its own.
        let budgets = layers.overruled_by(&[Key::Preset]);
        let usual_chess = chess::ReviewSettings::of(preset);
        let has_limit = self.chess_limit(&budgets)?.is_some();
        let chess = chess::ReviewSettings {
            evals: layers.value(self.evals, Key::Evals, EnumValueParser::new())?,
            maia: layers.yes_or_no([Key::Maia, Key::NoMaia], self.maia, self.no_maia)?,
            budget: self.chess_budget(&budgets, usual_chess.budget)?,
            nodes: usual_chess.nodes.filter(|_| !has_limit),
            // What is stored as a review's budget would not suit this method.
            match_budget: self.chess_budget(
                &layers.only_flags(),
                chess::ReviewSettings::of(self.preset.unwrap_or(usual)).match_budget,
            )?,
            classification: self.verdicts.chess(layers)?,
            divider: layers.value(self.phases, Key::Phases, EnumValueParser::new())?,
            wants_lines: true,
        };
        let go = go::ReviewSettings {
            budget: self.go_budget(&budgets, go::ReviewSettings::of(preset).budget)?,
            thresholds: self.verdicts.go(layers)?,
        };
        Ok(ReviewSettings {
            demands: demands(layers, &chess, &go),
            chess,
            go,
            moves: self.moves,
            scales: scales.into(),
            is_for_figures: false,
        })
    }

    fn chess_limit(&self, layers: &Layers) -> Result<Option<Limit>> {
        let keys = [Key::Depth, Key::Nodes];
        let limits = layers.overruled_by(&keys);
        let depth = limits.optional(self.depth, Key::Depth, parsers::depth())?;
        let nodes = limits.optional(self.nodes, Key::Nodes, parsers::at_least_one())?;
        limits.either(keys, depth.map(Limit::Depth), nodes.map(Limit::Nodes))
    }

    fn chess_budget(
        &self,
        layers: &Layers,
        usual: chess::review::budget::Budget,
    ) -> Result<chess::review::budget::Budget> {
        let limit = self.chess_limit(layers)?;
        let cap = layers.optional(self.time, Key::Time, parsers::seconds)?;
        Ok(chess::review::budget::Budget {
            limit: limit.unwrap_or(usual.limit),
            cap: cap.or(usual.cap),
            is_adaptive: usual.is_adaptive && limit.is_none(),
        })
    }

    fn go_budget(
        &self,
        layers: &Layers,
        usual: go::review::search::Budget,
    ) -> Result<go::review::search::Budget> {
        let keys = [Key::Visits, Key::GameTime];
        let layers = layers.overruled_by(&keys);
        let visits = layers.optional(self.visits, Key::Visits, parsers::visits())?;
        let time = layers.optional(self.game_time, Key::GameTime, parsers::seconds)?;
        let budget = layers.either(
            keys,
            visits.map(go::review::search::Budget::visits),
            time.map(go::review::search::Budget::Time),
        )?;
        Ok(budget.unwrap_or(usual))
    }

    fn scales(&self, layers: &Layers) -> Result<Scales> {
        let choice = layers.optional(self.scale.clone(), Key::Scale, OsStringValueParser::new())?;
        let is_file = choice.as_ref().is_some_and(|path| Path::new(path).exists());
        match Scales::new(choice.as_deref()) {
            // A damaged file is bad input, and a name that means nothing is wrong usage.
            Err(error) if !is_file => Err(usage(error.to_string())),
            result => result,
        }
    }
}
