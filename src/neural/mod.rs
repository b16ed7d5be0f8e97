//! The layers that Go's and Maia's networks share, tuned for a CPU.
//!
//! A board's result never depends on the other boards of its batch.

mod aligned;
mod dense;
mod kernels;
mod path;
mod planes;
mod products;
mod winograd;

pub use dense::{Dense, Pointwise, dot, log_sum_exp, relu};
pub use path::VectorPath;
pub use planes::Planes;
pub use products::Scratch;
pub use winograd::{Affine, Convolution, Finish};

/// Channels are taken so many at a time, whatever the width of the registers.
const LANES: usize = 16;
/// A layer's inputs are a multiple of this, since two channels share a 32-bit lane.
pub const CHANNEL_STEP: usize = 2 * LANES;

type Lanes<T> = [T; LANES];
