//! Refitting a head for one scale, where its own games are many and differ from the others'.

use super::additive;
use super::sample::Weighted;
use crate::math::weighted_mean;
use crate::rating::calibration::Specialist;
use crate::rating::range::LevelRange;
use crate::rating::regression::{Additive, Curve, Knot};

const LEAST_OWN_SIDES: usize = 500;
/// The other populations keep this share of their weight, or their games would come out anyhow.
const WEIGHT_OF_OTHERS: f64 = 0.04;
/// Below the scale's levels, the specialist's share falls to nothing over this much of their span.
const FADE: f64 = 0.3;
/// It is kept if it leaves at most this share of what the head leaves unexplained.
const MOST_LEFT: f64 = 0.93;

/// `range` holds the underlying levels of `population`. Where the specialist is worth having, its
/// `raw_estimates` replace those of the `head`.
pub(super) fn fit(
    population: usize,
    range: LevelRange,
    samples: &[Weighted],
    inputs: &[Vec<f64>],
    head: &Additive,
    raw_estimates: &mut Vec<f64>,
) -> Option<Specialist> {
    let own: Vec<usize> = (0..samples.len())
        .filter(|&index| samples[index].sample.population == population)
        .collect();
    if own.len() < LEAST_OWN_SIDES || own.len() == samples.len() {
        return None;
    }
    let faded = range.lowest - FADE * range.span();
    let share = Curve {
        knots: vec![Knot::from((faded, 0.0)), Knot::from((range.lowest, 1.0))],
    };

    let own_weight: f64 = own.iter().map(|&index| samples[index].weight).sum();
    let mut emphasised = samples.to_vec();
    for (entry, &of_head) in emphasised.iter_mut().zip(&*raw_estimates) {
        entry.weight *= own.len() as f64 / own_weight;
        if entry.sample.population != population {
            entry.weight *= WEIGHT_OF_OTHERS * share.at(of_head);
        }
    }
    let refitted = additive::fit(&emphasised, inputs, Some(head));
    let specialist = Specialist {
        regression: refitted.regression,
        share,
    };
    let pairs = raw_estimates.iter().zip(refitted.raw_estimates);
    let blended: Vec<f64> = pairs
        .map(|(&of_head, own)| specialist.blend(of_head, own))
        .collect();

    if unexplained(&own, samples, &blended) > MOST_LEFT * unexplained(&own, samples, raw_estimates)
    {
        return None;
    }
    *raw_estimates = blended;
    Some(specialist)
}

/// The share of the variance of the `chosen` samples' levels that no line in `raw_estimates`
/// explains. A calibration takes care of the line.
fn unexplained(chosen: &[usize], samples: &[Weighted], raw_estimates: &[f64]) -> f64 {
    let levels: Vec<f64> = samples.iter().map(|entry| entry.level).collect();
    let mean = |value: &dyn Fn(usize) -> f64| {
        weighted_mean(
            chosen,
            |&index| value(index),
            |&index| samples[index].weight,
        )
    };
    let covariance = |one: &[f64], other: &[f64]| {
        mean(&|index| one[index] * other[index])
            - mean(&|index| one[index]) * mean(&|index| other[index])
    };
    let variances = covariance(&levels, &levels) * covariance(raw_estimates, raw_estimates);
    1.0 - covariance(&levels, raw_estimates).powi(2) / variances
}
