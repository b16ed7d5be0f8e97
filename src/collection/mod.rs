//! What a collection of games teaches.

pub mod book;
pub mod by_level;
pub mod distribution;
pub mod stats;
pub mod tree;
