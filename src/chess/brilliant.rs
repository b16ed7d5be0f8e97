//! The board's and the evaluations' tests for a brilliant move.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::game::{Game, legal_line};
use super::judgement::Change;
use crate::analysis::{Side, WhiteScore};

/// The least that counts as a sacrifice, in pawns: the exchange, or a piece for a pawn.
const LEAST_SACRIFICE: i32 = 2;
/// How far from the best move it may be, in win percent.
const NEARLY_BEST: f64 = 2.0;
const GOOD_POSITION: i32 = -50;
/// With a quiet alternative this strong, anything wins.
const ANYTHING_WINS: i32 = 450;

pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// How many pawns `colour` is ahead.
pub fn balance(position: &Chess, colour: Color) -> i32 {
    let total = |colour| {
        position
            .board()
            .material_side(colour)
            .zip_role()
            .into_iter()
            .map(|(role, count)| value(role) * i32::from(count))
            .sum::<i32>()
    };
    total(colour) - total(!colour)
}

/// What `capture` wins once both sides have traded on its square for as long as that pays.
pub fn exchange(position: &Chess, capture: Move) -> i32 {
    let mut next = position.clone();
    next.play_unchecked(capture);
    let replies = next.capture_moves().into_iter().filter(|reply| reply.to() == capture.to());
    let cheapest = replies.min_by_key(|reply| reply.role());
    capture.capture().map_or(0, value) - cheapest.map_or(0, |reply| exchange(&next, reply).max(0))
}

/// Material that a move leaves to be taken.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// The capture that accepts it.
    pub acceptance: Move,
    is_exchange: bool,
}

impl Offer {
    /// What ply `index` offers, unless it is forced or a recapture.
    pub fn in_game(game: &Game, index: usize) -> Option<Offer> {
        let (before, after, action) = (&game.positions[index], &game.positions[index + 1], game.plies[index].action?);
        let previous = index.checked_sub(1).and_then(|previous| game.plies[previous].action);
        let is_recapture = previous.is_some_and(|previous| previous.is_capture() && previous.to() == action.to());
        if is_recapture || before.is_check() || action.is_promotion() || before.legal_moves().len() == 1 {
            return None;
        }
        let taken = action.capture().map_or(0, value);
        let captures = after.capture_moves().into_iter().filter(|capture| capture.capture() != Some(Role::Pawn));
        let (acceptance, gain) =
            captures.map(|capture| (capture, exchange(after, capture))).max_by_key(|&(_, gain)| gain)?;
        let is_exchange = acceptance.capture() == Some(Role::Rook) && gain - taken == 2;
        (gain - taken >= LEAST_SACRIFICE).then_some(Offer { acceptance, is_exchange })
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

    /// Whether the material stays given. `line` is the best play after `accepted`; if it wins the
    /// material straight back, the move was a trade or a small tactic.
    pub fn is_real(before: &Chess, accepted: &Chess, line: &[String]) -> bool {
        let mover = before.turn();
        let positions: Vec<Chess> = legal_line(accepted, line).take(4).map(|(.., position)| position).collect();
        // Counted after each reply, when a capture has been answered.
        let mut settled = positions.iter().skip(1).step_by(2).peekable();
        settled.peek().is_some() && settled.all(|position| balance(position, mover) < balance(before, mover))
    }
}

/// Whether the evaluations allow a brilliancy.
pub fn is_sound(change: &Change, is_best: bool) -> bool {
    let slows_mate = change.before.mating_side() == Some(change.mover) && change.after.mating_side().is_none();
    let is_nearly_best = is_best || change.win_percent_loss() <= NEARLY_BEST && !slows_mate;
    is_nearly_best && change.after.clamped_for(change.mover).0 >= GOOD_POSITION
}

/// Whether the best other move, worth `alternative`, leaves the sacrifice something to achieve.
pub fn is_needed(mover: Side, alternative: WhiteScore) -> bool {
    alternative.clamped_for(mover).0 < ANYTHING_WINS
}
