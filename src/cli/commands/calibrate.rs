//! `gsa calibrate`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::EnumValueParser;
use clap::{ValueEnum, value_parser};
use tracing::{info, warn};

use crate::chess::Evals;
use crate::cli::flags::{EngineArgs, InputArgs};
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::go::planes;
use crate::input::Sources;
use crate::output::{files, rows, terminal};
use crate::rating::fit::{self, OtherScale, Plan, Quota, Recipe};
use crate::rating::{Model, Scales};
use crate::record::Kind;
use crate::run::samples::{self, ScaleKind};
use crate::run::{Settings, Status};
use crate::sys;

const NO_LEVELS: &str = "no game states a rating or an amateur rank";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Patterns,
    /// The network's ladder planes
    Ladders,
    Augmentation,
    Adversary,
}

#[derive(clap::Args)]
pub struct Args {
    /// The model file to write, for --scale
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Overwrite it if it exists
    #[arg(long)]
    force: bool,
    /// The scale's name [default: that of the file]
    #[arg(long)]
    name: Option<String>,
    /// Build on the patterns and network of this scale or model, which helps when games are few
    #[arg(long, value_name = "SCALE")]
    base: Option<OsString>,
    /// Games rated on another scale, which teach patterns and the network; repeat it for each scale
    #[arg(long, value_name = "INPUT")]
    also: Vec<PathBuf>,
    /// Go: how often the network is shown each side; 0 trains none
    #[arg(long, value_name = "N", default_value_t = 18)]
    #[arg(value_parser = value_parser!(u16).range(..=1000))]
    passes: u16,
    /// Fit without this part, to measure what it adds
    #[arg(long, value_enum, value_name = "PART", value_delimiter = ',')]
    without: Vec<Part>,
    /// The engine sees this many sides of each rank, or of each 100 rating points
    #[arg(long, value_name = "SIDES", default_value_t = 100)]
    per_level: usize,
    /// Fit only on the moves, and on evaluations that the games carry
    #[arg(long)]
    no_engine: bool,
    /// Chess: embedded is the same as --no-engine
    #[arg(long, value_enum, default_value_t)]
    evals: Evals,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    fn settings(&self, layers: &Layers) -> Result<Settings> {
        let mut settings = Settings {
            selection: self.input.selection(layers)?,
            engines: self.engine.settings_for_rating(layers)?,
            ..Settings::default()
        };
        settings.review.chess.evals =
            layers.value(self.evals, Key::Evals, EnumValueParser::new())?;
        Ok(settings)
    }

    fn scale_name(&self) -> String {
        let stem = self.output.file_stem().unwrap_or_default();
        self.name
            .clone()
            .unwrap_or_else(|| stem.to_string_lossy().into_owned())
    }

    fn recipe(&self) -> Recipe {
        let has_ladders = !self.without.contains(&Part::Ladders);
        Recipe {
            passes: self.passes.into(),
            has_patterns: !self.without.contains(&Part::Patterns),
            layers: if has_ladders {
                planes::Layers::ALL
            } else {
                planes::Layers::WITHOUT_LADDERS
            },
            has_augmentation: !self.without.contains(&Part::Augmentation),
            has_adversary: !self.without.contains(&Part::Adversary),
        }
    }
}

pub fn run(args: &Args, layers: &Layers) -> Result<Status> {
    let settings = args.settings(layers)?;
    let outputs = std::slice::from_ref(&args.output);
    let sources = args.input.sources(outputs)?;
    files::check_free(&args.output, &sources, args.force)?;
    let mut other_sources = Vec::new();
    for path in &args.also {
        let listed = Sources::list(std::slice::from_ref(path), outputs);
        files::check_free(&args.output, &listed, args.force)?;
        other_sources.push(listed);
    }
    let base = Scales::new(args.base.as_deref()).map_err(|error| usage(error.to_string()))?;

    let mut status = Status::Done;
    let mut others = Vec::new();
    let mut other_games = Vec::new();
    for (path, sources) in args.also.iter().zip(&other_sources) {
        let name = path.display().to_string();
        let other = samples::gather(&settings, sources, None)?;
        let ScaleKind { game, has_ranks } =
            other.kind.with_context(|| format!("{name}: {NO_LEVELS}"))?;
        status = status.max(other.status);
        other_games.push(game);
        others.push(OtherScale {
            name,
            has_ranks,
            samples: other.samples,
        });
    }
    let quota = (!args.no_engine).then(|| Quota::new(args.per_level));
    let own = samples::gather(&settings, &sources, quota)?;
    if own.status == Status::EngineFailed {
        return Ok(own.status);
    }
    let ScaleKind { game, has_ranks } = own.kind.context(NO_LEVELS)?;
    if let Some(place) = other_games.iter().position(|&other| other != game) {
        let name = &others[place].name;
        return Err(usage(format!(
            "--also {name} holds another game than the input"
        )));
    }

    let plan = Plan {
        scale: args.scale_name(),
        game,
        has_ranks,
        base: usable_base(&base, game),
        recipe: args.recipe(),
    };
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(sys::cores())
        .build()?;
    let (model, reports) = threads.install(|| fit::fit(plan, own.samples, &others))?;
    let text = serde_json::to_string(&model)? + "\n";
    files::write_bytes(&args.output, text.as_bytes())?;
    info!("Wrote the model {} to {}", model.id, args.output.display());
    terminal::print(rows::test_table(&reports, has_ranks))?;
    Ok(status.max(own.status))
}

fn usable_base(base: &Scales, game: Kind) -> Option<&Model> {
    let model = base.chosen()?;
    if model.game != game {
        warn!(
            "the {} scale is for {}, so this {game} scale is fitted without a base",
            model.scale, model.game
        );
        return None;
    }
    Some(model)
}
