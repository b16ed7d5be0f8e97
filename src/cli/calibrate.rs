//! `gsa calibrate`.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ValueEnum, value_parser};
use tracing::{info, warn};

use super::engine_args::EngineArgs;
use super::input_args::InputArgs;
use super::review_args::Evals;
use super::usage;
use crate::chess::review::Evaluations;
use crate::input::Sources;
use crate::output::{files, ratings};
use crate::rating::Scales;
use crate::rating::fit::{self, OtherScale, Plan, Quota, Recipe, Sample};
use crate::record::{BySide, Evidence, Kind, Side};
use crate::run::{self, Entry, Event, Game, Status, Tally, Task, rater};
use crate::text::counted;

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
    #[arg(long, value_name = "N", default_value_t = 18, value_parser = value_parser!(u16).range(..=1000))]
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

/// A side's stated level, and whether that is a rank. Some Go servers state ratings.
fn level(game: &Game, side: Side) -> Option<(f64, bool)> {
    let rating = game.header().players[side]
        .level
        .map(crate::record::Level::number);
    match game.kind() {
        Kind::Chess => Some((rating?.into(), false)),
        Kind::Go if rating.is_some() => Some((
            rating
                .filter(|&rank| rank < crate::record::Rank::PROFESSIONAL)?
                .into(),
            true,
        )),
        Kind::Go => Some((
            game.header()
                .tag(side.pick("BR", "WR"))?
                .trim()
                .parse::<u16>()
                .ok()
                .filter(|&rating| rating >= 100)?
                .into(),
            false,
        )),
    }
}

/// The rated sides of one scale.
struct Gathered {
    /// The kind of game, and whether levels are ranks. The first rated game settles both.
    kind: Option<(Kind, bool)>,
    samples: Vec<Sample>,
    status: Status,
}

pub fn run(args: Args) -> Result<Status> {
    let outputs = std::slice::from_ref(&args.output);
    let sources = args.input.sources(outputs)?;
    files::check_free(&args.output, &sources, args.force)?;
    files::check_free(
        &args.output,
        &Sources::list(&args.also, outputs),
        args.force,
    )?;
    let base = Scales::new(args.base.as_deref()).map_err(|error| usage(error.to_string()))?;

    let (mut status, mut others, mut kinds) = (Status::Done, Vec::new(), Vec::new());
    for path in &args.also {
        let other = gather(
            &args,
            &Sources::list(std::slice::from_ref(path), outputs),
            false,
        )?;
        let name = path.display().to_string();
        let (kind, has_ranks) = other.kind.with_context(|| format!("{name}: {NO_LEVELS}"))?;
        status = status.max(other.status);
        kinds.push((kind, path));
        others.push(OtherScale {
            name,
            has_ranks,
            samples: other.samples,
        });
    }
    let own = gather(&args, &sources, !args.no_engine)?;
    if own.status == Status::EngineFailed {
        return Ok(own.status);
    }
    let (game, has_ranks) = own.kind.context(NO_LEVELS)?;
    if let Some((_, path)) = kinds.iter().find(|&&(kind, _)| kind != game) {
        return Err(usage(format!(
            "--also {} holds another game than the input",
            path.display()
        )));
    }

    let scale = args.name.clone().unwrap_or_else(|| {
        args.output
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    });
    let recipe = Recipe {
        passes: args.passes.into(),
        has_patterns: !args.without.contains(&Part::Patterns),
        layers: if args.without.contains(&Part::Ladders) {
            !crate::go::planes::Layers::LADDERS
        } else {
            u8::MAX
        },
        has_augmentation: !args.without.contains(&Part::Augmentation),
        has_adversary: !args.without.contains(&Part::Adversary),
    };
    let plan = Plan {
        scale,
        game,
        has_ranks,
        base: base.chosen(game),
        recipe,
    };
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(crate::sys::cores())
        .build()?;
    let (model, reports) = threads.install(|| fit::fit(plan, own.samples, &others))?;
    let text = serde_json::to_string(&model)? + "\n";
    files::write_bytes(&args.output, text.as_bytes())?;
    info!("Wrote the model {} to {}", model.id, args.output.display());
    files::print(ratings::test_table(&reports, has_ranks))?;
    Ok(status.max(own.status))
}

fn gather(args: &Args, sources: &Sources, uses_engine: bool) -> Result<Gathered> {
    let (mut engines, selection) = (args.engine.engines(), args.input.selection());
    engines.settings.prefers_small_network = true;
    let (kind, quota) = (
        std::cell::OnceCell::new(),
        RefCell::new(Quota::new(args.per_level)),
    );
    let measure = async |task: &Task<'_>| {
        let Entry { game, saved, .. } = task.entry;
        let usable = |side| {
            level(game, side).filter(|&(_, has_ranks)| {
                *kind.get_or_init(|| (game.kind(), has_ranks)) == (game.kind(), has_ranks)
            })
        };
        let levels = BySide::from_fn(usable);
        let stated: Vec<f64> = Side::BOTH
            .into_iter()
            .filter_map(|side| Some(levels[side]?.0))
            .collect();
        let mut evidence: Vec<BySide<Evidence>> = Vec::new();
        if let Some(saved) = saved {
            evidence.extend(rater::saved_evidence(saved).ok());
        } else {
            if let Game::Chess(game) = game {
                evidence.extend(
                    Evaluations::embedded(game)
                        .ok()
                        .map(|findings| rater::embedded_evidence(game, &findings)),
                );
            }
            let may_search =
                uses_engine && (game.kind() == Kind::Go || args.evals == Evals::Engine);
            let is_worth_it = game.move_count() >= if game.kind() == Kind::Go { 40 } else { 10 };
            if may_search
                && is_worth_it
                && quota
                    .borrow_mut()
                    .admits(&stated, kind.get().is_some_and(|&(_, has_ranks)| has_ranks))
            {
                evidence.extend(rater::search(&engines, task, None).await?.ok());
            }
        }
        Ok(samples(task, levels, &evidence))
    };

    let (mut all, mut tally, mut unrated) = (Vec::new(), Tally::default(), 0);
    let sink = |event: Event<(Entry, Vec<Sample>)>| {
        if let Some((_, samples)) = tally.note(event) {
            unrated += usize::from(samples.is_empty());
            all.extend(samples);
        }
        Ok(())
    };
    engines.run(run::in_order(
        sources,
        &selection,
        4 * engines.settings.uci.jobs,
        measure,
        sink,
    ))?;
    let status = tally.finish(&selection);
    if unrated > 0 {
        warn!(
            "left out {} without a rating or an amateur rank, or of another kind than the first",
            counted(unrated, "game")
        );
    }
    Ok(Gathered {
        kind: kind.get().copied(),
        samples: all,
        status,
    })
}

fn samples(
    task: &Task,
    levels: BySide<Option<(f64, bool)>>,
    evidence: &[BySide<Evidence>],
) -> Vec<Sample> {
    let entry = task.entry;
    fit::RatedGame {
        names: BySide::from_fn(|side| rater::pooled_name(entry, side, &[])),
        levels: BySide::from_fn(|side| Some(levels[side]?.0)),
        features: task.observations.clone(),
        evidence: evidence.to_vec(),
    }
    .into_samples(entry.wanted_sides())
}
