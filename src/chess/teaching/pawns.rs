//! The centre, pawn breaks, weak pawns and passed ones.

use shakmaty::{Bitboard, Board, Color, File, Position, Role, Square, attacks};

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use super::king::castled_king;
use super::pieces::advance;
use crate::chess::rules::material::value;

/// A passed pawn counts from so many ranks on.
const FAR_ADVANCED: u32 = 4;
/// It has to appear within so many of its side's moves.
const MOST_MOVES: usize = 3;
/// A pawn structure is judged after so many plies.
const SETTLED_PLIES: usize = 3;

pub fn is_passed(board: &Board, pawn: Square, colour: Color) -> bool {
    !board.by_piece((!colour).pawn()).into_iter().any(|enemy| {
        advance(enemy, colour) > advance(pawn, colour) && enemy.file().distance(pawn.file()) <= 1
    })
}

/// A pawn goes to one of the four centre squares, or takes on the other side's there.
pub fn centre(error: &Error, chance: Chance) -> Option<Fact> {
    let pawn = chance
        .moved_man()
        .filter(|man| man.role == Role::Pawn && !error.is_in_ending())?;
    let others = chance.after().board().by_piece((!pawn.colour).pawn());
    let challenges =
        (attacks::pawn_attacks(pawn.colour, pawn.square) & others & Bitboard::CENTER).any();
    let is_central =
        Bitboard::CENTER.contains(pawn.square) || challenges && chance.stance == Stance::Misses;
    let is_quiet = !chance.action()?.is_capture();
    let is_new = match chance.stance {
        Stance::Misses => {
            error.action().role() != Role::Pawn || !Bitboard::CENTER.contains(error.action().to())
        }
        _ => error.best.moves.get(1).copied() != chance.action(),
    };
    (is_central && is_quiet && is_new).then(|| chance.fact(Kind::Centre))
}

/// The first move offers to trade pawns.
pub fn pawn_break(error: &Error, chance: Chance) -> Option<Fact> {
    let pawn = chance
        .moved_man()
        .filter(|man| man.role == Role::Pawn && !error.is_in_ending())?;
    let others = chance.after().board().by_piece((!pawn.colour).pawn());
    let is_break = (attacks::pawn_attacks(pawn.colour, pawn.square) & others).any();
    (is_break && !chance.action()?.is_capture()).then(|| chance.fact(Kind::PawnBreak))
}

/// The better move pushes a pawn of the middle files, and it stays there.
pub fn space(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    let pawn = chance
        .moved_man()
        .filter(|man| man.role == Role::Pawn && !error.is_in_ending())?;
    let is_forward =
        (File::C..=File::F).contains(&pawn.square.file()) && advance(pawn.square, pawn.colour) >= 3;
    (is_forward && !chance.action()?.is_capture() && chance.answer()?.to() != pawn.square)
        .then(|| chance.fact(Kind::Space))
}

/// The error and its answer take a pawn each, and leave the opponent a file at the mover's king.
pub fn opened_file(error: &Error) -> Option<Fact> {
    let (mover, reply) = (error.mover(), error.reply().filter(|_| error.is_trade())?);
    let (king, board) = (castled_king(error.board(), mover)?, error.played.board(2));
    let files = [reply, error.action()]
        .into_iter()
        .filter(|action| action.role() == Role::Pawn)
        .filter_map(|action| action.from());
    let is_open = |from: &Square| {
        (board.by_piece((!mover).pawn()) & Bitboard::from_file(from.file())).is_empty()
    };
    let is_near = |from: &Square| {
        from.file().distance(king.file()) <= 2 && !matches!(from.file(), File::D | File::E)
    };
    let opened = files.filter(is_near).find(is_open)?;
    board
        .by_piece((!mover).queen())
        .any()
        .then(|| Fact::own(Kind::WeakensKing).in_form(Form::Opens).on(opened))
}

fn doubled(board: &Board, colour: Color) -> usize {
    let on = |file| (board.by_piece(colour.pawn()) & Bitboard::from_file(file)).count();
    File::ALL
        .into_iter()
        .map(|file| on(file).saturating_sub(1))
        .sum()
}

fn isolated(board: &Board, colour: Color) -> Bitboard {
    let pawns = board.by_piece(colour.pawn());
    let is_alone = |pawn: &Square| {
        !pawns
            .into_iter()
            .any(|other| other.file().distance(pawn.file()) == 1)
    };
    pawns.into_iter().filter(is_alone).collect()
}

/// The reply is a trade that leaves the mover's pawns worse than the better line does.
pub fn weakened(error: &Error) -> Option<Fact> {
    let mover = error.mover();
    let (reply, retake) = (error.reply()?, *error.played.moves.get(2)?);
    if reply
        .capture()
        .is_none_or(|taken| value(taken) < value(reply.role()))
        || retake.to() != reply.to()
    {
        return None;
    }
    let after = error.played.board(SETTLED_PLIES);
    let others = [
        error.board(),
        error.best.board(error.best.moves.len().min(SETTLED_PLIES)),
    ];
    let fact = Fact::own(Kind::WeakensPawns).along(&error.played, SETTLED_PLIES);
    if opens_shelter(error.allowed()) {
        return Some(fact.in_form(Form::Shelter).on(retake.to()));
    }
    if error
        .played
        .moves
        .get(SETTLED_PLIES)
        .is_some_and(|next| next.to() == retake.to())
    {
        return None;
    }
    if others
        .iter()
        .all(|other| doubled(other, mover) < doubled(after, mover))
    {
        return Some(fact.on(retake.to()));
    }
    let is_worse = others
        .iter()
        .all(|other| isolated(other, mover).count() < isolated(after, mover).count());
    let weak = (isolated(after, mover) & !isolated(error.board(), mover)).first()?;
    (is_worse && !is_passed(after, weak, mover)).then(|| fact.in_form(Form::Isolated).on(weak))
}

/// The first move is taken back by a pawn from in front of its castled king.
fn opens_shelter(chance: Chance) -> bool {
    let king = castled_king(chance.before().board(), !chance.winner);
    let retake = chance
        .action()
        .zip(chance.answer())
        .filter(|(action, retake)| {
            action.is_capture() && retake.to() == action.to() && retake.role() == Role::Pawn
        });
    let from = retake.and_then(|(_, retake)| retake.from());
    let has_queen = chance
        .before()
        .board()
        .by_piece(chance.winner.queen())
        .any();
    has_queen
        && king.zip(from).is_some_and(|(king, from)| {
            from.distance(king) == 1 && matches!(from.file(), File::B | File::G)
        })
}

pub fn missed_damage(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    opens_shelter(chance).then(|| chance.fact_up_to(Kind::Trade, 1).in_form(Form::Shelter))
}

/// A passed pawn runs, or the line makes one.
pub fn passed(error: &Error, chance: Chance) -> Option<Fact> {
    let Chance { line, winner, .. } = chance;
    let runs = |&ply: &usize| {
        let action = line.moves[ply];
        action.role() == Role::Pawn
            && (FAR_ADVANCED - u32::from(error.is_in_ending())..7)
                .contains(&advance(action.to(), winner))
            && is_passed(line.board(ply + 1), action.to(), winner)
            && line
                .moves
                .iter()
                .skip(ply + 1)
                .step_by(2)
                .take(3)
                .all(|answer| answer.to() != action.to())
    };
    let by_pawns = chance
        .plies(MOST_MOVES)
        .take_while(|&ply| line.moves[ply].role() == Role::Pawn);
    let ply = by_pawns.into_iter().find(runs)?;
    let was_passed = is_passed(line.board(chance.first), chance.action()?.from()?, winner);
    let fact = chance
        .fact_up_to(Kind::PassedPawn, ply)
        .on(line.moves[ply].to());
    (was_passed || error.is_in_ending()).then(|| fact.in_form((!was_passed).then_some(Form::Made)))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn what_the_pawns_do_is_named() {
        let row = |rest| {
            format!("r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3 | {rest}")
        };
        check(
            |error| centre(error, error.allowed()),
            "takes over the centre with 4. d4",
            &row("h6 d4 | Nf6 O-O"),
            &row("h6 d4 | Nf6 d4"),
        );
        check(
            |error| centre(error, error.missed()),
            "d5 would have fought",
            &row("h6 | d5"),
            &row("h6 | d6"),
        );
        check(
            |error| pawn_break(error, error.missed()),
            "f5 was the pawn break",
            &row("h6 | f5"),
            &row("h6 | f6"),
        );
        check(
            weakened,
            "doubled pawns",
            &row("h6 Bxc6 dxc6 | Nge7"),
            &row("Nge7 Bxc6 Nxc6 | Nf6"),
        );
        check(
            space,
            "f5 would have gained space",
            &row("h6 | f5 d3"),
            &row("h6 | f5 exf5"),
        );
        let long = |rest| {
            format!(
                "r1bqk2r/3nbp2/p1p1pn1p/1p1p2p1/2PP4/1QNBP1B1/PP3PPP/2KR2NR w kq - 0 11 | {rest} | c5"
            )
        };
        check(
            opened_file,
            "opens a file near White's king",
            &long("cxb5 axb5"),
            &long("cxd5 exd5"),
        );
        let castled = |rest| {
            format!("r2q1rk1/pp1n1ppp/5n2/2pP3b/2B5/1QP1BN1P/P4PP1/R4RK1 b - - 2 13 | b6 | {rest}")
        };
        check(
            missed_damage,
            "broken up the pawns in front of White's king",
            &castled("Bxf3 gxf3"),
            &castled("Bg6 Nh4"),
        );
        let ending = |pawns| format!("6k1/{pawns}/8/P7/8/8/8/6K1 w - - 0 40 | Kf1 | a6");
        check(
            |error| passed(error, error.missed()),
            "pushed the passed pawn",
            &ending("7p"),
            &ending("1p6"),
        );
    }
}
