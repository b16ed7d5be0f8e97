//! What a line of play wins, and by which means. It knows the board, and no engine.

mod lines;
mod men;
mod motifs;
mod sequence;

pub use men::{Man, role_name};
pub use motifs::{Found, Motif, Tactic};
pub use sequence::{Gain, Sequence, exchange};
