//! One game's way through its engine to an `Analysis`.

use super::rater::{self, Gathered, Readings};
use super::{Engines, Problem, Task};
use crate::chess::division::Divider;
use crate::chess::review::Evaluations;
use crate::input::BadGame;
use crate::rating::{Model, Scales, Unrated};
use crate::record::{
    Analysis, BySide, Classification, EngineInfo, MoveRange, Scope, Side, Thresholds,
};
use crate::run::{Entry, Game};
use crate::{chess, go};

#[derive(Clone, Debug)]
pub struct ReviewSettings {
    /// Take a chess game's own evaluations.
    pub embedded_evals: bool,
    pub chess_budget: chess::search::Budget,
    pub classification: Classification,
    pub divider: Divider,
    pub go_budget: go::search::Budget,
    pub go_thresholds: Thresholds,
    pub moves: Option<MoveRange>,
}

pub struct Analyser<'a> {
    pub engines: &'a Engines,
    pub scales: &'a Scales,
    pub settings: ReviewSettings,
}

fn without_engine(name: &str) -> EngineInfo {
    EngineInfo {
        name: name.into(),
        ..EngineInfo::default()
    }
}

impl Analyser<'_> {
    /// Finds every fault that needs no engine to be seen.
    pub fn check(&self, entry: &Entry) -> Result<(), BadGame> {
        match &entry.game {
            _ if entry.saved.is_some() => Ok(()),
            Game::Go(game) => go::katago::check_analysable(game),
            Game::Chess(game) if self.settings.embedded_evals => {
                Evaluations::embedded(game).map(drop)
            }
            Game::Chess(_) => Ok(()),
        }
    }

    /// How many games to keep under way, so that no engine waits between two.
    pub fn games_at_once(&self) -> usize {
        // A game's time budget is its own only while it has the engine to itself.
        let is_timed = matches!(self.settings.go_budget, go::search::Budget::Time(_));
        if is_timed {
            1
        } else {
            self.engines.settings.uci.jobs + 1
        }
    }

    pub async fn analyse(&self, task: &Task<'_>) -> Result<Analysis, Problem> {
        let entry = task.entry;
        if let Some(saved) = &entry.saved {
            return Ok((**saved).clone());
        }
        let scope = Scope {
            moves: self.settings.moves,
            side: entry.side,
        };
        let (model, observations) = (self.scales.for_game(&entry.game), task.observations);
        let ruled_out = scope
            .moves
            .map(|_| Unrated::Partial)
            .or_else(|| rater::ruled_out(model, observations));
        let (mut analysis, gathered) = match &entry.game {
            Game::Go(game) => self.analyse_go(game, scope, task).await?,
            Game::Chess(game) => self.analyse_chess(game, scope, task).await?,
        };
        let gathered = match (ruled_out, gathered) {
            (Some(Unrated::Partial), _) => Err(Unrated::Partial),
            (_, Some(gathered)) => gathered,
            (Some(why), None) => Err(why),
            (None, None) => rater::search(self.engines, task, Some(model)).await?,
        };
        analysis.origin = entry.origin.clone();
        let readings = rater::read(model, observations, &gathered).await;
        add_estimates(&mut analysis, model, &readings, gathered);
        Ok(analysis)
    }

    /// The analysis, and the rating's evidence if that came for free.
    async fn analyse_chess(
        &self,
        game: &chess::ChessGame,
        scope: Scope,
        task: &Task<'_>,
    ) -> Result<(Analysis, Option<Gathered>), Problem> {
        let ReviewSettings {
            embedded_evals,
            chess_budget: budget,
            classification,
            divider,
            ..
        } = self.settings;
        let options = chess::review::Options {
            classification,
            divider,
            scope,
        };
        let (findings, engine) = if embedded_evals {
            (
                Evaluations::embedded(game)?,
                without_engine("embedded evaluations"),
            )
        } else if game.plies.is_empty() {
            (Evaluations::new(game), without_engine("no engine"))
        } else {
            let search = async |pool: &chess::uci::Pool| {
                let search = chess::search::Search {
                    game,
                    pool,
                    budget,
                    turn: task.turn,
                    progress: task.progress,
                };
                Ok((
                    search.review(&options).await?,
                    pool.identity.info(budget.to_string()),
                ))
            };
            self.engines.with_uci(search).await?
        };
        let gathered = embedded_evals.then(|| Ok(rater::embedded_evidence(game, &findings)));
        Ok((
            chess::review::review(game, &findings, engine, &options),
            gathered,
        ))
    }

    async fn analyse_go(
        &self,
        game: &go::GoGame,
        scope: Scope,
        task: &Task<'_>,
    ) -> Result<(Analysis, Option<Gathered>), Problem> {
        go::katago::check_analysable(game)?;
        let options = go::review::Options {
            thresholds: self.settings.go_thresholds,
            scope,
        };
        if game.moves.is_empty() {
            return Ok((
                go::review::review(game, &[], without_engine("no engine"), &options),
                None,
            ));
        }
        let budget = self.settings.go_budget;
        let search = async |katago: &go::katago::KataGo| {
            let search = go::search::Search::new(
                game,
                katago.table(game.size, task.turn).await,
                task.progress,
            );
            let values = search
                .review(budget, &options, katago.has_small_network())
                .await?;
            let analysis =
                go::review::review(game, &values, katago.info(budget.to_string()), &options);
            let rated = crate::go::rating::evals::moves(game).into_iter();
            let glances: Option<Vec<_>> = rated
                .map(|index| Some(values[index].as_ref()?.glance.clone()))
                .collect();
            Ok((
                analysis,
                glances
                    .map(|glances| Ok(rater::go_evidence(game, &glances, katago.network_name()))),
            ))
        };
        Ok(self.engines.with_katago(search).await?)
    }
}

fn add_estimates(analysis: &mut Analysis, model: &Model, readings: &Readings, gathered: Gathered) {
    analysis.warnings.extend(
        gathered
            .as_ref()
            .ok()
            .and_then(|evidence| rater::engine_warning(model, &evidence.white)),
    );
    for side in Side::BOTH {
        let reading = if analysis.scope.includes(side) {
            readings[side].clone()
        } else {
            Err(Unrated::OtherSide)
        };
        analysis.players[side].estimate = model.pool(
            reading.as_ref().ok().map_or(&[], std::slice::from_ref),
            reading.as_ref().err(),
        );
    }
    if let Ok(BySide { black, white }) = gathered {
        (
            analysis.players.black.evidence,
            analysis.players.white.evidence,
        ) = (Some(black), Some(white));
    }
}
