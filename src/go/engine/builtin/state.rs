//! A position with as much of its past as the rules and the network need.

use std::sync::{Arc, OnceLock};

use super::ladders::Ladders;
use crate::go::{Board, IllegalMove, Point, Rules};
use crate::record::Side;

/// Which earlier positions a move may not bring back, apart from retaking a ko at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Superko {
    None,
    Positional,
    /// Only those with the same side to move.
    Situational,
}

impl Superko {
    pub fn of(rules: Rules) -> Superko {
        match rules {
            Rules::Ing | Rules::TrompTaylor => Superko::Positional,
            Rules::Aga | Rules::NewZealand => Superko::Situational,
            _ => Superko::None,
        }
    }
}

pub struct State {
    pub board: Board,
    pub mover: Side,
    pub rules: Rules,
    komi: f32,
    /// The position before the last move, for as long as a search has played it.
    pub previous: Option<Arc<State>>,
    pub last_move: Option<Point>,
    /// How many passes in a row led here.
    pub passes: u8,
    /// Of all earlier positions.
    past: Vec<Earlier>,
    ladders: OnceLock<Ladders>,
}

#[derive(Clone, Copy)]
struct Earlier {
    hash: u64,
    mover: Side,
    was_passed_in: bool,
}

impl State {
    pub fn new(board: Board, mover: Side, rules: Rules, komi: f32) -> State {
        State {
            board,
            mover,
            rules,
            komi,
            previous: None,
            last_move: None,
            passes: 0,
            past: Vec::new(),
            ladders: OnceLock::new(),
        }
    }

    /// Plays a move of a game's record, which like KataGo it takes even against a ko or the rule
    /// on suicide.
    pub fn play(&mut self, side: Side, point: Option<Point>) -> Result<(), IllegalMove> {
        self.past.push(Earlier {
            hash: self.board.hash(),
            mover: side,
            was_passed_in: point.is_none(),
        });
        self.board.lift_ko();
        self.board.play(side, point, true)?;
        self.mover = !side;
        self.last_move = point;
        self.passes = point.map_or(self.passes.saturating_add(1), |_| 0);
        Ok(())
    }

    /// After one of the legal moves.
    pub fn after(self: &Arc<State>, point: Option<Point>) -> State {
        let mut next = State {
            previous: Some(self.clone()),
            passes: self.passes,
            past: self.past.clone(),
            ..State::new(self.board.clone(), self.mover, self.rules, self.komi)
        };
        next.play(self.mover, point).expect("the move is legal");
        next
    }

    pub fn ladders(&self) -> &Ladders {
        self.ladders.get_or_init(|| Ladders::of(&self.board))
    }

    /// What the mover gets at the count. The network counts stones under all rules, so under
    /// territory rules each stone that was played is paid for here.
    pub fn movers_komi(&self) -> f32 {
        let mut komi = self.komi;
        if self.rules.counts_territory() {
            let lost = self.board.lost;
            let on_board: f32 = self
                .board
                .stones()
                .map(|(side, _)| side.pick(1.0, -1.0))
                .sum();
            komi += on_board + lost.black as f32 - lost.white as f32;
        }
        self.mover.pick(-komi, komi)
    }

    /// Whether the last move was a pass, or the mover has passed in this position before.
    pub fn would_pass_end_play(&self) -> bool {
        let is_same = |earlier: &Earlier| {
            earlier.was_passed_in
                && earlier.mover == self.mover
                && earlier.hash == self.board.hash()
        };
        self.passes > 0 || Superko::of(self.rules) == Superko::None && self.past.iter().any(is_same)
    }

    /// What the rules say of the mover playing at an empty `point`.
    pub fn verdict(&self, point: Point) -> Verdict {
        let size = self.board.size();
        if self.board.ko_point() == Some(point) {
            return Verdict::Repeats;
        }
        let superko = Superko::of(self.rules);
        let has_liberty = size
            .neighbours(point)
            .any(|other| self.board.at(other).is_none());
        let touches_stones = size
            .neighbours(point)
            .any(|other| self.board.at(other).is_some());
        let hash = if has_liberty && superko == Superko::None {
            return Verdict::Legal;
        } else if has_liberty && !touches_stones {
            self.board.hash_with(self.mover, point)
        } else {
            let mut next = self.board.clone();
            if next
                .play(self.mover, Some(point), self.rules.allows_suicide())
                .is_err()
            {
                return Verdict::Suicide;
            }
            next.hash()
        };
        let is_repeated = |earlier: &Earlier| match superko {
            Superko::None => false,
            Superko::Positional => earlier.hash == hash,
            Superko::Situational => earlier.hash == hash && earlier.mover != self.mover,
        };
        if self.past.iter().any(is_repeated) {
            Verdict::Repeats
        } else {
            Verdict::Legal
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Legal,
    Suicide,
    /// By the rule on ko or on superko.
    Repeats,
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::go::Size;

    /// From lines of `x` for Black, `o` for White and dots, with spaces between them.
    pub fn board(text: &str) -> Board {
        let lines = Vec::from_iter(text.split(' '));
        let size = Size::new(lines[0].len() as u8, lines.len() as u8).unwrap();
        let mut board = Board::new(size);
        for (point, letter) in size.points().zip(lines.concat().chars()) {
            board.set(
                point,
                Side::BOTH
                    .into_iter()
                    .find(|side| side.pick('x', 'o') == letter),
            );
        }
        board
    }

    #[test]
    fn only_superko_forbids_retaking_a_ko_after_two_passes() {
        let [take, retake] = [2, 1].map(|x| Point { x, y: 0 });
        for (rules, is_legal) in [(Rules::Chinese, true), (Rules::TrompTaylor, false)] {
            let mut state = State::new(board("xo.o .xo."), Side::Black, rules, 7.0);
            state.play(Side::Black, Some(take)).unwrap();
            assert!(state.verdict(retake) == Verdict::Repeats);
            state.play(Side::White, None).unwrap();
            state.play(Side::Black, None).unwrap();
            assert_eq!(state.verdict(retake) == Verdict::Legal, is_legal);
        }
    }
}
