//! Even trades that help the wrong side.

use shakmaty::{Board, Role};

use super::error::Error;
use super::fact::{Fact, Form, Kind};
use super::king::is_under_attack;
use super::pieces::advance;
use crate::chess::rules::material::{lead, value};
use crate::chess::rules::tactics::{Man, Sequence};

/// In pawns.
const CLEAR_LEAD: i32 = 2;

pub fn is_pawn_ending(board: &Board) -> bool {
    board.occupied() == board.pawns() | board.kings()
}

/// The error trades pieces, where the better move does not take there.
pub fn wrong(error: &Error) -> Option<Fact> {
    let (action, mover, board) = (error.action(), error.mover(), error.board());
    let (own, taken) = (Man::at(board, action.from()?)?, action.capture()?);
    let is_even = value(own.role) == value(taken);
    let takes_back = error
        .last
        .is_some_and(|last| last.is_capture() && last.to() == action.to());
    if !error.is_trade() || !is_even || takes_back || error.better()?.to() == action.to() {
        return None;
    }
    let (reply, after) = (error.reply()?, error.played.board(2));
    let had_pair = board.by_piece(mover.bishop()).more_than_one();
    let form = match own.role {
        _ if own.role != Role::Pawn && is_pawn_ending(after) => Some(Form::Ending),
        _ if own.role != Role::Pawn && lead(board, mover) <= -CLEAR_LEAD => {
            return Some(Fact::own(Kind::TradesWhenBehind).on(action.to()));
        }
        Role::Queen if is_under_attack(board, !mover) => Some(Form::Attacking),
        Role::Bishop if had_pair && taken == Role::Knight => Some(Form::Pair),
        _ if !matches!(reply.role(), Role::Pawn | Role::King)
            && advance(reply.from()?, !mover) == 0
            && advance(reply.to(), !mover) > 0 =>
        {
            Some(Form::Helps)
        }
        Role::Pawn => return None,
        _ => None,
    };
    Some(
        Fact::own(Kind::WrongTrade)
            .about([own])
            .on(action.to())
            .in_form(form),
    )
}

/// The better move stands where it is taken, and the taker goes too.
pub fn offered(error: &Error) -> Option<Fact> {
    let &[offer, capture, recapture, ..] = &error.best.moves[..] else {
        return None;
    };
    let taker = Man::at(error.board(), capture.from()?)?;
    let is_trade = !offer.is_capture()
        && capture.to() == offer.to()
        && recapture.to() == offer.to()
        && taker.role != Role::Pawn
        && value(taker.role) == value(offer.role());
    is_trade.then(|| {
        error
            .missed()
            .fact(Kind::Trade)
            .about([taker])
            .in_form(Form::Offered)
    })
}

/// The reply gives a knight for one of the mover's two bishops, which the better move keeps.
pub fn lost_bishop(error: &Error) -> Option<Fact> {
    let (reply, bishops) = (error.reply()?, |board: &Board| {
        board.by_piece(error.mover().bishop()).more_than_one()
    });
    let is_trade =
        reply.role() == Role::Knight && reply.capture() == Some(Role::Bishop) && !error.is_trade();
    let keeps_both = bishops(error.best.board(error.best.moves.len().min(4)));
    let bishop = Man::at(error.played.board(1), reply.to());
    (is_trade && keeps_both).then(|| {
        error
            .allowed()
            .fact(Kind::Trade)
            .about(bishop)
            .in_form(Form::Pair)
    })
}

/// The queens come off in the refutation, where the mover's was part of an attack.
pub fn allowed(error: &Error) -> Option<Fact> {
    let first_without_queens = |line: &Sequence| {
        (0..=line.moves.len().min(6)).find(|&plies| line.board(plies).queens().is_empty())
    };
    let plies = first_without_queens(&error.played).filter(|&plies| plies > 1)?;
    let (board, mover) = (error.board(), error.mover());
    let (queen, king) = (
        board.by_piece(mover.queen()).first()?,
        board.king_of(!mover)?,
    );
    let matters = is_under_attack(board, !mover) || queen.distance(king) <= 3;
    (matters && !error.is_trade() && first_without_queens(&error.best).is_none())
        .then(|| error.allowed().fact_up_to(Kind::Trade, plies - 1))
}

/// The better move trades pieces.
pub fn missed(error: &Error) -> Option<Fact> {
    let chance = error.missed();
    let (better, answer) = (chance.action()?, chance.answer()?);
    let taken = Man::at(error.board(), better.to()).filter(|_| better.is_capture())?;
    let is_trade = answer.to() == better.to()
        && taken.role != Role::Pawn
        && value(taken.role) == value(better.role());
    let form = (lead(error.board(), error.mover()) >= CLEAR_LEAD).then_some(Form::Ahead);
    (is_trade && error.action().to() != better.to())
        .then(|| chance.fact(Kind::Trade).about([taken]).in_form(form))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    #[test]
    fn a_trade_is_judged_by_who_is_ahead() {
        let row =
            |knights, rest| format!("2rr2k1/{knights}/8/8/8/8/5PPP/2RR2K1 w - - 0 20 | {rest}");
        let bishops = |rest| {
            format!("r1b2rk1/p4ppp/2p2n2/2b5/2N5/2PB4/PP3PPP/R1B1K2R w KQ - 1 14 | O-O | {rest}")
        };
        check(
            offered,
            "a trade for the bishop on c5",
            &bishops("Be3 Bxe3 Nxe3"),
            &bishops("Be3 Be7 Kd2"),
        );
        let pair = |rest| {
            format!(
                "2kr3r/pp3ppp/2qb1n2/2p2b2/2N1p3/1P2P1P1/PBP2PBP/R3QRK1 b - - 2 14 | Kb8 Nxd6 Qxd6 | {rest}"
            )
        };
        check(
            lost_bishop,
            "a knight for the bishop on d6",
            &pair("Bc7 Rd1"),
            &pair("h5 Nxd6+"),
        );
        let attack = |rest| {
            format!(
                "r2q1r1k/p5n1/2pP1nQ1/8/2P2P1P/2N5/PP3P2/2KR3R w - - 1 24 | c5 Qd7 Rhe1 {rest} | Rhe1 | 380 | 270"
            )
        };
        check(
            allowed,
            "trade queens",
            &attack("Qf5 Qxf5 Nxf5"),
            &attack("Qf5 Qg2 Nh7"),
        );
        let (behind, ahead) = ("n4ppp", "8");
        check(
            wrong,
            "behind in material",
            &row(behind, "Rxd8+ Rxd8 | Kf1"),
            &row(behind, "Kf1 Rxd1+ | h3"),
        );
        check(
            missed,
            "ahead in material",
            &row(ahead, "h3 | Rxd8+ Rxd8"),
            &row(ahead, "h3 | Kf1 Rxd1+"),
        );
    }
}
