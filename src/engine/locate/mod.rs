//! Finding the engines and networks that a machine already has.

mod network;
mod networks;
mod places;
mod programs;

pub use network::Network;
pub use networks::{
    CONDA_SMALL_NETWORKS, SMALL_NETWORK, SMALL_NETWORK_SHA256, network, network_called,
    small_network,
};
pub use programs::{
    NEWER_FAIRY_FOLDER, REPLACED_STOCKFISH, STOCKFISH_FOLDER, fairy_stockfish, is_ours, katagos,
    newer_fairy_stockfish, program, stockfish,
};
