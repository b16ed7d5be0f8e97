//! UCI engines and Maia's networks.

pub(super) mod analyst;
pub(super) mod centipawn_check;
pub mod maia;
pub(super) mod setup;
pub mod uci;
