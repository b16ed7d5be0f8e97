//! Which of a side's moves the network is shown, and which way up.

use std::sync::LazyLock;

use super::planes::Augmentation;
use super::timeline::{LazyTimeline, Position};
use super::view;
use crate::go::Symmetry;
use crate::rating::network::{MoveEncoder, Sampling, SparseInputs};
use crate::record::Side;

/// An estimate looks at each move from this many sides.
const VIEWS: usize = 2;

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
        let mut position = Position::new(&self.timeline, layers);
        let mut symmetries = Symmetry::of(self.timeline.size).iter().cycle();
        for turn in self.timeline.turns_of(self.side) {
            position.advance_to(turn);
            for &symmetry in symmetries.by_ref().take(VIEWS) {
                let augmentation = Augmentation {
                    symmetry,
                    erases_history: false,
                };
                view::add_row(&position, augmentation, inputs);
            }
        }
    }

    fn encode_sample(
        &self,
        sampling: Sampling,
        random: &mut fastrand::Rng,
        inputs: &mut SparseInputs,
    ) {
        let mut position = Position::new(&self.timeline, sampling.layers);
        let turns = self.timeline.turns_of(self.side);
        // The game is cut into equal stretches, and one move is drawn from each.
        for stretch in 0..sampling.moves {
            let drawn = (stretch * turns.len() + random.usize(..turns.len())) / sampling.moves;
            position.advance_to(turns[drawn]);
            // This is drawn even if it goes unused, so that the same moves are drawn either way.
            let mut augmentation = Augmentation::random(self.timeline.size, random);
            if !sampling.augments {
                augmentation = Augmentation::NONE;
            }
            view::add_row(&position, augmentation, inputs);
        }
    }
}
