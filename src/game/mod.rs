//! What every kind of game can do.

mod progress;

pub use progress::Progress;
