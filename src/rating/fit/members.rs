//! The scorers that take too long to fit once for each fold: the network and the preferences.
//!
//! Each is the mean of two members. A member is kept from some games, and the heads learn from
//! what it says of those.

use anyhow::Result;
use rayon::prelude::*;
use tracing::info;

use super::digest::digest;
use super::folds::lot_of_game;
use super::joint::Joint;
use super::levels::LEAST_SIDES;
use super::plan::Recipe;
use super::sample::{Sample, Weighted};
use super::statistics::level_unit;
use super::{network, preferences};
use crate::math::commonest;
use crate::rating::choice::Preferences;
use crate::rating::network::Network;
use crate::rating::rounded::Rounded;
use crate::rating::scorers::{GuidedPreferences, Scorers};

pub(super) const MEMBERS: usize = 2;
/// Each member is kept from one game in this many.
const HELD_SHARE: usize = 8;
/// Fewer are not worth the megabyte that a network adds to a model, and teach no preferences.
const LEAST_SIDES_FOR_MEMBERS: usize = 500;

/// Each list has an entry for each member, or none.
#[derive(Default)]
pub(super) struct Members {
    network: Option<Network>,
    preferences: Vec<Preferences>,
    guided_preferences: Vec<GuidedPreferences>,
}

/// The member that never sees this side.
///
/// Whole games are held, since both sides' moves are on the one board. So is every game with
/// evaluations, which are too dear to go unused.
pub(super) fn held_from(sample: &Sample) -> Option<usize> {
    let lot = lot_of_game(sample) % HELD_SHARE;
    (lot < MEMBERS || !sample.evidence.is_empty()).then_some(lot % MEMBERS)
}

fn seen_by<'a>(member: usize, samples: &[&'a Sample], joint: &Joint) -> Vec<Weighted<'a>> {
    let mut seen = samples.to_vec();
    seen.retain(|sample| held_from(sample) != Some(member));
    joint.weigh(&seen)
}

fn holds_enough(samples: &[&Sample]) -> bool {
    samples
        .iter()
        .filter_map(|sample| held_from(sample))
        .count()
        >= LEAST_SIDES
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.network.is_none() && self.preferences.is_empty()
    }

    /// There is no network where the recipe or the game has none, or the samples are too few.
    pub fn train_network(
        &mut self,
        recipe: Recipe,
        samples: &[&Sample],
        joint: &Joint,
        others: &[Vec<Weighted>],
    ) -> Result<()> {
        let other_samples = others.iter().flatten().map(|entry| entry.sample);
        let encoders: Vec<_> = other_samples
            .chain(samples.iter().copied())
            .filter_map(|sample| sample.features.own.encoder.as_ref())
            .collect();
        if recipe.passes == 0 || !holds_enough(samples) || encoders.len() < LEAST_SIDES_FOR_MEMBERS
        {
            return Ok(());
        }
        info!("Reading the ladders of every position");
        encoders.par_iter().for_each(|encoder| encoder.prepare());
        let members: Vec<_> = (0..MEMBERS)
            .into_par_iter()
            .map(|member| {
                let mut scales = vec![seen_by(member, samples, joint)];
                scales.extend_from_slice(others);
                network::train(&scales, recipe, member)
            })
            .collect();
        self.network = Some(Network {
            layers: recipe.layers,
            members: Rounded::all(&members)?,
        });
        Ok(())
    }

    /// There are none where the game describes no alternatives, or the samples are too few.
    pub fn fit_preferences(&mut self, samples: &[&Sample], joint: &Joint) {
        let with_offers = samples
            .iter()
            .filter(|sample| sample.features.own.offers.is_some());
        if !holds_enough(samples) || with_offers.count() < LEAST_SIDES_FOR_MEMBERS {
            return;
        }
        info!("Fitting how each level chooses its moves");
        let unit = level_unit(&joint.weigh(samples));
        let seen: Vec<Vec<Weighted>> = (0..MEMBERS)
            .map(|member| seen_by(member, samples, joint))
            .collect();
        self.preferences = seen
            .par_iter()
            .map(|seen| preferences::fit_without_priors(seen, unit))
            .collect();
        let Some(source) = source_of_priors(samples) else {
            return;
        };
        let starts = seen.par_iter().zip(&self.preferences);
        self.guided_preferences = starts
            .map(|(seen, start)| GuidedPreferences {
                source: source.into(),
                digest: String::new(),
                preferences: preferences::fit_with_priors(seen, source, start),
            })
            .collect();
    }

    pub fn add_one_to(&self, scorers: &mut Scorers, member: usize) {
        scorers
            .networks
            .extend(self.network.as_ref().map(|network| network.member(member)));
        if let Some(preferences) = self.preferences.get(member) {
            scorers.preferences = Some(preferences.clone());
            scorers.guided_preferences = self.guided_preferences.get(member).cloned();
        }
    }

    pub fn add_all_to(self, scorers: &mut Scorers) -> Result<()> {
        scorers.networks.extend(self.network);
        if !self.preferences.is_empty() {
            scorers.preferences = Some(preferences::mean(&Vec::from_iter(&self.preferences)));
        }
        if let Some(first) = self.guided_preferences.first() {
            let members = self
                .guided_preferences
                .iter()
                .map(|guided| &guided.preferences);
            let preferences = preferences::mean(&Vec::from_iter(members));
            scorers.guided_preferences = Some(GuidedPreferences {
                source: first.source.clone(),
                digest: digest(&preferences)?,
                preferences,
            });
        }
        Ok(())
    }
}

/// The engine that gave the most sides their priors, if those are enough.
fn source_of_priors<'a>(samples: &[&'a Sample]) -> Option<&'a str> {
    let evidence = samples.iter().flat_map(|sample| &sample.evidence);
    let with_priors = evidence.filter(|pair| pair.own.priors.is_some());
    let sources = commonest(with_priors.map(|pair| pair.own.source.as_str()));
    let source = sources.first()?;
    (source.count >= LEAST_SIDES_FOR_MEMBERS).then_some(source.value)
}
