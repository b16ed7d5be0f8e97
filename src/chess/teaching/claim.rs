//! The claim that a line wins material, and the tests that it has to pass.

use shakmaty::{Board, Color, Move, Position, Role};

use super::error::{Chance, Error};
use super::fact::{Fact, MOST_TOLD_PLIES, Stance};
use super::threats::plain_threat;
use crate::chess::rules::material::{lead, value};
use crate::chess::rules::tactics::{Gain, Sequence};

// In centipawns.
/// A pawn of material explains a loss of up to so much, and the position as much again as `SLACK`.
const MOST_A_PAWN: i32 = 170;
const SLACK: i32 = 110;
/// With a smaller loss for each pawn, the material was given for something.
const LEAST_A_PAWN: i32 = 45;
/// Any gain is borne out by a loss of so much.
const BEARS_OUT_ANY: i32 = 220;
/// Beyond it an evaluation no longer grows with the material.
const DECIDED: i32 = 600;
const ONE_SIDED: i32 = 250;

/// With more of the winner's in a long line, the loser had other choices.
const MOST_QUIET_MOVES: usize = 1;
/// The engine's answer at the end of a claim is followed for so many plies, and on while they force.
const LEAST_REPLIES: usize = 2;
const MOST_REPLIES: usize = 10;

#[derive(Clone, Debug)]
pub struct Claim {
    pub gain: Gain,
    /// The plies after which the material is counted, from and to.
    since: usize,
    pub end: usize,
    /// The men that are won and given, by their letters.
    won: String,
    given: String,
    regains: bool,
}

/// The fewest pawns that account for a `loss` in centipawns.
pub fn pawns_to_explain(loss: i32) -> i32 {
    (loss.min(DECIDED) - SLACK + MOST_A_PAWN - 1) / MOST_A_PAWN
}

impl Claim {
    /// What the line seems to win, if the other line does not and the evaluations agree.
    pub fn of(error: &Error, chance: Chance) -> Option<Claim> {
        let Chance { line, winner, .. } = chance;
        let enough = pawns_to_explain(error.loss());
        let (since, gain) = match line.gain_since(0, winner, enough) {
            Some(gain) => (0, gain),
            // What the error took elsewhere is no part of the tactic.
            None if chance.stance == Stance::Allows && !is_taken_back(error) => (
                1,
                line.gain_since(1, winner, enough)
                    .filter(|gain| gain.pawns > 1)?,
            ),
            None => return None,
        };
        let mover = error.mover();
        let is_new = match chance.stance {
            Stance::Misses => gain.pawns > error.played.outcome_for(mover),
            _ => {
                2 * (error.best.outcome_for(mover) - error.played.outcome_for(mover)) >= gain.pawns
            }
        };
        let is_borne_out = error.loss() >= (LEAST_A_PAWN * gain.pawns).min(BEARS_OUT_ANY)
            || error.before().abs().max(error.after().abs()) >= DECIDED;
        let own_plies = (chance.first..gain.plies).step_by(2);
        let is_forced = own_plies.filter(|&ply| is_quiet(line, ply)).count() <= MOST_QUIET_MOVES
            || line.moves[gain.plies - 1].is_promotion()
            || gain.plies <= chance.first + MOST_TOLD_PLIES;
        let taken_on = line.moves[gain.plies - 1].to();
        let is_offered = gain.plies > chance.first + 1
            && is_quiet(line, gain.plies - 2)
            && line.moves[gain.plies - 2].to() == taken_on;
        let was_in_the_air = chance.stance == Stance::Allows
            && plain_threat(error) == Some(line.moves[gain.plies - 1]);
        let is_decided = error.before().min(error.after()) >= ONE_SIDED
            || error.before().max(error.after()) <= -ONE_SIDED;
        // A single pawn is the point only if it falls by force, in a game that is still open.
        let is_incidental = gain.pawns == 1
            && (is_offered
                || is_decided && !was_in_the_air
                || !is_forced_throughout(chance, gain) && !was_in_the_air);
        let end = line.end_of_exchange(gain.plies);
        Claim::counted(line, winner, since, end, gain)
            .filter(|_| is_new && is_borne_out && is_forced && !is_incidental)
    }

    fn counted(
        line: &Sequence,
        winner: Color,
        since: usize,
        end: usize,
        gain: Gain,
    ) -> Option<Claim> {
        let (won, given) = spoils(line.board(since), line.board(end), winner);
        let pawns = lead(line.board(end), winner) - lead(line.board(since), winner);
        (pawns > 0).then_some(Claim {
            gain: Gain {
                pawns: pawns.min(gain.pawns),
                ..gain
            },
            since,
            end,
            won,
            given,
            regains: pawns == 1 && lead(line.board(end), winner) <= 0,
        })
    }

    /// What is left of it after the `replies` that the engine gives where its line ends.
    pub fn after(self, chance: Chance, replies: Vec<Move>) -> Option<Claim> {
        let Chance { line, winner, .. } = chance;
        let moves = line.moves[..self.end].iter().copied().chain(replies);
        let whole = Sequence::new(&line.positions[0], moves);
        let last = whole.moves.len().min(self.end + MOST_REPLIES);
        let mut quiet = (self.end + LEAST_REPLIES..last).filter(|&ply| is_quiet(&whole, ply));
        // A quiet move may only prepare the recapture.
        let stops = [quiet.next().unwrap_or(last), quiet.next().unwrap_or(last)];
        let kept = |&plies: &usize| lead(whole.board(plies), winner);
        let worst = stops.into_iter().min_by_key(kept)?;
        let promised = lead(line.board(self.end), winner);
        if kept(&worst) >= promised {
            return Some(self);
        }
        let smaller = Claim::counted(&whole, winner, self.since, worst, self.gain)?;
        // A piece stays the point even if a pawn comes back.
        match promised - kept(&worst) {
            1 => Some(Claim {
                gain: smaller.gain,
                ..self
            })
            .filter(|claim| claim.won.contains(['N', 'B', 'R', 'Q'])),
            _ => (smaller.gain.pawns > 1).then_some(Claim {
                end: self.end,
                ..smaller
            }),
        }
    }

    /// Gives the `fact` the whole line and what it wins.
    pub fn support(&self, fact: Fact, line: &Sequence, last_told: usize) -> Fact {
        Fact {
            gain: Some(self.gain.pawns),
            regains: self.regains,
            won: self.won.clone(),
            given: self.given.clone(),
            ..fact.along(line, self.end).told_up_to(last_told + 1)
        }
    }
}

/// At once, or after a move or two in between.
fn is_taken_back(error: &Error) -> bool {
    let mut replies = error.allowed().plies(3);
    error.action().is_capture()
        && replies.any(|ply| error.played.moves[ply].to() == error.action().to())
}

fn is_forced_throughout(chance: Chance, gain: Gain) -> bool {
    (chance.first..gain.plies)
        .step_by(2)
        .all(|ply| !is_quiet(chance.line, ply))
}

fn is_quiet(line: &Sequence, ply: usize) -> bool {
    let action = line.moves[ply];
    let has_check = line.positions[ply].is_check() || line.positions[ply + 1].is_check();
    !action.is_capture() && !action.is_promotion() && !has_check
}

/// The letters of the men that `winner` has taken and given between two boards, beyond even trades.
fn spoils(start: &Board, end: &Board, winner: Color) -> (String, String) {
    let count = |board: &Board, role: Role| {
        let of = |colour| board.by_piece(role.of(colour)).count() as i32;
        of(winner) - of(!winner)
    };
    let mut net = Role::ALL.map(|role| (role, count(end, role) - count(start, role)));
    let [_, (_, knights), (_, bishops), ..] = &mut net;
    if *knights * *bishops < 0 {
        let traded = knights.abs().min(bishops.abs());
        *knights -= traded * knights.signum();
        *bishops -= traded * bishops.signum();
    }
    net.sort_by_key(|&(role, _)| -value(role));
    let letters = |sign: i32| {
        let each = net.iter().map(|&(role, count)| {
            role.upper_char()
                .to_string()
                .repeat((sign * count).max(0) as usize)
        });
        each.collect()
    };
    (letters(1), letters(-1))
}

#[cfg(test)]
mod tests {
    use super::super::error::tests::error;
    use super::*;
    use crate::chess::formats::pgn;

    #[test]
    fn what_is_won_is_named_after_the_trades() {
        let error = error("3qk3/8/8/3b4/2n5/1B6/8/3QK3 w - - 0 1 | Ke2 | Bxc4 Bxc4 | 0 | -300");
        let end = pgn::main_line(error.start(), "Bxc4 Ke7 Bxd5 Qxd5 Qxd5");
        let line = Sequence::new(error.start(), end);
        let (won, given) = spoils(line.board(0), line.board(4), Color::White);
        assert_eq!((&*won, &*given), ("N", ""));
    }

    #[test]
    fn a_claim_falls_if_the_material_comes_back_or_the_evaluation_does_not_miss_it() {
        let text = "4k3/8/8/1n6/8/8/r7/1R2K3 w - - 0 1 | Kf1 Nc3 | Rxb5 Ke7 | 0 | -300";
        let sound = error(text);
        let claim = Claim::of(&sound, sound.missed()).unwrap();
        let replies = |moves| pgn::main_line(&sound.best.positions[1], moves);
        assert!(
            claim
                .clone()
                .after(sound.missed(), replies("Ke7 Rb7+ Ke6 Kf1"))
                .is_some()
        );
        assert!(
            claim
                .after(sound.missed(), replies("Ra5 Kf1 Rxb5 Kg1"))
                .is_none()
        );
        let slight = error(&text.replace("-300", "-60"));
        assert!(Claim::of(&slight, slight.missed()).is_none());
    }
}
