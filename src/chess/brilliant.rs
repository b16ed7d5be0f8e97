//! The board's and the evaluations' tests for a brilliant move.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::game::{ChessGame, legal_line};
use super::judgement::Change;
use crate::record::{Side, WhiteScore};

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
    let replies = next
        .capture_moves()
        .into_iter()
        .filter(|reply| reply.to() == capture.to());
    let cheapest = replies.min_by_key(|reply| reply.role());
    capture.capture().map_or(0, value) - cheapest.map_or(0, |reply| exchange(&next, reply).max(0))
}

/// The capture of a piece that wins most in reply to `action`, and that gain less what `action` took.
fn dearest_capture(after: &Chess, action: Move) -> Option<(Move, i32)> {
    let captures = after
        .capture_moves()
        .into_iter()
        .filter(|capture| capture.capture() != Some(Role::Pawn));
    captures
        .map(|capture| {
            (
                capture,
                exchange(after, capture) - action.capture().map_or(0, value),
            )
        })
        .max_by_key(|&(_, given)| given)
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
    pub fn in_game(game: &ChessGame, index: usize) -> Option<Offer> {
        let (before, after, action) = (
            &game.positions[index],
            &game.positions[index + 1],
            game.plies[index].action?,
        );
        let previous = index
            .checked_sub(1)
            .and_then(|previous| game.plies[previous].action);
        let is_recapture =
            previous.is_some_and(|previous| previous.is_capture() && previous.to() == action.to());
        if is_recapture
            || before.is_check()
            || action.is_promotion()
            || before.legal_moves().len() == 1
        {
            return None;
        }
        let (acceptance, given) =
            dearest_capture(after, action).filter(|&(_, given)| given >= LEAST_SACRIFICE)?;
        // After a fork something goes whatever is played, and only what is given beyond that counts.
        let cost = |other: Move| {
            let mut next = before.clone();
            next.play_unchecked(other);
            (!next.is_check())
                .then(|| dearest_capture(&next, other).map_or(0, |(_, given)| given.max(0)))
        };
        let unavoidable = before
            .legal_moves()
            .into_iter()
            .filter(|&other| other != action)
            .filter_map(cost)
            .min()?;
        let is_exchange = acceptance.capture() == Some(Role::Rook) && given == 2;
        (given - unavoidable >= LEAST_SACRIFICE).then_some(Offer {
            acceptance,
            is_exchange,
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

    /// Whether the material stays given. `line` is the best play after `accepted`; if it wins the
    /// material straight back, the move was a trade or a small tactic.
    pub fn is_real(before: &Chess, accepted: &Chess, line: &[String]) -> bool {
        let mover = before.turn();
        let positions: Vec<Chess> = legal_line(accepted, line)
            .take(4)
            .map(|(.., position)| position)
            .collect();
        // Counted after each reply, when a capture has been answered.
        let mut settled = positions.iter().skip(1).step_by(2).peekable();
        settled.peek().is_some()
            && settled.all(|position| balance(position, mover) < balance(before, mover))
    }
}

/// Whether the evaluations allow a brilliancy.
pub fn is_sound(change: &Change, is_best: bool) -> bool {
    let slows_mate =
        change.before.mating_side() == Some(change.mover) && change.after.mating_side().is_none();
    let is_nearly_best = is_best || change.win_percent_loss() <= NEARLY_BEST && !slows_mate;
    is_nearly_best && change.after.clamped_for(change.mover).0 >= GOOD_POSITION
}

/// Whether the best other move, worth `alternative`, leaves the sacrifice something to achieve.
pub fn is_needed(mover: Side, alternative: WhiteScore) -> bool {
    alternative.clamped_for(mover).0 < ANYTHING_WINS
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_offer(moves: &str) -> Option<String> {
        let game = crate::chess::pgn::read(moves, 1).unwrap();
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
