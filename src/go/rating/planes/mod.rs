//! A position as a network sees it: the 70 planes of the dream-go engine, from the mover's side.

pub mod archive;
mod example;
mod layers;

pub use example::{Augmentation, COUNT, Example, HISTORY, Place};
pub use layers::{Layers, Surveyor};
