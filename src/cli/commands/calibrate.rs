//! `gsa calibrate`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::EnumValueParser;
use clap::{ValueEnum, value_parser};
use tracing::{info, warn};

use crate::chess::Evals;
use crate::cli::flags::parsers::{Named, named};
use crate::cli::flags::{EngineArgs, InputArgs};
use crate::cli::further_inputs::{FurtherInput, Gatherer, NO_LEVELS, Unfitted, join};
use crate::cli::key::Key;
use crate::cli::layers::Layers;
use crate::cli::usage::usage;
use crate::go::rating::planes;
use crate::input::Sources;
use crate::output::{files, rows, terminal};
use crate::rating::fit::{self, Origin, Recipe, Specification};
use crate::rating::{Model, Scales};
use crate::record::Kind;
use crate::run::quota::Quota;
use crate::run::samples::{self, ScaleKind};
use crate::run::{Settings, Status};
use crate::sys;

const USUAL_PER_LEVEL: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Patterns,
    /// How each level chooses among the moves on offer
    Preferences,
    /// The network's ladder planes
    Ladders,
    Augmentation,
    Adversary,
    /// Chess: the appraiser, which reads Maia's opinion of each move
    Maia,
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
    /// Build on what this scale or model has learnt, which helps when games are few
    #[arg(long, value_name = "SCALE")]
    base: Option<OsString>,
    /// Games rated on another scale, which teach patterns and the network; repeat it for each scale
    #[arg(long, value_name = "INPUT")]
    also: Vec<PathBuf>,
    /// Another server's games to fit with the input; with a name, they get a scale in the model
    #[arg(long, value_name = "[NAME=]INPUT", conflicts_with = "no_engine")]
    #[arg(value_parser = named::<PathBuf>)]
    with: Vec<Named<PathBuf>>,
    /// Generated games, with 20 rated sides or more. Those stated below the scale teach what
    /// random play looks like
    #[arg(long, value_name = "INPUT")]
    anchors: Option<PathBuf>,
    /// Games from elsewhere, rated as on this scale, for levels below the input's
    #[arg(long, value_name = "INPUT", requires = "base")]
    stand_ins: Option<PathBuf>,
    /// Go: how often the network is shown each side; 0 trains none
    #[arg(long, value_name = "N", default_value_t = 18)]
    #[arg(value_parser = value_parser!(u16).range(..=1000))]
    passes: u16,
    /// Fit without this part, to measure what it adds
    #[arg(long, value_enum, value_name = "PART", value_delimiter = ',')]
    without: Vec<Part>,
    /// Fit on every player, which gives a better model but no figures for its error
    #[arg(long)]
    no_test: bool,
    /// The engine sees this many sides of each rank or 100 rating points, on all scales or the
    /// named one [default: 100]
    #[arg(long, value_name = "[NAME=]SIDES", value_parser = named::<usize>)]
    per_level: Vec<Named<usize>>,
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
            selection: self.input.selection(layers)?.without_variants(),
            engines: self.engine.settings_for_rating(layers)?,
            ..Settings::default()
        };
        settings.review.chess.evals =
            layers.value(self.evals, Key::Evals, EnumValueParser::new())?;
        settings.review.chess.maia = Some(!self.without.contains(&Part::Maia));
        Ok(settings)
    }

    fn scale_name(&self) -> String {
        let stem = self.output.file_stem().unwrap_or_default();
        self.name
            .clone()
            .unwrap_or_else(|| stem.to_string_lossy().into_owned())
    }

    fn quota(&self, scale: Option<&str>) -> Option<Quota> {
        let given_for = |scale| {
            self.per_level
                .iter()
                .rfind(|sides| sides.scale.as_deref() == scale)
        };
        let sides = given_for(scale).or_else(|| given_for(None));
        (!self.no_engine).then(|| Quota::new(sides.map_or(USUAL_PER_LEVEL, |sides| sides.value)))
    }

    fn check_names(&self) -> Result<()> {
        let main = self.scale_name();
        let joined: Vec<&String> = self.with.iter().flat_map(|input| &input.scale).collect();
        if joined.contains(&&main) {
            return Err(usage(format!(
                "--with names {main}, which is the input's scale; give those games as input"
            )));
        }
        for name in self.per_level.iter().flat_map(|sides| &sides.scale) {
            if *name != main && !joined.contains(&name) {
                return Err(usage(format!(
                    "--per-level names {name}, which is no scale of this fit"
                )));
            }
        }
        Ok(())
    }

    /// The games at `path`, which the model must not overwrite.
    fn further_input(&self, path: &Path) -> Result<FurtherInput> {
        // It is read only after the engine has been over the input, which is late to find a typo.
        ensure!(
            path.exists() || path == "-",
            "{}: no such file or folder",
            path.display()
        );
        let sources = Sources::list(&[path.to_owned()], std::slice::from_ref(&self.output));
        files::check_free(&self.output, &sources, self.force)?;
        let title = path.display().to_string();
        Ok(FurtherInput { title, sources })
    }

    fn recipe(&self) -> Recipe {
        let has_ladders = !self.without.contains(&Part::Ladders);
        Recipe {
            passes: self.passes.into(),
            has_patterns: !self.without.contains(&Part::Patterns),
            has_preferences: !self.without.contains(&Part::Preferences),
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
    args.check_names()?;
    let settings = args.settings(layers)?;
    let sources = args.input.sources(std::slice::from_ref(&args.output))?;
    files::check_free(&args.output, &sources, args.force)?;
    let also = args.also.iter().map(|path| args.further_input(path));
    let also = also.collect::<Result<Vec<_>>>()?;
    let with = args
        .with
        .iter()
        .map(|input| args.further_input(&input.value));
    let with = with.collect::<Result<Vec<_>>>()?;
    let optional = |path: &Option<PathBuf>| path.as_ref().map(|path| args.further_input(path));
    let anchors = optional(&args.anchors).transpose()?;
    let stand_ins = optional(&args.stand_ins).transpose()?;
    let base = Scales::new(args.base.as_deref()).map_err(|error| usage(error.to_string()))?;

    let mut own = samples::gather(&settings, &sources, args.quota(Some(&args.scale_name())))?;
    ensure!(own.status != Status::EngineFailed, Unfitted);
    let ScaleKind { game, has_ranks } = own.kind.context(NO_LEVELS)?;
    let mut gatherer = Gatherer {
        settings: &settings,
        game,
        status: own.status,
    };
    let mut others = Vec::new();
    for input in &also {
        others.push(gatherer.gather("--also", input, None)?);
    }
    let mut joined = Vec::new();
    for (input, Named { scale, .. }) in with.iter().zip(&args.with) {
        let games = gatherer.gather("--with", input, args.quota(scale.as_deref()))?;
        join(&mut joined, scale.clone(), games)?;
    }
    let every_game = || args.quota(None).map(|_| Quota::new(usize::MAX));
    if let Some(input) = &stand_ins {
        for mut sample in gatherer.gather("--stand-ins", input, every_game())?.samples {
            sample.origin = Origin::StandIn;
            own.samples.push(sample);
        }
    }
    if let Some(input) = &anchors {
        let mut games = gatherer.gather("--anchors", input, every_game())?;
        for sample in &mut games.samples {
            sample.origin = Origin::Anchor;
        }
        joined.push(games);
    }

    let plan = Specification {
        scale: args.scale_name(),
        game,
        has_ranks,
        base: usable_base(&base, game),
        recipe: args.recipe(),
        has_test: !args.no_test,
    };
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(sys::cores())
        .build()?;
    let (model, reports) = threads.install(|| fit::fit(plan, own.samples, joined, &others))?;
    let text = serde_json::to_string(&model)? + "\n";
    files::write_bytes(&args.output, text.as_bytes())?;
    info!("Wrote the model {} to {}", model.id, args.output.display());
    if let Some(reports) = reports {
        terminal::print(rows::test_table(&reports))?;
    }
    Ok(gatherer.status)
}

fn usable_base(base: &Scales, game: Kind) -> Option<&Model> {
    let model = base.chosen()?;
    if model.game != game {
        warn!(
            "the {} scale is for {}, so this {game} scale is fitted without a base",
            model.scale_name(),
            model.game
        );
        return None;
    }
    Some(model)
}
