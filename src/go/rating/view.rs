//! What the network sees of one move: a window of the planes around it, and a few facts about the
//! whole board.
//!
//! The planes are recoded so that few inputs are on: an earlier position as its difference from the
//! next, and the middle of the board as whatever is no edge. The komi plane is left out, since komi
//! leaks the rank.

use std::ops::Range;

use super::planes::{Augmentation, HISTORY, Layers, Place};
use super::timeline::{Change, Position, Turn, layers_in};
use crate::go::Point;
use crate::rating::network::{INPUTS, SparseInputs};
use crate::record::Side;

/// How far from the move the window reaches.
const REACH: u8 = 4;
const WINDOW: usize = 2 * REACH as usize + 1;
const CELLS: usize = WINDOW * WINDOW;
const CORNER_PLANE: usize = 0;
const EDGE_PLANE: usize = 1;
/// The planes from here on are the layers of the position, then those of each earlier change.
const FIRST_LAYER_PLANE: usize = 2;
const WINDOW_INPUTS: usize = CELLS * (FIRST_LAYER_PLANE + HISTORY * Layers::COUNT);
/// Each fact has an input for each of this many values.
const FACT_VALUES: usize = 16;
const FACTS: usize = Fact::Ignored as usize + 1;
const _: () = assert!(WINDOW_INPUTS + FACTS * FACT_VALUES == INPUTS);
/// More ladders of one kind count as this many.
const MOST_LADDERS: usize = 3;

/// What is said of the whole board. Stored models depend on the order.
#[derive(Clone, Copy)]
enum Fact {
    Mover,
    Stones,
    Line,
    FromLastMove,
    FromOwnLastMove,
    OwnCaptures,
    OwnEscapes,
    EnemyCaptures,
    EnemyEscapes,
    /// Each layer that the last move turned on outside the window, and that this move ignores.
    Ignored,
}

impl Fact {
    fn input(self, value: usize) -> usize {
        WINDOW_INPUTS + self as usize * FACT_VALUES + value.min(FACT_VALUES - 1)
    }
}

/// Adds a row for the move that is played in `position`, unless it is a pass.
pub fn add_row(position: &Position, augmentation: Augmentation, inputs: &mut SparseInputs) {
    let Turn { side, point, .. } = position.timeline.turns[position.turn];
    let Some(centre) = point else {
        return;
    };
    let view = View {
        position,
        side,
        centre,
        augmentation,
    };
    view.add_window(inputs);
    view.add_history(inputs);
    view.add_facts(inputs);
    view.add_ignored(inputs);
    inputs.end_row();
}

struct View<'a> {
    position: &'a Position<'a>,
    side: Side,
    centre: Point,
    augmentation: Augmentation,
}

impl View<'_> {
    fn add_window(&self, inputs: &mut SparseInputs) {
        let size = self.position.timeline.size;
        for y in within_reach(self.centre.y, size.height) {
            for x in within_reach(self.centre.x, size.width) {
                let point = Point { x, y };
                match Place::of(point, size) {
                    Place::Corner => inputs.turn_on(self.input(CORNER_PLANE, point)),
                    Place::Edge => inputs.turn_on(self.input(EDGE_PLANE, point)),
                    Place::Middle => {}
                }
                for layer in layers_in(self.position.at(point).seen_by(self.side)) {
                    inputs.turn_on(self.input(FIRST_LAYER_PLANE + layer, point));
                }
            }
        }
    }

    fn add_history(&self, inputs: &mut SparseInputs) {
        for back in 1..HISTORY {
            let first_plane = FIRST_LAYER_PLANE + back * Layers::COUNT;
            for &Change { point, flips } in self.changes(back) {
                if !self.is_in_window(point) {
                    continue;
                }
                for layer in layers_in(flips.seen_by(self.side) & self.position.shown_layers) {
                    inputs.turn_on(self.input(first_plane + layer, point));
                }
            }
        }
    }

    fn add_facts(&self, inputs: &mut SparseInputs) {
        let position = self.position;
        let size = position.timeline.size;
        let Point { x, y } = self.centre;
        let stones = position.count(Side::Black, Layers::FILLED)
            + position.count(Side::White, Layers::FILLED);
        let line = x.min(size.width - 1 - x).min(y).min(size.height - 1 - y);
        inputs.turn_on(Fact::Mover.input(self.side.pick(0, 1)));
        inputs.turn_on(Fact::Stones.input(stones.isqrt()));
        inputs.turn_on(Fact::Line.input(line.into()));
        if let Some(distance) = self.distance_from_move(1) {
            inputs.turn_on(Fact::FromLastMove.input(distance));
        }
        if let Some(distance) = self.distance_from_move(2) {
            inputs.turn_on(Fact::FromOwnLastMove.input(distance));
        }
        inputs.turn_on(Fact::OwnCaptures.input(self.ladders(self.side, Layers::CAPTURES)));
        inputs.turn_on(Fact::OwnEscapes.input(self.ladders(self.side, Layers::ESCAPES)));
        inputs.turn_on(Fact::EnemyCaptures.input(self.ladders(!self.side, Layers::CAPTURES)));
        inputs.turn_on(Fact::EnemyEscapes.input(self.ladders(!self.side, Layers::ESCAPES)));
    }

    fn add_ignored(&self, inputs: &mut SparseInputs) {
        let mut ignored = 0;
        for &Change { point, flips } in self.changes(1) {
            if !self.is_in_window(point) {
                ignored |= flips.0 & self.position.at(point).0;
            }
        }
        for layer in layers_in(Layers(ignored).seen_by(self.side)) {
            inputs.turn_on(Fact::Ignored.input(layer));
        }
    }

    fn is_in_window(&self, point: Point) -> bool {
        let across = point.x.abs_diff(self.centre.x);
        let down = point.y.abs_diff(self.centre.y);
        across.max(down) <= REACH
    }

    /// The input for a point of the window in one plane.
    fn input(&self, plane: usize, point: Point) -> usize {
        let across = point.x as i8 - self.centre.x as i8;
        let down = point.y as i8 - self.centre.y as i8;
        let (x, y) = self.augmentation.symmetry.turn((across, down));
        plane * CELLS + (y + REACH as i8) as usize * WINDOW + (x + REACH as i8) as usize
    }

    /// The turn `back` turns ago, if the network may know of it.
    fn earlier_turn(&self, back: usize) -> Option<usize> {
        if self.augmentation.erases_history {
            return None;
        }
        self.position.turn.checked_sub(back)
    }

    /// What the move `back` turns ago changed.
    fn changes(&self, back: usize) -> &[Change] {
        match self.earlier_turn(back) {
            Some(turn) => self.position.timeline.changes_by(turn),
            None => &[],
        }
    }

    /// The steps from the move `back` turns ago: exact up to six, and coarser beyond.
    fn distance_from_move(&self, back: usize) -> Option<usize> {
        let other = self.position.timeline.turns[self.earlier_turn(back)?].point?;
        let steps = usize::from(other.x.abs_diff(self.centre.x) + other.y.abs_diff(self.centre.y));
        Some(steps.min(4 + steps / 3).min(11))
    }

    fn ladders(&self, side: Side, bit: u8) -> usize {
        self.position.count(side, bit).min(MOST_LADDERS)
    }
}

/// The window's coordinates along one axis of the board.
fn within_reach(centre: u8, length: u8) -> Range<u8> {
    centre.saturating_sub(REACH)..length.min(centre + REACH + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::formats::sgf;
    use crate::go::rating::planes::{Example, Surveyor};
    use crate::go::rating::timeline::Timeline;
    use crate::go::{GoGame, Overrides, Symmetry};

    /// One of White's.
    const TURN: usize = 9;
    const EXPORTED_CORNER_PLANE: usize = 3;
    const EXPORTED_EDGE_PLANE: usize = 4;
    const FIRST_EXPORTED_LAYER_PLANE: usize = 6;

    fn corners() -> GoGame {
        let text = include_str!("../../../fixtures/go/corners.sgf");
        let tree = sgf::read(text, 1, &mut Vec::new()).unwrap();
        GoGame::from_tree(tree, Overrides::default(), Vec::new()).unwrap()
    }

    fn is_turned_by(symmetry: Symmetry, game: &GoGame, timeline: &Timeline) -> bool {
        let mut pairs = game.moves.iter().zip(&timeline.turns);
        pairs.all(|(step, turn)| step.point.map(|at| symmetry.apply(at, game.size)) == turn.point)
    }

    /// The exported planes before `TURN`, turned as `timeline` is.
    fn exported_planes(game: &GoGame, timeline: &Timeline) -> Vec<f32> {
        let mut surveyor = Surveyor::default();
        let positions: Vec<_> = game.boards()[..=TURN]
            .iter()
            .map(|board| surveyor.layers(board))
            .collect();
        let symmetry = Symmetry::ALL
            .into_iter()
            .find(|&symmetry| is_turned_by(symmetry, game, timeline));
        let augmentation = Augmentation {
            symmetry: symmetry.unwrap(),
            erases_history: false,
        };
        Example::new(game, &positions, Side::White, augmentation).planes(game.size)
    }

    #[test]
    fn a_row_holds_the_planes_around_the_move() {
        let game = corners();
        let size = game.size;
        let timeline = Timeline::lazy(game.board_after(0), game.moves.clone().into());
        let planes = exported_planes(&game, &timeline);
        let centre = timeline.turns[TURN].point.unwrap();
        let mut position = Position::new(&timeline, u8::MAX);
        position.advance_to(TURN);
        let mut inputs = SparseInputs::default();
        add_row(&position, Augmentation::NONE, &mut inputs);
        let row = inputs.rows().next().unwrap();

        for point in size.points() {
            if point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y)) > REACH {
                continue;
            }
            let cell = usize::from(point.y + REACH - centre.y) * WINDOW
                + usize::from(point.x + REACH - centre.x);
            let is_on: Vec<bool> = (cell..WINDOW_INPUTS)
                .step_by(CELLS)
                .map(|input| row.contains(&(input as u16)))
                .collect();
            let is_set: Vec<bool> = planes
                .chunks(size.area())
                .map(|plane| plane[size.index(point)] == 1.0)
                .collect();
            assert_eq!(is_on[CORNER_PLANE], is_set[EXPORTED_CORNER_PLANE]);
            assert_eq!(is_on[EDGE_PLANE], is_set[EXPORTED_EDGE_PLANE]);
            let mut layers = [false; Layers::COUNT];
            for plane in 0..HISTORY * Layers::COUNT {
                let layer = &mut layers[plane % Layers::COUNT];
                *layer ^= is_on[FIRST_LAYER_PLANE + plane];
                let exported = is_set[FIRST_EXPORTED_LAYER_PLANE + plane];
                assert_eq!(*layer, exported, "plane {plane} at {point:?}");
            }
        }
    }
}
