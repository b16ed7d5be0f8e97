//! What a model may know about one side of one game.

pub mod chess_evals;
pub mod chess_style;
pub mod go_evals;
pub mod go_shape;
pub mod go_timeline;
mod speed;

pub use speed::Speed;

use crate::analysis::{BySide, Side, mix};
use crate::games::Game;
use crate::go::Size;

/// Changes whenever a feature does. Models and saved evidence name the version that they use.
pub const VERSION: u32 = 1;
/// The source of evidence that a PGN carries itself.
pub const EMBEDDED: &str = "embedded";

/// All that needs no engine.
#[derive(Clone, Debug, Default)]
pub struct Observation {
    pub moves: usize,
    /// The kinds of move that were played, several for each move, as stable hashes.
    pub patterns: Vec<u32>,
    pub features: Vec<f64>,
    pub speed: Option<Speed>,
    pub board: Option<Size>,
    /// For a network: a Go game's planes, and which side this is.
    pub timeline: Option<(go_timeline::LazyTimeline, Side)>,
}

impl Observation {
    pub fn of(game: &Game) -> BySide<Observation> {
        match game {
            Game::Go(game) => go_shape::observe(game),
            Game::Chess(game) => chess_style::observe(game),
        }
    }

    /// Notes a pattern of the kind numbered `kind`.
    #[inline]
    fn note<const N: usize>(&mut self, kind: u64, parts: [u64; N]) {
        self.patterns
            .push(mix(parts.into_iter().fold(mix(kind), |hash, part| {
                (hash ^ part).wrapping_mul(0x0100_0000_01b3).rotate_left(23)
            })) as u32);
    }
}

/// The mean of `values`, drawn towards `usual` as if there were two more of that.
fn steady_mean(values: impl Iterator<Item = f64>, usual: f64) -> f64 {
    let (sum, count) = values.fold((2.0 * usual, 2.0), |(sum, count), value| {
        (sum + value, count + 1.0)
    });
    sum / count
}
