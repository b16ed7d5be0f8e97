//! The rated games that a fit learns from.

use std::sync::Arc;

use crate::math::hash_text;
use crate::rating::features::MoveFeatures;
use crate::rating::pair::Pair;
use crate::record::{BySide, Evidence, MoveTable, Priors, Side, Speed};

/// Evidence of fewer moves is not used.
const LEAST_MEASURED_MOVES: usize = 4;

/// One game to learn from.
pub struct RatedGame {
    /// They only ever choose the folds.
    pub names: BySide<String>,
    pub levels: BySide<Option<f64>>,
    pub features: BySide<MoveFeatures>,
    pub tables: Option<BySide<MoveTable>>,
    /// One pair for each source of evaluations.
    pub evidence: Vec<BySide<Evidence>>,
}

impl RatedGame {
    /// A sample for each of `sides` that has a level.
    pub fn into_samples(self, sides: impl Iterator<Item = Side>) -> Vec<Sample> {
        let features = BySide {
            black: Arc::new(self.features.black),
            white: Arc::new(self.features.white),
        };
        let of_evidence = self.evidence.iter().find_map(|both| {
            let (black, white) = both.black.table.clone().zip(both.white.table.clone())?;
            Some(BySide { black, white })
        });
        let tables = self
            .tables
            .map(|tables| tables.map(Arc::new))
            .or(of_evidence);
        let mut samples = Vec::new();
        for side in sides {
            let Some(level) = self.levels[side] else {
                continue;
            };
            let evidence = self.evidence.iter().map(|both| Pair::seen_by(side, both));
            samples.push(Sample {
                player: player_key(&self.names[side]),
                opponent: player_key(&self.names[!side]),
                side,
                population: 0,
                origin: Origin::Rated,
                level,
                opponent_level: self.levels[!side],
                features: Pair::seen_by(side, &features),
                tables: tables.as_ref().map(|tables| Pair::seen_by(side, tables)),
                evidence: evidence.collect(),
            });
        }
        samples
    }
}

fn player_key(name: &str) -> u64 {
    hash_text(&name.to_lowercase())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Rated,
    /// A program played it, at a level on the input's scale or below that.
    Anchor,
    /// It is from elsewhere, for levels that the input lacks.
    StandIn,
}

/// One side of one rated game.
pub struct Sample {
    /// A hash of the name, which only ever chooses the fold.
    pub player: u64,
    pub opponent: u64,
    pub side: Side,
    /// Whose scale its levels are on: 0 for the input's, and from 1 for those fitted with it.
    pub population: usize,
    pub origin: Origin,
    pub level: f64,
    pub opponent_level: Option<f64>,
    pub features: Pair<Arc<MoveFeatures>>,
    pub tables: Option<Pair<Arc<MoveTable>>>,
    /// One pair for each source of evaluations.
    pub evidence: Vec<Pair<Evidence>>,
}

impl Sample {
    pub(super) fn is_anchor(&self) -> bool {
        self.origin == Origin::Anchor
    }

    pub(super) fn speed(&self) -> Option<Speed> {
        self.features.own.speed
    }

    /// What the head for `source` reads of this sample. The head without one reads no evidence.
    pub(super) fn evidence_from(&self, source: Option<&str>) -> Option<&Pair<Evidence>> {
        let source = source?;
        self.evidence
            .iter()
            .find(|pair| pair.own.source == source && pair.own.moves >= LEAST_MEASURED_MOVES)
    }

    pub(super) fn priors_from(&self, source: &str) -> Option<&[Priors]> {
        self.evidence_from(Some(source))?.own.priors.as_deref()
    }

    /// Whether the head for `source` can use this sample.
    pub(super) fn suits(&self, source: Option<&str>) -> bool {
        source.is_none() || self.evidence_from(source).is_some()
    }
}

/// A sample, and how much it counts.
#[derive(Clone, Copy)]
pub(super) struct Weighted<'a> {
    pub sample: &'a Sample,
    /// On the scale that is being fitted, which need not be the sample's own.
    pub level: f64,
    pub weight: f64,
}
