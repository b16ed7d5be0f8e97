//! One sitting at the board: what each command does. It knows nothing of keys or screens.

use std::mem;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::record::Refusal;
use super::sparring::{engines_move, final_count, ranked_move};
use super::{Player, PlayerKind, Scoresheet, Weight, verdict};
use crate::collection::tree::Tree;
use crate::engine::EngineError;
use crate::go::drawing::picture::GoScene;
use crate::go::rules::count::{self, Count};
use crate::go::teaching::openings;
use crate::go::{Analyst, Point};
use crate::output::{files, picture};
use crate::record::Side;

const NO_FURTHER_MOVE: &str = "There is no further move that way.";
const NO_OTHER_MOVE: &str = "No other move has been tried here.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Option<Point>),
    Resign,
    Undo,
    Redo,
    NextError,
    NextVariation,
    MainLine,
    Hint,
    ToggleStatistics,
}

/// The computer, and the side that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub kind: PlayerKind,
    pub side: Side,
}

pub struct Session<'a> {
    pub record: Scoresheet,
    /// Missing if the user plays both sides.
    pub opponent: Option<Opponent>,
    pub tree: &'a Tree,
    pub weight: Weight,
    pub analyst: &'a Analyst,
    pub visits: u32,
    /// In a teaching game, the points that a move may lose without being stopped.
    pub allowed_loss: Option<f64>,
    pub rng: Rng,
    pub view: View,
}

/// What is shown beside the stones.
#[derive(Debug, Default)]
pub struct View {
    pub message: String,
    /// What the last move lost, if it was a retry.
    verdict: String,
    /// The move that has just been stopped, and that may be played after all.
    stopped: Option<Option<Point>>,
    /// The node at which the user is asked to try again.
    asked: Option<usize>,
    pub count: Option<Count>,
    pub hint: Option<Point>,
    pub shows_statistics: bool,
    pub has_resigned: bool,
    pub is_unsaved: bool,
    /// Files that this sitting has written, and may write again.
    saved: Vec<PathBuf>,
}

impl Session<'_> {
    pub fn is_computers_turn(&self) -> bool {
        self.is_computer_to_move() && !self.is_over()
    }

    /// The last move's comment and marks would give the answer away.
    pub fn is_asking(&self) -> bool {
        self.view.asked == Some(self.record.node_place())
    }

    fn is_computer_to_move(&self) -> bool {
        self.opponent
            .is_some_and(|opponent| opponent.side == self.record.mover())
    }

    fn is_over(&self) -> bool {
        self.view.has_resigned || self.record.has_two_passes()
    }

    pub async fn obey(&mut self, command: Command) {
        self.view.hint = None;
        self.view.verdict.clear();
        let stopped = self.view.stopped.take();
        self.view.message = match command {
            Command::ToggleStatistics => {
                self.view.shows_statistics = !self.view.shows_statistics;
                return;
            }
            Command::Play(_) | Command::Resign | Command::Hint if self.is_over() => {
                "The game is over. Undo to play on.".into()
            }
            Command::Play(point) if stopped == Some(point) => self.play(point),
            Command::Play(point) => self.play_and_judge(point).await,
            Command::Resign => self.resign(),
            Command::Hint => self.hint().await,
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NextError => self.next_error(),
            Command::NextVariation => self.next_variation(),
            Command::MainLine => self.back_to_main_line(),
        };
        self.view.count = None;
        if self.record.has_two_passes() {
            self.count().await;
        }
    }

    /// Returns the message for the user, as the other commands do.
    async fn play_and_judge(&mut self, point: Option<Point>) -> String {
        let record = &self.record;
        let is_retry = record.is_before_reviewed_move() && !record.goes_on_with(point);
        let is_users = record.is_legal(point) && !self.is_computer_to_move();
        if !is_users || !is_retry && self.allowed_loss.is_none() {
            return self.play(point);
        }
        let verdict = match verdict::judge(record, point, self.analyst).await {
            Ok(report)
                if self
                    .allowed_loss
                    .is_some_and(|loss| report.is_stopped_at(loss)) =>
            {
                self.view.stopped = Some(point);
                let warning = verdict::describe(&report);
                return format!("{warning} Try another move, or play it again to keep it.");
            }
            Ok(_) if !is_retry => return self.play(point),
            Ok(report) => verdict::describe(&report),
            Err(error) => format!("No verdict: {error}."),
        };
        let message = format!("{} {verdict}", self.play(point));
        self.view.verdict = format!("{message} ");
        message
    }

    fn play(&mut self, point: Option<Point>) -> String {
        let side = self.record.mover();
        let name = self.record.board().size().name(point);
        if let Err(refusal) = self.record.play(point) {
            return format!("{name} is illegal: {refusal}.");
        }
        self.view.is_unsaved = true;
        match point {
            Some(_) => format!("{side} plays {name}."),
            None => format!("{side} passes."),
        }
    }

    fn resign(&mut self) -> String {
        let loser = self.record.mover();
        let winner = !loser;
        self.record.set_result(&format!("{}+R", winner.letter()));
        self.view.has_resigned = true;
        self.view.is_unsaved = true;
        format!("{loser} resigns. {winner} wins.")
    }

    /// Takes back a resignation, or else goes back to the user's last turn.
    fn undo(&mut self) -> String {
        let is_at_games_end = self.record.is_on_main_line() && self.record.is_at_end();
        if is_at_games_end && (self.view.has_resigned || self.view.is_unsaved && self.is_over()) {
            self.view.is_unsaved = true;
            self.record.tree.root_mut().remove("RE");
        }
        if self.view.has_resigned {
            self.view.has_resigned = false;
            return String::new();
        }
        let mut has_moved = self.record.undo();
        if has_moved && self.is_computer_to_move() {
            has_moved = self.record.undo();
        }
        message_after_step(Ok(has_moved), NO_FURTHER_MOVE)
    }

    /// Goes on to the user's next turn.
    fn redo(&mut self) -> String {
        self.view.has_resigned = false;
        let mut has_moved = self.record.redo();
        if has_moved == Ok(true) && self.is_computer_to_move() {
            has_moved = self.record.redo().map(|_| true);
        }
        message_after_step(has_moved, NO_FURTHER_MOVE)
    }

    /// Goes to just before the next mistake or blunder of a review, and after the last to the first.
    fn next_error(&mut self) -> String {
        let mut record = self.record.clone();
        record.back_to_main_line();
        for _ in 0..2 {
            while record.redo() == Ok(true) {
                let is_users = self
                    .opponent
                    .is_none_or(|opponent| opponent.side != record.mover());
                if record.is_before_error() && is_users {
                    self.view.asked = Some(record.node_place());
                    self.record = record;
                    self.view.has_resigned = false;
                    return "The game went wrong here. Try a move, or press r to see what was played.".into();
                }
            }
            while record.undo() {}
        }
        "This game has no marked error; `gsa analyse` marks them.".into()
    }

    fn next_variation(&mut self) -> String {
        self.view.has_resigned = false;
        message_after_step(self.record.next_variation(), NO_OTHER_MOVE)
    }

    fn back_to_main_line(&mut self) -> String {
        self.view.has_resigned = false;
        self.record.back_to_main_line();
        String::new()
    }

    async fn choice(&mut self, kind: PlayerKind) -> Result<Option<Point>, EngineError> {
        let player = match kind {
            PlayerKind::Random => Player::Random,
            PlayerKind::Tree => Player::Tree(self.tree, self.weight),
            PlayerKind::Katago => return self.katagos_choice().await,
            PlayerKind::Ranked(rank) => {
                return ranked_move(&self.record, rank, self.analyst, &mut self.rng).await;
            }
        };
        player.choose(&self.record, &mut self.rng).await
    }

    async fn katagos_choice(&mut self) -> Result<Option<Point>, EngineError> {
        engines_move(&self.record, self.visits, self.analyst, &mut self.rng).await
    }

    /// If the engine fails, the user goes on with both sides and loses nothing.
    pub async fn play_computers_move(&mut self) {
        let Some(opponent) = self.opponent else {
            return;
        };
        match self.choice(opponent.kind).await {
            Ok(point) => {
                // The verdict on a retried move must outlast the reply.
                let verdict = mem::take(&mut self.view.verdict);
                self.obey(Command::Play(point)).await;
                self.view.message.insert_str(0, &verdict);
            }
            Err(error) => {
                self.opponent = None;
                self.view.message = format!("{error}. You now play both sides.");
            }
        }
    }

    /// KataGo's move, or without KataGo the commonest one in the tree.
    async fn hint(&mut self) -> String {
        let error = match self.katagos_choice().await {
            Ok(point) => return self.show_hint(point, "KataGo"),
            Err(error) => error,
        };
        let known = openings::known_moves(self.tree, self.record.board(), self.record.mover());
        match known.first() {
            Some(commonest) => self.show_hint(commonest.point, "the tree"),
            None => format!("No hint: {error}."),
        }
    }

    fn show_hint(&mut self, point: Option<Point>, source: &str) -> String {
        self.view.hint = point;
        let name = self.record.board().size().name(point);
        format!("Hint from {source}: {name}.")
    }

    async fn count(&mut self) {
        let board = self.record.board();
        let by_engine = match board.size().fits_katago() {
            true => final_count(&self.record, self.analyst).await.ok(),
            false => None,
        };
        let caveat = match by_engine {
            Some(_) => "",
            None => " Without KataGo, dead stones are a rough guess.",
        };
        let guess = || {
            count::count(
                board,
                self.record.terms,
                Some(&count::guess_ownership(board)),
            )
        };
        let count = by_engine.unwrap_or_else(guess);
        self.view.message = format!("Both passed. Result: {}.{caveat}", count.result());
        if self.view.is_unsaved {
            self.record.set_result(&count.result());
        }
        self.view.count = Some(count);
    }

    /// Whether saving there would replace a file that this sitting did not write.
    pub fn would_replace(&self, path: &Path) -> bool {
        path.exists() && !self.view.saved.iter().any(|own| own == path)
    }

    /// Saves a picture if the name ends in .png or .svg, and else the game. Returns whether it
    /// worked.
    pub fn save(&mut self, path: &Path) -> bool {
        let is_picture = picture::FileType::of(path).is_some();
        let written = if is_picture {
            picture::write(path, &self.scene().svg())
        } else {
            files::write_bytes(path, self.record.tree.to_string().as_bytes())
        };
        if let Err(error) = written {
            self.view.message = format!("Not saved: {error:#}.");
            return false;
        }
        self.view.message = format!("Saved {}.", path.display());
        self.view.saved.push(path.to_owned());
        if !is_picture {
            self.view.is_unsaved = false;
        }
        true
    }

    fn scene(&self) -> GoScene<'_> {
        GoScene {
            last: self.record.last_stone(),
            better: self.view.hint,
            count: self.view.count.as_ref(),
            ..GoScene::of(self.record.board())
        }
    }
}

/// A step through the record that works needs no words.
fn message_after_step(has_moved: Result<bool, Refusal>, if_not: &str) -> String {
    match has_moved {
        Ok(true) => String::new(),
        Ok(false) => if_not.into(),
        Err(refusal) => format!("The next move cannot be played: {refusal}."),
    }
}
