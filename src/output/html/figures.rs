//! Figures as the page takes them: rounded, to keep a class small.

use serde::Serialize;

use crate::record::Estimate;

pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EstimateData {
    value: Option<f64>,
    label: Option<String>,
    interval: Option<String>,
    scale: Option<String>,
    speed: Option<String>,
    reason: Option<String>,
    from_moves_alone: bool,
    note: Option<String>,
    other_scales: Option<String>,
}

impl From<&Estimate> for EstimateData {
    fn from(estimate: &Estimate) -> EstimateData {
        EstimateData {
            value: estimate.estimate.map(tenths),
            label: estimate.label.clone(),
            interval: estimate.interval.clone(),
            scale: estimate.scale.clone(),
            speed: estimate.speed.clone(),
            reason: estimate.reason.clone(),
            from_moves_alone: estimate.from_moves_alone,
            note: estimate.note.clone(),
            other_scales: estimate.on_other_scales(),
        }
    }
}
