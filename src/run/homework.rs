//! From the errors of reviewed games to puzzles that a deeper search has confirmed.

use anyhow::{Result, anyhow};
use futures::future::try_join_all;
use tracing::info;

use super::coaching::Keep;
use super::entry::Entry;
use super::job::{Done, Job, Task};
use super::kinds::{Analysts, AnyEntry};
use super::review;
use super::settings::Settings;
use crate::coach::{Candidate, Puzzle};
use crate::game::{Game, Problem, Progress, Turn};
use crate::output::html::PositionData;
use crate::output::json_line;
use crate::record::{Analysis, Kind};
use crate::text::counted;

/// So many candidates are searched for each puzzle that is wanted, before the search gives up.
const TRIES_A_PUZZLE: usize = 20;

/// Keeps a review as its JSON, which takes a fraction of the memory.
pub struct AsJson;

impl Keep for AsJson {
    type Kept = String;

    fn keep<G: Game>(&self, _: &Entry<G>, analysis: &Analysis<G>) -> String {
        json_line(analysis)
    }
}

/// What one player is to be set.
pub struct Assignment {
    pub player: String,
    /// The most useful first.
    pub candidates: Vec<Candidate>,
    pub count: usize,
}

pub struct SetPuzzle {
    pub kind: Kind,
    pub puzzle: Puzzle,
    /// In the game's own format.
    pub text: String,
    pub start: PositionData,
}

/// Player by player, and grouped by theme. `reviews` has each game's JSON, by its place.
pub fn set(
    assignments: &[Assignment],
    reviews: &[String],
    settings: &Settings,
) -> Result<Vec<SetPuzzle>> {
    let analysts = Analysts::new(settings);
    let setter = Setter {
        analysts: &analysts,
        settings,
        reviews,
    };
    analysts.block_on(async {
        let mut all = Vec::new();
        for assignment in assignments {
            all.extend(setter.set(assignment).await?);
        }
        Ok(all)
    })
}

struct Setter<'a> {
    analysts: &'a Analysts,
    settings: &'a Settings,
    reviews: &'a [String],
}

impl Setter<'_> {
    async fn set(&self, assignment: &Assignment) -> Result<Vec<SetPuzzle>> {
        let Assignment {
            player,
            candidates,
            count,
        } = assignment;
        let candidates = &candidates[..candidates.len().min(count.saturating_mul(TRIES_A_PUZZLE))];
        info!(
            "Searching {} of {player} for clear answers",
            counted(candidates.len(), "error")
        );
        let mut puzzles = Vec::new();
        for batch in candidates.chunks(2 * review::games_at_once(self.settings)) {
            let searches = batch
                .iter()
                .map(|&candidate| self.confirm(Confirm { player, candidate }));
            puzzles.extend(try_join_all(searches).await?.into_iter().flatten());
            if puzzles.len() >= *count {
                break;
            }
        }
        puzzles.truncate(*count);
        if puzzles.len() < *count {
            info!(
                "Found only {} for {player}",
                counted(puzzles.len(), "puzzle")
            );
        }
        let themes = Vec::from_iter(puzzles.iter().map(|set| set.puzzle.theme));
        puzzles.sort_by_key(|set| themes.iter().position(|&theme| theme == set.puzzle.theme));
        Ok(puzzles)
    }

    async fn confirm(&self, job: Confirm<'_>) -> Result<Option<SetPuzzle>> {
        let entry = AnyEntry::from_json(&self.reviews[job.candidate.place])?;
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
    candidate: Candidate,
}

impl Job for Confirm<'_> {
    type Value = Option<SetPuzzle>;

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem> {
        let game = &task.entry.game;
        let analysis = task
            .entry
            .saved
            .as_ref()
            .expect("it was read from its JSON");
        let index = self.candidate.index;
        let error = &analysis.moves[index];
        let Some(solution) = game.solve(task.analyst, index, error, task.turn).await? else {
            return Ok(Done::with(None));
        };
        let puzzle = Puzzle {
            player: self.player.into(),
            theme: self.candidate.theme,
            index,
            position: self.candidate.position,
            side: error.side,
            played: error.played.clone(),
            reasons: error.told(),
            provenance: provenance(analysis, index),
            solution,
        };
        Ok(Done::with(Some(SetPuzzle {
            kind: G::KIND,
            text: game.puzzle_text(&puzzle),
            start: game.position_data(puzzle.index),
            puzzle,
        })))
    }
}

fn provenance<G: Game>(analysis: &Analysis<G>, index: usize) -> String {
    let error = &analysis.moves[index];
    let header = &analysis.header;
    let game = match &header.players[!error.side].name {
        Some(opponent) if opponent != "?" => format!("against {opponent}"),
        _ => format!("of {}", analysis.origin.without_folders()),
    };
    let date = header.date.map(|date| format!(", {date}"));
    format!("Move {} {game}{}.", error.number, date.unwrap_or_default())
}
