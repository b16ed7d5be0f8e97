//! Talking to chess engines.

mod engine;
mod pool;
mod protocol;

pub use pool::{Pool, Session, UciSettings};
pub use protocol::{Answer, EngineLine, Identity, Limit, Request};
