//! A position as a network sees it: the 70 planes of the dream-go engine, from the mover's side.

pub mod archive;
mod layers;

pub use layers::{Layers, Surveyor};

use super::{GoGame, Point, Size, Symmetry};
use crate::record::Side;

/// The positions in an example: the current one, and those before it.
pub const HISTORY: usize = 8;
/// Three for the whole board, three for a point's place on it, and then the positions'.
pub const COUNT: usize = 6 + HISTORY * Layers::COUNT;
const LARGEST_KOMI: f64 = 7.5;
const ERASED_SHARE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Corner,
    Edge,
    Middle,
}

impl Place {
    pub fn of(Point { x, y }: Point, size: Size) -> Place {
        match (
            x == 0 || x == size.width - 1,
            y == 0 || y == size.height - 1,
        ) {
            (true, true) => Place::Corner,
            (false, false) => Place::Middle,
            _ => Place::Edge,
        }
    }
}

/// How an example is varied, so that a network cannot learn it by heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Augmentation {
    pub symmetry: Symmetry,
    pub erases_history: bool,
}

impl Augmentation {
    pub const NONE: Augmentation = Augmentation {
        symmetry: Symmetry::IDENTITY,
        erases_history: false,
    };

    pub fn random(size: Size, random: &mut fastrand::Rng) -> Augmentation {
        let symmetries = Symmetry::of(size);
        Augmentation {
            symmetry: symmetries[random.usize(..symmetries.len())],
            erases_history: random.f64() < ERASED_SHARE,
        }
    }
}

/// All that the planes before one move hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub mover: Side,
    /// From -1 to 1, and above 0 where komi favours the mover.
    pub komi: f32,
    /// `HISTORY` positions, the current one first. Each point has a byte of `Layers::seen_by` the mover.
    pub positions: Vec<u8>,
}

impl Example {
    /// The example for the move that is played in the last of `positions`.
    pub fn new(
        game: &GoGame,
        positions: &[Vec<Layers>],
        mover: Side,
        augmentation: Augmentation,
    ) -> Example {
        let (size, kept) = (
            game.size,
            if augmentation.erases_history {
                1
            } else {
                HISTORY
            },
        );
        let mut bytes = vec![0; HISTORY * size.area()];
        for (turned, position) in bytes
            .chunks_mut(size.area())
            .zip(positions.iter().rev().take(kept))
        {
            for (point, layers) in size.points().zip(position) {
                turned[size.index(augmentation.symmetry.apply(point, size))] =
                    layers.seen_by(mover);
            }
        }
        let komi = (mover.pick(-game.komi, game.komi) / LARGEST_KOMI).clamp(-1.0, 1.0) as f32;
        Example {
            mover,
            komi,
            positions: bytes,
        }
    }

    /// The `COUNT` planes, each row by row from the top.
    pub fn planes(&self, size: Size) -> Vec<f32> {
        let mut planes = Vec::with_capacity(COUNT * size.area());
        for value in [
            f32::from(self.mover == Side::Black),
            f32::from(self.mover == Side::White),
            self.komi,
        ] {
            planes.extend(std::iter::repeat_n(value, size.area()));
        }
        for place in [Place::Corner, Place::Edge, Place::Middle] {
            planes.extend(
                size.points()
                    .map(|point| f32::from(Place::of(point, size) == place)),
            );
        }
        for position in self.positions.chunks(size.area()) {
            (0..Layers::COUNT).for_each(|layer| {
                planes.extend(position.iter().map(|bits| f32::from(bits >> layer & 1)))
            });
        }
        planes
    }
}
