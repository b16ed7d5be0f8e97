//! From one game to what it says about each side's level.

use super::evidence;
use super::job::Task;
use super::players::SidePlayer;
use crate::game::{FoundEvidence, Game, Problem};
use crate::rating::summary::{GameEstimate, PlayedGame, PlayerGames};
use crate::rating::{Model, RawEstimate, Unrated};
use crate::record::{Appraisal, BySide, Evidence, Side, Warning, WarningCode};

pub type RawEstimates = BySide<Result<RawEstimate, Unrated>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Evaluations,
    MovesAlone,
    /// A game without this method gets `Evaluations`.
    Match,
}

pub struct RatedSides {
    pub estimates: BySide<GameEstimate>,
    /// With `Method::Match`, the engine whose ratings are the scale.
    pub matched_engine: Option<String>,
    pub warning: Option<Warning>,
}

impl RatedSides {
    pub fn of(estimates: RawEstimates) -> RatedSides {
        RatedSides {
            estimates: estimates.map(Into::into),
            matched_engine: None,
            warning: None,
        }
    }

    /// One side as a player of one game.
    pub fn player<G: Game>(&self, task: &Task<'_, G>, side: Side) -> SidePlayer {
        let stated = task.entry.game.header().players[side].level;
        let game = PlayedGame {
            name: task.entry.game.header().players[side].name.clone(),
            estimate: self.estimates[side].clone(),
            stated: stated.filter(|_| task.entry.game.variant().is_none()),
            speed: task.entry.features()[side].speed,
            venue: task.entry.venue,
            model: task.model(),
        };
        let mut games = PlayerGames::of_one(Some(task.entry.name(side)), game);
        games.matched_engine = self.matched_engine.clone();
        SidePlayer {
            seat: task.entry.seat(side),
            games,
        }
    }
}

pub async fn rate<G: Game>(task: &Task<'_, G>, method: Method) -> Result<RatedSides, Problem> {
    // Every method rates a whole game, saved or not, and a part was asked for.
    let partial = task.moves().map(|_| Unrated::Partial);
    if let Some(why) = task.entry.game.variant().map(Unrated::Variant).or(partial) {
        return Ok(RatedSides::of(BySide::from_fn(|_| Err(why.clone()))));
    }
    if method == Method::MovesAlone {
        let appraisals = evidence::appraisals(task).await;
        return Ok(RatedSides::of(
            ask_model(task, None, appraisals.as_ref()).await,
        ));
    }
    if method == Method::Match
        && let Some(matched) = task
            .entry
            .game
            .match_engine(task.analyst, task.turn)
            .await?
    {
        return Ok(RatedSides {
            estimates: matched.estimates,
            matched_engine: Some(matched.engine),
            warning: None,
        });
    }
    let rating = Rating::of(task, None).await?;
    Ok(RatedSides {
        warning: rating.warning,
        ..RatedSides::of(rating.estimates)
    })
}

/// A game's estimates by its evaluations, with what they rest on.
pub(super) struct Rating {
    pub evidence: FoundEvidence,
    pub appraisals: Option<BySide<Appraisal>>,
    pub estimates: RawEstimates,
    pub warning: Option<Warning>,
}

impl Rating {
    pub async fn of<G: Game>(
        task: &Task<'_, G>,
        from_review: Option<&BySide<Evidence>>,
    ) -> Result<Rating, Problem> {
        let evidence = evidence::for_estimate(task, from_review).await?;
        let appraisals = evidence::appraisals(task).await;
        let estimates = raw_estimates(task, &evidence, appraisals.as_ref()).await;
        Ok(Rating {
            warning: evidence_warning(&task.model(), &evidence, &estimates),
            evidence,
            appraisals,
            estimates,
        })
    }
}

async fn raw_estimates<G: Game>(
    task: &Task<'_, G>,
    evidence: &FoundEvidence,
    appraisals: Option<&BySide<Appraisal>>,
) -> RawEstimates {
    match evidence {
        Ok(evidence) => ask_model(task, Some(evidence.each_ref()), appraisals).await,
        Err(why) if why.spares_the_moves() => ask_model(task, None, appraisals).await,
        Err(why) => BySide::from_fn(|side| {
            // A side's own reason is the more telling one.
            task.model().check(&task.entry.features()[side])?;
            Err(why.clone())
        }),
    }
}

async fn ask_model<G: Game>(
    task: &Task<'_, G>,
    evidence: Option<BySide<&Evidence>>,
    appraisals: Option<&BySide<Appraisal>>,
) -> RawEstimates {
    let model = task.model();
    let features = task.entry.features();
    if model.rules_out(features).is_none()
        && model.reads_ladders()
        && let Some(encoder) = features.black.encoder.clone()
    {
        // Ladders take long to read, and so get threads of their own.
        tokio::task::spawn_blocking(move || encoder.prepare())
            .await
            .ok();
    }
    model.read(features.each_ref(), evidence, appraisals)
}

/// The warning for `estimates` that do not rest on the engine that `model` was fitted on.
fn evidence_warning(
    model: &Model,
    evidence: &FoundEvidence,
    estimates: &RawEstimates,
) -> Option<Warning> {
    if estimates.black.is_err() && estimates.white.is_err() {
        return None;
    }
    let engine = match evidence {
        Ok(evidence) => &evidence.white.source,
        Err(why) => return Some(moves_alone_warning(why)),
    };
    match model.source_for(engine) {
        Ok(fitted_on) if fitted_on == engine => None,
        Ok(fitted_on) => Some(WarningCode::RatingEngineDiffers.with(format!(
            "the estimate is fitted on {fitted_on}, and may be off with {engine}"
        ))),
        Err(why) => Some(moves_alone_warning(&why)),
    }
}

fn moves_alone_warning(why: &Unrated) -> Warning {
    WarningCode::RatingFromMovesAlone.with(format!(
        "the estimate rests on the moves alone, since {why}"
    ))
}
