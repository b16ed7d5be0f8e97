//! Chess behind the traits of a game: which of its modules does each job.

use shakmaty::variant::Variant;

use super::drawing::{page, picture};
use super::engine::centipawn_check;
use super::engine::uci::Pool;
use super::formats::{annotate, circumstances, ending, pgn, saved};
use super::rating::matching::{LEAST_MOVES_TO_MATCH, Matcher};
use super::rating::{evals, maia_match, move_table, style, venue};
use super::review::budget::Budget;
use super::review::search::Search;
use super::review::{self, Evaluations, Options};
use super::rules::variant;
use super::teaching::{Teacher, book, openings, puzzle, repertoire};
use super::{Analyst, ChessGame, Evals};
use crate::coach::homework::{Goal, Puzzle, Solution, Stage};
use crate::collection::book::{Book, Departure};
use crate::collection::tree::{Continuation, Opening, OpeningLine, Tree};
use crate::engine::EngineError;
use crate::game::{
    Collectable, Diagram, Drawable, FoundEvidence, GameRecord, Lapse, MoveNumber, Problem, Pupils,
    Rateable, Review, Reviewable, Revision, Solvable, Turn,
};
use crate::input::BadGame;
use crate::math::mix;
use crate::output::rows::Circumstances;
use crate::rating::features::EMBEDDED;
use crate::rating::summary::{EngineMatch, GameEstimate};
use crate::rating::{Model, MoveFeatures, Unrated, Venue};
use crate::record::{
    Analysis, BySide, Ending, EngineInfo, Evidence, Header, Level, MoveTable, PositionData, Scope,
    Side, Speed,
};

impl GameRecord for ChessGame {
    type Analyst = Analyst;

    fn from_analysis(analysis: &Analysis<Self>) -> Result<Self, BadGame> {
        saved::game(analysis)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn move_count(&self) -> usize {
        self.plies.len()
    }

    fn last_move_number(&self) -> u32 {
        self.number(self.plies.len().saturating_sub(1))
    }

    fn variant(&self) -> Option<&'static str> {
        variant::title(self.start().variant())
    }
}

impl Reviewable for ChessGame {
    type Findings = Evaluations;

    fn holds_whole_review(&self) -> bool {
        // A mate has no evaluation, and a file's own evaluations may have gaps.
        let before_last = self
            .plies
            .split_last()
            .map_or(&[][..], |(_, others)| others);
        let mut ends = before_last.first().into_iter().chain(before_last.last());
        self.was_reviewed && ends.all(|ply| ply.eval.is_some())
    }

    fn check(&self, analyst: &Analyst) -> Result<(), BadGame> {
        if Self::wants_embedded_evals(analyst) {
            Evaluations::embedded(self)?;
        }
        Ok(())
    }

    async fn review(
        &self,
        analyst: &Analyst,
        scope: Scope,
        turn: Turn<'_>,
    ) -> Result<Review<Self>, Problem> {
        let settings = analyst.review;
        let options = Options {
            classification: settings.classification,
            divider: settings.divider,
            scope,
        };
        let in_file = self.evaluations_to_take(settings.evals)?;
        // A rating has a fixed budget, so a review's searches are no evidence for it.
        let evidence = in_file
            .as_ref()
            .filter(|_| self.is_standard_chess())
            .filter(|in_file| settings.evals == Evals::Embedded || in_file.missing_evals == 0);
        let evidence = evidence.map(|in_file| evals::evidence(self, in_file, EMBEDDED));
        let (findings, engine) = match in_file {
            Some(in_file) if settings.evals == Evals::Embedded => {
                (in_file, EngineInfo::none("embedded evaluations"))
            }
            _ if self.plies.is_empty() => (Evaluations::new(self), EngineInfo::none("no engine")),
            _ => {
                analyst
                    .with_pool(self, async |pool| {
                        centipawn_check::warn_once(pool).await?;
                        let search = self.search(pool, settings.budget_for(pool), turn);
                        let Some(mut evaluations) = in_file else {
                            let mut evaluations = search.review(&options).await?;
                            search
                                .add_other_moves(&mut evaluations, &options, settings.wants_lines)
                                .await?;
                            return Ok((
                                evaluations,
                                pool.identity.info(search.budget.to_string()),
                            ));
                        };
                        search.complete(&mut evaluations, &options).await?;
                        let budget = search.budget.to_string() + EngineInfo::BESIDE_THE_FILE;
                        Ok((evaluations, pool.identity.info(budget)))
                    })
                    .await?
            }
        };
        Ok(Review {
            analysis: review::review(self, &findings, engine, &options),
            evidence,
            findings,
        })
    }

    async fn teach(
        &self,
        analyst: &Analyst,
        analysis: &mut Analysis<Self>,
        findings: Evaluations,
        pupils: Pupils<'_>,
        turn: Turn<'_>,
    ) -> Result<(), Problem> {
        if self.plies.is_empty() {
            return Ok(());
        }
        let maia = if self.is_standard_chess() {
            analyst.maia().await
        } else {
            None
        };
        let settings = analyst.review;
        let was_searched =
            settings.evals == Evals::Engine || self.plies.iter().all(|ply| ply.eval.is_none());
        let mut teach = async |pool: Option<&Pool>| {
            let teacher = Teacher {
                game: self,
                evaluations: &findings,
                maia: maia.as_deref(),
                levels: pupils.levels,
                search: pool.map(|pool| self.search(pool, settings.budget_for(pool), turn)),
            };
            teacher.explain(analysis).await?;
            match was_searched {
                true => teacher.praise(analysis).await,
                false => Ok(()),
            }
        };
        if settings.evals == Evals::Embedded || !self.is_standard_chess() {
            return Ok(teach(None).await?);
        }
        Ok(analyst
            .with_pool(self, async |pool| teach(Some(pool)).await)
            .await?)
    }

    fn revise(&self, analyst: &Analyst, analysis: &mut Analysis<Self>, revision: Revision) {
        saved::revise(self, analysis, revision, &analyst.review);
    }

    fn annotate(&self, analysis: &Analysis<Self>, keep_comments: bool) -> String {
        annotate::annotate(self, analysis, keep_comments)
    }
}

impl Rateable for ChessGame {
    const LEAST_MOVES_TO_SEARCH: usize = 10;

    fn venue(&self) -> Venue {
        venue::of(&self.header, self.control.as_ref())
    }

    fn level_for_fitting(&self, side: Side) -> Option<Level> {
        self.header.players[side]
            .level
            .filter(|_| self.is_standard_chess())
    }

    fn move_features(&self) -> BySide<MoveFeatures> {
        style::features(self)
    }

    fn wants_appraisals(analyst: &Analyst) -> bool {
        analyst.review.maia != Some(false)
    }

    async fn move_tables(&self, analyst: &Analyst) -> Option<BySide<MoveTable>> {
        let maia = analyst.maia().await?;
        let game = self.clone();
        let tables = tokio::task::spawn_blocking(move || move_table::tables(&game, &maia));
        Some(tables.await.expect("filling in a table does not panic"))
    }

    fn wants_embedded_evals(analyst: &Analyst) -> bool {
        analyst.review.evals == Evals::Embedded
    }

    fn embedded_evidence(&self) -> Result<BySide<Evidence>, BadGame> {
        Ok(evals::evidence(
            self,
            &Evaluations::embedded(self)?,
            EMBEDDED,
        ))
    }

    async fn search_evidence(
        &self,
        analyst: &Analyst,
        model: Option<&Model>,
        turn: Turn<'_>,
    ) -> Result<FoundEvidence, Problem> {
        if model.is_some()
            && let Some(in_file) = self.evaluations_to_take(analyst.review.evals)?
            && in_file.missing_evals == 0
        {
            return Ok(Ok(evals::evidence(self, &in_file, EMBEDDED)));
        }
        let evidence = analyst.with_pool(self, async |pool| {
            let engine = &pool.identity.name;
            if let Some(Err(why)) = model.map(|model| model.source_for(engine)) {
                return Ok(Err(why));
            }
            let evaluations = self
                .search(pool, evals::BUDGET, turn)
                .survey(evals::POSITIONS)
                .await?;
            Ok(Ok(evals::evidence(self, &evaluations, engine)))
        });
        Ok(evidence.await?)
    }

    async fn match_engine(
        &self,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<Option<EngineMatch>, Problem> {
        let too_few = || GameEstimate::Unrated(Unrated::TooFewMoves(LEAST_MOVES_TO_MATCH));
        if !analyst.has_named_engine() {
            // Stockfish's weakened play is no guide to a person's rating.
            let maia = analyst.maia().await.ok_or(EngineError::NoMaia)?;
            let estimate = |side| maia_match::estimate(self, &maia, side).unwrap_or_else(too_few);
            return Ok(Some(EngineMatch {
                engine: "Maia".into(),
                estimates: BySide::from_fn(estimate),
            }));
        }
        let Budget { limit, cap, .. } = analyst.review.match_budget;
        let matched = analyst.with_pool(self, async |pool| {
            let matcher = Matcher {
                game: self,
                pool,
                limit,
                cap,
                turn: turn.number,
                progress: turn.progress,
            };
            let best = matcher.best_pair().await?;
            let estimates = BySide::from_fn(|side| match best {
                Some(best) => GameEstimate::Matched {
                    rating: best.ratings[side] as f64,
                    rate: best.rate,
                },
                None => too_few(),
            });
            Ok(EngineMatch {
                engine: pool.identity.name.clone(),
                estimates,
            })
        });
        Ok(Some(matched.await?))
    }
}

impl Collectable for ChessGame {
    fn ending(&self) -> Ending {
        ending::of(self)
    }

    fn speed(&self) -> Option<Speed> {
        circumstances::speed(self)
    }

    fn hash_of_moves(&self) -> u64 {
        let positions = openings::of_game(self, usize::MAX).positions;
        positions.into_iter().fold(0, |hash, key| mix(hash ^ key))
    }

    fn circumstances(&self) -> Circumstances {
        circumstances::of(self)
    }

    fn opening_family(&self) -> Option<String> {
        let name = book::opening(self)?.name;
        name.split([':', ',']).next().map(Into::into)
    }

    fn opening_line(&self) -> Option<OpeningLine> {
        self.has_standard_start().then(|| openings::line(self))
    }

    fn book<'a>(&self, repertoire: Option<&'a Book>) -> Option<&'a Book> {
        repertoire.filter(|book| book.boards.contains(openings::board(self.start())))
    }

    fn departures(&self, book: &Book) -> Vec<Departure> {
        repertoire::departures(self, book)
    }

    fn opening(&self, depth: usize) -> Opening {
        openings::of_game(self, depth)
    }

    fn board_name(text: &str) -> Option<String> {
        let standard = text.eq_ignore_ascii_case("chess").then_some(Variant::Chess);
        Some(standard.or(variant::called(text))?.uci().into())
    }

    fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>, String> {
        let game =
            pgn::read(&format!("[Variant \"{board}\"]\n{moves}"), 1).map_err(|bad| bad.cause)?;
        Ok(openings::continuations(tree, game.end()))
    }
}

impl Drawable for ChessGame {
    fn moves_up_to(&self, wanted: MoveNumber) -> Result<usize, String> {
        if wanted.number == 0 {
            return Ok(0);
        }
        for index in 0..self.plies.len() {
            let is_by_side = wanted.side.is_none_or(|side| side == self.mover(index));
            if self.number(index) as usize == wanted.number && is_by_side {
                return Ok(index + 1);
            }
        }
        Err(match self.plies.len().checked_sub(1) {
            Some(last) => format!(
                "the game has no such move; its last is {}",
                self.label(last)
            ),
            None => "the game has no such move; it has none".into(),
        })
    }

    fn draw(&self, diagram: &Diagram<Self>) -> String {
        picture::draw(self, diagram)
    }

    fn position_data(&self, index: usize) -> PositionData {
        page::position_data(self, index)
    }
}

impl Solvable for ChessGame {
    async fn solve(
        &self,
        analyst: &Analyst,
        lapse: &Lapse<'_, Self>,
        turn: Turn<'_>,
    ) -> Result<Option<Solution>, Problem> {
        let solve = async |pool: &Pool| {
            puzzle::solve(
                &self.search(pool, analyst.review.budget_for(pool), turn),
                lapse,
            )
            .await
        };
        Ok(analyst.with_pool(self, solve).await?)
    }

    fn recall(&self, departure: &Departure) -> Stage {
        let question = Goal::Recall.question(departure.side);
        Stage::of_answers(
            self.position_data(departure.index),
            question,
            &departure.answers,
        )
    }

    fn puzzle_text(&self, puzzle: &Puzzle, title: &str) -> String {
        puzzle::pgn(self, puzzle, title)
    }
}

impl ChessGame {
    /// The file's own evaluations, if they are wanted and there.
    fn evaluations_to_take(&self, evals: Evals) -> Result<Option<Evaluations>, BadGame> {
        Ok(match evals {
            Evals::Engine => None,
            Evals::Embedded => Some(Evaluations::embedded(self)?),
            Evals::Auto => Evaluations::embedded(self).ok(),
        })
    }

    fn search<'a>(&'a self, pool: &'a Pool, budget: Budget, turn: Turn<'a>) -> Search<'a> {
        Search {
            game: self,
            pool,
            budget,
            turn: turn.number,
            progress: turn.progress,
        }
    }
}
