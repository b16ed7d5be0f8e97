//! How strong a player is.
//!
//! A side's moves become an [`Observation`], a model turns that into one number, its [`Reading`], and
//! any number of readings pool into an estimate with an interval. Only `features` looks at games,
//! and it reads nothing but moves, evaluations, the time control and clocks.

mod calibration;
pub mod features;
pub mod fit;
pub mod matching;
mod model;
mod network;
mod regression;
mod scales;
pub mod summary;

pub use features::Observation;
pub use model::{Model, Reading, Unrated};
pub use scales::Scales;
