//! From the levels of one scale to the underlying ones, which are those of the main scale.
//!
//! Two levels match when their players' evaluations look alike. Patterns would not do for that, as
//! they also tell the server and the year.

use anyhow::{Context, Result, ensure};

use super::levels::{LEAST_SIDES, Levels};
use super::sample::{Sample, Weighted};
use super::statistics::{level_unit, mean_over};
use super::{additive, calibrate};
use crate::math::commonest;
use crate::rating::choice::LevelUnit;
use crate::rating::range::LevelRange;
use crate::rating::regression::{Additive, Curve, Knot};
use crate::rating::scale::LevelMap;
use crate::record::Rank;

const ROUNDS: usize = 40;
/// Each round takes this share of the way that it finds.
const DAMPING: f64 = 0.6;
/// Where the yardstick is flatter than this share of its mean slope, a level would be lost in it.
const LEAST_SLOPE_SHARE: f64 = 0.6;
/// A curve goes on for so many spans of its scale beyond each end.
const REACH: f64 = 10.0;
/// The strongest kyu rank.
const FIRST_KYU: f64 = 0.0;

/// A measure of strength from evaluations alone, fitted on the main scale.
pub(super) struct Yardstick {
    source: String,
    regression: Additive,
    /// The measure to expect at each underlying level.
    expected: Curve,
    mean_slope: f64,
    has_ranks: bool,
}

impl Yardstick {
    pub fn fit(samples: &[&Sample], levels: &Levels) -> Result<Yardstick> {
        let evidence = samples.iter().flat_map(|sample| &sample.evidence);
        let sources = commonest(evidence.map(|pair| pair.own.source.as_str()));
        let source = sources
            .first()
            .context("the input has no evaluated games")?
            .value;
        let weighted = evaluated(samples, source, levels)?;
        let inputs: Vec<Vec<f64>> = weighted
            .iter()
            .map(|entry| features(entry, source).to_vec())
            .collect();
        let fitted = additive::fit(&weighted, &inputs, None);
        let expected = calibrate::expected(&weighted, &fitted.raw_estimates, levels);
        let mean_slope = levels.range.mean_slope(|level| expected.at(level));
        Ok(Yardstick {
            source: source.into(),
            regression: fitted.regression,
            expected: steepened(&expected, mean_slope, levels.range),
            mean_slope,
            has_ranks: levels.has_ranks,
        })
    }

    /// The straight map under which `samples` measure as the main scale's do.
    pub fn map(&self, samples: &[&Sample], levels: &Levels) -> Result<LevelMap> {
        let weighted = evaluated(samples, &self.source, levels)?;
        let mut line = Line::default();
        for _ in 0..ROUNDS {
            let correction = Line::through(&weighted, |entry| {
                let measure = self.regression.predict(features(entry, &self.source));
                (measure - self.expected.at(line.at(entry.level))) / self.mean_slope
            });
            line.slope += DAMPING * correction.slope;
            line.at_zero += DAMPING * correction.at_zero;
        }
        ensure!(
            line.slope > 0.0,
            "its stronger players do not play better than its weaker ones"
        );

        let reach = REACH * levels.range.span();
        let ends = [levels.range.lowest - reach, levels.range.highest + reach];
        let mut curve = Curve::through(ends, |level| line.at(level));
        // A server has too few dans to place them, but its professionals are everyone's.
        let professional = f64::from(Rank::PROFESSIONAL);
        if self.has_ranks && levels.has_ranks && line.at(FIRST_KYU) < professional {
            curve = Curve::through([ends[0].min(-reach), FIRST_KYU], |level| line.at(level));
            curve.knots.push(Knot::from((professional, professional)));
        }
        Ok(LevelMap(Some(curve)))
    }
}

fn evaluated<'a>(
    samples: &[&'a Sample],
    source: &str,
    levels: &Levels,
) -> Result<Vec<Weighted<'a>>> {
    let mut samples = samples.to_vec();
    samples.retain(|sample| sample.suits(Some(source)));
    ensure!(
        samples.len() >= LEAST_SIDES,
        "{} of its sides were evaluated by {source}, and matching two scales needs {LEAST_SIDES}",
        samples.len()
    );
    Ok(levels.weigh(&samples))
}

fn features<'a>(entry: &Weighted<'a>, source: &str) -> &'a [f64] {
    let evidence = entry.sample.evidence_from(Some(source));
    evidence.map_or(&[], |pair| &pair.own.features)
}

/// `curve` without flat stretches, and going on beyond its ends.
fn steepened(curve: &Curve, mean_slope: f64, range: LevelRange) -> Curve {
    let mut curve = curve.clone();
    let step = curve.knots[1].x - curve.knots[0].x;
    curve.keep_rising(LEAST_SLOPE_SHARE * mean_slope * step);
    curve.extended(REACH * range.span(), mean_slope)
}

#[derive(Clone, Copy, Default)]
struct Line {
    at_zero: f64,
    slope: f64,
}

impl Line {
    /// By least squares of `height` over the samples' levels.
    fn through(samples: &[Weighted], height: impl Fn(&Weighted) -> f64) -> Line {
        let LevelUnit { middle, spread } = level_unit(samples);
        let slope =
            mean_over(samples, |entry| (entry.level - middle) * height(entry)) / spread.powi(2);
        Line {
            at_zero: mean_over(samples, height) - slope * middle,
            slope,
        }
    }

    fn at(self, level: f64) -> f64 {
        self.at_zero + self.slope * level
    }
}
