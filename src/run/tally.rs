//! How a run went.

use tracing::{error, info, warn};

use super::{Entry, Event, Failure, Reader, Selection};
use crate::record::{Origin, Warning};
use crate::text::counted;

/// The exit status. A later one wins over an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    BadInput = 1,
    Usage = 2,
    EngineFailed = 3,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub games: usize,
    pub failed: usize,
    pub passed_over: usize,
    /// Files that an earlier run finished.
    pub already_done: usize,
    pub status: Status,
    /// The last engine failure that was told, and how many games have met it since.
    engine_failure: Option<(String, usize)>,
}

impl Tally {
    /// Reports a failure. `fate` says what became of the game's text, where that matters.
    pub fn fail(&mut self, failure: &Failure, fate: Option<&str>) {
        self.failed += 1;
        self.status = self.status.max(if failure.is_engines_fault {
            Status::EngineFailed
        } else {
            Status::BadInput
        });
        match &mut self.engine_failure {
            Some((cause, repeats)) if *cause == failure.cause => return *repeats += 1,
            None if failure.is_engines_fault => {
                self.engine_failure = Some((failure.cause.clone(), 0))
            }
            _ => {}
        }
        error!(
            "{failure}{}",
            fate.map(|fate| format!(" ({fate})")).unwrap_or_default()
        );
    }

    pub fn warn(origin: &Origin, warnings: &[Warning]) {
        for Warning { code, message } in warnings {
            warn!(
                "{origin}: {message} [{}]",
                serde_json::json!(code).as_str().unwrap_or_default()
            );
        }
    }

    /// Counts and reports what is no game, and hands on what is.
    pub fn note<G>(&mut self, event: Event<G>) -> Option<G> {
        match event {
            Event::Game(game) => {
                self.games += 1;
                return Some(game);
            }
            Event::Failed(failure) => self.fail(&failure, None),
            Event::PassedOver => self.passed_over += 1,
            Event::Source(_) | Event::SourceDone => {}
        }
        None
    }

    /// Reads to the next game, for commands that need no engine.
    pub fn next_game(&mut self, reader: &mut Reader) -> Option<Entry> {
        reader.find_map(|event| self.note(event))
    }

    /// Sums up the run and gives its status.
    pub fn finish(&self, selection: &Selection) -> Status {
        if let Some((_, repeats @ 1..)) = self.engine_failure {
            error!(
                "{} could not be analysed for the same reason",
                counted(repeats, "more game")
            );
        }
        if self.games + self.failed > 1 || self.passed_over > 0 {
            let failed = if self.failed > 0 {
                format!(", {} failed", self.failed)
            } else {
                String::new()
            };
            let others = match self.passed_over {
                0 => String::new(),
                count => format!("; passed over {} without games", counted(count, "file")),
            };
            info!("{} done{failed}{others}", counted(self.games, "game"));
        }
        match self.games {
            0 if selection.shard.is_some()
                || self.already_done > 0
                || self.status == Status::EngineFailed =>
            {
                return self.status;
            }
            0 if !selection.player.is_empty() => {
                error!(
                    "no game has a player called {}",
                    selection.player.join(" or ")
                )
            }
            0 if self.failed == 0 => error!("no game found"),
            _ => return self.status,
        }
        self.status.max(Status::BadInput)
    }
}
