//! The built-in engine, KataGo's protocol, and choosing between them.

pub(super) mod analyst;
pub mod builtin;
pub mod katago;
pub(super) mod setup;
