//! What an error allows and what it misses, in sentences that its two lines bear out.

use shakmaty::{Color, Move, Position, Role};

use super::spoils::spoils;
use crate::chess::judgement::Change;
use crate::chess::side_of;
use crate::chess::tactics::{Found, Gain, Man, Motif, Sequence, Tactic, role_name};
use crate::record::WhiteScore;
use crate::text::{capitalised, listed};

/// How much is shown of a line that wins nothing.
const QUIET_PLIES: usize = 6;
/// A longer line is not spelt out in a sentence.
const MOST_WRITTEN_PLIES: usize = 7;
/// A side that leads by so many centipawns loses something by a draw.
const WINNING: i32 = 200;
/// A side that trails by so many is lost.
const LOST: i32 = 400;
const MOST_PLIES_WHEN_LOST: usize = 3;
/// In centipawns.
const LEAST_PRICE_OF_A_PIECE: i32 = 140;
/// So many checks in a row, in a line that is dead level, make a perpetual.
const PERPETUAL_CHECKS: usize = 3;

pub struct Reason {
    pub tag: String,
    pub sentence: String,
}

/// Both lines start before the error.
pub struct Error<'a> {
    /// The error and its refutation.
    pub played: &'a Sequence,
    pub best: &'a Sequence,
    pub change: Change,
    /// The opponent's move before it.
    pub last: Option<Move>,
}

/// What one of the two lines shows.
pub struct Point {
    pub reasons: Vec<Reason>,
    /// After so many plies of the line it has been made.
    pub plies: usize,
}

impl Error<'_> {
    fn mover(&self) -> Color {
        self.played.positions[0].turn()
    }

    /// Whether the best line ends with more material than the played one.
    fn costs_material(&self) -> bool {
        self.played.outcome_for(self.mover()) < self.best.outcome_for(self.mover())
    }

    /// A piece that the evaluations do not miss was given for something.
    fn is_borne_out(&self, gain: Gain) -> bool {
        let Change {
            mover,
            before,
            after,
        } = self.change;
        match (before.exact_for(mover), after.exact_for(mover)) {
            (Some(before), Some(after)) if gain.pawns > 1 => {
                before.0 - after.0 >= LEAST_PRICE_OF_A_PIECE
            }
            _ => true,
        }
    }

    pub fn allowed(&self) -> Point {
        let winner = !self.mover();
        let telling = Telling {
            line: self.played,
            winner,
            first: 1,
            verb: "allows",
        };
        if let Some(moves) = moves_to_mate(self.change.after, winner) {
            return telling.mate(moves);
        }
        if let Some(draw) = self.draw() {
            return draw;
        }
        let since_the_error = || {
            self.played
                .gain_since(1, winner)
                .filter(|_| !self.is_trade())
        };
        match self.played.gain_of(winner).or_else(since_the_error) {
            Some(gain) if self.costs_material() && self.is_borne_out(gain) => {
                let mut point = telling.gain(gain);
                point.reasons.splice(..0, self.miscount(gain));
                point
            }
            _ => Point::quiet(1 + QUIET_PLIES / 2),
        }
    }

    pub fn missed(&self) -> Point {
        let winner = self.mover();
        let telling = Telling {
            line: self.best,
            winner,
            first: 0,
            verb: "misses",
        };
        if let Some(moves) = moves_to_mate(self.change.before, winner) {
            return telling.mate(moves);
        }
        let Change {
            mover,
            before,
            after,
        } = self.change;
        if before == WhiteScore::Cp(0)
            && after.clamped_for(mover).0 <= -WINNING
            && is_perpetual(self.best, winner)
        {
            let words = format!("perpetual check, starting with {}", self.best.written(0..1));
            return Point {
                reasons: vec![telling.reason("perpetual_check", words)],
                plies: self.best.moves.len(),
            };
        }
        let kept = self.played.outcome_for(winner);
        match self
            .best
            .gain_of(winner)
            .filter(|&gain| gain.pawns > kept && self.is_borne_out(gain))
        {
            Some(gain) if gain.plies == 1 && self.is_recapture() => {
                let reason = telling.reason(
                    "material",
                    format!("the recapture {}", self.best.written(0..1)),
                );
                Point {
                    reasons: vec![reason],
                    plies: 1,
                }
            }
            // What a lost side picks up on the way is not the point of its line.
            Some(gain)
                if gain.plies > MOST_PLIES_WHEN_LOST && before.clamped_for(mover).0 <= -LOST =>
            {
                Point::quiet(QUIET_PLIES)
            }
            Some(gain) => telling.gain(gain),
            None => Point::quiet(QUIET_PLIES),
        }
    }

    fn is_recapture(&self) -> bool {
        self.last
            .is_some_and(|last| last.is_capture() && last.to() == self.best.moves[0].to())
    }

    /// Whether the error captures, and is taken back at once.
    fn is_trade(&self) -> bool {
        matches!(self.played.moves[..], [error, reply, ..] if error.is_capture() && reply.to() == error.to())
    }

    fn miscount(&self, gain: Gain) -> Option<Reason> {
        let square = self.played.moves[0].to();
        let plies = self.played.end_of_exchange(gain.plies);
        let is_on_one_square = self.played.moves[..gain.plies]
            .iter()
            .all(|action| action.to() == square);
        let lost = spoils(self.played, !self.mover(), 0, gain.plies)?;
        (self.is_trade() && is_on_one_square).then(|| Reason {
            tag: "miscounts_exchange".into(),
            sentence: format!(
                "Miscounts the exchange on {square}: {} wins {lost}.",
                self.played.written(1..plies)
            ),
        })
    }

    /// A stalemate or a perpetual check, where the mover was winning.
    fn draw(&self) -> Option<Point> {
        let Change {
            mover,
            before,
            after,
        } = self.change;
        if before.clamped_for(mover).0 < WINNING || after != WhiteScore::Cp(0) {
            return None;
        }
        let line = self.played;
        let plies = line.moves.len();
        let telling = Telling {
            line,
            winner: !self.mover(),
            first: 1,
            verb: "allows",
        };
        let reason = if line.positions[plies].is_stalemate() {
            let king = line.board(plies).king_of(line.positions[plies].turn())?;
            telling.reason("stalemate", format!("stalemate, with the king on {king}"))
        } else if is_perpetual(line, !self.mover()) {
            telling.reason(
                "perpetual_check",
                format!("perpetual check, starting with {}", line.written(1..2)),
            )
        } else {
            return None;
        };
        Some(Point {
            reasons: vec![reason],
            plies,
        })
    }
}

impl Point {
    fn quiet(plies: usize) -> Point {
        Point {
            reasons: Vec::new(),
            plies,
        }
    }
}

/// The first move may be a sacrifice that opens the way to the king.
fn is_perpetual(line: &Sequence, colour: Color) -> bool {
    let later: Vec<usize> = line.plies_of(colour).skip(1).collect();
    later.len() + 1 >= PERPETUAL_CHECKS
        && later.iter().all(|&ply| line.positions[ply + 1].is_check())
}

fn moves_to_mate(score: WhiteScore, winner: Color) -> Option<usize> {
    match score {
        WhiteScore::Mate(moves) if score.mating_side() == Some(side_of(winner)) => {
            Some(moves.unsigned_abs() as usize)
        }
        _ => None,
    }
}

/// Puts into words what `winner` does in `line`, from ply `first` on.
struct Telling<'a> {
    line: &'a Sequence,
    winner: Color,
    first: usize,
    /// What the error does to it.
    verb: &'static str,
}

impl Telling<'_> {
    fn reason(&self, what: &str, words: String) -> Reason {
        Reason {
            tag: format!("{}_{what}", self.verb),
            sentence: format!("{} {words}.", capitalised(self.verb)),
        }
    }

    fn motifs(&self, plies: usize, ends_in_mate: bool) -> Vec<Found> {
        Tactic {
            line: self.line,
            winner: self.winner,
            plies,
            ends_in_mate,
        }
        .motifs()
    }

    fn mate(&self, moves: usize) -> Point {
        let plies = self.line.moves.len();
        let how = match plies - self.first.min(plies) {
            0 => String::new(),
            1..=MOST_WRITTEN_PLIES if self.line.positions[plies].is_checkmate() => {
                format!(": {}", self.line.written(self.first..plies))
            }
            _ => format!(
                ", starting with {}",
                self.line.written(self.first..self.first + 1)
            ),
        };
        let mut reasons = vec![self.reason("mate", format!("mate in {moves}{how}"))];
        for found in self.motifs(plies, true) {
            if found.motif == Motif::BackRankMate {
                reasons.insert(
                    0,
                    self.reason(
                        "back_rank_mate",
                        format!("a back-rank mate in {moves}{how}"),
                    ),
                );
            } else {
                reasons.push(self.motif(&found, None));
            }
        }
        Point { reasons, plies }
    }

    fn gain(&self, gain: Gain) -> Point {
        let line = self.line;
        // What the error itself took counts only if it is part of the same exchange.
        let is_one_exchange = line.moves[..gain.plies]
            .iter()
            .all(|action| action.is_capture());
        let won = spoils(
            line,
            self.winner,
            if is_one_exchange { 0 } else { self.first },
            gain.plies,
        );
        let motifs = self.motifs(gain.plies, false);
        let mut reasons: Vec<Reason> = motifs
            .iter()
            .map(|found| self.motif(found, won.as_deref()))
            .collect();
        if let Some(won) = won.filter(|_| reasons.is_empty()) {
            let end = line.end_of_exchange(gain.plies);
            let last = line
                .plies_of(self.winner)
                .take_while(|&ply| ply < end)
                .last();
            let moves = line.written(self.first..last.map_or(end, |ply| ply + 1));
            reasons.push(self.reason("material", format!("{moves}, which wins {won}")));
        }
        Point {
            reasons,
            plies: line.end_of_exchange(gain.plies),
        }
    }

    fn motif(&self, found: &Found, won: Option<&str>) -> Reason {
        let name = (&found.motif).into();
        let moves = self.line.written(self.first..found.ply + 1);
        let deed = match &found.motif {
            Motif::HangingPiece(man) => return self.hanging(*man, name, &moves),
            Motif::BackRankMate => return self.reason(name, moves),
            Motif::Promotion(square) => {
                return self.reason(name, format!("{moves}, promoting on {square}"));
            }
            Motif::Fork(targets) => format!("forking {}", listed(targets, "and")),
            Motif::Skewer { front, back } => format!("skewering {front} to {back}"),
            Motif::DiscoveredAttack { attacker, target } if target.role == Role::King => {
                format!("uncovering check by {attacker}")
            }
            Motif::DiscoveredAttack { attacker, target } => {
                format!("uncovering an attack by {attacker} on {target}")
            }
            Motif::TrappedPiece(man) => format!("trapping {man}"),
            Motif::Deflection { defender, guarded } => {
                format!("driving {defender} from the defence of {guarded}")
            }
            Motif::Pin { pinned, pinner } => {
                format!("as {pinned} is pinned to the king by {pinner}")
            }
        };
        let result = won.map(|won| format!("; it wins {won}"));
        self.reason(
            name,
            format!("{moves}, {deed}{}", result.unwrap_or_default()),
        )
    }

    fn hanging(&self, man: Man, name: &str, moves: &str) -> Reason {
        if self.first == 0 {
            let role = role_name(man.role);
            return self.reason(name, format!("{moves}, taking an undefended {role}"));
        }
        Reason {
            sentence: format!("Leaves {man} undefended: {moves}."),
            ..self.reason(name, String::new())
        }
    }
}
