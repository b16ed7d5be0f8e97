//! How strong a player is.
//!
//! A game turns a side's moves into [`MoveFeatures`], a model turns those into one number, a
//! [`RawEstimate`], and any number of raw estimates pool into an estimate with an interval.
//! Nothing here knows the rules of a game.

pub mod appraiser;
mod calibration;
pub mod choice;
mod conversion;
mod dense;
mod estimate;
pub mod features;
pub mod fit;
mod head;
mod model;
pub mod network;
mod pair;
mod range;
mod regression;
mod rounded;
mod scale;
mod scales;
mod scorers;
pub mod summary;
mod unrated;
mod venue;

pub use conversion::Unit;
pub use estimate::common_level;
pub use features::MoveFeatures;
pub use head::RawEstimate;
pub use model::Model;
pub use regression::{Curve, Knot};
pub use scales::Scales;
pub use unrated::Unrated;
pub use venue::Venue;
