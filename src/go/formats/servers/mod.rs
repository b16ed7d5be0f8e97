//! Tygem's `.gib`, WBaduk's `.ngf` and Pandanet's `.ugf` and `.ugi` records, as SGF trees.

mod common;
mod gib;
mod ngf;
mod ugf;

pub use gib::read_gib;
pub use ngf::read_ngf;
pub use ugf::read_ugf;
