//! How strong a player is.
//!
//! A side's moves become an [`MoveFeatures`], a model turns that into one number, its [`RawEstimate`], and
//! any number of readings pool into an estimate with an interval. Only `features` looks at games,
//! and it reads nothing but moves, evaluations, the time control and clocks.

mod calibration;
pub mod features;
pub mod fit;
mod model;
pub mod network;
mod regression;
mod scales;
pub mod speed;
pub mod summary;

pub use features::MoveFeatures;
pub use model::{Model, RawEstimate, Unrated};
pub use scales::Scales;
