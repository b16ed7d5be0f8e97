//! What a collection of games teaches without an engine.

pub mod book;
pub mod distribution;
pub mod stats;
pub mod tree;
