//! The flags that shape a review: budgets and verdicts.

use std::time::Duration;

use clap::{ValueEnum, value_parser};

use super::engine_args::seconds;
use super::usage;
use crate::chess::division::Divider;
use crate::chess::judgement::DEFAULT_CENTIPAWNS;
use crate::chess::uci::Limit;
use crate::go::review::DEFAULT_THRESHOLDS;
use crate::rating::Scales;
use crate::record::{Classification, MoveRange, Thresholds};
use crate::run::ReviewSettings;
use crate::{chess, go};

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Preset {
    Fast,
    #[default]
    Default,
    Deep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Evals {
    #[default]
    Engine,
    Embedded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Classify {
    Lichess,
    Centipawns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Phases {
    #[default]
    Lichess,
    Fixed,
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Review")]
pub struct ReviewArgs {
    /// How hard the engines look; other flags win over it
    #[arg(long, value_enum, default_value_t)]
    pub preset: Preset,
    /// Chess: the depth that every position should reach [default: 18]
    #[arg(long, value_name = "PLIES", conflicts_with = "nodes", value_parser = value_parser!(u32).range(1..=200))]
    depth: Option<u32>,
    /// Chess: nodes a position, in place of a depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Chess: the most time for one search [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Chess: embedded takes the file's own [%eval] and starts no engine
    #[arg(long, value_enum, default_value_t)]
    pub evals: Evals,
    /// Go: visits for every position; 1 is the network alone, which repeats [default: 1, and more where in doubt]
    #[arg(long, value_name = "N", conflicts_with = "game_time", value_parser = value_parser!(u32).range(1..=10_000_000))]
    visits: Option<u32>,
    /// Go: the time to spend on each game, in place of visits
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    game_time: Option<Duration>,
    /// Only these move numbers, such as 20-40; the figures are then partial
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    moves: Option<MoveRange>,
    /// The estimate's scale: lichess, kgs, fox, or a file from `gsa calibrate` [default: by the game's server]
    #[arg(long, value_name = "SCALE")]
    scale: Option<std::ffi::OsString>,
    /// Chess: Lichess's divider, or plies 1-20, 21-60 and 61 on
    #[arg(long, value_enum, default_value_t)]
    phases: Phases,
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

fn thresholds(
    given: [Option<f64>; 3],
    usual: Thresholds,
    prefix: &str,
) -> anyhow::Result<Thresholds> {
    let [inaccuracy, mistake, blunder] = [
        given[0].unwrap_or(usual.inaccuracy),
        given[1].unwrap_or(usual.mistake),
        given[2].unwrap_or(usual.blunder),
    ];
    let thresholds = Thresholds {
        inaccuracy,
        mistake,
        blunder,
    };
    if !thresholds.ascend() || !blunder.is_finite() {
        let flags = format!(
            "--{prefix}inaccuracy {inaccuracy}, --{prefix}mistake {mistake} and --{prefix}blunder {blunder}"
        );
        return Err(usage(format!(
            "the thresholds must be above 0 and ascend, but they are {flags}"
        )));
    }
    Ok(thresholds)
}

impl ReviewArgs {
    /// The depth or the nodes, if one was given.
    pub fn limit(&self) -> Option<Limit> {
        self.depth
            .map(Limit::Depth)
            .or(self.nodes.map(Limit::Nodes))
    }

    pub fn scales(&self) -> anyhow::Result<Scales> {
        let is_file = self
            .scale
            .as_ref()
            .is_some_and(|path| std::path::Path::new(path).exists());
        Scales::new(self.scale.as_deref()).map_err(|error| {
            if is_file {
                error
            } else {
                usage(error.to_string())
            }
        })
    }

    pub fn settings(&self) -> anyhow::Result<ReviewSettings> {
        let (limit, cap, go_budget) = match self.preset {
            Preset::Fast => (
                Limit::Depth(13),
                3,
                go::search::Budget::Visits {
                    all: 1,
                    doubtful: 1,
                },
            ),
            Preset::Default => (
                Limit::Depth(18),
                3,
                go::search::Budget::Visits {
                    all: 1,
                    doubtful: 8,
                },
            ),
            Preset::Deep => (
                Limit::Depth(22),
                15,
                go::search::Budget::Visits {
                    all: 32,
                    doubtful: 96,
                },
            ),
        };
        let limit = self.limit().unwrap_or(limit);
        let centipawns = [self.inaccuracy, self.mistake, self.blunder];
        let classification = match (self.classify, centipawns.iter().any(Option::is_some)) {
            (Some(Classify::Lichess), true) => {
                return Err(usage("--classify lichess takes no centipawn thresholds"));
            }
            (Some(Classify::Lichess) | None, false) => Classification::Lichess,
            _ => Classification::Centipawns(thresholds(centipawns, DEFAULT_CENTIPAWNS, "")?),
        };
        Ok(ReviewSettings {
            embedded_evals: self.evals == Evals::Embedded,
            chess_budget: chess::search::Budget {
                limit,
                cap: Some(self.time.unwrap_or(Duration::from_secs(cap))),
            },
            classification,
            divider: if self.phases == Phases::Fixed {
                Divider::Fixed
            } else {
                Divider::Lichess
            },
            go_budget: self
                .visits
                .map(go::search::Budget::visits)
                .or(self.game_time.map(go::search::Budget::Time))
                .unwrap_or(go_budget),
            go_thresholds: thresholds(
                [self.go_inaccuracy, self.go_mistake, self.go_blunder],
                DEFAULT_THRESHOLDS,
                "go-",
            )?,
            moves: self.moves,
        })
    }
}
