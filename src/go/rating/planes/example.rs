//! The planes before one move, as a training example.

use super::layers::Layers;
use crate::go::{GoGame, Point, Size, Symmetry};
use crate::record::Side;

/// The positions in an example: the current one, and those before it.
pub const HISTORY: usize = 8;
/// Whether Black moves, whether White does, and the komi.
const BOARD_PLANES: usize = 3;
const PLACES: [Place; 3] = [Place::Corner, Place::Edge, Place::Middle];
/// Those for the whole board, one for each place on it, and then the positions'.
pub const COUNT: usize = BOARD_PLANES + PLACES.len() + HISTORY * Layers::COUNT;
/// The komi plane is full from here on.
const LARGEST_KOMI: f64 = 7.5;
/// The share of augmented examples that lose their history.
const ERASED_SHARE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Corner,
    Edge,
    Middle,
}

impl Place {
    pub fn of(Point { x, y }: Point, size: Size) -> Place {
        let is_in_outer_column = x == 0 || x == size.width - 1;
        let is_in_outer_row = y == 0 || y == size.height - 1;
        match (is_in_outer_column, is_in_outer_row) {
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
    /// `HISTORY` positions, the current one first. Each point has a byte of `Layers::seen_by`
    /// the mover.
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
        let size = game.size;
        let kept = if augmentation.erases_history {
            1
        } else {
            HISTORY
        };
        let latest_first = positions.iter().rev().take(kept);
        let mut bytes = vec![0; HISTORY * size.area()];
        for (turned, position) in bytes.chunks_mut(size.area()).zip(latest_first) {
            for (point, layers) in size.points().zip(position) {
                let turned_point = augmentation.symmetry.apply(point, size);
                turned[size.index(turned_point)] = layers.seen_by(mover);
            }
        }
        let movers_komi = mover.pick(-game.komi, game.komi);
        let komi = (movers_komi / LARGEST_KOMI).clamp(-1.0, 1.0) as f32;
        Example {
            mover,
            komi,
            positions: bytes,
        }
    }

    /// The `COUNT` planes, each row by row from the top.
    pub fn planes(&self, size: Size) -> Vec<f32> {
        let mut planes = Vec::with_capacity(COUNT * size.area());
        let board_values: [f32; BOARD_PLANES] = [
            f32::from(self.mover == Side::Black),
            f32::from(self.mover == Side::White),
            self.komi,
        ];
        for value in board_values {
            planes.extend(std::iter::repeat_n(value, size.area()));
        }
        for place in PLACES {
            planes.extend(
                size.points()
                    .map(|point| f32::from(Place::of(point, size) == place)),
            );
        }
        for position in self.positions.chunks(size.area()) {
            for layer in 0..Layers::COUNT {
                planes.extend(position.iter().map(|bits| f32::from((bits >> layer) & 1)));
            }
        }
        planes
    }
}
