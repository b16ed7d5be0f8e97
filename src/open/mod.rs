//! `gsa open`: the server behind the live board.
//!
//! One thread answers the page, with engines of its own, so that a question never waits for a
//! review. Another reviews games. The library is all that they share.

mod api;
pub mod browser;
mod desk;
mod engines;
mod export;
mod guard;
pub mod import;
mod inquiry;
pub mod installer;
mod library;
mod people;
mod reviewer;
mod server;
mod workshop;

pub use library::Library;
pub use server::Server;
pub use workshop::Workshop;
