//! The board's and the evaluations' tests for a brilliant move.
//!
//! A brilliant move leaves at least the exchange, or a piece for a pawn, to be taken, beyond what
//! any other move would lose. As on Chess.com, a piece that cannot be taken, or that is won
//! straight back, counts as offered.

use shakmaty::variant::VariantPosition;
use shakmaty::{Color, Move, Position, Role};

use super::judgement::Change;
use crate::chess::game::{ChessGame, after_move};
use crate::chess::rules::material::{lead, value};
use crate::chess::rules::tactics::{Man, exchange};
use crate::chess::teaching::fact::{Fact, Form, Kind};
use crate::record::{Side, WhiteScore};

/// The least that counts as a sacrifice, in pawns: the exchange, or a piece for a pawn.
const LEAST_SACRIFICE: i32 = 2;
/// How far from the best move it may be, in win percent.
const NEARLY_BEST: f64 = 5.0;
/// The least that the position may be worth afterwards, in centipawns.
const GOOD_POSITION: i32 = -100;
/// With a quiet alternative this strong, anything wins.
const ANYTHING_WINS: i32 = 700;
/// The same for a side that is so many pawns ahead, and can afford to give some back.
const SPARE_PAWNS: i32 = 2;
const ANYTHING_WINS_WHEN_AHEAD: i32 = 400;
/// In centipawns: how much a sacrifice may lose, and one that only leaves a man where he stood,
/// which may well be an oversight.
const MOST_LOSS: i32 = 70;
const MOST_LOSS_IF_LEFT: i32 = 25;

fn captured_value(action: Move) -> i32 {
    action.capture().map_or(0, value)
}

/// The capture of a piece in reply to a move.
struct Reply {
    capture: Move,
    /// What it wins in pawns, less what the move itself took.
    gain: i32,
}

/// The reply that wins most in the position `after` the move `action`.
fn best_reply(after: &VariantPosition, action: Move) -> Option<Reply> {
    after
        .capture_moves()
        .into_iter()
        .filter(|capture| capture.capture() != Some(Role::Pawn))
        .map(|capture| Reply {
            capture,
            gain: exchange(after, capture) - captured_value(action),
        })
        .max_by_key(|reply| reply.gain)
}

/// The least that any move but `action` gives away. A check only puts the loss off, so it does not
/// count.
fn unavoidable_loss(before: &VariantPosition, action: Move) -> Option<i32> {
    let mut losses = Vec::new();
    for other in before.legal_moves() {
        let after = after_move(before, other);
        if other != action && !after.is_check() {
            losses.push(best_reply(&after, other).map_or(0, |reply| reply.gain.max(0)));
        }
    }
    losses.into_iter().min()
}

/// Material that a move leaves to be taken.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// The capture that accepts it.
    acceptance: Move,
    /// A rook goes for a knight or a bishop.
    is_exchange: bool,
    /// The man who is offered is not the one who moved.
    is_left: bool,
    /// In pawns, before the move.
    lead: i32,
}

impl Offer {
    /// What ply `index` offers, of its own free will.
    pub fn in_game(game: &ChessGame, index: usize) -> Option<Offer> {
        let action = game.plies[index]
            .action
            .filter(|action| !action.is_promotion())?;
        let before = &game.positions[index];
        let reply = best_reply(&game.positions[index + 1], action)?;
        if reply.gain < LEAST_SACRIFICE {
            return None;
        }
        // After a fork something goes whatever is played, and only what is given beyond that
        // counts.
        if reply.gain - unavoidable_loss(before, action)? < LEAST_SACRIFICE {
            return None;
        }
        let takes_rook = reply.capture.capture() == Some(Role::Rook);
        Some(Offer {
            acceptance: reply.capture,
            is_left: reply.capture.to() != action.to(),
            lead: lead(before.board(), before.turn()),
            is_exchange: takes_rook && reply.gain == value(Role::Rook) - value(Role::Knight),
        })
    }

    pub fn is_meant(&self, change: &Change, is_best: bool) -> bool {
        let most = if self.is_left {
            MOST_LOSS_IF_LEFT
        } else {
            MOST_LOSS
        };
        is_best || change.centipawn_loss().0 <= most
    }

    /// Whether the best other move, worth `alternative`, leaves the sacrifice something to achieve.
    pub fn is_needed(&self, mover: Side, alternative: WhiteScore) -> bool {
        let enough = if self.lead >= SPARE_PAWNS {
            ANYTHING_WINS_WHEN_AHEAD
        } else {
            ANYTHING_WINS
        };
        alternative.clamped_for(mover).0 < enough
    }

    /// `taker` is the side that may accept it.
    pub fn fact(&self, taker: Color) -> Fact {
        let man = self.acceptance.capture().map(|role| Man {
            colour: !taker,
            role,
            square: self.acceptance.to(),
        });
        let form = self.is_exchange.then_some(Form::Exchange);
        Fact::own(Kind::Sacrifice).about(man).in_form(form)
    }

    /// "the queen on b8", or "the exchange on d7".
    pub fn describe(&self) -> String {
        let what = match self.acceptance.capture() {
            _ if self.is_exchange => "exchange",
            Some(Role::Queen) => "queen",
            Some(Role::Rook) => "rook",
            Some(Role::Bishop) => "bishop",
            _ => "knight",
        };
        format!("the {what} on {}", self.acceptance.to())
    }
}

/// Whether the evaluations allow a brilliancy.
pub fn is_sound(change: &Change, is_best: bool) -> bool {
    let slows_mate =
        change.before.mating_side() == Some(change.mover) && change.after.mating_side().is_none();
    let is_nearly_best = is_best || (change.win_percent_loss() <= NEARLY_BEST && !slows_mate);
    is_nearly_best && change.after.clamped_for(change.mover).0 >= GOOD_POSITION
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::formats::pgn;

    fn last_offer(moves: &str) -> Option<String> {
        let game = pgn::read(moves, 1).unwrap();
        Offer::in_game(&game, game.plies.len() - 1).map(|offer| offer.describe())
    }

    #[test]
    fn a_piece_is_offered_only_if_it_could_have_been_kept() {
        assert_eq!(
            last_offer("e4 e5 Bc4 Nc6 Bxf7+").as_deref(),
            Some("the bishop on f7")
        );
        assert_eq!(last_offer("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), None, "a trade");
        assert_eq!(
            last_offer("e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4 Nxe4 Nxe4 d5 O-O"),
            None,
            "a fork"
        );
    }
}
