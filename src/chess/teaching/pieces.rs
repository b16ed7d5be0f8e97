//! Development, and pieces that are in or out of play.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind};
use crate::chess::rules::tactics::Man;

/// With no more safe squares a piece is out of play.
const FEW_SQUARES: usize = 2;
/// With so many more it has become more active.
const MORE_SQUARES: usize = 3;

fn is_minor(role: Role) -> bool {
    matches!(role, Role::Knight | Role::Bishop)
}

fn undeveloped(board: &Board, colour: Color) -> Bitboard {
    let minors = board.by_color(colour) & (board.knights() | board.bishops());
    minors & Bitboard::from_rank(colour.backrank())
}

/// The squares that he can go to and that no pawn attacks.
fn mobility(board: &Board, man: Man) -> usize {
    let pawns = board.by_piece((!man.colour).pawn()).into_iter();
    let attacked = pawns.fold(Bitboard::EMPTY, |all, pawn| {
        all | attacks::pawn_attacks(!man.colour, pawn)
    });
    (board.attacks_from(man.square) & !board.by_color(man.colour) & !attacked).count()
}

/// Ranks from his own end, from 0.
pub fn advance(square: Square, colour: Color) -> u32 {
    square.rank().distance(colour.backrank())
}

fn develops(error: &Error, action: shakmaty::Move) -> bool {
    action
        .from()
        .is_some_and(|from| undeveloped(error.board(), error.mover()).contains(from))
}

pub fn missed_development(error: &Error) -> Option<Fact> {
    let is_missed = develops(error, error.better()?)
        && !develops(error, error.action())
        && !error.action().is_castle();
    let is_early =
        error.is_in_opening() || undeveloped(error.board(), error.mover()).more_than_one();
    (is_missed && is_early && !error.is_in_ending()).then(|| error.missed().fact(Kind::Development))
}

/// The queen comes out, or a piece moves again, while the others are at home.
pub fn lost_time(error: &Error) -> Option<Fact> {
    let (action, mover, board) = (error.action(), error.mover(), error.board());
    let man = Man::at(board, action.from()?)?;
    let at_home = undeveloped(board, mover).count();
    let is_free =
        !action.is_capture() && !man.is_in_danger(board) && error.better()?.from() != action.from();
    let kind = match man.role {
        _ if !is_free || !error.is_in_opening() => return None,
        Role::Queen
            if at_home >= 3
                && advance(man.square, mover) == 0
                && advance(action.to(), mover) > 1 =>
        {
            Kind::EarlyQueen
        }
        role if (is_minor(role) || role == Role::Queen)
            && at_home >= 2
            && advance(man.square, mover) > 0 =>
        {
            Kind::LosesTime
        }
        _ => return None,
    };
    Some(Fact::own(kind).about([man]))
}

/// The move takes a knight's usual square, or stands in the way of a bishop or a centre pawn.
pub fn blocked(error: &Error) -> Option<Fact> {
    let (action, mover, board) = (error.action(), error.mover(), error.board());
    if action.is_capture() || action.is_castle() || !error.is_in_opening() {
        return None;
    }
    let (to, after) = (action.to(), error.played.board(1));
    let fact = |man| Fact::own(Kind::BlocksPiece).about([man]);
    let home = undeveloped(after, mover);
    let knight = Man::all(after, home & after.knights()).find(|knight| {
        to.file() == File::F
            && advance(to, mover) == 2
            && attacks::knight_attacks(knight.square).contains(to)
    });
    if let Some(knight) = knight {
        return Some(fact(knight).in_form(Form::Square));
    }
    let bishops = after.by_piece(mover.bishop()).without(to);
    let is_shut =
        |&bishop: &Man| mobility(after, bishop) <= 1 && mobility(board, bishop) > MORE_SQUARES;
    let behind = to
        .offset(mover.fold_wb(-8, 8))
        .and_then(|square| Man::at(after, square));
    let pawn = behind.filter(|man| {
        man.role == Role::Pawn
            && man.colour == mover
            && advance(man.square, mover) == 1
            && matches!(to.file(), File::D | File::E)
    });
    pawn.or_else(|| Man::all(after, bishops).find(is_shut))
        .map(fact)
}

/// A piece goes to the edge or backwards, and has hardly a move there.
pub fn misplaced(error: &Error) -> Option<Fact> {
    let action = error.action();
    let before = Man::at(error.board(), action.from()?)
        .filter(|man| is_minor(man.role) && !action.is_capture())?;
    let moved = Man::at(error.played.board(1), action.to())?;
    let is_on_edge = matches!(moved.square.file(), File::A | File::H)
        || advance(moved.square, moved.colour) == 0;
    let squares = mobility(error.played.board(1), moved);
    let is_out = is_on_edge
        && squares <= FEW_SQUARES
        && squares < mobility(error.board(), before).max(FEW_SQUARES + 1);
    is_out.then(|| Fact::own(Kind::MisplacesPiece).about([moved]))
}

/// The reply is a pawn's move that leaves a bishop without squares.
pub fn shut_in(error: &Error) -> Option<Fact> {
    let chance = error.allowed();
    let pawn = chance.moved_man().filter(|man| man.role == Role::Pawn)?;
    let plies = chance.line.moves.len().min(3);
    let board = chance.line.board(plies);
    let near = Man::all(board, board.by_piece(error.mover().bishop()))
        .filter(|man| man.square.distance(pawn.square) <= 2);
    let bishop = near.min_by_key(|&man| mobility(board, man))?;
    let bishops = (board.bishops() | error.board().bishops())
        & attacks::king_attacks(bishop.square).with(bishop.square);
    let is_in_its_way = (attacks::bishop_attacks(pawn.square, Bitboard::EMPTY) & bishops).any();
    let is_shut = is_in_its_way
        && mobility(board, bishop) <= 1
        && Man::at(board, pawn.square) == Some(pawn)
        && !error.reply()?.is_capture();
    let fact = chance.fact(Kind::ShutIn).about([bishop]);
    // A bishop that retreats is named by its new square, so the line has to take it there.
    let has_retreated = Man::at(error.played.board(1), bishop.square) != Some(bishop);
    is_shut.then(|| match has_retreated {
        true => fact.along(chance.line, plies),
        false => fact,
    })
}

/// A piece settles deep in the other side's half.
pub fn invasion(chance: Chance) -> Option<Fact> {
    let (action, man) = (chance.action()?, chance.moved_man()?);
    let least = if man.role == Role::Knight { 4 } else { 5 };
    let is_deep =
        advance(man.square, man.colour) >= least && advance(action.from()?, man.colour) < least;
    let is_piece =
        matches!(man.role, Role::Knight | Role::Rook | Role::Queen) && !action.is_capture();
    let stays = chance
        .answer()
        .is_none_or(|answer| answer.to() != man.square);
    (is_deep && is_piece && stays).then(|| chance.fact(Kind::Invasion).on(man.square))
}

pub fn open_file(chance: Chance) -> Option<Fact> {
    let (better, rook) = (
        chance.action()?,
        chance.moved_man().filter(|man| man.role == Role::Rook)?,
    );
    let from = better
        .from()
        .filter(|_| !better.is_capture() && !better.is_castle())?;
    let seventh = rook.colour.relative_rank(Rank::Seventh);
    let fact = chance.fact(Kind::OpenFile).on(rook.square);
    if rook.square.rank() == seventh && from.rank() != seventh {
        return Some(fact.in_form(Form::Seventh));
    }
    let is_open = |file| (chance.before().board().pawns() & Bitboard::from_file(file)).is_empty();
    let board = chance.after().board();
    let partners = board.attacks_from(rook.square)
        & board.by_piece(rook.colour.rook())
        & Bitboard::from_file(rook.square.file());
    if partners.any() && from.file() != rook.square.file() {
        return Some(fact.in_form(Form::Doubled));
    }
    (is_open(rook.square.file()) && !is_open(from.file())).then_some(fact)
}

/// The better move is a pawn's, and a bishop that is still at home uses the room.
pub fn freed_bishop(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    let from = chance
        .action()
        .filter(|action| action.role() == Role::Pawn && !action.is_capture())?
        .from()?;
    let mut moves = chance.plies(3).map(|ply| chance.line.moves[ply]);
    let uses_it = |action: &shakmaty::Move| {
        action.role() == Role::Bishop
            && develops(error, *action)
            && action.from().is_some_and(|home| {
                attacks::between(home, action.to())
                    .with(action.to())
                    .contains(from)
            })
    };
    let bishop = Man::at(error.board(), moves.find(uses_it)?.from()?);
    Some(
        chance
            .fact(Kind::Development)
            .about(bishop)
            .in_form(Form::Opens),
    )
}

pub fn central_piece(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    let better = chance.action().filter(|better| {
        !matches!(better.role(), Role::Pawn | Role::King) && !better.is_capture()
    })?;
    let is_central = Bitboard::CENTER.contains(better.to()) && chance.answer()?.to() != better.to();
    let man = Man::at(error.board(), better.from()?);
    is_central.then(|| {
        chance
            .fact(Kind::ActivePiece)
            .about(man)
            .in_form(Form::Square)
    })
}

pub fn active_piece(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    let (better, moved) = (chance.action()?, chance.moved_man()?);
    let man = Man::at(error.board(), better.from()?)
        .filter(|man| !matches!(man.role, Role::Pawn | Role::King))?;
    let is_better =
        mobility(chance.after().board(), moved) >= mobility(error.board(), man) + MORE_SQUARES;
    (is_better && !better.is_capture() && better.from() != error.action().from())
        .then(|| chance.fact(Kind::ActivePiece).about([man]))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn the_principles_of_the_opening_are_named() {
        let row = |rest| {
            format!("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3 | {rest}")
        };
        check(
            missed_development,
            "would have developed",
            &row("a3 | Nf3"),
            &row("Nc3 | Nf3"),
        );
        check(
            lost_time,
            "queen out too early",
            &row("Qg4 | Nf3"),
            &row("Qe2 | Nf3"),
        );
        check(
            lost_time,
            "same piece again",
            &row("Bd5 | Nf3"),
            &row("Bd5 | Bb3"),
        );
        check(
            blocked,
            "best square away from the knight on g1",
            &row("f3 | Nf3"),
            &row("f4 | Nf3"),
        );
        check(
            blocked,
            "blocks the pawn on d2",
            &row("Bd3 | Nf3"),
            &row("Bb3 | Nf3"),
        );
        check(
            |error| invasion(error.allowed()),
            "gets a piece to a strong square",
            &row("a3 Nd4 c3 | Nf3"),
            &row("a3 Nf6 c3 | Nf3"),
        );
    }

    #[test]
    fn a_piece_in_or_out_of_play_is_named() {
        let row = |rest| {
            format!("3q1rk1/1bp2pp1/1pn1pb1p/1PPp4/3P4/2NBPN2/5PPP/Q3K2R b K - 0 15 | {rest}")
        };
        check(
            shut_in,
            "shuts in the bishop on a8",
            &row("Na5 c6 Ba8 | Nb4"),
            &row("Na5 O-O Ba8 | Nb4"),
        );
        check(
            misplaced,
            "The knight on b8 is out of play",
            &row("Nb8 | Nb4"),
            &row("Ne7 | Nb4"),
        );
        let open = |rest| {
            format!("rnbqkb1r/4pppp/p4n2/3P4/2B5/2N2N2/PP3PPP/R1BQK2R b KQkq - 2 10 | Bg4 | {rest}")
        };
        check(
            freed_bishop,
            "opened the way for the bishop on f8",
            &open("g6 O-O Bg7"),
            &open("g6 O-O Bb7"),
        );
        check(
            central_piece,
            "a strong square in the centre",
            &open("Ne4 O-O"),
            &open("Ne4 Nxe4"),
        );
        let rook = |rest| format!("6k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 20 | h3 | {rest}");
        check(
            |error| open_file(error.missed()),
            "on an open file",
            &rook("Rd1"),
            &rook("Rb1"),
        );
        check(
            active_piece,
            "the rook on a1 to a more active square",
            &rook("Rd1"),
            &rook("Rb1"),
        );
    }
}
