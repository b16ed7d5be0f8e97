//! Finding the engines and networks that a machine already has.

mod network;
mod networks;
mod places;
mod programs;

pub use network::Network;
pub use networks::{
    CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256, network, small_networks,
};
pub use programs::{fairy_stockfish, is_ours, katagos, program, stockfish};
