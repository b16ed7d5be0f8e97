//! Go behind the traits of a game: which of its modules does each job.

use super::drawing::{diagram, page};
use super::engine::katago::{KataGo, LARGEST_KOMI, Position, SMALL_NETWORK_NAME, check_analysable};
use super::formats::{annotate, clock, info, result, saved};
use super::rating::{evals, shape};
use super::review::search::{Budget, Search};
use super::review::values::{Glance, MoveValues};
use super::review::{self, Options};
use super::teaching::{Teacher, joseki, openings, puzzle};
use super::{Analyst, GoGame, Rules, Size};
use crate::coach::homework::{Puzzle, Solution, Stage};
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
use crate::rating::summary::EngineMatch;
use crate::rating::{Model, MoveFeatures, Unrated, Venue};
use crate::record::{
    Analysis, BySide, Ending, EngineInfo, Evidence, Header, Level, PositionData, Scope, Server,
    Side, Speed,
};
use crate::text::address_in;

const USUAL_KOMIS: [f64; 6] = [0.0, 0.5, 0.5, 5.5, 6.5, 7.5];

impl GameRecord for GoGame {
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
        self.moves.len()
    }
}

impl Reviewable for GoGame {
    type Findings = Vec<Option<MoveValues>>;

    fn holds_whole_review(&self) -> bool {
        let scored = &self.moves[self.placements..];
        let mut ends = scored.first().into_iter().chain(scored.last());
        self.was_reviewed()
            && ends.all(|step| annotate::has_our_values(&self.tree.nodes[step.node]))
    }

    fn check(&self, _: &Analyst) -> Result<(), BadGame> {
        check_analysable(self, LARGEST_KOMI)
    }

    async fn review(
        &self,
        analyst: &Analyst,
        scope: Scope,
        turn: Turn<'_>,
    ) -> Result<Review<Self>, Problem> {
        analyst.check(self).await?;
        let options = Options {
            thresholds: analyst.review.thresholds,
            scope,
        };
        if self.moves.is_empty() {
            let analysis = review::review(self, &[], EngineInfo::none("no engine"), &options);
            return Ok(Review {
                analysis,
                evidence: None,
                findings: Vec::new(),
            });
        }
        let budget = analyst.review.budget;
        let review = analyst.with_katago(async |katago| {
            let budget = budget.up_to(katago.abilities.most_visits);
            let values = self
                .search(katago, turn)
                .await
                .review(budget, &options, katago.has_small_network())
                .await?;
            Ok(Review {
                analysis: review::review(self, &values, katago.info(budget.to_string()), &options),
                evidence: self
                    .rated_glances(&values)
                    .map(|glances| evals::evidence(self, &glances, katago.network_name())),
                findings: values,
            })
        });
        Ok(review.await?)
    }

    async fn teach(
        &self,
        analyst: &Analyst,
        analysis: &mut Analysis<Self>,
        findings: Self::Findings,
        pupils: Pupils<'_>,
        turn: Turn<'_>,
    ) -> Result<(), Problem> {
        let teacher = Teacher {
            game: self,
            boards: self.boards(),
            values: &findings,
            thresholds: analyst.review.thresholds,
            pupils,
        };
        teacher.explain(analysis);
        let budget = analyst.review.budget;
        if budget != Budget::visits(1) {
            let visits = budget.least_visits().on(self.size).doubtful;
            let look_closer = async |katago: &KataGo| {
                let lease = katago.lease(self.size, turn.number).await;
                teacher.praise(analysis, visits, &lease).await?;
                teacher.play_out(analysis, &lease).await
            };
            analyst.with_katago(look_closer).await?;
        }
        Ok(())
    }

    fn revise(&self, analyst: &Analyst, analysis: &mut Analysis<Self>, revision: Revision) {
        saved::revise(self, analysis, revision, &analyst.review.thresholds);
    }

    fn annotate(&self, analysis: &Analysis<Self>, keep_comments: bool) -> String {
        annotate::annotate(self, analysis, keep_comments)
    }
}

impl Rateable for GoGame {
    const LEAST_MOVES_TO_SEARCH: usize = 20;

    fn venue(&self) -> Venue {
        if info::is_from_fox(&self.header) {
            Venue::new(&["fox"], "fox")
        } else if info::is_from_ogs(&self.header) {
            Venue::new(&["ogs"], "ogs")
        } else if self.header.players.white.server == Some(Server::Kgs) {
            Venue::new(&["kgs"], "kgs")
        } else if info::is_from_egf(&self.header) {
            Venue::new(&["egf"], "kgs")
        } else if info::is_from_aga(&self.header) {
            Venue::new(&["aga"], "kgs")
        } else {
            Venue::unknown("kgs")
        }
    }

    fn level_for_fitting(&self, side: Side) -> Option<Level> {
        let stated = self.header.players[side].level;
        stated.or_else(|| info::server_rating(&self.header, side).map(Level::Rating))
    }

    fn move_features(&self) -> BySide<MoveFeatures> {
        shape::features(self)
    }

    fn wants_embedded_evals(_: &Analyst) -> bool {
        false
    }

    fn embedded_evidence(&self) -> Result<BySide<Evidence>, BadGame> {
        Err(BadGame::whole(
            "a rating cannot use the evaluations in a Go record",
        ))
    }

    async fn search_evidence(
        &self,
        analyst: &Analyst,
        model: Option<&Model>,
        turn: Turn<'_>,
    ) -> Result<FoundEvidence, Problem> {
        analyst.check(self).await?;
        let network = analyst.network_name().await?;
        let Some(model) = model else {
            let game = self.with_drawn_terms();
            let glance = async |katago: &KataGo| game.glance_for_rating(katago, turn).await;
            return Ok(Ok(match network {
                SMALL_NETWORK_NAME => analyst.with_small_network(glance).await?,
                _ => analyst.with_katago(glance).await?,
            }));
        };
        let glance = async |katago: &KataGo| self.glance_for_rating(katago, turn).await;
        match model.source_for(network) {
            Ok(_) if network != SMALL_NETWORK_NAME || model.appraiser().is_none() => {
                return Ok(Ok(analyst.with_katago(glance).await?));
            }
            Ok(_) => return Ok(Ok(analyst.with_small_network(glance).await?)),
            Err(no_model) if model.source_for(SMALL_NETWORK_NAME).is_err() => {
                return Ok(Err(no_model));
            }
            Err(_) => {}
        }
        // The user did not ask for this engine, so its failure costs only the better estimate.
        let evidence = analyst.with_small_network(glance).await;
        Ok(evidence.map_err(|error| Unrated::NoEvaluator(error.to_string())))
    }

    async fn match_engine(&self, _: &Analyst, _: Turn<'_>) -> Result<Option<EngineMatch>, Problem> {
        Ok(None)
    }
}

impl Collectable for GoGame {
    fn ending(&self) -> Ending {
        let result = self.header.tag("RE").and_then(result::parse);
        result.map_or(Ending::Unknown, |(_, ending)| ending)
    }

    fn speed(&self) -> Option<Speed> {
        clock::speed(self)
    }

    fn hash_of_moves(&self) -> u64 {
        let places = self
            .moves
            .iter()
            .map(|step| self.size.move_index(step.point));
        places.fold(self.start.hash(), |hash, place| mix(hash ^ place as u64))
    }

    fn circumstances(&self) -> Circumstances {
        let addresses = ["PC", "SO", "GC"].map(|id| address_in(self.header.tag(id)?));
        Circumstances {
            // Some servers name only their home page.
            address: addresses
                .into_iter()
                .flatten()
                .find(|address| address.contains(char::is_numeric)),
            eco: None,
            openings: BySide::from_fn(|side| openings::name(self, side)),
            time_control: clock::time_control(&self.header),
            ending: self.ending(),
        }
    }

    fn handicap_stones(&self) -> u32 {
        if self.handicap > 1 { self.handicap } else { 0 }
    }

    fn opening_family(&self) -> Option<String> {
        Some(openings::board_and_handicap(self))
    }

    fn opening_line(&self) -> Option<OpeningLine> {
        openings::line(self)
    }

    fn book<'a>(&self, repertoire: Option<&'a Book>) -> Option<&'a Book> {
        let mut books = repertoire.into_iter().chain([joseki::professionals()]);
        books.find(|book| book.boards.contains(&self.size.to_string()))
    }

    fn departures(&self, book: &Book) -> Vec<Departure> {
        joseki::departures(self, book)
    }

    fn opening(&self, depth: usize) -> Opening {
        openings::of_game(self, self.ending(), depth)
    }

    fn board_name(text: &str) -> Option<String> {
        Size::parse(text).map(|size| size.to_string())
    }

    fn continuations(tree: &Tree, board: &str, moves: &str) -> Result<Vec<Continuation>, String> {
        let size = Size::parse(board).ok_or_else(|| format!("{board} is no Go board"))?;
        openings::after_typed_moves(tree, size, moves)
    }
}

impl Drawable for GoGame {
    fn moves_up_to(&self, wanted: MoveNumber) -> Result<usize, String> {
        let count = self.moves.len();
        if wanted.number > count {
            return Err(format!("the game has no such move; it ends after {count}"));
        }
        Ok(wanted.number)
    }

    fn draw(&self, diagram: &Diagram<Self>) -> String {
        diagram::draw(self, diagram)
    }

    fn position_data(&self, index: usize) -> PositionData {
        page::position_data(self, index)
    }
}

impl Solvable for GoGame {
    async fn solve(
        &self,
        analyst: &Analyst,
        lapse: &Lapse<'_, Self>,
        turn: Turn<'_>,
    ) -> Result<Option<Solution>, Problem> {
        analyst.check(self).await?;
        let solve = async |katago: &KataGo| {
            let lease = katago.lease(self.size, turn.number).await;
            puzzle::solve(self, lapse, &lease, analyst.review.budget).await
        };
        Ok(analyst.with_katago(solve).await?)
    }

    fn recall(&self, departure: &Departure) -> Stage {
        puzzle::recall(self, departure)
    }

    fn puzzle_text(&self, puzzle: &Puzzle, title: &str) -> String {
        puzzle::sgf(self, puzzle, title)
    }
}

impl GoGame {
    /// The network's view of whose each point will be, after so many `moves`.
    pub async fn ownership_after(
        &self,
        moves: usize,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<Vec<f64>, Problem> {
        analyst.check(self).await?;
        let position = Position::of_game(self).swap_remove(moves);
        let ask = async |katago: &KataGo| {
            let lease = katago.lease(self.size, turn.number).await;
            lease.ownership(position, 1).await
        };
        Ok(analyst.with_katago(ask).await?)
    }

    async fn search<'a>(&'a self, katago: &'a KataGo, turn: Turn<'a>) -> Search<'a> {
        Search::new(
            self,
            katago.lease(self.size, turn.number).await,
            turn.progress,
        )
    }

    /// Komi and rules tell the server and the year, and so the rank. A fit gets them at random.
    fn with_drawn_terms(&self) -> GoGame {
        let mut random = fastrand::Rng::with_seed(self.hash_of_moves());
        GoGame {
            rules: [Rules::Japanese, Rules::Chinese][random.usize(..2)],
            komi: USUAL_KOMIS[random.usize(..USUAL_KOMIS.len())],
            ..self.clone()
        }
    }

    async fn glance_for_rating(
        &self,
        katago: &KataGo,
        turn: Turn<'_>,
    ) -> Result<BySide<Evidence>, EngineError> {
        let glances = self
            .search(katago, turn)
            .await
            .glance(&evals::moves(self), 1.0)
            .await?;
        Ok(evals::evidence(self, &glances, katago.network_name()))
    }

    /// The glances that a rating needs, if a review has taken them all.
    fn rated_glances(&self, values: &[Option<MoveValues>]) -> Option<Vec<Glance>> {
        evals::moves(self)
            .into_iter()
            .map(|index| Some(values[index].as_ref()?.glance.clone()))
            .collect()
    }
}
