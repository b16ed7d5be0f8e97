//! What a command does with each game, written once for every kind of game.

use std::sync::Arc;

use super::entry::Entry;
use super::settings::Settings;
use super::shortcut::Shortcut;
use crate::game::{Game, Problem, Turn};
use crate::go::GoGame;
use crate::rating::Model;
use crate::record::{Analysis, MoveRange, Warning};

#[expect(async_fn_in_trait, reason = "all futures run on one thread")]
pub trait Job {
    /// What the command collects from each game.
    type Value: Send + 'static;

    /// Work that needs no engine, which is done ahead and on every core.
    fn prepare<G: Game>(_entry: &Entry<G>) {}

    /// For a job that can do some games whole in that way.
    fn shortcut(&self, _settings: &Settings) -> Option<Shortcut<Self::Value>> {
        None
    }

    /// How many games to keep under way, so that no engine waits between two.
    fn games_at_once(&self, _settings: &Settings) -> usize {
        1
    }

    async fn work<G: Game>(&self, task: &Task<'_, G>) -> Result<Done<Self::Value>, Problem>;

    /// A command that only Go has does its work here, and refuses other games in `work`.
    async fn work_on_go(&self, task: &Task<'_, GoGame>) -> Result<Done<Self::Value>, Problem> {
        self.work(task).await
    }
}

/// One game, with all that a job may need for it.
pub struct Task<'a, G: Game> {
    pub entry: &'a Entry<G>,
    pub analyst: &'a G::Analyst,
    pub settings: &'a Settings,
    pub turn: Turn<'a>,
}

impl<'a, G: Game> Task<'a, G> {
    /// The moves to review, unless that is the whole game.
    pub fn moves(&self) -> Option<MoveRange> {
        self.entry.moves_for(&self.settings.review)
    }

    /// The game's saved analysis, if it has one that serves this run.
    pub fn saved(&self) -> Option<&'a Analysis<G>> {
        self.entry.saved_for(&self.settings.review)
    }

    /// The scale that this game is rated on.
    pub fn model(&self) -> Arc<Model> {
        self.settings
            .review
            .scales
            .for_game(G::KIND, self.entry.venue)
    }
}

/// One game's result. The driver writes the text, then the warnings, and then hands on the value.
pub struct Done<T> {
    pub text: Option<String>,
    pub warnings: Vec<Warning>,
    pub value: T,
    /// The job had no use for the game, which is then neither done nor failed.
    pub is_left_out: bool,
}

impl<T> Done<T> {
    pub fn with(value: T) -> Done<T> {
        Done {
            text: None,
            warnings: Vec::new(),
            value,
            is_left_out: false,
        }
    }

    pub fn text(self, text: String) -> Done<T> {
        Done {
            text: Some(text),
            ..self
        }
    }

    pub fn warnings(self, warnings: Vec<Warning>) -> Done<T> {
        Done { warnings, ..self }
    }

    pub fn left_out(self) -> Done<T> {
        Done {
            is_left_out: true,
            ..self
        }
    }
}
