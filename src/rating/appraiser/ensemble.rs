//! An appraiser as a model holds it: the mean of several networks.

use serde::{Deserialize, Serialize};

use super::pooled::{Pooled, SCORES};
use super::table::{Column, standardised};
use crate::rating::dense;
use crate::rating::rounded::Rounded;
use crate::record::{Appraisal, MoveTable};

/// Scores are saved, and more digits would tell only of the processor that made them.
const PRECISION: f64 = 1e4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraiser {
    /// By this, a saved appraisal names the appraiser that made it.
    pub(in crate::rating) digest: String,
    pub(in crate::rating) columns: Vec<Column>,
    pub(in crate::rating) members: Vec<Rounded>,
}

impl Appraiser {
    pub(in crate::rating) fn is_whole(&self) -> bool {
        let outputs = |member: &Rounded| dense::output_count(&member.layers, self.columns.len());
        !self.members.is_empty()
            && self.columns.iter().all(|column| column.spread > 0.0)
            && self
                .members
                .iter()
                .all(|member| outputs(member) == Some(SCORES + 1))
    }

    /// The appraiser that is this one of the networks alone.
    pub(in crate::rating) fn member(&self, member: usize) -> Appraiser {
        Appraiser {
            members: vec![self.members[member].clone()],
            ..self.clone()
        }
    }

    pub fn has_made(&self, appraisal: &Appraisal) -> bool {
        appraisal.appraiser == self.digest
    }

    pub fn appraise(&self, table: &MoveTable, with_clocks: bool) -> Appraisal {
        let inputs = standardised(&self.columns, [(table, with_clocks)]);
        let mut sums = [0.0; SCORES];
        for member in &self.members {
            let activations = dense::activations(&member.layers, inputs.clone());
            let pooled = Pooled::of(activations[activations.len() - 1].view());
            for (sum, score) in sums.iter_mut().zip(pooled.scores) {
                *sum += f64::from(score);
            }
        }
        let count = self.members.len() as f64;
        Appraisal {
            appraiser: self.digest.clone(),
            scores: sums
                .map(|sum| (sum / count * PRECISION).round() / PRECISION)
                .to_vec(),
        }
    }
}
