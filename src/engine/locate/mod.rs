//! Finding the engines and networks that a machine already has.

mod networks;
mod places;
mod programs;

pub use networks::{
    CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256, network, small_network,
};
pub use programs::{fairy_stockfish, katago, program, stockfish};
