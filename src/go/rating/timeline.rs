//! A Go game's planes as a list of changes, and what a network sees of them around each move.
//!
//! The planes are recoded so that few inputs are on: an earlier position as its difference from the
//! next, and the middle of the board as whatever is no edge. The komi plane is left out, since komi leaks the rank.

use std::sync::{Arc, LazyLock};

use crate::go::planes::{Augmentation, HISTORY, Layers, Place, Surveyor};
use crate::go::{self, Board, GoGame, Move, Point, Size, Symmetry};
use crate::rating::network::{INPUTS, MoveEncoder, Sampling, SparseInputs};
use crate::record::Side;

/// How far from the move the network sees each point.
const REACH: u8 = 4;
const WINDOW: usize = 2 * REACH as usize + 1;
const CELLS: usize = WINDOW * WINDOW;
/// The corner and edge planes come first.
const FIRST_LAYER: usize = 2;
const LOCAL_INPUTS: usize = CELLS * (FIRST_LAYER + HISTORY * Layers::COUNT);
/// What is pooled over the whole board comes in groups of this many inputs.
const GROUP: usize = 16;
const GROUPS: usize = 10;
const _: () = assert!(LOCAL_INPUTS + GROUPS * GROUP == INPUTS);
/// An estimate looks at each move from this many sides.
const VIEWS: usize = 2;

/// Reading the ladders of every position takes a while, so it waits until a network asks.
pub type LazyTimeline = Arc<LazyLock<Timeline, Box<dyn FnOnce() -> Timeline + Send>>>;

#[derive(Debug)]
struct Turn {
    side: Side,
    point: Option<Point>,
    /// How many changes lead up to the position before it.
    changes: usize,
}

#[derive(Debug)]
pub struct Timeline {
    pub size: Size,
    /// A point, and the layers that flip there.
    changes: Vec<(Point, Layers)>,
    turns: Vec<Turn>,
}

/// One side's moves, for the network.
#[derive(Debug)]
pub struct SideEncoder {
    pub timeline: LazyTimeline,
    pub side: Side,
}

impl MoveEncoder for SideEncoder {
    fn prepare(&self) {
        LazyLock::force(&self.timeline);
    }

    fn encode_all(&self, layers: u8, inputs: &mut SparseInputs) {
        let timeline = &self.timeline;
        let symmetries = Symmetry::of(timeline.size).iter().cycle();
        let views = timeline
            .turns_of(self.side)
            .into_iter()
            .flat_map(|turn| [turn; VIEWS])
            .zip(symmetries);
        let views = views.map(|(turn, &symmetry)| {
            (
                turn,
                Augmentation {
                    symmetry,
                    erases_history: false,
                },
            )
        });
        timeline.glimpse(views, layers, inputs);
    }

    fn encode_sample(
        &self,
        sampling: Sampling,
        random: &mut fastrand::Rng,
        inputs: &mut SparseInputs,
    ) {
        let turns = self.timeline.turns_of(self.side);
        let chosen = (0..sampling.moves).map(|place| {
            let turn = turns[(place * turns.len() + random.usize(..turns.len())) / sampling.moves];
            let augmentation = Augmentation::random(self.timeline.size, random);
            (
                turn,
                if sampling.augments {
                    augmentation
                } else {
                    Augmentation::NONE
                },
            )
        });
        self.timeline.glimpse(chosen, sampling.layers, inputs);
    }
}

fn add_layers(inputs: &mut SparseInputs, mut bits: u8, input_of: impl Fn(usize) -> usize) {
    while bits != 0 {
        inputs.turn_on(input_of(bits.trailing_zeros() as usize));
        bits &= bits - 1;
    }
}

/// The position before one turn.
struct Moment {
    turn: usize,
    layers: Vec<Layers>,
    /// How many points each layer has, as Black sees them.
    counts: [usize; Layers::COUNT],
}

impl Timeline {
    pub fn of(game: &GoGame, most_moves: usize) -> LazyTimeline {
        let start = game.board_after(game.placements);
        let moves: Vec<Move> = game
            .moves
            .iter()
            .skip(game.placements)
            .take(most_moves)
            .cloned()
            .collect();
        Arc::new(LazyLock::new(Box::new(move || {
            Timeline::new(start, &moves)
        })))
    }

    fn new(start: Board, moves: &[Move]) -> Timeline {
        let size = start.size();
        let turned = |symmetry: Symmetry| {
            moves
                .iter()
                .map(move |step| Some(symmetry.apply(step.point?, size)))
        };
        // A game and its mirror images get the same estimate.
        let upright = Symmetry::of(size)
            .iter()
            .copied()
            .min_by(|&a, &b| turned(a).cmp(turned(b)));
        let upright = upright.unwrap_or(Symmetry::IDENTITY);

        let (mut changes, mut turns) = (Vec::new(), Vec::new());
        let (mut surveyor, mut last) = (Surveyor::default(), vec![Layers::default(); size.area()]);
        for ((step, point), board) in moves
            .iter()
            .zip(turned(upright))
            .zip(go::replay(start, moves))
        {
            let next = surveyor.layers(&board);
            let flips = size
                .points()
                .zip(next.iter().zip(&last))
                .filter(|(_, (new, old))| new != old);
            changes
                .extend(flips.map(|(point, (new, old))| {
                    (upright.apply(point, size), Layers(new.0 ^ old.0))
                }));
            turns.push(Turn {
                side: step.side,
                point,
                changes: changes.len(),
            });
            last = next;
        }
        Timeline {
            size,
            changes,
            turns,
        }
    }

    /// The turns at which `side` put down a stone.
    pub fn turns_of(&self, side: Side) -> Vec<usize> {
        (0..self.turns.len())
            .filter(|&turn| self.turns[turn].side == side && self.turns[turn].point.is_some())
            .collect()
    }

    /// Adds a glimpse of each of `turns`, which are in order. It shows only `layers`, the same for both sides.
    pub fn glimpse(
        &self,
        turns: impl Iterator<Item = (usize, Augmentation)>,
        layers: u8,
        glimpses: &mut SparseInputs,
    ) {
        let mut moment = Moment {
            turn: 0,
            layers: vec![Layers::default(); self.size.area()],
            counts: [0; 8],
        };
        let mut done = 0;
        for (turn, augmentation) in turns {
            for &(point, flips) in &self.changes[done..self.turns[turn].changes] {
                let (there, mut flips) = (
                    &mut moment.layers[self.size.index(point)].0,
                    flips.0 & layers,
                );
                *there ^= flips;
                while flips != 0 {
                    let layer = flips.trailing_zeros() as usize;
                    moment.counts[layer] =
                        moment.counts[layer] + 2 * usize::from(*there >> layer & 1) - 1;
                    flips &= flips - 1;
                }
            }
            (done, moment.turn) = (self.turns[turn].changes, turn);
            let Turn {
                side,
                point: Some(centre),
                ..
            } = self.turns[turn]
            else {
                continue;
            };
            let view = View {
                timeline: self,
                moment: &moment,
                side,
                centre,
                augmentation,
                layers,
            };
            view.add_window(glimpses);
            view.add_whole_board(glimpses);
            glimpses.end_row();
        }
    }
}

struct View<'a> {
    timeline: &'a Timeline,
    moment: &'a Moment,
    side: Side,
    centre: Point,
    augmentation: Augmentation,
    layers: u8,
}

impl View<'_> {
    fn is_near(&self, point: Point) -> bool {
        point
            .x
            .abs_diff(self.centre.x)
            .max(point.y.abs_diff(self.centre.y))
            <= REACH
    }

    fn cell(&self, point: Point) -> usize {
        let step = (
            point.x as i8 - self.centre.x as i8,
            point.y as i8 - self.centre.y as i8,
        );
        let (x, y) = self.augmentation.symmetry.turn(step);
        (y + REACH as i8) as usize * WINDOW + (x + REACH as i8) as usize
    }

    fn turn_before(&self, back: usize) -> Option<usize> {
        self.moment
            .turn
            .checked_sub(back)
            .filter(|_| !self.augmentation.erases_history)
    }

    /// What the move `back` turns ago changed.
    fn changes(&self, back: usize) -> &[(Point, Layers)] {
        let Timeline { changes, turns, .. } = self.timeline;
        self.turn_before(back).map_or(&[], |turn| {
            &changes[turns[turn].changes..turns[turn + 1].changes]
        })
    }

    fn add_window(&self, glimpses: &mut SparseInputs) {
        let size = self.timeline.size;
        let span =
            |middle: u8, length: u8| middle.saturating_sub(REACH)..length.min(middle + REACH + 1);
        for y in span(self.centre.y, size.height) {
            for point in span(self.centre.x, size.width).map(|x| Point { x, y }) {
                let (place, layers) = (
                    Place::of(point, size),
                    self.moment.layers[size.index(point)],
                );
                if place != Place::Middle {
                    glimpses.turn_on(place as usize * CELLS + self.cell(point));
                }
                add_layers(glimpses, layers.seen_by(self.side), |layer| {
                    (FIRST_LAYER + layer) * CELLS + self.cell(point)
                });
            }
        }
        for back in 1..HISTORY {
            for &(point, flips) in self
                .changes(back)
                .iter()
                .filter(|&&(point, _)| self.is_near(point))
            {
                let input_of =
                    |layer| (FIRST_LAYER + back * Layers::COUNT + layer) * CELLS + self.cell(point);
                add_layers(glimpses, flips.seen_by(self.side) & self.layers, input_of);
            }
        }
    }

    fn add_whole_board(&self, glimpses: &mut SparseInputs) {
        let (Timeline { size, turns, .. }, Point { x, y }) = (self.timeline, self.centre);
        let count = |side: Side, bit: u8| {
            self.moment.counts[Layers::of(side, bit).trailing_zeros() as usize]
        };
        let distance = |back: usize| {
            let recent = turns[self.turn_before(back)?].point?;
            let steps = usize::from(recent.x.abs_diff(x) + recent.y.abs_diff(y));
            Some(steps.min(4 + steps / 3).min(11))
        };
        let ladders = |side: Side, bit: u8| Some(count(side, bit).min(3));
        let groups: [Option<usize>; GROUPS - 1] = [
            Some(self.side as usize),
            Some((count(Side::Black, Layers::FILLED) + count(Side::White, Layers::FILLED)).isqrt()),
            Some(
                x.min(size.width - 1 - x)
                    .min(y)
                    .min(size.height - 1 - y)
                    .into(),
            ),
            distance(1),
            distance(2),
            ladders(self.side, Layers::CAPTURES),
            ladders(self.side, Layers::ESCAPES),
            ladders(!self.side, Layers::CAPTURES),
            ladders(!self.side, Layers::ESCAPES),
        ];
        let input =
            |group: usize, value: usize| LOCAL_INPUTS + group * GROUP + value.min(GROUP - 1);
        for (group, value) in groups.into_iter().enumerate() {
            if let Some(value) = value {
                glimpses.turn_on(input(group, value));
            }
        }

        // What the last move brought about elsewhere, and this one ignores.
        let far = self
            .changes(1)
            .iter()
            .filter(|&&(point, _)| !self.is_near(point));
        let ignored = far.fold(0, |bits, &(point, flips)| {
            bits | flips.0 & self.moment.layers[size.index(point)].0
        });
        add_layers(glimpses, Layers(ignored).seen_by(self.side), |layer| {
            input(GROUPS - 1, layer)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::planes::Example;

    fn corners() -> GoGame {
        let tree = go::sgf::read(
            include_str!("../../../fixtures/go/corners.sgf"),
            1,
            &mut Vec::new(),
        )
        .unwrap();
        GoGame::from_tree(tree, go::Overrides::default(), Vec::new()).unwrap()
    }

    fn corners_timeline() -> LazyTimeline {
        Timeline::of(&corners(), 100)
    }

    #[test]
    fn a_glimpse_holds_the_planes_around_the_move() {
        let (game, timeline, turn) = (corners(), corners_timeline(), 9);
        let (size, mut surveyor) = (game.size, Surveyor::default());
        let positions: Vec<_> = game.boards()[..=turn]
            .iter()
            .map(|board| surveyor.layers(board))
            .collect();
        let upright = Symmetry::ALL.into_iter().find(|symmetry| {
            game.moves
                .iter()
                .zip(&timeline.turns)
                .all(|(step, turn)| step.point.map(|at| symmetry.apply(at, size)) == turn.point)
        });
        let example = Example::new(
            &game,
            &positions,
            Side::White,
            Augmentation {
                symmetry: upright.unwrap(),
                erases_history: false,
            },
        );
        let (planes, centre) = (example.planes(size), timeline.turns[turn].point.unwrap());
        let mut glimpses = SparseInputs::default();
        timeline.glimpse(
            [(turn, Augmentation::NONE)].into_iter(),
            u8::MAX,
            &mut glimpses,
        );

        for point in size
            .points()
            .filter(|point| point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y)) <= REACH)
        {
            let cell = usize::from(point.y + REACH - centre.y) * WINDOW
                + usize::from(point.x + REACH - centre.x);
            let is_on = |plane: usize| {
                glimpses
                    .rows()
                    .next()
                    .unwrap()
                    .contains(&((plane * CELLS + cell) as u16))
            };
            let is_set = |plane: usize| planes[plane * size.area() + size.index(point)] == 1.0;
            assert_eq!([is_on(0), is_on(1)], [is_set(3), is_set(4)]);
            for plane in 0..HISTORY * Layers::COUNT {
                let flips = (plane % Layers::COUNT..=plane)
                    .step_by(Layers::COUNT)
                    .filter(|at| is_on(FIRST_LAYER + at));
                assert_eq!(
                    flips.count() % 2 == 1,
                    is_set(6 + plane),
                    "plane {plane} at {point:?}"
                );
            }
        }
    }
}
