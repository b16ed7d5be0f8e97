//! The first stage of a model, which turns a side's moves into a few scores for the heads to weigh.

use serde::{Deserialize, Serialize};

use super::appraiser::Appraiser;
use super::choice::Preferences;
use super::features::MoveFeatures;
use super::network::Network;
use super::regression::Style;
use crate::record::{Appraisal, BySide, ChoiceEvidence, Evidence};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Scorers {
    pub styles: Vec<Style>,
    #[serde(default)]
    pub networks: Vec<Network>,
    /// How people choose among all legal moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preferences: Option<Preferences>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guided_preferences: Option<GuidedPreferences>,
    /// It needs a table of the moves, which a run may lack, so its scores stand apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub appraiser: Option<Appraiser>,
}

/// How people choose, given an engine's prior for each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GuidedPreferences {
    /// The engine.
    pub source: String,
    /// By this, saved evidence names the preferences that it was made with.
    pub digest: String,
    pub preferences: Preferences,
}

impl Scorers {
    pub fn scores(&self, features: &MoveFeatures) -> Vec<f64> {
        let mut scores = Vec::new();
        for style in &self.styles {
            scores.push(style.score(features));
        }
        for network in &self.networks {
            scores.extend(network.scores(features.encoder.as_deref()));
        }
        if let Some(preferences) = &self.preferences {
            scores.extend(preferences.features(features.offers.as_deref(), None));
        }
        scores
    }

    pub fn scores_of_both(&self, features: BySide<&MoveFeatures>) -> BySide<Vec<f64>> {
        // Only preferences take long enough to be worth a second thread.
        if self.preferences.is_none() {
            return features.map(|side| self.scores(side));
        }
        let (black, white) = rayon::join(
            || self.scores(features.black),
            || self.scores(features.white),
        );
        BySide { black, white }
    }

    /// Replaces the evidence's priors by what the side chose among them, and its table by an
    /// appraisal.
    pub fn sum_up(&self, evidence: &mut Evidence, features: &MoveFeatures) {
        if let Some((table, appraiser)) = evidence.table.take().zip(self.appraiser.as_ref()) {
            evidence.appraisal = Some(appraiser.appraise(&table, true));
        }
        if let Some(priors) = evidence.priors.take()
            && let Some(guided) = &self.guided_preferences
            && guided.source == evidence.source
        {
            let offers = features.offers.as_deref();
            evidence.choices = Some(ChoiceEvidence {
                preferences: guided.digest.clone(),
                features: guided.preferences.features(offers, Some(&priors)),
            });
        }
    }

    /// The evidence's appraisal, if these scorers made it.
    pub fn appraisal_in<'a>(&self, evidence: &'a Evidence) -> Option<&'a Appraisal> {
        let appraiser = self.appraiser.as_ref()?;
        evidence
            .appraisal
            .as_ref()
            .filter(|appraisal| appraiser.has_made(appraisal))
    }

    /// Whether the evidence has choices, and they were summed up by these scorers.
    pub fn made_choices_of(&self, evidence: &Evidence) -> bool {
        match (&self.guided_preferences, &evidence.choices) {
            (Some(guided), Some(choices)) => guided.digest == choices.preferences,
            _ => false,
        }
    }
}
