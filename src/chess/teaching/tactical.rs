//! Mates and won material, with the motifs that bring them about.

use shakmaty::{Color, Position, Role, attacks};

use super::claim::Claim;
use super::error::{Chance, Error};
use super::fact::{Fact, Form, Kind, MOST_TOLD_PLIES, Stance};
use super::means;
use crate::chess::rules::tactics::{Found, Man, Motif, Tactic};
use crate::chess::side_of;
use crate::record::WhiteScore;

/// In centipawns.
const LARGE_LOSS: i32 = 200;

/// The mate first, and then its motifs.
pub fn mate(error: &Error, chance: Chance) -> Option<Vec<Fact>> {
    let score = match chance.stance {
        Stance::Misses => error.change.before,
        _ => error.change.after,
    };
    let moves = moves_to_mate(score, chance.winner)?;
    chance.action()?;
    let (line, plies) = (chance.line, chance.line.moves.len());
    let is_short = plies - chance.first <= MOST_TOLD_PLIES && line.positions[plies].is_checkmate();
    let mate = |kind| Fact {
        mate_in: Some(moves),
        ..Fact::new(chance.stance, kind).along(line, plies)
    };
    let mut facts = vec![match is_short {
        true => mate(Kind::Mate),
        false => mate(Kind::Mate)
            .in_form(Form::Long)
            .told_up_to(chance.first + 1),
    }];
    for found in motifs(chance, plies, true) {
        match found.motif {
            Motif::BackRankMate if is_short => facts.insert(0, mate(Kind::BackRankMate)),
            Motif::BackRankMate => facts.push(mate(Kind::BackRankMate)),
            _ => facts.push(of_motif(error, chance, &found).along(line, found.ply + 1)),
        }
    }
    Some(facts)
}

fn moves_to_mate(score: WhiteScore, winner: Color) -> Option<usize> {
    match score {
        WhiteScore::Mate(moves) if score.mating_side() == Some(side_of(winner)) => {
            Some(moves.unsigned_abs() as usize)
        }
        _ => None,
    }
}

fn motifs(chance: Chance, plies: usize, ends_in_mate: bool) -> Vec<Found> {
    let tactic = Tactic {
        line: chance.line,
        winner: chance.winner,
        plies,
        ends_in_mate,
    };
    tactic.motifs()
}

/// A man is not missed if the move that was played takes him too, in a worse way.
fn was_taken_all_the_same(error: &Error, chance: Chance, found: &Found) -> bool {
    let is_taken =
        matches!(found.motif, Motif::HangingPiece(man) if man.square == error.action().to());
    chance.stance == Stance::Misses && is_taken
}

/// How the `claim` comes about. The first fact is the one to tell.
pub fn gain(error: &Error, chance: Chance, claim: &Claim) -> Vec<Fact> {
    let mut found = motifs(chance, claim.gain.plies, false);
    found.retain(|found| !was_taken_all_the_same(error, chance, found));
    if found.is_empty() {
        found.extend(skewered_queen(chance));
    }
    let is_told = |found: &Found| found.ply < chance.first + MOST_TOLD_PLIES;
    found.sort_by_key(|found| !is_told(found));
    let mut facts = Vec::from_iter(miscount(error, chance, claim));
    if !found.first().is_some_and(is_told) {
        let means = means::threat(chance)
            .filter(|means| chance.first + means.line.len() < claim.gain.plies);
        facts.push(match means {
            Some(means) => {
                let last_told = chance.first + means.line.len() - 1;
                claim.support(means, chance.line, last_told)
            }
            None => material(error, chance, claim),
        });
    }
    for found in &found {
        let mut fact = claim.support(of_motif(error, chance, found), chance.line, found.ply);
        if fact.tag.kind == Kind::Promotion {
            // A new queen is not taken from anyone.
            (fact.won, fact.given) = Default::default();
        }
        facts.push(fact);
    }
    facts
}

/// The motifs of a line whose gain has not stood its tests, in a loss that is large all the same.
pub fn without_gain(error: &Error, chance: Chance) -> Vec<Fact> {
    let Chance { line, winner, .. } = chance;
    let gain = line
        .gain_since(chance.first, winner, 0)
        .filter(|_| error.loss() >= LARGE_LOSS && !error.is_trade());
    let gain = line
        .gain_of(winner)
        .filter(|_| error.loss() >= LARGE_LOSS)
        .or(gain);
    let found = gain.map_or_else(Vec::new, |gain| motifs(chance, gain.plies, false));
    let told = found
        .iter()
        .filter(|found| found.ply < chance.first + MOST_TOLD_PLIES)
        .filter(|found| !was_taken_all_the_same(error, chance, found));
    told.map(|found| {
        of_motif(error, chance, found)
            .in_form(None)
            .along(line, found.ply + 1)
    })
    .collect()
}

fn of_motif(error: &Error, chance: Chance, found: &Found) -> Fact {
    let fact = |kind| Fact::new(chance.stance, kind);
    match found.motif.clone() {
        Motif::BackRankMate => fact(Kind::BackRankMate),
        Motif::HangingPiece(man) => {
            let form = exposure(error, man).filter(|_| chance.stance == Stance::Allows);
            fact(Kind::HangingPiece).about([man]).in_form(form)
        }
        Motif::Fork(targets) => fact(Kind::Fork).about(targets),
        Motif::Skewer { front, back } => fact(Kind::Skewer).about([front, back]),
        Motif::DiscoveredAttack { attacker, target } => {
            fact(Kind::DiscoveredAttack).about([attacker, target])
        }
        Motif::TrappedPiece(man) => fact(Kind::TrappedPiece).about([man]),
        Motif::Deflection { defender, guarded } => {
            fact(Kind::Deflection).about([defender]).on(guarded)
        }
        Motif::Pin { pinned, pinner } => fact(Kind::Pin).about([pinned, pinner]),
        Motif::Promotion(square) => fact(Kind::Promotion).on(square),
    }
}

/// The loser may give up a lesser man to save the queen, so that the skewer never shows.
fn skewered_queen(chance: Chance) -> Option<Found> {
    let checker = chance.moved_man().filter(|man| man.is_long_range())?;
    let board = chance.after().board();
    let front = Man::at(board, board.king_of(!chance.winner)?)?;
    let without_king = board.occupied().without(front.square);
    let reach = attacks::attacks(checker.square, checker.role.of(chance.winner), without_king);
    let back = Man::all(board, reach & board.by_piece((!chance.winner).queen()))
        .find(|queen| attacks::between(checker.square, queen.square).contains(front.square))?;
    (checker.role != Role::Queen).then_some(Found {
        motif: Motif::Skewer { front, back },
        ply: chance.first,
    })
}

/// What the error did to the `victim`, unless he was in danger already.
pub fn exposure(error: &Error, victim: Man) -> Option<Form> {
    let (action, board) = (error.action(), error.board());
    if action.to() == victim.square {
        return Some(Form::Moved);
    }
    let guarded = |board: &shakmaty::Board, from| board.attacks_from(from).contains(victim.square);
    let was_guard = action.from().is_some_and(|from| guarded(board, from));
    let is_guard = guarded(error.played.board(1), action.to());
    (was_guard && !is_guard && !victim.is_in_danger(board)).then_some(Form::Unguarded)
}

fn material(error: &Error, chance: Chance, claim: &Claim) -> Fact {
    let last = claim.gain.plies - 1;
    let fact = claim.support(Fact::new(chance.stance, Kind::Material), chance.line, last);
    let Some(action) = chance.action() else {
        return fact;
    };
    let victim = Man::at(chance.before().board(), action.to()).filter(|_| action.is_capture());
    let takes_back = error
        .last
        .is_some_and(|own| own.is_capture() && own.to() == action.to());
    let is_at_once = last == chance.first;
    match (chance.stance, victim) {
        _ if last >= chance.first + MOST_TOLD_PLIES
            || !is_at_once && claim.end > chance.first + MOST_TOLD_PLIES + 1 =>
        {
            fact.in_form(Form::Long)
        }
        (Stance::Misses, _) if takes_back && is_at_once => fact.in_form(Form::Recapture),
        (Stance::Allows, Some(victim)) if is_at_once => {
            fact.about([victim]).in_form(exposure(error, victim))
        }
        _ => fact,
    }
}

/// The error starts a run of captures on one square, and comes off worse.
fn miscount(error: &Error, chance: Chance, claim: &Claim) -> Option<Fact> {
    let square = error.action().to();
    let mut captures = chance.line.moves[..claim.gain.plies].iter();
    let is_miscount = chance.stance == Stance::Allows
        && error.is_trade()
        && captures.all(|action| action.to() == square)
        && claim.end <= 1 + MOST_TOLD_PLIES;
    let form = (claim.end == 2).then_some(Form::Recapture);
    let fact = Fact::own(Kind::MiscountsExchange).in_form(form).on(square);
    is_miscount.then(|| claim.support(fact, chance.line, claim.end - 1))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::check;
    use super::*;

    /// The first fact, if it is of that kind.
    fn told(stance: Stance, kind: Kind) -> impl Fn(&Error) -> Option<Fact> {
        move |error| {
            let chance = if stance == Stance::Misses {
                error.missed()
            } else {
                error.allowed()
            };
            let by_gain = || Some(gain(error, chance, &Claim::of(error, chance)?));
            let first = mate(error, chance).or_else(by_gain)?.remove(0);
            (first.tag.kind == kind).then_some(first)
        }
    }

    #[test]
    fn a_man_that_was_taken_in_a_worse_way_was_not_missed() {
        let start = "7r/k5P1/8/8/8/8/5PPP/6K1 w - - 0 40";
        check(
            told(Stance::Misses, Kind::HangingPiece),
            "rook on h8",
            &format!("{start} | h3 Rg8 Kh2 Rxg7 | gxh8=Q Kb6 Kf1 Kb5 | 900 | -200"),
            &format!("{start} | gxh8=N Kb6 Kf1 Kb5 | gxh8=Q Kb6 Kf1 Kb5 | 900 | 400"),
        );
    }

    #[test]
    fn each_motif_is_named_where_it_wins() {
        for (kind, words, holds, nearly) in [
            (
                Kind::HangingPiece,
                "leaves the knight on c6 hanging",
                "6k1/5ppp/2n5/8/8/7P/r4PP1/2R3K1 b - - 0 20 | h6 Rxc6 Kh7 | Ne7 g3 | 300 | -100",
                "6k1/1p3ppp/2n5/8/8/7P/r4PP1/2R3K1 b - - 0 20 | h6 Rxc6 bxc6 | Ne7 g3 | 300 | -100",
            ),
            (
                Kind::Fork,
                "wins a rook with 21. Nc7+, which forks the king and the rook on a8",
                "r3k3/pp3ppp/2n5/3N4/8/8/PP3PPP/6K1 b - - 0 20 | h6 Nc7+ Kd7 Nxa8 Kc8 Kf1 | Kd7 Kf1 | 500 | 0",
                "r3k3/pp3ppp/2n5/3N4/8/8/PP3PPP/6K1 b - - 0 20 | h6 Nc7+ Kd7 Nb5 Kc8 Kf1 | Kd7 Kf1 | 500 | 0",
            ),
            (
                Kind::Skewer,
                "skewers the king and the rook on a8",
                "r7/6pp/8/3k4/8/7P/4BPP1/6K1 b - - 0 20 | h6 Bf3+ Kd6 Bxa8 Ke5 | Kd6 Kf1 | 200 | -500",
                "1r6/6pp/8/3k4/8/7P/4BPP1/6K1 b - - 0 20 | h6 Bf3+ Kd6 Kf1 Ke5 | Kd6 Kf1 | 200 | -500",
            ),
            (
                Kind::Skewer,
                "skewers the king and the queen on d1",
                "2b1k3/8/8/8/8/8/5Pq1/3QK1N1 w - - 0 9 | Ke2 Bg4+ Nf3 Qxf3+ Ke1 Kf8 Qd2 Kg8 | Ne2 Bg4 | -100 | -500",
                "2b1k3/8/8/8/8/8/5Pq1/2Q1K1N1 w - - 0 9 | Ke2 Bg4+ Nf3 Bxf3+ Ke3 Kf8 | Ne2 Bg4 | -100 | -500",
            ),
            (
                Kind::Pin,
                "the knight on c6 is pinned by the bishop on b5",
                "4k3/1p5p/2n5/1B6/3P4/8/8/4K3 b - - 0 9 | h6 d5 Kd8 dxc6 Kc7 | Kd8 d5 | 0 | -400",
                "3k4/1p5p/2n5/1B6/3P4/8/8/4K3 b - - 0 9 | h6 d5 Ke7 dxc6 Kd6 | Kc7 d5 | 0 | -400",
            ),
            (
                Kind::DiscoveredAttack,
                "clears the way for the rook on d1 to attack the queen on d8",
                "3q2k1/5ppp/p7/8/8/3B4/8/3R2K1 b - - 0 9 | a5 Bxh7+ Kxh7 Rxd8 a4 | Qe7 Kf1 | 400 | -300",
                "4q1k1/5ppp/p7/8/8/3B4/8/3R2K1 b - - 0 9 | a5 Bxh7+ Kxh7 Kf1 a4 | Qe7 Kf1 | 400 | -300",
            ),
            (
                Kind::TrappedPiece,
                "traps the bishop on a2",
                "4k3/8/4b3/8/8/8/PPP5/2K5 b - - 0 9 | Bxa2 b3 Ke7 Kb2 Ke6 Kxa2 Ke5 | Ke7 b3 | 0 | -400",
                "4k3/8/4b3/8/8/8/PP6/2K5 b - - 0 9 | Bxa2 b3 Bxb3 Kb2 Be6 | Ke7 b3 | 0 | -400",
            ),
            (
                Kind::Deflection,
                "draws the king away from the defence of d8",
                "3qk3/p4p2/8/8/2B5/8/8/3QK3 b - - 0 9 | a6 Bxf7+ Kxf7 Qxd8 a5 | Qxd1+ Kxd1 | -200 | -900",
                "r2qk3/p4p2/8/8/2B5/8/8/3QK3 b - - 0 9 | a6 Bxf7+ Kxf7 Qxd8 Rxd8 | Qxd1+ Kxd1 | 200 | -100",
            ),
            (
                Kind::BackRankMate,
                "shut in on the back rank, and White mates in 1 with 21. Re8#",
                "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 20 | Rd2 Re8# | Kf8 | 0 | #-1",
                "3r2k1/5pp1/7p/8/8/8/5PPP/4R1K1 b - - 0 20 | Rd2 Re8+ Kh7 | Kf8 | 0 | -100",
            ),
            (
                Kind::MiscountsExchange,
                "after 20... cxd5 Black has won a rook for a pawn",
                "3r2k1/1p3pp1/2p4p/3p4/8/7P/1P3PP1/3R2K1 w - - 0 20 | Rxd5 cxd5 Kf1 | Kf1 Kf8 | -100 | -600",
                "6k1/1p3pp1/2p4p/3r4/8/7P/1P3PP1/3R2K1 w - - 0 20 | Rxd5 cxd5 Kf1 | Kf1 Kf8 | -100 | -600",
            ),
            (
                Kind::Material,
                "takes a defender away from the pawn on e5",
                "4k3/8/2n5/4p3/8/5N2/8/4K3 b - - 0 9 | Nb4 Nxe5 Ke7 | Ke7 Ke2 | 100 | 0",
                "4k3/8/2np4/4p3/8/5N2/8/4K3 b - - 0 9 | Nb4 Nxe5 dxe5 | Ke7 Ke2 | 100 | 0",
            ),
            (
                Kind::Promotion,
                "makes a new queen on a8",
                "8/P7/8/8/8/5k2/r7/6K1 b - - 0 50 | Rb2 a8=Q+ Kg3 | Rxa7 Kf1 | 900 | -600",
                "8/P7/8/8/8/5k2/r7/6K1 b - - 0 50 | Ra3 a8=Q+ Rxa8 | Rxa7 Kf1 | 900 | 800",
            ),
        ] {
            check(told(Stance::Allows, kind), words, holds, nearly);
        }
    }
}
