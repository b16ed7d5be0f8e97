//! From the errors of reviewed games to a set of puzzles that a deeper search has confirmed.

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt, stream};
use tracing::info;

use super::coaching::Keep;
use super::job::{Done, Job, Task};
use super::kinds::{Analysts, AnyEntry};
use super::review;
use super::settings::Settings;
use crate::coach::homework::{Candidate, Latitude, Mark, Pupil, Puzzle, SetPuzzle, Syllabus};
use crate::game::{Game, Lapse, Problem, Progress, Turn};
use crate::output::json_line;
use crate::record::{Analysis, Kind};
use crate::text::counted;

/// So many candidates are searched for each puzzle that is wanted, before the search gives up.
const TRIES_A_PUZZLE: usize = 20;
const PUZZLES_A_PRIORITY: usize = 2;
/// The shares of a set that misses and the repertoire get, unless there is nothing else.
const SHARE_OF_MISSES: f64 = 2.0 / 3.0;
const SHARE_OF_THE_REPERTOIRE: f64 = 0.25;

/// Keeps a review as its JSON, which takes a fraction of the memory.
pub struct AsJson;

impl Keep for AsJson {
    type Kept = String;

    fn keep<G: Game>(&self, _: &Task<'_, G>, analysis: &Analysis<G>) -> String {
        json_line(analysis)
    }
}

/// What one player is to be set, in one kind of game.
pub struct Order {
    pub pupil: Pupil,
    pub game: Kind,
    pub syllabus: Syllabus,
    pub count: usize,
}

/// The puzzles for each order, the easiest first. `reviews` has each game's JSON, by its place.
pub fn set(
    orders: &[Order],
    reviews: &[String],
    settings: &Settings,
) -> Result<Vec<Vec<SetPuzzle>>> {
    let analysts = Analysts::new(settings);
    let setter = |order| Setter {
        analysts: &analysts,
        settings,
        reviews,
        order,
        puzzles: Vec::new(),
        moves: HashSet::new(),
        answers: HashSet::new(),
        failed: HashSet::new(),
    };
    let sets = stream::iter(orders).map(|order| setter(order).set());
    analysts.block_on(sets.buffered(review::games_at_once(settings)).try_collect())
}

struct Setter<'a> {
    analysts: &'a Analysts,
    settings: &'a Settings,
    reviews: &'a [String],
    order: &'a Order,
    puzzles: Vec<SetPuzzle>,
    /// Those of the puzzles, by their games' places and their indices.
    moves: HashSet<(usize, usize)>,
    /// Their answers, by their games' places. A chance that lasts is one problem however long.
    answers: HashSet<(usize, Option<String>)>,
    /// The ids of the candidates that had no clear answer.
    failed: HashSet<(String, Latitude)>,
}

impl Setter<'_> {
    async fn set(mut self) -> Result<Vec<SetPuzzle>> {
        let Order {
            pupil,
            syllabus,
            count,
            ..
        } = self.order;
        let player = &pupil.name;
        info!(
            "Searching {} of {player} for clear answers",
            counted(syllabus.errors.len(), "error")
        );
        let part = |share: f64| (share * *count as f64).ceil() as usize;
        let mut returning = syllabus.returning.iter().cloned();
        self.puzzles
            .extend(returning.by_ref().take(part(SHARE_OF_MISSES)));
        let (first, later) = syllabus
            .priorities
            .split_at(syllabus.priorities.len().min(1));
        self.serve(first).await?;
        self.add(&syllabus.repertoire, part(SHARE_OF_THE_REPERTOIRE))
            .await?;
        self.serve(later).await?;
        self.add(&syllabus.errors, *count).await?;
        self.puzzles
            .extend(returning.take(count - self.puzzles.len()));
        self.add(&syllabus.repertoire, *count).await?;
        if self.puzzles.len() < *count {
            info!(
                "Found only {} for {player}",
                counted(self.puzzles.len(), "puzzle")
            );
        }
        self.puzzles
            .sort_by(|a, b| b.puzzle.ease.total_cmp(&a.puzzle.ease));
        Ok(self.puzzles)
    }

    /// A priority that has too few clear answers within reach gets harder and looser ones.
    async fn serve(&mut self, priorities: &[Vec<Candidate>]) -> Result<()> {
        for candidates in priorities {
            let clear =
                Vec::from_iter(candidates.iter().filter(|own| own.is_within_reach).cloned());
            let found = self.add(&clear, PUZZLES_A_PRIORITY).await?;
            let mut loose = candidates.clone();
            loose
                .iter_mut()
                .for_each(|own| own.latitude = Latitude::FewGoodMoves);
            loose.sort_by_key(|own| !own.is_within_reach);
            self.add(&loose, PUZZLES_A_PRIORITY - found).await?;
        }
        Ok(())
    }

    /// Adds the first `wanted` that make puzzles, as far as there is room. Returns how many did.
    async fn add(&mut self, candidates: &[Candidate], wanted: usize) -> Result<usize> {
        let before = self.puzzles.len();
        let wanted = wanted.min(self.order.count - before);
        let mut waiting = candidates
            .iter()
            .take(wanted.saturating_mul(TRIES_A_PUZZLE));
        loop {
            let missing = before + wanted - self.puzzles.len();
            let open = waiting.by_ref().filter(|own| self.is_open(own));
            let batch =
                Vec::from_iter(open.take(missing.min(review::games_at_once(self.settings))));
            if batch.is_empty() {
                return Ok(self.puzzles.len() - before);
            }
            let found = try_join_all(batch.iter().map(|own| self.confirm(own))).await?;
            for (candidate, puzzle) in batch.into_iter().zip(found) {
                match puzzle {
                    Some(_) if !self.is_open(candidate) => {}
                    Some(puzzle) => {
                        self.moves.insert((candidate.place, candidate.index));
                        self.answers
                            .insert((candidate.place, candidate.answer.clone()));
                        self.puzzles.push(puzzle);
                    }
                    None => drop(
                        self.failed
                            .insert((candidate.id.clone(), candidate.latitude)),
                    ),
                }
            }
        }
    }

    fn is_open(&self, candidate: &Candidate) -> bool {
        let &Candidate {
            ref id,
            place,
            index,
            latitude,
            ..
        } = candidate;
        // One of two turns in a row would give the other away.
        let neighbours = [index.wrapping_sub(2), index, index + 2];
        !neighbours
            .iter()
            .any(|&other| self.moves.contains(&(place, other)))
            && (candidate.answer.is_none()
                || !self.answers.contains(&(place, candidate.answer.clone())))
            && self.puzzles.iter().all(|set| set.puzzle.id != *id)
            && !self.failed.contains(&(id.clone(), latitude))
    }

    async fn confirm(&self, candidate: &Candidate) -> Result<Option<SetPuzzle>> {
        let entry = AnyEntry::from_json(&self.reviews[candidate.place])?;
        let job = Confirm {
            player: &self.order.pupil.name,
            candidate,
        };
        let turn = Turn {
            number: 0,
            progress: &Progress::default(),
        };
        match self.analysts.work(&job, &entry, self.settings, turn).await {
            Ok(done) => Ok(done.value),
            Err(Problem::Bad(bad)) => Err(anyhow!("{}: {bad}", entry.origin())),
            Err(Problem::Engine(error)) => Err(error.into()),
        }
    }
}

struct Confirm<'a> {
    player: &'a str,
    candidate: &'a Candidate,
}

impl Job for Confirm<'_> {
    type Value = Option<SetPuzzle>;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let (game, candidate) = (&task.entry.game, self.candidate);
        let analysis = task
            .entry
            .saved
            .as_ref()
            .expect("it was read from its JSON");
        let lapse = Lapse {
            index: candidate.index,
            error: &analysis.moves[candidate.index],
            tag: candidate.tag,
            latitude: candidate.latitude,
        };
        let puzzle = match &candidate.departure {
            Some(departure) => Some(Puzzle::of_departure(
                analysis,
                departure,
                game.recall(departure),
            )),
            None => {
                let solution = game.solve(task.analyst, &lapse, task.turn).await?;
                solution.map(|solution| Puzzle::of_error(analysis, candidate, solution))
            }
        };
        Ok(Done::with(puzzle.map(|puzzle| SetPuzzle {
            game: G::KIND,
            text: game.puzzle_text(
                &puzzle,
                &format!("{}: {}", self.player, puzzle.title.for_file()),
            ),
            puzzle: Puzzle {
                streak: candidate.streak,
                ..puzzle
            },
            mark: Mark::NotOpened,
        })))
    }
}
