//! Why a move works, where no motif bears fruit within the engine's line.

use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position, Role, attacks};

use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, Stance};
use super::threats::{Threat, threat_in};
use crate::chess::game::{after, after_move};
use crate::chess::rules::material::lead;
use crate::chess::rules::tactics::{Man, Sequence, exchange};

/// The pieces that the side which has just moved could take with profit, the dearest first.
fn targets(position: &VariantPosition) -> Vec<Man> {
    let board = position.board();
    let mut men = match after(position, None) {
        Some(passed) => {
            let captures = passed.capture_moves().into_iter();
            let sound = captures.filter(|&capture| exchange(&passed, capture) > 0);
            Vec::from_iter(sound.filter_map(|capture| Man::at(board, capture.to())))
        }
        None => Man::all(board, position.us())
            .filter(|man| man.role == Role::King || man.is_in_danger(board))
            .collect(),
    };
    men.retain(|man| man.role != Role::Pawn);
    men.sort_by_key(|man| (std::cmp::Reverse(man.importance()), man.square));
    men.dedup();
    men
}

/// One of the winner's first two moves leaves two pieces attacked, and is not simply taken.
fn double_attack(chance: Chance) -> Option<Fact> {
    let line = chance.line;
    chance.plies(2).find_map(|ply| {
        let (action, men) = (line.moves[ply], targets(&line.positions[ply + 1]));
        let is_taken = line
            .moves
            .get(ply + 1)
            .is_some_and(|answer| answer.to() == action.to());
        let is_new = men.iter().any(|man| {
            man.role != Role::King && man.attackers(line.board(ply + 1)).contains(action.to())
        });
        (men.len() > 1 && is_new && !is_taken).then(|| {
            chance
                .fact_up_to(Kind::DoubleAttack, ply)
                .about(men.into_iter().take(2))
        })
    })
}

fn mate_threat(chance: Chance) -> Option<Fact> {
    let action = chance.action()?;
    let is_taken = chance
        .answer()
        .is_some_and(|answer| answer.to() == action.to());
    (!is_taken && matches!(threat_in(chance.after())?, Threat::Mate))
        .then(|| chance.fact(Kind::MateThreat))
}

/// One of the winner's first two moves attacks a piece that has no safe square.
fn trap(chance: Chance) -> Option<Fact> {
    chance.plies(2).find_map(|ply| {
        let position = &chance.line.positions[ply + 1];
        let attacked = position.board().attacks_from(chance.line.moves[ply].to()) & position.us();
        let trapped = Man::all(position.board(), attacked).find(|man| man.is_trapped(position))?;
        let flees = chance.line.moves.get(ply + 1)?.from() == Some(trapped.square);
        flees.then(|| chance.fact_up_to(Kind::TrappedPiece, ply).about([trapped]))
    })
}

/// The first move attacks a greater man, behind whom another could be taken with profit.
fn line_up(chance: Chance) -> Option<Fact> {
    let attacker = chance.moved_man().filter(|man| man.is_long_range())?;
    let board = chance.after().board();
    let others = board.by_color(!chance.winner) & !board.pawns();
    let is_greater = |man: &Man| man.importance() > attacker.importance();
    let mut fronts =
        Man::all(board, board.attacks_from(attacker.square) & others).filter(is_greater);
    let men = fronts.find_map(|front| {
        let through = attacks::attacks(
            attacker.square,
            attacker.role.of(chance.winner),
            board.occupied().without(front.square),
        );
        let is_behind =
            |back: &Man| attacks::between(attacker.square, back.square).contains(front.square);
        let back = Man::all(board, through & others)
            .filter(is_behind)
            .find(|back| {
                is_greater(back)
                    || chance
                        .plies(2)
                        .any(|ply| chance.line.moves[ply].to() == back.square)
            })?;
        Some([front, back])
    })?;
    (chance.answer()?.to() != attacker.square).then(|| chance.fact(Kind::LineUp).about(men))
}

/// What the winner's first moves threaten.
pub fn threat(chance: Chance) -> Option<Fact> {
    mate_threat(chance)
        .or_else(|| double_attack(chance))
        .or_else(|| trap(chance))
        .or_else(|| line_up(chance))
}

/// A capture that seems to refute the first move, and that the engine does not play.
pub fn obvious_answer(chance: Chance) -> Option<Move> {
    let (action, answer) = (chance.action()?, chance.answer());
    let position = chance.after();
    let captures = position
        .capture_moves()
        .into_iter()
        .filter(|capture| capture.to() == action.to());
    let capture = captures.max_by_key(|&capture| exchange(position, capture))?;
    let is_declined = answer.is_none_or(|answer| answer.to() != action.to());
    (is_declined && exchange(position, capture) > 0).then_some(capture)
}

/// `sequel` is the engine's play after the obvious `answer`.
pub fn poison(chance: Chance, answer: Move, sequel: Vec<Move>) -> Option<Fact> {
    let moves = chance.line.moves[..=chance.first]
        .iter()
        .copied()
        .chain([answer])
        .chain(sequel);
    let line = Sequence::new(&chance.line.positions[0], moves);
    let (blow, plies) = (chance.first + 2, line.moves.len());
    let fact = Fact::new(chance.stance, Kind::Poison).on(answer.to());
    if line.positions[plies].is_checkmate() && line.positions[plies].turn() != chance.winner {
        return Some(fact.along(&line, blow + 1).in_form(Form::Mate));
    }
    let lead_after = |plies| lead(line.board(plies), chance.winner);
    let settled = lead_after(line.end_of_exchange(plies.min(blow + 3)));
    let is_punished = settled > lead_after(blow.min(plies)) && settled >= lead_after(chance.first);
    is_punished.then(|| fact.along(&line, blow + 1))
}

/// The error stops guarding a square, or opens a line, that the opponent then uses.
pub fn lost_control(error: &Error) -> Option<Fact> {
    let (action, chance) = (error.action(), error.allowed());
    let from = action
        .from()
        .filter(|_| !action.is_castle() && !error.is_trade())?;
    let after = error.played.board(1);
    let given_up =
        error.board().attacks_from(from) & !after.attacks_from(action.to()).with(action.to());
    let is_anyway = |used: Move| {
        error
            .best
            .moves
            .iter()
            .skip(1)
            .step_by(2)
            .take(3)
            .any(|&other| other == used)
    };
    let is_kept = error.better()?.from() != Some(from);
    chance.plies(3).find_map(|ply| {
        let used = error.played.moves[ply];
        let fact = Fact::own(Kind::LosesControl).along(&error.played, ply + 1);
        let is_first = ply == chance.first;
        let was_safe = || {
            after_null(error, used).is_none_or(|passed| {
                exchange(&passed, used) < 0
                    || !is_first
                    || used.is_capture() && exchange(&passed, used) == 0
                    || used.role() == Role::Pawn
            })
        };
        if is_anyway(used) || used.is_castle() {
            None
        } else if is_first && is_kept && attacks::between(used.from()?, used.to()).contains(from) {
            Some(fact.on(from).in_form(Form::Opens))
        } else if !given_up.contains(used.to()) || !was_safe() {
            None
        } else if let Some(victim) = Man::at(error.board(), used.to())
            .filter(|man| man.colour == error.mover() && used.is_capture())
        {
            (exchange(&error.played.positions[ply], used) > 0
                && error
                    .played
                    .moves
                    .get(ply + 1)
                    .is_none_or(|answer| answer.to() != used.to()))
            .then(|| fact.about([victim]).in_form(Form::Unguarded))
        } else {
            (is_first && is_kept).then(|| fact.on(used.to()))
        }
    })
}

/// The position if the mover had passed, provided that the opponent could play `used` in it.
fn after_null(error: &Error, used: Move) -> Option<VariantPosition> {
    after(error.start(), None).filter(|passed| passed.is_legal(used))
}

/// After the better move, the opponent's reply could not be played, or would give a man away.
pub fn prevention(error: &Error) -> Option<Fact> {
    let (better, reply) = (error.better()?, error.reply()?);
    let position = after_move(error.start(), better);
    let was_possible = after_null(error, reply).is_some_and(|passed| exchange(&passed, reply) >= 0);
    let is_stopped = match position.is_legal(reply) {
        true => exchange(&position, reply) < 0,
        false => !position.is_check() && Some(better.to()) != reply.from() && !reply.is_capture(),
    };
    let fact = Fact::new(Stance::Misses, Kind::Prevention).along(&error.best, 1);
    (was_possible && is_stopped).then(|| fact.on(reply.to()))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;
    use crate::chess::formats::pgn;

    #[test]
    fn what_a_move_threatens_is_named_before_it_bears_fruit() {
        let missed = |error: &Error| threat(error.missed());
        let row =
            |rest| format!("r2q1nk1/2Q2pp1/pp5p/8/3bB3/5N2/PP3PPP/4R1K1 w - - 2 25 | Qc2 | {rest}");
        check(
            missed,
            "leaves both the rook on a8 and the bishop on d4 attacked",
            &row("Qc4 Bxb2"),
            &row("Qg3 Bxb2"),
        );
        let row = |rest| {
            format!("1r3r2/p1p3kp/1p1pB1p1/1q1P2B1/4P1QP/2P5/P7/K6R b - - 0 26 | h6 | {rest}")
        };
        check(missed, "threatens mate", &row("Rf2 Bf6+"), &row("Rf3 Bf6+"));
        let row = |rest| {
            format!(
                "r1b2rk1/pp2qpbp/2p2np1/4p3/2P5/1P4P1/P1Q1PPBP/RNBR2K1 w - - 0 12 | h3 | {rest}"
            )
        };
        check(
            missed,
            "with the rook on f8 behind it",
            &row("Ba3 c5"),
            &row("Bb2 c5"),
        );
    }

    #[test]
    fn a_man_that_cannot_be_taken_is_explained() {
        let find = |sequel: &'static str| {
            move |error: &Error| {
                let answer = obvious_answer(error.allowed())?;
                let position = after_move(error.allowed().after(), answer);
                poison(error.allowed(), answer, pgn::main_line(&position, sequel))
            }
        };
        let row =
            |rest| format!("2r2nk1/5pp1/ppB4p/8/3q4/8/PPQ2PPP/4R1K1 w - - 0 28 | {rest} | Qe4");
        check(
            find("Qd1+ Re1 Qxe1#"),
            "Qxc6 allows mate",
            &row("Re4 Rxc6 Rxd4"),
            &row("Re4 Rxc6 Qxc6"),
        );
    }

    #[test]
    fn a_square_that_is_given_up_or_could_have_been_held_is_named() {
        let row = |rest| {
            format!("2r4r/p2n1pkp/1p3qpn/3P1p2/3P4/1QRBPN1P/PP3PP1/5RK1 b - - 2 17 | {rest}")
        };
        check(
            lost_control,
            "gives up control of e4",
            &row("f4 e4 | Rxc3 bxc3"),
            &row("f4 e4 | Rhe8 e4"),
        );
        let row = |rest| {
            format!(
                "rnbq1r1k/pp1p1ppp/2p1pn2/3P4/2P1P3/2NB1N2/PPQ2PPP/2KR3R b - - 0 11 | e5 d6 | {rest}"
            )
        };
        check(
            prevention,
            "d6 would have stopped White from using d6",
            &row("d6 dxe6"),
            &row("a6 dxe6"),
        );
    }
}
