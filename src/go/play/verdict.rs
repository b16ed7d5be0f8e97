//! The review's verdict on a move that is about to be played in the terminal.

use super::sparring::TURN;
use super::{RankedPlayer, Scoresheet};
use crate::game::{Explorable, Problem, Progress, Pupils, Turn};
use crate::go::{Analyst, GoGame, Point};
use crate::input::BadGame;
use crate::record::{BySide, Measures, MoveReport};

/// A smaller loss, in points, is within the noise of a short search.
const LEAST_LOSS: f64 = 0.5;

/// Of the side to move in `before`, playing at `point`.
pub async fn judge(
    before: &Scoresheet,
    point: Option<Point>,
    analyst: &Analyst,
) -> Result<MoveReport<GoGame>, Problem> {
    let mut record = before.clone();
    let played = record.play(point);
    played.map_err(|refusal| BadGame::whole(refusal.to_string()))?;
    let pupils = Pupils {
        model: RankedPlayer::shipped_model(),
        levels: BySide::default(),
    };
    let turn = Turn {
        number: TURN,
        progress: &Progress::default(),
    };
    let mut analysis = record
        .line()
        .review_last_move(analyst, pupils, turn)
        .await?;
    let mut report = analysis.moves.pop().expect("a move has just been played");
    report.number = record.moves() as u32;
    Ok(report)
}

/// It does not give the better move away.
pub fn describe(report: &MoveReport<GoGame>) -> String {
    let loss = GoGame::damage(report);
    if report.is_error() {
        crate::words::paragraph(report.warning()).in_english()
    } else if report.best.as_ref() == Some(&report.played) {
        "That is the engine's move.".into()
    } else if loss < LEAST_LOSS {
        "It loses nothing.".into()
    } else {
        format!("It loses only {loss:.1} points.")
    }
}
