//! Trying moves beside a game, and playing against the computer.

pub(super) mod exploration;
pub(super) mod sparring;
