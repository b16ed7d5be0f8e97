//! Keys and clicks into commands, on a terminal that is restored whatever happens.

use std::collections::VecDeque;
use std::io::stdout;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
    MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;

use super::session::Command;
use super::{Session, screen};
use crate::go::{Point, Size};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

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

/// A save that the user has begun.
struct Saving {
    name: String,
    quits_after: bool,
}

enum Mode {
    Playing,
    TypingPoint(String),
    TypingName(Saving),
    AskingToReplace(Saving),
    AskingToSave,
    Done,
}

impl Mode {
    fn prompt(&self) -> Option<String> {
        match self {
            Mode::Playing | Mode::Done => None,
            Mode::TypingPoint(text) => Some(format!("Play at (such as E5): {text}_")),
            Mode::TypingName(saving) => Some(format!("Save as: {}_", saving.name)),
            Mode::AskingToReplace(saving) => {
                Some(format!("{} exists. Replace it? (y/n)", saving.name))
            }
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
    let mut typed_ahead = VecDeque::new();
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
        let event = match is_thinking {
            true => None,
            false => Some(typed_ahead.pop_front().map_or_else(event::read, Ok)?),
        };
        mode = tokio::select! {
            biased;
            next = controls.step(mode, event) => next,
            pressed = wait_for_interrupt(&mut typed_ahead) => {
                pressed?;
                controls.quit()
            }
        };
    }
    Ok(())
}

/// Keeps other keys for later, unless Ctrl-C follows them: they were not meant for its question.
async fn wait_for_interrupt(typed_ahead: &mut VecDeque<Event>) -> Result<()> {
    loop {
        while event::poll(Duration::ZERO)? {
            typed_ahead.push_back(event::read()?);
        }
        if typed_ahead
            .iter()
            .filter_map(Event::as_key_press_event)
            .any(is_interrupt)
        {
            typed_ahead.clear();
            return Ok(());
        }
        tokio::time::sleep(TIME_BETWEEN_LOOKS).await;
    }
}

fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

fn edit(text: &mut String, key: KeyEvent) {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Char('u') if has_control => text.clear(),
        KeyCode::Char(letter) if !has_control => text.push(letter),
        KeyCode::Backspace => {
            text.pop();
        }
        _ => {}
    }
}

impl Controls<'_, '_> {
    fn size(&self) -> Size {
        self.session.record.board().size()
    }

    /// Returns the mode after `event`, or without one after the computer's move.
    async fn step(&mut self, mode: Mode, event: Option<Event>) -> Mode {
        match event {
            None => self.session.play_computers_move().await,
            Some(Event::Key(key)) if key.is_press() => return self.press(mode, key).await,
            Some(Event::Mouse(mouse)) if matches!(mode, Mode::Playing) => self.click(mouse).await,
            Some(_) => {}
        }
        mode
    }

    async fn play(&mut self, point: Option<Point>) {
        self.cursor = point.unwrap_or(self.cursor);
        self.session.obey(Command::Play(point)).await;
    }

    async fn click(&mut self, mouse: MouseEvent) {
        let place = Position::new(mouse.column, mouse.row);
        if mouse.kind == MouseEventKind::Down(MouseButton::Left)
            && let Some(point) = screen::point_at(place, self.size())
        {
            self.play(Some(point)).await;
        }
    }

    /// Returns the mode after the key.
    async fn press(&mut self, mode: Mode, key: KeyEvent) -> Mode {
        match mode {
            // However often it is pressed, it loses no game.
            _ if is_interrupt(key) => self.quit(),
            Mode::Playing => self.press_at_board(key.code).await,
            _ if key.code == KeyCode::Esc => Mode::Playing,
            Mode::TypingPoint(text) => self.type_point(text, key).await,
            Mode::TypingName(saving) => self.type_name(saving, key),
            Mode::AskingToReplace(saving) => match key.code {
                KeyCode::Char('y') => self.save(saving),
                KeyCode::Char('n') => Mode::TypingName(saving),
                KeyCode::Backspace => self.type_name(saving, key),
                _ => Mode::AskingToReplace(saving),
            },
            Mode::AskingToSave => match key.code {
                KeyCode::Char('y') => self.ask_for_name(true),
                KeyCode::Char('n') => Mode::Done,
                _ => Mode::AskingToSave,
            },
            Mode::Done => Mode::Done,
        }
    }

    async fn type_point(&mut self, mut text: String, key: KeyEvent) -> Mode {
        if key.code != KeyCode::Enter {
            edit(&mut text, key);
            return Mode::TypingPoint(text);
        }
        match self.size().parse_move(text.trim()) {
            Ok(point) => self.play(point).await,
            Err(_) => self.tell(format!("\"{text}\" is no point on this board.")),
        }
        Mode::Playing
    }

    fn ask_for_name(&self, quits_after: bool) -> Mode {
        let name = self.name.clone();
        Mode::TypingName(Saving { name, quits_after })
    }

    fn type_name(&mut self, mut saving: Saving, key: KeyEvent) -> Mode {
        if key.code != KeyCode::Enter {
            edit(&mut saving.name, key);
            return Mode::TypingName(saving);
        }
        let name = &saving.name;
        if self.is_input(Path::new(name)) {
            self.tell(format!(
                "Not saved: {name} is the input, and gsa never overwrites one."
            ));
            Mode::Playing
        } else if self.session.would_replace(Path::new(name)) {
            Mode::AskingToReplace(saving)
        } else {
            self.save(saving)
        }
    }

    fn is_input(&self, path: &Path) -> bool {
        self.input.is_some() && path.canonicalize().ok() == self.input
    }

    fn save(&mut self, saving: Saving) -> Mode {
        let is_saved = self.session.save(Path::new(&saving.name));
        if !self.session.view.is_unsaved {
            self.name = saving.name;
        }
        if is_saved && saving.quits_after {
            self.quit()
        } else {
            Mode::Playing
        }
    }

    fn tell(&mut self, message: String) {
        self.session.view.message = message;
    }

    fn quit(&self) -> Mode {
        if self.session.view.is_unsaved {
            Mode::AskingToSave
        } else {
            Mode::Done
        }
    }

    async fn press_at_board(&mut self, code: KeyCode) -> Mode {
        let size = self.size();
        let Point { x, y } = self.cursor;
        match code {
            KeyCode::Char('q') => return self.quit(),
            KeyCode::Char('g' | ':') => return Mode::TypingPoint(String::new()),
            KeyCode::Char('s') => return self.ask_for_name(false),
            KeyCode::Left => self.cursor.x = x.saturating_sub(1),
            KeyCode::Right => self.cursor.x = (x + 1).min(size.width - 1),
            KeyCode::Up => self.cursor.y = y.saturating_sub(1),
            KeyCode::Down => self.cursor.y = (y + 1).min(size.height - 1),
            KeyCode::Enter | KeyCode::Char(' ') => self.play(Some(self.cursor)).await,
            KeyCode::Char('p') => self.play(None).await,
            KeyCode::Char('R') => self.session.obey(Command::Resign).await,
            KeyCode::Char('u') => self.session.obey(Command::Undo).await,
            KeyCode::Char('r') => self.session.obey(Command::Redo).await,
            KeyCode::Char('n') => self.session.obey(Command::NextError).await,
            KeyCode::Char('v') => self.session.obey(Command::NextVariation).await,
            KeyCode::Char('m') => self.session.obey(Command::MainLine).await,
            KeyCode::Char('h') => self.session.obey(Command::Hint).await,
            KeyCode::Char('t') => self.session.obey(Command::ToggleStatistics).await,
            _ => {}
        }
        Mode::Playing
    }
}
