//! Installing engines into the data folder with the machine's own package tools.

mod checksum;
mod katago;
mod staging;
mod stockfish;
mod tool;

pub use checksum::{is_small_network, sha256};
pub use katago::katago;
pub use stockfish::stockfish;
