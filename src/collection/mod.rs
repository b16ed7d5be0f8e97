//! What a collection of games teaches without an engine.

pub mod openings;
pub mod stats;
pub mod tree;
