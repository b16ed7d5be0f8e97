//! Fitting a model to rated games. `stages` runs the whole of it.
//!
//! Players, not games, are split into folds. Each stage is fitted on what the stage before says
//! about players it has not seen, and some players are kept out of all of it for the test.

mod additive;
mod adversary;
mod appraiser;
mod calibrate;
mod digest;
mod folds;
mod heads;
mod joint;
mod level_map;
mod levels;
mod members;
mod mismatches;
mod network;
mod optimiser;
mod plan;
mod preferences;
mod ridge;
mod sample;
mod scorers;
mod series;
mod specialist;
mod stages;
mod statistics;
mod style;
mod test_report;
mod validation;

pub use levels::bucket_of;
pub use plan::{Population, Recipe, Specification};
pub use sample::{Origin, RatedGame, Sample};
pub use stages::fit;
pub use test_report::{Figures, TestReport};
