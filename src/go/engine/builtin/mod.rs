//! gsa's own Go engine, which runs KataGo's small networks and speaks its analysis protocol.
//!
//! Its network inputs are those of KataGo 1.16.4 with `config/katago.cfg`. They are defined by
//! `fillRowV7` in <https://github.com/lightvector/KataGo/blob/v1.16.4/cpp/neuralnet/nninputs.cpp>.

mod areas;
mod evaluator;
mod features;
mod ladders;
mod network;
mod network_file;
mod protocol;
mod search;
mod server;
mod state;

pub use network::Network;
pub use network_file::needs_katago;
pub use protocol::MOST_VISITS;
pub use server::serve;

use crate::neural::VectorPath;

/// As results and `gsa go-engine version` have it.
pub const NAME: &str = "gsa go-engine";

/// In the form of `katago version`.
pub fn version_text() -> String {
    let (version, path) = (env!("CARGO_PKG_VERSION"), VectorPath::chosen().name());
    format!("{NAME} v{version}\nUsing CPU({path}) backend\n")
}
