//! One game's way through the rating's own search to each side's evidence.

use super::{Analyser, Engines, Problem, Task};
use crate::chess::rating::evals as chess_evals;
use crate::chess::rating::matching::Matcher;
use crate::chess::review::Evaluations;
use crate::chess::uci::Limit;
use crate::go::rating::evals as go_evals;
use crate::rating::features::EMBEDDED;
use crate::rating::summary::Finding;
use crate::rating::{Model, MoveFeatures, RawEstimate, Unrated};
use crate::record::{Analysis, BySide, Evidence, Side, Warning, WarningCode};
use crate::run::{Entry, Game};
use crate::{chess, go};

/// Both sides' evidence, or why there is none.
pub type Gathered = Result<BySide<Evidence>, Unrated>;

pub fn embedded_evidence(game: &chess::ChessGame, findings: &Evaluations) -> BySide<Evidence> {
    BySide::from_fn(|side| chess_evals::evidence(game, findings, side, EMBEDDED))
}

pub fn go_evidence(
    game: &go::GoGame,
    glances: &[go::search::Glance],
    network: &str,
) -> BySide<Evidence> {
    BySide::from_fn(|side| go_evals::evidence(game, glances, side, network))
}

/// Runs the rating's search, unless `model` could not read what this engine finds.
pub async fn search(
    engines: &Engines,
    task: &Task<'_>,
    model: Option<&Model>,
) -> Result<Gathered, Problem> {
    let refusal = |evaluator: &str| model.and_then(|model| model.source_for(evaluator).err());
    let (turn, progress) = (task.turn, task.progress);
    Ok(match &task.entry.game {
        Game::Chess(game) => {
            let search = async |pool: &chess::uci::Pool| {
                if let Some(why) = refusal(&pool.identity.name) {
                    return Ok(Err(why));
                }
                let search = chess::search::Search {
                    game,
                    pool,
                    budget: chess_evals::BUDGET,
                    turn,
                    progress,
                };
                let findings = search.survey(chess_evals::POSITIONS).await?;
                Ok(Ok(BySide::from_fn(|side| {
                    chess_evals::evidence(game, &findings, side, &pool.identity.name)
                })))
            };
            engines.with_uci(search).await?
        }
        Game::Go(game) => {
            go::katago::check_analysable(game)?;
            let search = async |katago: &go::katago::KataGo| {
                if let Some(why) = refusal(katago.network_name()) {
                    return Ok(Err(why));
                }
                let search =
                    go::search::Search::new(game, katago.table(game.size, turn).await, progress);
                Ok(Ok(go_evidence(
                    game,
                    &search.glance(&go_evals::moves(game), 1.0).await?,
                    katago.network_name(),
                )))
            };
            engines.with_katago(search).await?
        }
    })
}

/// Why neither side can be rated, if that shows without an engine.
pub fn ruled_out(model: &Model, observations: &BySide<MoveFeatures>) -> Option<Unrated> {
    model
        .check(&observations.black)
        .err()
        .and(model.check(&observations.white).err())
}

pub type Readings = BySide<Result<RawEstimate, Unrated>>;

/// Reads both sides, with `evidence` or from the moves alone.
async fn read_with(
    model: &Model,
    observations: &BySide<MoveFeatures>,
    evidence: Option<BySide<&Evidence>>,
) -> Readings {
    let is_needed = model.has_network() && ruled_out(model, observations).is_none();
    if let Some(encoder) = observations.black.encoder.clone().filter(|_| is_needed) {
        // Ladders take most of the time, and so get threads of their own.
        tokio::task::spawn_blocking(move || encoder.prepare())
            .await
            .ok();
    }
    model.read(observations.each_ref(), evidence)
}

pub async fn read(
    model: &Model,
    observations: &BySide<MoveFeatures>,
    gathered: &Gathered,
) -> Readings {
    match gathered {
        Ok(evidence) => read_with(model, observations, Some(evidence.each_ref())).await,
        Err(why) => BySide::from_fn(|side| model.check(&observations[side]).and(Err(why.clone()))),
    }
}

/// The evidence in an analysis.
pub fn saved_evidence(analysis: &Analysis) -> Gathered {
    let BySide { black, white } = &analysis.players;
    let reason = || {
        analysis.players[analysis.scope.side.unwrap_or(Side::White)]
            .estimate
            .reason
            .clone()
            .map_or(Unrated::OtherEvidence, Unrated::Saved)
    };
    black
        .evidence
        .clone()
        .zip(white.evidence.clone())
        .map(|(black, white)| BySide { black, white })
        .ok_or_else(reason)
}

/// The warning for evidence that `model` was not quite fitted on.
pub fn engine_warning(model: &Model, evidence: &Evidence) -> Option<Warning> {
    let fitted_on = model
        .source_for(&evidence.source)
        .ok()
        .filter(|&source| source != evidence.source)?;
    Some(WarningCode::RatingEngineDiffers.with(format!(
        "the estimate is fitted on {fitted_on}, and may be off with {}",
        evidence.source
    )))
}

/// The name under which a side is pooled. Sides without one are strangers to each other.
pub fn pooled_name(entry: &Entry, side: Side, one_person: &[String]) -> String {
    let name = entry.game.header().players[side].name.as_ref();
    match (name, one_person) {
        (Some(name), []) | (Some(name), [_]) => name.clone(),
        (Some(_), [first, ..]) => first.clone(),
        (None, _) => format!("{side} in {}", entry.origin),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Evaluations,
    MovesAlone,
    /// Go games have no such method, and get `Evaluations`.
    Match(Limit),
}

/// What one game says about its players.
pub struct Rated {
    pub findings: BySide<Finding>,
    pub matched_engine: Option<String>,
    pub warnings: Vec<Warning>,
}

impl Analyser<'_> {
    pub async fn rate(&self, task: &Task<'_>, method: Method) -> Result<Rated, Problem> {
        let entry = task.entry;
        let mut warnings = entry.game.header().warnings.clone();
        if let (Method::Match(limit), Game::Chess(game)) = (method, &entry.game) {
            let search = async |pool: &chess::uci::Pool| {
                let matcher = Matcher {
                    game,
                    pool,
                    limit,
                    cap: self.settings.chess_budget.cap,
                    turn: task.turn,
                    progress: task.progress,
                };
                Ok((matcher.best_pair().await?, Some(pool.identity.name.clone())))
            };
            let (found, matched_engine) = self.engines.with_uci(search).await?;
            let finding = |side| {
                found.map_or(Finding::Unrated(Unrated::TooFewMoves(8)), |found| {
                    Finding::Match(found, side)
                })
            };
            return Ok(Rated {
                findings: BySide::from_fn(finding),
                matched_engine,
                warnings,
            });
        }

        let (model, observations) = (self.scales.for_game(&entry.game), task.observations);
        let readings = if method == Method::MovesAlone {
            read_with(model, observations, None).await
        } else {
            let gathered = match (&entry.saved, &entry.game, ruled_out(model, observations)) {
                (Some(saved), ..) => saved_evidence(saved),
                (None, Game::Chess(game), _) if self.settings.embedded_evals => {
                    Ok(embedded_evidence(game, &Evaluations::embedded(game)?))
                }
                (None, _, Some(why)) => Err(why),
                (None, _, None) => search(self.engines, task, Some(model)).await?,
            };
            warnings.extend(
                gathered
                    .as_ref()
                    .ok()
                    .and_then(|evidence| engine_warning(model, &evidence.white)),
            );
            read(model, observations, &gathered).await
        };
        let findings = BySide::from_fn(|side| {
            readings[side]
                .clone()
                .map_or_else(Finding::Unrated, Finding::RawEstimate)
        });
        Ok(Rated {
            findings,
            matched_engine: None,
            warnings,
        })
    }
}
