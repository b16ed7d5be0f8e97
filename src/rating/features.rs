//! What a model may know about one side of one game.

use std::sync::Arc;

use super::network::MoveEncoder;
pub use super::speed::Speed;

use crate::go::Size;
use crate::math::mix;

/// Changes whenever a feature does. Models and saved evidence name the version that they use.
pub const VERSION: u32 = 1;
/// The source of evidence that a PGN carries itself.
pub const EMBEDDED: &str = "embedded";

/// All that needs no engine.
#[derive(Clone, Debug, Default)]
pub struct MoveFeatures {
    pub moves: usize,
    /// The kinds of move that were played, several for each move, as stable hashes.
    pub patterns: Vec<u32>,
    pub features: Vec<f64>,
    pub speed: Option<Speed>,
    pub board: Option<Size>,
    /// The moves for a network, in a game that has one.
    pub encoder: Option<Arc<dyn MoveEncoder>>,
}

impl MoveFeatures {
    /// Notes a pattern of the kind numbered `kind`.
    #[inline]
    pub fn note<const N: usize>(&mut self, kind: u64, parts: [u64; N]) {
        self.patterns
            .push(mix(parts.into_iter().fold(mix(kind), |hash, part| {
                (hash ^ part).wrapping_mul(0x0100_0000_01b3).rotate_left(23)
            })) as u32);
    }
}

/// The mean of `values`, drawn towards `usual` as if there were two more of that.
pub fn steady_mean(values: impl Iterator<Item = f64>, usual: f64) -> f64 {
    let (sum, count) = values.fold((2.0 * usual, 2.0), |(sum, count), value| {
        (sum + value, count + 1.0)
    });
    sum / count
}
