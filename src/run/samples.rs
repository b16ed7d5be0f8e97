//! From rated games to the samples that a scale is fitted on.

use std::cell::{OnceCell, RefCell};

use anyhow::Result;
use tracing::warn;

use super::driver::Run;
use super::entry::Entry;
use super::evidence;
use super::job::{Done, Job, Task};
use super::quota::Quota;
use super::settings::Settings;
use super::tally::Status;
use crate::game::{Game, Problem};
use crate::input::Sources;
use crate::rating::fit::{RatedGame, Sample};
use crate::record::{BySide, Kind, Side, Speed};
use crate::text::counted;

/// Most games need no search, so many are needed to keep an engine busy.
const GAMES_PER_ENGINE: usize = 4;

/// What all the games of one scale have in common. The first rated game settles it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ScaleKind {
    pub game: Kind,
    /// Levels are ranks and not ratings. Go servers differ in that.
    pub has_ranks: bool,
}

/// The rated sides of one scale.
pub struct ScaleSamples {
    /// Missing if no game states a level.
    pub kind: Option<ScaleKind>,
    pub samples: Vec<Sample>,
    pub status: Status,
}

/// The engine searches the games that `quota` admits, and without one none.
pub fn gather(
    settings: &Settings,
    sources: &Sources,
    quota: Option<Quota>,
) -> Result<ScaleSamples> {
    let job = Gather {
        kind: OnceCell::new(),
        quota: quota.map(RefCell::new),
    };
    let mut run = Run::new(settings.clone());
    let mut samples = Vec::new();
    let mut left_out = 0;
    run.each_game(sources, &job, |of_game| {
        left_out += usize::from(of_game.is_empty());
        samples.extend(of_game);
        Ok(())
    })?;
    let status = run.finish()?;
    if left_out > 0 {
        warn!(
            "left out {} without a rating or a rank, or of another kind than the first",
            counted(left_out, "game")
        );
    }
    Ok(ScaleSamples {
        kind: job.kind.into_inner(),
        samples,
        status,
    })
}

struct Gather {
    kind: OnceCell<ScaleKind>,
    quota: Option<RefCell<Quota>>,
}

impl Gather {
    /// A side's stated level, if it is one on this scale.
    fn level<G: Game>(&self, game: &G, side: Side) -> Option<f64> {
        let level = game.level_for_fitting(side)?;
        let kind = ScaleKind {
            game: G::KIND,
            has_ranks: level.rank().is_some(),
        };
        (*self.kind.get_or_init(|| kind) == kind).then(|| level.number().into())
    }

    fn admits_to_search(&self, levels: BySide<Option<f64>>, speed: Option<Speed>) -> bool {
        let (Some(quota), Some(kind)) = (&self.quota, self.kind.get()) else {
            return false;
        };
        let stated: Vec<f64> = Side::BOTH.iter().filter_map(|&side| levels[side]).collect();
        quota.borrow_mut().admits(&stated, kind.has_ranks, speed)
    }
}

impl Job for Gather {
    type Value = Vec<Sample>;

    fn prepare<G: Game>(entry: &Entry<G>) {
        entry.features();
    }

    fn games_at_once(&self, settings: &Settings) -> usize {
        GAMES_PER_ENGINE * settings.engines.chess.uci.jobs
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Vec<Sample>>, Problem> {
        let entry = task.entry;
        let levels = BySide::from_fn(|side| self.level(&entry.game, side));
        let speed = entry.features().white.speed;
        // First, because the quota must be asked in the order of the input.
        let evidence = evidence::for_fitting(task, || self.admits_to_search(levels, speed)).await?;
        let game = RatedGame {
            names: BySide::from_fn(|side| entry.name(side)),
            levels,
            features: entry.features().clone(),
            tables: entry.game.move_tables(task.analyst).await,
            evidence,
        };
        Ok(Done::with(game.into_samples(entry.wanted_sides())))
    }
}
