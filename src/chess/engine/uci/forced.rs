//! Positions that need no engine, and to which some engines have no answer: those that are decided,
//! and those with one legal move.

use shakmaty::{Move, Position};

use super::request::{Answer, Request};
use crate::chess::game::side_of;
use crate::record::{Side, WhiteScore};

/// Checks that are answered by checks could go on for ever.
const MOST_FORCED_MOVES: usize = 30;

struct ForcedMove {
    uci: String,
    mover: Side,
}

/// A request moved on to the first position that has a choice.
pub struct Forced {
    pub request: Request,
    moves: Vec<ForcedMove>,
}

impl Forced {
    pub fn follow(request: Request) -> Forced {
        let mut forced = Forced {
            request,
            moves: Vec::new(),
        };
        while forced.moves.len() < MOST_FORCED_MOVES
            && forced.verdict().is_none()
            && let [only] = forced.request.position.legal_moves()[..]
        {
            forced.play(only);
        }
        forced
    }

    fn play(&mut self, action: Move) {
        let position = &self.request.position;
        let uci = action.to_uci(position.castles().mode()).to_string();
        let mover = side_of(position.turn());
        self.request.play(action);
        self.request.lines = 1;
        self.moves.push(ForcedMove { uci, mover });
    }

    /// The answer where the forced moves end, if the rules give it.
    pub fn verdict(&self) -> Option<Answer> {
        let Request {
            position,
            is_drawn,
            needs_score,
            ..
        } = &self.request;
        let outcome = position.outcome();
        let score = match outcome.winner().map(side_of) {
            Some(winner) => WhiteScore::Mate(winner.pick(-1, 1)),
            None if outcome.is_known() || *is_drawn => WhiteScore::Cp(0),
            // Only the move is wanted.
            None if !needs_score && !self.moves.is_empty() => WhiteScore::Cp(0),
            None => return None,
        };
        Some(Answer::without_search(score))
    }

    /// The answer to the first request, from that to the last.
    pub fn unwind(&self, mut answer: Answer) -> Answer {
        for ForcedMove { uci, mover } in self.moves.iter().rev() {
            answer.lines.truncate(1);
            answer.best.clone_from(uci);
            for line in &mut answer.lines {
                // A mate on the board counts as one in one already.
                if let WhiteScore::Mate(moves) = &mut line.score
                    && !line.moves.is_empty()
                    && moves.signum() == mover.pick(-1, 1)
                {
                    *moves += moves.signum();
                }
                line.moves.insert(0, uci.clone());
            }
        }
        answer
    }
}
