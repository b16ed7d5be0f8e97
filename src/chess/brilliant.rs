//! The board's and the evaluations' tests for a brilliant move.

use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position, Role};

use super::game::{ChessGame, after_move};
use super::judgement::Change;
use super::material::value;
use super::tactics::exchange;
use crate::record::{Side, WhiteScore};

/// The least that counts as a sacrifice, in pawns: the exchange, or a piece for a pawn.
const LEAST_SACRIFICE: i32 = 2;
/// How far from the best move it may be, in win percent.
const NEARLY_BEST: f64 = 5.0;
/// The least that the position may be worth afterwards, in centipawns.
const GOOD_POSITION: i32 = -100;
/// With a quiet alternative this strong, anything wins.
const ANYTHING_WINS: i32 = 700;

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
            is_exchange: takes_rook && reply.gain == value(Role::Rook) - value(Role::Knight),
        })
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

/// Whether the best other move, worth `alternative`, leaves the sacrifice something to achieve.
pub fn is_needed(mover: Side, alternative: WhiteScore) -> bool {
    alternative.clamped_for(mover).0 < ANYTHING_WINS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn;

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
