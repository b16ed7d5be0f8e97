//! What the rules say beyond legal moves: draws, material, variants and tactics.

pub(super) mod draws;
pub(super) mod material;
pub mod tactics;
pub(super) mod variant;
