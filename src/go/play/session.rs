//! One sitting at the board: what each command does. It knows nothing of keys or screens.

use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::{Player, PlayerKind, Record, Weight};
use crate::collection::tree::Tree;
use crate::engine::EngineError;
use crate::go::Analyst;
use crate::go::Point;
use crate::go::count::{self, Count};
use crate::go::picture::GoScene;
use crate::output::{files, picture};
use crate::record::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Option<Point>),
    Resign,
    Undo,
    Redo,
    NextVariation,
    MainLine,
    Hint,
    ToggleStatistics,
}

pub struct Session<'a> {
    pub record: Record,
    /// The computer and its colour, unless the user plays both sides.
    pub opponent: Option<(PlayerKind, Side)>,
    pub tree: &'a Tree,
    pub weight: Weight,
    pub analyst: &'a Analyst,
    pub visits: u32,
    pub rng: Rng,
    pub view: View,
}

/// What is shown beside the stones.
#[derive(Debug, Default)]
pub struct View {
    pub message: String,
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
        self.opponent
            .is_some_and(|(_, side)| side == self.record.mover())
            && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.view.has_resigned || self.record.has_two_passes()
    }

    pub async fn obey(&mut self, command: Command) {
        let (side, size) = (self.record.mover(), self.record.board().size());
        self.view.hint = None;
        self.view.message = match command {
            Command::Play(_) | Command::Resign | Command::Hint if self.is_over() => {
                "The game is over. Undo to play on.".into()
            }
            Command::Play(point) => match self.record.play(point) {
                Ok(()) => {
                    self.view.is_unsaved = true;
                    point.map_or_else(
                        || format!("{side} passes."),
                        |_| format!("{side} plays {}.", size.name(point)),
                    )
                }
                Err(refusal) => format!("{} is illegal: {refusal}.", size.name(point)),
            },
            Command::Resign => {
                self.record.set_result(&format!("{}+R", (!side).letter()));
                (self.view.has_resigned, self.view.is_unsaved) = (true, true);
                format!("{side} resigns. {} wins.", !side)
            }
            Command::Hint => self.hint().await,
            Command::ToggleStatistics => return self.view.shows_statistics ^= true,
            _ => self.navigate(command),
        };
        self.view.count = None;
        if self.record.has_two_passes() {
            self.count().await;
        }
    }

    fn navigate(&mut self, command: Command) -> String {
        let (record, was_resigned) = (
            &mut self.record,
            std::mem::take(&mut self.view.has_resigned),
        );
        // Against the computer, a step goes from one turn of the user's to the next.
        let is_computers = |record: &Record| {
            self.opponent
                .is_some_and(|(_, side)| side == record.mover())
        };
        let moved = match command {
            Command::Undo => {
                if record.is_on_main_line()
                    && record.is_at_end()
                    && self.view.is_unsaved
                    && (was_resigned || record.has_two_passes())
                {
                    record.tree.root_mut().remove("RE");
                }
                Ok(was_resigned || record.undo() && (!is_computers(record) || record.undo()))
            }
            Command::Redo => record.redo().and_then(|moved| {
                if moved && is_computers(record) {
                    record.redo().map(|_| true)
                } else {
                    Ok(moved)
                }
            }),
            Command::NextVariation => record.next_variation(),
            _ => {
                record.back_to_main_line();
                Ok(true)
            }
        };
        match moved {
            Ok(true) => String::new(),
            Ok(false) if command == Command::NextVariation => {
                "No other move has been tried here.".into()
            }
            Ok(false) => "There is no further move that way.".into(),
            Err(refusal) => format!("The next move cannot be played: {refusal}."),
        }
    }

    async fn choice(&mut self, kind: PlayerKind) -> Result<Option<Point>, EngineError> {
        let Session {
            record,
            rng,
            visits,
            ..
        } = self;
        match kind {
            PlayerKind::Random => Player::Random.choose(record, rng).await,
            PlayerKind::Tree => {
                Player::Tree(self.tree, self.weight)
                    .choose(record, rng)
                    .await
            }
            PlayerKind::Katago => {
                let choose = async |katago: &crate::go::katago::KataGo| {
                    Player::KataGo(&katago.table(record.board().size(), 0).await, *visits)
                        .choose(record, rng)
                        .await
                };
                self.analyst.with_katago(choose).await
            }
        }
    }

    /// If the engine fails, the user goes on with both sides and loses nothing.
    pub async fn play_computers_move(&mut self) {
        let Some((kind, _)) = self.opponent else {
            return;
        };
        match self.choice(kind).await {
            Ok(point) => self.obey(Command::Play(point)).await,
            Err(error) => {
                (self.opponent, self.view.message) =
                    (None, format!("{error}. You now play both sides."))
            }
        }
    }

    async fn hint(&mut self) -> String {
        let known =
            crate::go::openings::known_moves(self.tree, self.record.board(), self.record.mover());
        let (point, source) = match (self.choice(PlayerKind::Katago).await, known.first()) {
            (Ok(point), _) => (point, "KataGo"),
            (Err(_), Some(known)) => (known.point, "the tree"),
            (Err(error), None) => return format!("No hint: {error}."),
        };
        self.view.hint = point;
        format!(
            "Hint from {source}: {}.",
            self.record.board().size().name(point)
        )
    }

    async fn count(&mut self) {
        let board = self.record.board();
        let ask = async |katago: &crate::go::katago::KataGo| {
            katago
                .table(board.size(), 0)
                .await
                .ownership(self.record.position())
                .await
        };
        let owners = if board.size().fits_katago() {
            self.analyst.with_katago(ask).await.ok()
        } else {
            None
        };
        let how = if owners.is_some() {
            ""
        } else {
            " Without KataGo, dead stones are a rough guess."
        };
        let count = count::count(
            board,
            self.record.terms,
            Some(&owners.unwrap_or_else(|| count::guess_ownership(board))),
        );
        self.view.message = format!("Both passed. Result: {}.{how}", count.result());
        if self.view.is_unsaved {
            self.record.set_result(&count.result());
        }
        self.view.count = Some(count);
    }

    /// Whether saving there would replace a file that this sitting did not write.
    pub fn would_replace(&self, path: &Path) -> bool {
        path.exists() && !self.view.saved.iter().any(|own| own == path)
    }

    /// Saves a picture if the name ends in .png or .svg, and else the game. Returns whether it worked.
    pub fn save(&mut self, path: &Path) -> bool {
        let scene = GoScene {
            board: self.record.board(),
            last: self.record.last_move().flatten(),
            better: self.view.hint,
            count: self.view.count.as_ref(),
            caption: String::new(),
        };
        let is_picture = picture::FileType::of(path).is_some();
        let written = if is_picture {
            picture::write(path, &scene.svg())
        } else {
            files::write_bytes(path, self.record.tree.to_string().as_bytes())
        };
        self.view.message = written.as_ref().map_or_else(
            |error| format!("Not saved: {error:#}."),
            |()| format!("Saved {}.", path.display()),
        );
        if written.is_ok() {
            self.view.saved.push(path.to_owned());
            self.view.is_unsaved &= is_picture;
        }
        written.is_ok()
    }
}
