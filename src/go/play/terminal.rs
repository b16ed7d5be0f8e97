//! Keys and clicks into commands, on a terminal that is restored whatever happens.

use std::io::stdout;
use std::path::PathBuf;

use anyhow::Result;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
    MouseButton, MouseEventKind,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;

use super::session::Command;
use super::{Session, screen};
use crate::go::Point;

/// Undoes all that `run` does to the terminal. It is safe to call at any time.
pub fn restore() {
    execute!(stdout(), DisableMouseCapture, cursor::Show).ok();
    ratatui::try_restore().ok();
}

struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        restore();
    }
}

enum Mode {
    Playing,
    TypingPoint(String),
    /// The flag says to quit once saved.
    TypingName(String, bool),
    AskingToReplace(String, bool),
    AskingToSave,
    Done,
}

impl Mode {
    fn prompt(&self) -> Option<String> {
        match self {
            Mode::Playing | Mode::Done => None,
            Mode::TypingPoint(text) => Some(format!("Play at (such as E5): {text}_")),
            Mode::TypingName(text, _) => Some(format!("Save as: {text}_")),
            Mode::AskingToReplace(name, _) => Some(format!("{name} exists. Replace it? (y/n)")),
            Mode::AskingToSave => Some("Save before quitting? (y/n, Esc to stay)".into()),
        }
    }
}

struct Controls<'a, 'b> {
    session: &'a mut Session<'b>,
    cursor: Point,
    /// The name that saving suggests.
    name: String,
    /// The file that the game came from, which is never overwritten.
    input: Option<PathBuf>,
}

/// Plays until the user quits.
pub async fn run(session: &mut Session<'_>, name: String, input: Option<PathBuf>) -> Result<()> {
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    let size = session.record.board().size();
    let mut controls = Controls {
        session,
        cursor: Point {
            x: size.width / 2,
            y: size.height / 2,
        },
        name,
        input: input.and_then(|path| path.canonicalize().ok()),
    };
    let mut mode = Mode::Playing;
    while !matches!(mode, Mode::Done) {
        let is_thinking = matches!(mode, Mode::Playing) && controls.session.is_computers_turn();
        let prompt = if is_thinking {
            Some("Thinking…".into())
        } else {
            mode.prompt()
        };
        terminal.draw(|frame| {
            screen::draw(frame, controls.session, controls.cursor, prompt.as_deref())
        })?;
        if is_thinking {
            controls.session.play_computers_move().await;
            continue;
        }
        match event::read()? {
            Event::Key(key) if key.is_press() => mode = controls.press(mode, key).await,
            Event::Mouse(click)
                if click.kind == MouseEventKind::Down(MouseButton::Left)
                    && matches!(mode, Mode::Playing) =>
            {
                if let Some(point) = screen::point_at(Position::new(click.column, click.row), size)
                {
                    controls.play(Some(point)).await;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn edited(mut text: String, key: KeyEvent) -> String {
    match key.code {
        KeyCode::Char('u') if key.modifiers.contains(KeyModifiers::CONTROL) => text.clear(),
        KeyCode::Char(letter) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
            text.push(letter)
        }
        KeyCode::Backspace => drop(text.pop()),
        _ => {}
    }
    text
}

impl Controls<'_, '_> {
    async fn play(&mut self, point: Option<Point>) {
        self.cursor = point.unwrap_or(self.cursor);
        self.session.obey(Command::Play(point)).await;
    }

    async fn press(&mut self, mode: Mode, key: KeyEvent) -> Mode {
        let is_interrupt =
            key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL);
        match (mode, key.code) {
            (Mode::AskingToSave, _) if is_interrupt => Mode::Done,
            (_, _) if is_interrupt => self.quit(),
            (Mode::Playing, code) => self.press_at_board(code).await,
            (_, KeyCode::Esc) => Mode::Playing,
            (Mode::TypingPoint(text), KeyCode::Enter) => {
                match self.session.record.board().size().parse_move(text.trim()) {
                    Some(point) => self.play(point).await,
                    None => {
                        self.session.view.message = format!("\"{text}\" is no point on this board.")
                    }
                }
                Mode::Playing
            }
            (Mode::TypingPoint(text), _) => Mode::TypingPoint(edited(text, key)),
            (Mode::TypingName(name, _), KeyCode::Enter)
                if self.input.is_some()
                    && PathBuf::from(&name).canonicalize().ok() == self.input =>
            {
                self.session.view.message =
                    format!("Not saved: {name} is the input, and gsa never overwrites one.");
                Mode::Playing
            }
            (Mode::TypingName(name, quits), KeyCode::Enter)
                if self.session.would_replace(name.as_ref()) =>
            {
                Mode::AskingToReplace(name, quits)
            }
            (Mode::TypingName(name, quits), KeyCode::Enter)
            | (Mode::AskingToReplace(name, quits), KeyCode::Char('y')) => {
                let is_saved = self.session.save(name.as_ref());
                if !self.session.view.is_unsaved {
                    self.name = name;
                }
                if is_saved && quits {
                    self.quit()
                } else {
                    Mode::Playing
                }
            }
            (Mode::TypingName(name, quits), _)
            | (Mode::AskingToReplace(name, quits), KeyCode::Backspace) => {
                Mode::TypingName(edited(name, key), quits)
            }
            (Mode::AskingToReplace(name, quits), KeyCode::Char('n')) => {
                Mode::TypingName(name, quits)
            }
            (Mode::AskingToSave, KeyCode::Char('y')) => Mode::TypingName(self.name.clone(), true),
            (Mode::AskingToSave, KeyCode::Char('n')) => Mode::Done,
            (mode, _) => mode,
        }
    }

    fn quit(&self) -> Mode {
        if self.session.view.is_unsaved {
            Mode::AskingToSave
        } else {
            Mode::Done
        }
    }

    async fn press_at_board(&mut self, code: KeyCode) -> Mode {
        let (size, Point { x, y }) = (self.session.record.board().size(), self.cursor);
        match code {
            KeyCode::Char('q') => return self.quit(),
            KeyCode::Char('g' | ':') => return Mode::TypingPoint(String::new()),
            KeyCode::Char('s') => return Mode::TypingName(self.name.clone(), false),
            KeyCode::Left => self.cursor.x = x.saturating_sub(1),
            KeyCode::Right => self.cursor.x = (x + 1).min(size.width - 1),
            KeyCode::Up => self.cursor.y = y.saturating_sub(1),
            KeyCode::Down => self.cursor.y = (y + 1).min(size.height - 1),
            KeyCode::Enter | KeyCode::Char(' ') => self.play(Some(self.cursor)).await,
            KeyCode::Char('p') => self.play(None).await,
            KeyCode::Char('R') => self.session.obey(Command::Resign).await,
            KeyCode::Char('u') => self.session.obey(Command::Undo).await,
            KeyCode::Char('r') => self.session.obey(Command::Redo).await,
            KeyCode::Char('v') => self.session.obey(Command::NextVariation).await,
            KeyCode::Char('m') => self.session.obey(Command::MainLine).await,
            KeyCode::Char('h') => self.session.obey(Command::Hint).await,
            KeyCode::Char('t') => self.session.obey(Command::ToggleStatistics).await,
            _ => {}
        }
        Mode::Playing
    }
}
