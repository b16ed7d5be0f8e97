//! What every kind of game can do, as a trait for each subject. Go and chess implement them all.

mod collection;
mod diagram;
mod drawing;
mod exploration;
mod homework;
mod preset;
mod progress;
mod rating;
mod record;
mod review;
mod sparring;
mod standing;

pub use collection::Collectable;
pub use diagram::{Crop, Diagram, View};
pub use drawing::{Drawable, MoveNumber};
pub use exploration::{Candidate, Explorable, Note, Outlook, Variation};
pub use homework::{Lapse, Solvable};
pub use preset::Preset;
pub use progress::Progress;
pub use rating::{FoundEvidence, Rateable};
pub use record::{GameRecord, Problem, Turn};
pub use review::{Pupils, Review, Reviewable, Revision};
pub use sparring::{
    Conclusion, ENGINES_NAME, Opponent, Reason, Sitting, Sparring, is_opponents_name,
};
pub use standing::Standing;

/// What a job may ask of its game.
pub trait Game: Explorable + Sparring + Rateable + Collectable + Drawable + Solvable {}

impl<G: Explorable + Sparring + Rateable + Collectable + Drawable + Solvable> Game for G {}
