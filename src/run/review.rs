//! From one game to its whole `Analysis`: the game's own review, and the estimates.

use tracing::info;

use super::entry::Entry;
use super::job::Task;
use super::rate::{Rating, RawEstimates};
use super::settings::Settings;
use crate::game::{Game, Problem, Pupils};
use crate::go::review::search::Budget;
use crate::rating::{RawEstimate, Unrated, common_level};
use crate::record::{Analysis, BySide, Estimate, Evidence, Scope, Side};

pub struct RatedAnalysis<G: Game> {
    pub analysis: Analysis<G>,
    /// What the analysis's estimates were made from, for pooling them with other games'.
    pub estimates: RawEstimates,
}

/// A review's `Job::prepare`.
pub fn prepare<G: Game>(entry: &Entry<G>) {
    if entry.saved.is_none() {
        entry.features();
    }
}

/// A review's `Job::games_at_once`.
pub fn games_at_once(settings: &Settings) -> usize {
    match settings.review.go.budget {
        // A game's time is its own only while it has the engine to itself.
        Budget::Time(_) => 1,
        Budget::Visits(_) => settings.engines.chess.uci.jobs + 1,
    }
}

/// A saved analysis that serves the run keeps its estimates, unless a flag names their scale.
pub async fn analyse<G: Game>(task: &Task<'_, G>) -> Result<Analysis<G>, Problem> {
    match task.saved() {
        Some(saved) if !task.settings.review.demands.has_scale => Ok(revised(task, saved)),
        _ => Ok(analyse_and_rate(task).await?.analysis),
    }
}

/// With today's figures, and with what the flags ask that needs no search.
fn revised<G: Game>(task: &Task<'_, G>, saved: &Analysis<G>) -> Analysis<G> {
    let game = &task.entry.game;
    let mut analysis = saved.clone();
    analysis.header.date = game.header().date;
    analysis.header.players = game.header().players.clone();
    let revision = task.settings.review.revision(G::KIND);
    game.revise(task.analyst, &mut analysis, revision);
    if revision.moves.is_some() {
        for side in Side::BOTH {
            let report = &mut analysis.sides[side];
            report.estimate = estimate_of_one(task, &Err(Unrated::Partial));
            (report.evidence, report.appraisal) = (None, None);
        }
    }
    analysis
}

/// A saved analysis gets its estimates anew, as it may have been made on another scale.
pub async fn analyse_and_rate<G: Game>(task: &Task<'_, G>) -> Result<RatedAnalysis<G>, Problem> {
    let Some(saved) = task.saved() else {
        if let Some(shortfall) = task.entry.shortfall(&task.settings.review) {
            info!(
                "{}: the saved review {shortfall}, so it is made anew",
                task.entry.origin
            );
        }
        return review_anew(task).await;
    };
    let Rating {
        estimates, warning, ..
    } = Rating::of(task, None).await?;
    let mut analysis = revised(task, saved);
    if let Some(warning) = warning {
        warning
            .code
            .add_once(&mut analysis.header.warnings, || warning.message);
    }
    for side in task.entry.wanted_sides() {
        if analysis.scope.includes(side) {
            analysis.sides[side].estimate = estimate_of_one(task, &estimates[side]);
        }
    }
    Ok(RatedAnalysis {
        analysis,
        estimates,
    })
}

async fn review_anew<G: Game>(task: &Task<'_, G>) -> Result<RatedAnalysis<G>, Problem> {
    let entry = task.entry;
    let scope = Scope {
        moves: task.moves(),
        side: entry.side,
    };
    let model = task.model();
    let review = entry.game.review(task.analyst, scope, task.turn).await?;
    let Rating {
        evidence,
        appraisals,
        mut estimates,
        warning,
    } = Rating::of(task, review.evidence.as_ref()).await?;

    let mut analysis = review.analysis;
    analysis.origin = entry.origin.clone();
    analysis.header.warnings.extend(warning);
    // Evidence that this scale cannot read may serve another.
    let kept = evidence.ok().or(review.evidence);
    for side in Side::BOTH {
        if !scope.includes(side) {
            estimates[side] = Err(Unrated::OtherSide);
        }
        analysis.sides[side].estimate = estimate_of_one(task, &estimates[side]);
        analysis.sides[side].appraisal = appraisals.as_ref().map(|both| both[side].clone());
        analysis.sides[side].evidence = kept.as_ref().map(|both| Evidence {
            priors: None,
            table: None,
            ..both[side].clone()
        });
    }
    if !task.settings.review.is_for_figures {
        let pupils = Pupils {
            model: &model,
            levels: BySide::from_fn(|side| level_of(task, &estimates, side)),
        };
        entry
            .game
            .teach(
                task.analyst,
                &mut analysis,
                review.findings,
                pupils,
                task.turn,
            )
            .await?;
    }
    Ok(RatedAnalysis {
        analysis,
        estimates,
    })
}

/// On the scale of lessons. A stated level comes first, since one game's estimate is rough.
fn level_of<G: Game>(task: &Task<'_, G>, raw: &RawEstimates, side: Side) -> Option<f64> {
    let stated = task.entry.stated_level(side, &task.model());
    stated.or_else(|| common_level(std::slice::from_ref(raw[side].as_ref().ok()?)))
}

fn estimate_of_one<G: Game>(task: &Task<'_, G>, raw: &Result<RawEstimate, Unrated>) -> Estimate {
    let raw_estimates = raw.as_ref().map_or(&[][..], std::slice::from_ref);
    task.model().pool(raw_estimates, raw.as_ref().err())
}
