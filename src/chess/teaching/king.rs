//! Attacks on the king, its shelter and its defenders, and castling.

use shakmaty::{Bitboard, Board, CastlingSide, Color, File, Position, Role, Square, attacks};

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use super::pieces::advance;
use super::threats::{Threat, threat_in};
use crate::chess::rules::tactics::Man;

/// An attack has to show within so many of the attacker's moves.
const MOST_MOVES: usize = 4;
/// In pieces that bear on the king, with a queen counted twice.
const LEAST_ATTACKERS: usize = 4;
/// In centipawns: an attack that wins so much, and not by material, is one for mate.
const MATING: i32 = 400;
/// Checks that bring less only keep their side in the game.
const WINNING: i32 = 50;

/// The king's neighbours, and the squares in front of them.
fn zone(king: Square, colour: Color) -> Bitboard {
    let ring = attacks::king_attacks(king).with(king);
    ring | ring.shift(colour.fold_wb(8, -8))
}

/// On the king of `colour`.
fn attackers(board: &Board, colour: Color) -> usize {
    let zone = board
        .king_of(colour)
        .map_or(Bitboard::EMPTY, |king| zone(king, colour));
    let pieces = board.by_color(!colour) & !board.pawns() & !board.kings();
    let bearing =
        Man::all(board, pieces).filter(|man| (board.attacks_from(man.square) & zone).any());
    bearing
        .map(|man| if man.role == Role::Queen { 2 } else { 1 })
        .sum()
}

pub fn is_under_attack(board: &Board, colour: Color) -> bool {
    attackers(board, colour) >= LEAST_ATTACKERS
}

fn has_queen(board: &Board, colour: Color) -> bool {
    board.by_piece(colour.queen()).any()
}

/// The king, if it stands on a wing of its first two ranks.
pub fn castled_king(board: &Board, colour: Color) -> Option<Square> {
    let king = board.king_of(colour)?;
    let is_home = king.rank().distance(colour.backrank()) <= 1;
    (is_home && !matches!(king.file(), File::D | File::E | File::F)).then_some(king)
}

/// Checks and threats of mate, or pieces that gather around the king.
pub fn attack(error: &Error, chance: Chance) -> Option<Fact> {
    let Chance { line, winner, .. } = chance;
    let plies = Vec::from_iter(chance.plies(MOST_MOVES));
    let last = *plies.last()?;
    let threatens_mate = |&ply: &usize| {
        line.positions[ply + 1].is_checkmate()
            || matches!(threat_in(&line.positions[ply + 1]), Some(Threat::Mate))
    };
    let mut blows = plies.clone();
    blows.retain(|ply| line.positions[ply + 1].is_check() || threatens_mate(ply));
    let most = plies
        .iter()
        .map(|&ply| attackers(line.board(ply + 1), !winner))
        .max()?;
    let gathers = most >= LEAST_ATTACKERS && most > attackers(line.board(0), !winner);
    let starts_at_once = blows.first() == plies.first()
        || attackers(chance.after().board(), !winner) > attackers(chance.before().board(), !winner)
        || chance.action()?.is_capture();
    let is_attack = has_queen(line.board(last + 1), winner)
        && starts_at_once
        && most > 2
        && (blows.len() > 1 || gathers && !blows.is_empty() || most > LEAST_ATTACKERS && gathers);
    let standing = if chance.stance == Stance::Misses {
        error.before()
    } else {
        -error.after()
    };
    let is_mating =
        standing >= MATING && error.loss() >= MATING && blows.iter().any(threatens_mate);
    let told = blows
        .iter()
        .copied()
        .take(2)
        .rfind(|&ply| ply <= chance.first + 4);
    let fact = chance.fact_up_to(Kind::KingAttack, told.unwrap_or(chance.first));
    let only_checks =
        standing < WINNING && plies.iter().all(|&ply| line.positions[ply + 1].is_check());
    let form = is_mating
        .then_some(Form::Mate)
        .or(only_checks.then_some(Form::Checks));
    (is_attack && (only_checks || standing >= WINNING)).then(|| fact.in_form(form))
}

/// A check that the king has to walk away from, with the queens on.
pub fn drive(chance: Chance) -> Option<Fact> {
    let flight = chance
        .answer()
        .filter(|flight| flight.role() == Role::King && !flight.is_capture())?;
    let is_driven = chance.after().is_check() && has_queen(chance.after().board(), chance.winner);
    is_driven.then(|| {
        chance
            .fact(Kind::KingAttack)
            .in_form(Form::Driven)
            .on(flight.to())
    })
}

/// Pawns advance on a castled king, from a wing on which their own king is not.
pub fn storm(chance: Chance) -> Option<Fact> {
    let board = chance.before().board();
    let king = castled_king(board, !chance.winner)?;
    let is_apart = board.king_of(chance.winner)?.file().distance(king.file()) >= 2;
    let is_storming = |&ply: &usize| {
        let action = chance.line.moves[ply];
        let is_on_the_wing = matches!(action.to().file(), File::A | File::B | File::G | File::H);
        action.role() == Role::Pawn
            && !action.is_capture()
            && is_on_the_wing
            && action.to().file().distance(king.file()) <= 2
            && advance(action.to(), chance.winner) >= 3
    };
    let pushes = Vec::from_iter(chance.plies(MOST_MOVES).filter(is_storming));
    let first = *pushes.first().filter(|&&ply| {
        ply == chance.first || pushes.len() > 1 || chance.line.moves[0].is_castle()
    })?;
    (is_apart && has_queen(board, chance.winner)).then(|| {
        chance
            .fact_up_to(Kind::KingAttack, first)
            .in_form(Form::Storm)
    })
}

pub fn weakened_shelter(error: &Error) -> Option<Fact> {
    let (action, mover, board) = (error.action(), error.mover(), error.board());
    let from = action
        .from()
        .filter(|_| action.role() == Role::Pawn && has_queen(board, !mover))?;
    if error
        .better()
        .is_some_and(|better| better.from() == Some(from))
    {
        return None;
    }
    let fact = Fact::own(Kind::WeakensKing).on(from);
    let Some(king) = castled_king(board, mover) else {
        let is_home = board.king_of(mover)? == Square::from_coords(File::E, mover.backrank());
        let opens = from.file() == File::F && from.rank().distance(mover.backrank()) == 1;
        return (is_home && opens).then(|| fact.in_form(Form::Diagonal));
    };
    let is_shelter = from.file().distance(king.file()) <= 1 && advance(from, mover) <= 2;
    // One step of the rook's pawn only makes room for the king.
    let is_slight = matches!(from.file(), File::A | File::H)
        && action.to().distance(from) == 1
        && !action.is_capture();
    (is_shelter && !is_slight).then_some(fact)
}

/// A piece leaves the squares in front of its king, and the opponent then turns to them.
pub fn removed_defender(error: &Error) -> Option<Fact> {
    let (action, mover, board) = (error.action(), error.mover(), error.board());
    let king = castled_king(board, mover)?;
    let front = zone(king, mover);
    let front =
        (front | front.shift(mover.fold_wb(8, -8))) & !Bitboard::from_rank(mover.backrank());
    let cover = |board: &Board, square| (board.attacks_from(square).with(square) & front).count();
    let from = action
        .from()
        .filter(|_| matches!(action.role(), Role::Knight | Role::Bishop | Role::Queen))?;
    let leaves =
        from.distance(king) <= 2 && cover(error.played.board(1), action.to()) < cover(board, from);
    let chance = error.allowed();
    let is_felt = attack(error, chance).or_else(|| storm(chance)).is_some();
    let man = Man::at(board, from)?;
    (leaves && is_felt && error.better()?.from() != Some(from))
        .then(|| Fact::own(Kind::RemovesDefender).about([man]))
}

pub fn lost_castling(error: &Error) -> Option<Fact> {
    let (action, mover) = (error.action(), error.mover());
    let could = CastlingSide::ALL
        .iter()
        .any(|&side| error.start().castles().has(mover, side));
    let walks = action.role() == Role::King && !action.is_castle();
    let keeps = error
        .better()
        .is_some_and(|better| better.role() != Role::King || better.is_castle());
    (could && walks && keeps && has_queen(error.board(), !mover))
        .then(|| Fact::own(Kind::LosesCastling))
}

pub fn missed_castling(error: &Error) -> Option<Fact> {
    let is_missed = error.better()?.is_castle() && !error.action().is_castle();
    is_missed.then(|| error.missed().fact(Kind::Castling))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    const CASTLED: &str = "rnbq1rk1/ppp1ppbp/3p1np1/8/2BPP3/2N1BP2/PPP3PP/R2QK1NR b KQ - 2 6";
    const ITALIAN: &str = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 5";

    #[test]
    fn what_endangers_a_king_is_named() {
        let castled = |rest| format!("{CASTLED} | {rest} | Nc6");
        check(
            removed_defender,
            "takes a defender away",
            &castled("Ne8 h4 c6 h5"),
            &castled("Nbd7 h4 c6 h5"),
        );
        check(
            |error| storm(error.allowed()),
            "with pawns, starting 7. h4",
            &castled("a6 h4 c6"),
            &castled("a6 a4 c6"),
        );
        check(
            weakened_shelter,
            "pawns that shelter",
            &castled("g5"),
            &castled("h6"),
        );
        let italian = |rest| format!("{ITALIAN} | {rest}");
        check(
            lost_castling,
            "gives up castling",
            &italian("Kf1 | d3"),
            &italian("O-O | d3"),
        );
        check(
            missed_castling,
            "should have castled",
            &italian("a3 | O-O"),
            &italian("a3 | d3"),
        );
        check(
            |error| drive(error.missed()),
            "driven Black's king",
            &italian("a3 | Bxf7+ Ke7"),
            &italian("a3 | Bxf7+ Kxf7"),
        );
        let trap = "r1b1kbnr/pppp1ppp/8/4N1q1/2BnP3/8/PPPP1PPP/RNBQK2R w KQkq - 1 5";
        check(
            |error| attack(error, error.allowed()),
            "mating attack with 5... Qxg2",
            &format!("{trap} | Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3# | Bxf7+ | 0 | -600"),
            &format!("{trap} | Nxf7 Qh5 Nxh8 Qxd1+ Kxd1 | Bxf7+ | 0 | -600"),
        );
    }
}
