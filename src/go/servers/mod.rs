//! Tygem's `.gib` and WBaduk's `.ngf` records, as SGF trees.

mod common;
mod gib;
mod ngf;

pub use gib::read_gib;
pub use ngf::read_ngf;
