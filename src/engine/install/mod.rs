//! Installing engines and networks into the data folder.

mod checksum;
mod katago;
pub mod maia;
mod staging;
mod stockfish;
mod tool;

pub use checksum::{is_small_network, sha256};
pub use katago::katago;
pub use stockfish::{fairy_stockfish, stockfish};
