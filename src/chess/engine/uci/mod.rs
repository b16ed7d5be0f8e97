//! Talking to chess engines.

mod engine;
mod forced;
mod identity;
mod message;
mod options;
mod pool;
mod request;

pub use identity::Identity;
pub use options::UciSettings;
pub use pool::{Pool, Session};
pub use request::{Answer, EngineLine, Limit, Request};
