//! What a fit is asked for.

use super::sample::Sample;
use crate::rating::model::Model;
use crate::record::Kind;

pub struct Specification<'a> {
    pub scale: String,
    pub game: Kind,
    pub has_ranks: bool,
    /// A model whose patterns and networks are used beside the new ones, for when games are few.
    pub base: Option<&'a Model>,
    pub recipe: Recipe,
    /// Whether some players are kept out, to measure the error on.
    pub has_test: bool,
}

/// Each part can be left out, to measure what it adds.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// How often each side is drawn for the network, on average.
    pub passes: usize,
    pub has_patterns: bool,
    pub has_preferences: bool,
    /// A bit for each layer of the game's planes that the network may see.
    pub layers: u8,
    pub has_augmentation: bool,
    pub has_adversary: bool,
}

/// Games beside the input, whose levels are on another scale.
pub struct Population {
    /// What to call it in an error.
    pub title: String,
    /// The scale that it gets in the model, if any.
    pub scale: Option<String>,
    pub has_ranks: bool,
    pub samples: Vec<Sample>,
}
