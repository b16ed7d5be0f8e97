//! SGF and the servers' own formats, in and out.

pub(super) mod annotate;
pub(super) mod clock;
pub(super) mod handicap;
pub mod info;
pub(super) mod komi;
pub(super) mod ledger;
pub(super) mod marks;
pub(super) mod moves;
pub mod result;
pub(super) mod saved;
pub mod servers;
pub mod sgf;
pub(super) mod undo;
