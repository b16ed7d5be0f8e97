//! PGN in and out, with its clocks and its notes.

pub(super) mod annotate;
pub(super) mod circumstances;
pub mod clock;
pub(super) mod ending;
pub(super) mod notes;
pub(super) mod our_tags;
pub mod pgn;
pub(super) mod saved;
pub(super) mod time_control;
