//! A Go game's planes as a list of changes, from which each position can be rebuilt.

use std::sync::{Arc, LazyLock};

use super::planes::{Layers, Surveyor};
use crate::go::{self, Board, Move, Point, Size, Symmetry};
use crate::record::Side;

/// The ladders of every position take a while to read, so that waits until a network asks.
pub type LazyTimeline = Arc<LazyLock<Timeline, Box<dyn FnOnce() -> Timeline + Send>>>;

/// The layers that flip at one point, from one position to the next.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub point: Point,
    pub flips: Layers,
}

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub side: Side,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// How many changes lead up to the position before it.
    changes_before: usize,
}

#[derive(Debug)]
pub struct Timeline {
    pub size: Size,
    /// How the game was turned to give the points below.
    upright: Symmetry,
    pub turns: Vec<Turn>,
    changes: Vec<Change>,
}

impl Timeline {
    pub fn lazy(start: Board, moves: Arc<[Move]>) -> LazyTimeline {
        Arc::new(LazyLock::new(Box::new(move || {
            Timeline::new(start, &moves)
        })))
    }

    fn new(start: Board, moves: &[Move]) -> Timeline {
        let size = start.size();
        let upright = upright(moves, size);
        let mut turns = Vec::new();
        let mut changes = Vec::new();
        let mut surveyor = Surveyor::default();
        let mut last = vec![Layers::default(); size.area()];
        for (step, board) in moves.iter().zip(go::replay(start, moves)) {
            let next = surveyor.layers(&board);
            for (point, (old, new)) in size.points().zip(last.iter().zip(&next)) {
                if old != new {
                    changes.push(Change {
                        point: upright.apply(point, size),
                        flips: Layers(old.0 ^ new.0),
                    });
                }
            }
            turns.push(Turn {
                side: step.side,
                point: step.point.map(|point| upright.apply(point, size)),
                changes_before: changes.len(),
            });
            last = next;
        }
        Timeline {
            size,
            upright,
            turns,
            changes,
        }
    }

    /// The turns at which `side` put down a stone.
    pub fn turns_of(&self, side: Side) -> Vec<usize> {
        (0..self.turns.len())
            .filter(|&turn| self.turns[turn].side == side && self.turns[turn].point.is_some())
            .collect()
    }

    /// What `turn` changed. The last turn has no position after it.
    pub fn changes_by(&self, turn: usize) -> &[Change] {
        &self.changes[self.turns[turn].changes_before..self.turns[turn + 1].changes_before]
    }
}

/// The way to turn the board under which a game and its mirror images are one, so that they get
/// the same estimate.
fn upright(moves: &[Move], size: Size) -> Symmetry {
    let symmetries = Symmetry::of(size).iter().copied();
    symmetries
        .min_by_key(|&symmetry| turned_points(moves, symmetry, size))
        .unwrap_or(Symmetry::IDENTITY)
}

fn turned_points(moves: &[Move], symmetry: Symmetry, size: Size) -> Vec<Point> {
    let points = moves.iter().filter_map(|step| step.point);
    points.map(|point| symmetry.apply(point, size)).collect()
}

/// A position that moves forward along a timeline.
pub struct Position<'a> {
    pub timeline: &'a Timeline,
    /// The turn that is to be played.
    pub turn: usize,
    /// A bit for each layer that is shown, the same for both sides. The others stay empty.
    pub shown_layers: u8,
    changes_made: usize,
    points: Vec<Layers>,
    /// How many points each layer has, as Black sees them.
    counts: [usize; Layers::COUNT],
}

impl Position<'_> {
    /// An empty board, which has yet to advance to its first turn.
    pub fn new(timeline: &Timeline, shown_layers: u8) -> Position<'_> {
        Position {
            timeline,
            turn: 0,
            shown_layers,
            changes_made: 0,
            points: vec![Layers::default(); timeline.size.area()],
            counts: [0; Layers::COUNT],
        }
    }

    /// `turn` must not be an earlier one.
    pub fn advance_to(&mut self, turn: usize) {
        let timeline = self.timeline;
        let end = timeline.turns[turn].changes_before;
        for change in &timeline.changes[self.changes_made..end] {
            let flips = change.flips.0 & self.shown_layers;
            let Layers(bits) = &mut self.points[timeline.size.index(change.point)];
            *bits ^= flips;
            for layer in layers_in(flips) {
                let is_on = usize::from(*bits >> layer & 1);
                // One more if the layer came on, and one fewer if it went off.
                self.counts[layer] = self.counts[layer] + 2 * is_on - 1;
            }
        }
        self.changes_made = end;
        self.turn = turn;
    }

    pub fn at(&self, point: Point) -> Layers {
        self.points[self.timeline.size.index(point)]
    }

    /// The layers of every point, on the board as the game had it.
    pub fn as_played(&self) -> Vec<Layers> {
        let Timeline { size, upright, .. } = *self.timeline;
        size.points()
            .map(|point| self.at(upright.apply(point, size)))
            .collect()
    }

    /// How many points have `side`'s copy of the layer `bit`.
    pub fn count(&self, side: Side, bit: u8) -> usize {
        self.counts[Layers::of(side, bit).trailing_zeros() as usize]
    }
}

/// The number of each layer whose bit is set, from the lowest.
pub fn layers_in(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let layer = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(layer)
    })
}
