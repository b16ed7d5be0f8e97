//! A Go error with the engine's two outcomes: after the better move, and after the played one.

use super::fact::{Finding, Tag};
use super::fates::Fates;
use super::shapes::Shape;
use crate::go::{Board, Point};
use crate::record::Side;

/// In lines: a move so close to stones is part of their fight.
pub const CLOSE: u8 = 2;
/// What changes in an area must be this share of the move's loss, to be the reason for it.
const LEAST_SHARE: f64 = 0.4;
// The share of the points that have stones on them.
const OPENING_END: f64 = 0.17;
const ENDGAME_START: f64 = 0.4;

pub struct Error<'a> {
    pub fates: Fates<'a>,
    /// The board after the move.
    pub after: Board,
    pub played: Option<Point>,
    /// The engine's lines, each up to its first pass.
    pub best_line: Vec<Point>,
    pub refutation: Vec<Point>,
    /// The opponent's move before the error.
    pub last: Option<Point>,
    /// In points.
    pub loss: f64,
    /// What the move gains over a pass, in points.
    pub gain: Option<f64>,
}

/// One of an error's two lines, from the side that starts it.
#[derive(Clone, Copy)]
pub struct Chance<'a> {
    pub board: &'a Board,
    pub side: Side,
    /// It has a move.
    pub line: &'a [Point],
    pub is_missed: bool,
}

impl Chance<'_> {
    pub fn key(self) -> Point {
        self.line[0]
    }

    /// With the line's first move.
    pub fn finding(self, allowed: Tag, missed: Tag) -> Finding {
        Finding {
            line: vec![self.key()],
            shape: Shape::of(self.board, self.side, self.key()),
            ..Finding::new(if self.is_missed { missed } else { allowed }).at(self.key())
        }
    }

    pub fn tagged(self, tag: Tag) -> Finding {
        self.finding(tag, tag)
    }
}

/// How many moves at the start of `line` are an exchange elsewhere that `other` has too.
fn shared_exchange(line: &[Point], other: &[Point]) -> usize {
    let &[forcing, answer, next, ..] = line else {
        return 0;
    };
    let is_elsewhere = forcing.distance(answer) <= CLOSE && forcing.distance(next) > 2 * CLOSE;
    let is_shared = other.get(1..).is_some_and(|later| {
        later
            .chunks(2)
            .take(2)
            .any(|pair| pair == [forcing, answer])
    });
    if is_elsewhere && is_shared { 2 } else { 0 }
}

impl Error<'_> {
    /// A forcing move that is played in both lines is no part of the difference between them.
    pub fn without_shared_exchanges(mut self) -> Self {
        let in_best = shared_exchange(&self.best_line, &self.refutation);
        let in_refutation = shared_exchange(&self.refutation, &self.best_line);
        if self.board().ko_point().is_some() || self.after.ko_point().is_some() {
            return self;
        }
        if self.best_line.get(in_best).copied() != self.played {
            self.best_line.drain(..in_best);
        }
        self.refutation.drain(..in_refutation);
        self
    }

    pub fn board(&self) -> &Board {
        self.fates.board
    }

    pub fn mover(&self) -> Side {
        self.fates.mover
    }

    pub fn best(&self) -> Option<Point> {
        self.best_line.first().copied()
    }

    pub fn reply(&self) -> Option<Point> {
        self.refutation.first().copied()
    }

    pub fn allowed(&self) -> Option<Chance<'_>> {
        self.reply().map(|_| Chance {
            board: &self.after,
            side: !self.mover(),
            line: &self.refutation,
            is_missed: false,
        })
    }

    pub fn missed(&self) -> Option<Chance<'_>> {
        self.best().map(|_| Chance {
            board: self.board(),
            side: self.mover(),
            line: &self.best_line,
            is_missed: true,
        })
    }

    /// Whether the first move of `chance` is played soon in the other line too.
    pub fn happens_anyway(&self, chance: Chance) -> bool {
        let other = if chance.is_missed {
            &self.refutation
        } else {
            &self.best_line
        };
        other
            .iter()
            .skip(1)
            .step_by(2)
            .take(2)
            .any(|&point| point == chance.key())
    }

    /// In lines: points further apart are in different areas.
    pub fn reach(&self) -> u8 {
        let size = self.board().size();
        if size.width.max(size.height) > 13 {
            4
        } else {
            3
        }
    }

    pub fn are_apart(&self, one: Point, other: Point) -> bool {
        one.distance(other) > self.reach()
    }

    /// Whether what changes hands around `centre` is a fair part of the loss.
    pub fn explains(&self, centre: Point) -> bool {
        self.fates.loss_around(centre, self.reach()) >= LEAST_SHARE * self.loss
    }

    fn filled_share(&self) -> f64 {
        self.board().stones().count() as f64 / self.board().size().area() as f64
    }

    pub fn is_opening(&self) -> bool {
        self.filled_share() < OPENING_END
    }

    pub fn is_endgame(&self) -> bool {
        self.filled_share() >= ENDGAME_START
    }
}
