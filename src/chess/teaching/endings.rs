//! The kings in an ending: the opposition, the square of the pawn, and being active.

use shakmaty::{Board, Color, Role, Square};

use super::error::{Chance, Error};
use super::fact::{Fact, Kind, Stance};
use super::pawns::is_passed;
use super::pieces::advance;
use super::trades::is_pawn_ending;
use crate::chess::rules::tactics::Man;

/// The kings face each other across one square.
fn is_opposed(board: &Board) -> bool {
    let kings = board.king_of(Color::White).zip(board.king_of(Color::Black));
    kings.is_some_and(|(white, black)| {
        let apart = [
            white.file().distance(black.file()),
            white.rank().distance(black.rank()),
        ];
        apart == [0, 2] || apart == [2, 0]
    })
}

/// The better move takes the opposition, or the reply does.
pub fn opposition(error: &Error) -> Option<Fact> {
    error.better()?;
    let has_it = |line: &crate::chess::rules::tactics::Sequence, plies| {
        line.moves.len() >= plies && is_opposed(line.board(plies))
    };
    let is_lost = !has_it(&error.played, 1)
        && !has_it(&error.best, 2)
        && (has_it(&error.best, 1) || has_it(&error.played, 2));
    (is_pawn_ending(error.board()) && is_lost).then(|| Fact::own(Kind::LosesOpposition))
}

/// With the pawn's side to move.
fn catches(king: Square, pawn: Man) -> bool {
    let steps = (7 - advance(pawn.square, pawn.colour)).min(5);
    king.distance(Square::from_coords(
        pawn.square.file(),
        (!pawn.colour).backrank(),
    )) <= steps
}

pub fn square_of_the_pawn(error: &Error) -> Option<Fact> {
    let (mover, after) = (error.mover(), error.played.board(1));
    let kings = [
        after.king_of(mover)?,
        error
            .better()
            .map(|_| error.best.board(1))?
            .king_of(mover)?,
    ];
    let escapes = |&pawn: &Man| {
        is_passed(after, pawn.square, !mover) && !catches(kings[0], pawn) && catches(kings[1], pawn)
    };
    let pawn = Man::all(after, after.by_piece((!mover).pawn())).find(escapes)?;
    is_pawn_ending(after).then(|| Fact::own(Kind::LeavesSquare).about([pawn]))
}

fn distance_from_centre(square: Square) -> u32 {
    let off = |line: u32| line.abs_diff(3).min(line.abs_diff(4));
    off(square.file().into()) + off(square.rank().into())
}

/// The king heads for the centre, where the other line's does not.
pub fn active_king(error: &Error, chance: Chance) -> Option<Fact> {
    let heads_in = |action: shakmaty::Move| {
        let is_walk = action.role() == Role::King && !action.is_capture() && !action.is_castle();
        is_walk
            && action
                .from()
                .is_some_and(|from| distance_from_centre(action.to()) < distance_from_centre(from))
    };
    let is_new = match chance.stance {
        Stance::Misses => !heads_in(error.action()),
        _ => {
            error.best.moves.get(1).copied() != chance.action()
                && advance(chance.action()?.to(), chance.winner) >= 3
        }
    };
    let is_free =
        !shakmaty::Position::is_check(chance.before()) && error.board().queens().is_empty();
    (error.is_in_ending() && heads_in(chance.action()?) && is_new && is_free)
        .then(|| chance.fact(Kind::ActiveKing))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn the_rules_of_pawn_endings_are_named() {
        let opposed = |rest| format!("8/8/4k3/8/4K3/8/4P3/8 w - - 0 1 | {rest}");
        check(
            opposition,
            "gives up the opposition",
            &opposed("Kf3 Kf5 | e3 Kd6"),
            &opposed("e3 Kd6 | Kf3 Kd6"),
        );
        let race = |rest| format!("8/8/8/p7/4K3/8/7P/6k1 w - - 0 1 | {rest} | Kd3");
        check(
            square_of_the_pawn,
            "outside the square of the pawn on a5",
            &race("Kf3"),
            &race("Kd4"),
        );
        let idle = |rest| format!("6k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1 | h3 | {rest}");
        check(
            |error| active_king(error, error.missed()),
            "must be active",
            &idle("Kf1"),
            &idle("Kh1"),
        );
    }
}
