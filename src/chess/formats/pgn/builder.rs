//! Putting a game together from its tokens, whichever parser found them.

use shakmaty::{Move, Outcome};

use super::{commands, tags};
use crate::chess::formats::notes::Ledger;
use crate::chess::game::{self, ChessGame, Notes, Ply, Reading};
use crate::record::{Header, Timing, WarningCode};

/// Room for most games.
const USUAL_PLIES: usize = 128;

pub struct Builder {
    pub game: ChessGame,
    /// Whether the moves have given their result.
    pub has_ended: bool,
}

impl Builder {
    /// A game with no moves yet, in the position that its tags give.
    pub fn new(mut header: Header) -> Result<Builder, String> {
        let was_reviewed = tags::is_reviewed(&header);
        let ledger = Ledger::take_from(&mut header);
        tags::describe(&mut header);
        let mut positions = Vec::with_capacity(USUAL_PLIES);
        positions.push(tags::start(&mut header)?);
        let game = ChessGame {
            header,
            positions,
            plies: Vec::with_capacity(USUAL_PLIES),
            intro: Notes::default(),
            was_reviewed,
            ledger,
            control: None,
        };
        Ok(Builder {
            game,
            has_ended: false,
        })
    }

    /// The notes after the last move, or before the first.
    pub fn notes(&mut self) -> &mut Notes {
        match self.game.plies.last_mut() {
            Some(ply) => &mut ply.notes,
            None => &mut self.game.intro,
        }
    }

    pub fn add_comment(&mut self, comment: &str) {
        let notes = self.notes();
        if !notes.comment.is_empty() {
            notes.comment.push(' ');
        }
        notes.comment.push_str(comment);
        if let Some(ply) = self.game.plies.last_mut() {
            let found = commands::read(comment);
            ply.eval = ply.eval.or(found.eval);
            if ply.reading.clock.is_none() {
                ply.reading = Reading {
                    elapsed: ply.reading.elapsed,
                    ..found.reading
                };
            }
            ply.reading.elapsed = ply.reading.elapsed.or(found.reading.elapsed);
        }
    }

    /// Only the first move number matters: it tells a game from a fragment of one.
    pub fn check_number(&self, digits: &str) -> Result<(), String> {
        if !self.game.plies.is_empty() {
            return Ok(());
        }
        let number = digits.parse().unwrap_or(u32::MAX);
        if number > 1 && self.game.header.tag("FEN").is_none() {
            return Err(format!(
                "the moves start at number {number}, but there is no FEN tag for that position"
            ));
        }
        Ok(())
    }

    pub fn add_result(&mut self, result: Outcome) {
        self.has_ended = true;
        let header = &mut self.game.header;
        match (header.result, tags::outcome(result)) {
            (None, in_moves) => header.result = in_moves,
            (Some(in_tag), Some(in_moves)) if in_tag != in_moves => {
                let message =
                    format!("the moves end in {result}, against the Result tag; used the tag");
                header
                    .warnings
                    .push(WarningCode::ResultConflict.with(message));
            }
            (Some(_), _) => {}
        }
    }
}

/// Adds a legal move, or a null move, to the main line. Fails for a null move while in check.
pub fn add_ply(game: &mut ChessGame, action: Option<Move>) -> Option<()> {
    let next = game::after(game.end(), action)?;
    game.positions.push(next);
    game.plies.push(Ply {
        action,
        notes: Notes::default(),
        eval: None,
        reading: Reading::default(),
        timing: Timing::default(),
    });
    Some(())
}
