//! Figures as the page takes them: rounded, to keep a class small.

use serde::Serialize;

use crate::record::Estimate;
use crate::words::Phrase;

pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EstimateData {
    value: Option<f64>,
    label: Option<Phrase>,
    interval: Option<Phrase>,
    scale: Option<String>,
    speed: Option<String>,
    reason: Option<Phrase>,
    from_moves_alone: bool,
    note: Option<Phrase>,
    other_scales: Option<Phrase>,
}

impl From<&Estimate> for EstimateData {
    fn from(estimate: &Estimate) -> EstimateData {
        EstimateData {
            value: estimate.estimate.map(tenths),
            label: estimate.label_words(),
            interval: estimate.interval_words(),
            scale: estimate.scale.clone(),
            speed: estimate.speed.clone(),
            reason: estimate.reason_words(),
            from_moves_alone: estimate.from_moves_alone,
            note: estimate.note_words(),
            other_scales: estimate.on_other_scales(),
        }
    }
}
