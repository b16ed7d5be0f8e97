//! The populations of one fit, on one underlying level.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use tracing::info;

use super::calibrate::{self, Pooling};
use super::level_map::Yardstick;
use super::levels::{Levels, set_total_weight, weigh_by_player};
use super::plan::{Population, Specification};
use super::sample::{Sample, Weighted};
use crate::rating::calibration::Calibration;
use crate::rating::range::LevelRange;
use crate::rating::scale::{LevelMap, Scale};

/// Anchors weigh so much less than people, whose estimates they would else blur.
const WEIGHT_OF_ANCHORS: f64 = 0.02;

/// One population's place in the fit.
struct Placed {
    scale: Option<String>,
    levels: Levels,
    map: LevelMap,
}

/// In the order of `Sample::population`.
pub(super) struct Joint(Vec<Placed>);

impl Joint {
    /// `samples` are those of all the populations, on the main board.
    pub fn new(plan: &Specification, joined: &[Population], samples: &[&Sample]) -> Result<Joint> {
        let main = of_population(samples, 0);
        let main_levels = Levels::of(&main, plan.has_ranks)?;
        let mut placed = vec![Placed {
            scale: Some(plan.scale.clone()),
            levels: main_levels.clone(),
            map: LevelMap::default(),
        }];
        let yardstick = LazyCell::new(|| Yardstick::fit(&main, &main_levels));
        for population in joined {
            let own = of_population(samples, placed.len());
            let cannot = || format!("cannot fit {}", population.title);
            let levels = Levels::of(&own, population.has_ranks).with_context(cannot)?;
            let mut map = LevelMap::default();
            if own[0].is_anchor() {
                placed[0].levels.has_floor = true;
            } else {
                let yardstick = yardstick
                    .as_ref()
                    .map_err(|error| anyhow!("cannot fit the input with others: {error}"))?;
                map = yardstick.map(&own, &levels).with_context(cannot)?;
                let LevelRange { lowest, highest } = levels.range;
                let [low, high] = [lowest, highest].map(|level| map.underlying(level));
                info!(
                    "The levels {lowest} to {highest} of {} match {low:.1} to {high:.1} of the input",
                    population.title
                );
            }
            let scale = population.scale.clone();
            placed.push(Placed { scale, levels, map });
        }
        Ok(Joint(placed))
    }

    pub fn levels(&self, population: usize) -> &Levels {
        &self.0[population].levels
    }

    pub fn underlying_range(&self, population: usize) -> LevelRange {
        let Placed { levels, map, .. } = &self.0[population];
        LevelRange {
            lowest: map.underlying(levels.range.lowest),
            highest: map.underlying(levels.range.highest),
        }
    }

    /// As an underlying level.
    pub fn opponent_level(&self, sample: &Sample) -> Option<f64> {
        Some(
            self.0[sample.population]
                .map
                .underlying(sample.opponent_level?),
        )
    }

    pub fn is_mismatch(&self, sample: &Sample) -> bool {
        self.levels(sample.population).is_mismatch(sample)
    }

    /// The populations that get a scale in the model, the main one first.
    pub fn named(&self) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&population| self.0[population].scale.is_some())
            .collect()
    }

    /// `samples` at their underlying levels, in the same order. The weights average 1, and each
    /// population weighs as the root of its size.
    pub fn weigh<'a>(&self, samples: &[&'a Sample]) -> Vec<Weighted<'a>> {
        let mut by_population = Vec::new();
        for (population, placed) in self.0.iter().enumerate() {
            let mut weighted = placed.levels.weigh(&of_population(samples, population));
            let total = (weighted.len() as f64).sqrt();
            set_total_weight(&mut weighted, total);
            for entry in &mut weighted {
                entry.level = placed.map.underlying(entry.level);
                if entry.sample.is_anchor() {
                    entry.weight *= WEIGHT_OF_ANCHORS;
                }
            }
            by_population.push(weighted.into_iter());
        }
        let in_order = samples
            .iter()
            .filter_map(|sample| by_population[sample.population].next());
        let mut weighted: Vec<Weighted> = in_order.collect();
        set_total_weight(&mut weighted, samples.len() as f64);
        weighted
    }

    /// The scale of `population`, as yet without calibrations.
    pub fn scale(&self, population: usize) -> Scale {
        let levels = self.scale_levels(population);
        Scale {
            name: self.0[population].scale.clone().unwrap_or_default(),
            has_ranks: levels.has_ranks,
            range: levels.labelled_range(),
            grid: levels.grid(),
            map: self.0[population].map.clone(),
            speed_offsets: BTreeMap::new(),
            calibrations: Vec::new(),
        }
    }

    fn scale_levels(&self, population: usize) -> Levels {
        self.levels(population).clone().with_dans_of(self.levels(0))
    }

    /// How `raw_estimates` of `samples` read on the scale of `population`. At levels where it has
    /// few sides of its own, those of the others stand in.
    pub fn calibrate(
        &self,
        population: usize,
        samples: &[Weighted],
        raw_estimates: &[f64],
        pooling: Pooling,
    ) -> Calibration {
        let placed = &self.0[population];
        let levels = self.scale_levels(population);
        let (mut own, mut own_estimates) = (Vec::new(), Vec::new());
        let (mut borrowed, mut borrowed_estimates) = (Vec::new(), Vec::new());
        for (entry, &raw_estimate) in samples.iter().zip(raw_estimates) {
            if entry.sample.population == population {
                own.push(entry.sample);
                own_estimates.push(raw_estimate);
            } else if !entry.sample.is_anchor() {
                let level = placed.map.on_scale(entry.level).round();
                borrowed.push(Weighted { level, ..*entry });
                borrowed_estimates.push(raw_estimate);
            }
        }
        let mut weighted = placed.levels.weigh(&own);
        levels.fill_up(&weighted, &mut borrowed);
        for (entry, raw_estimate) in borrowed.into_iter().zip(borrowed_estimates) {
            if entry.weight > 0.0 {
                weighted.push(entry);
                own_estimates.push(raw_estimate);
            }
        }
        calibrate::fit(&weighted, &own_estimates, &levels, pooling)
    }

    /// The same on a board with few games, where everyone counts once and for every scale. Other
    /// people play on it than on the main one, so it has a prior of its own.
    pub fn calibrate_rare_board(
        &self,
        population: usize,
        samples: &[Weighted],
        raw_estimates: &[f64],
    ) -> Calibration {
        let levels = self.scale_levels(population);
        let pairs = samples.iter().zip(raw_estimates);
        let (people, own_estimates): (Vec<&Weighted>, Vec<f64>) =
            pairs.filter(|(entry, _)| !entry.sample.is_anchor()).unzip();
        let mut weighted = weigh_by_player(
            &Vec::from_iter(people.iter().map(|entry| entry.sample)),
            1.0,
        );
        for (entry, person) in weighted.iter_mut().zip(people) {
            entry.level = self.0[population].map.on_scale(person.level);
        }
        Calibration {
            prior_factors: Some(levels.crowding(&weighted)),
            ..calibrate::fit(&weighted, &own_estimates, &levels, Pooling::None)
        }
    }

    /// `samples` with a level of 1 for the anchors below the main scale and 0 for all others. People
    /// weigh what they do in every fit, and the anchors in full. Missing without such anchors.
    pub fn by_aimlessness<'a>(&self, samples: &[&'a Sample]) -> Option<Vec<Weighted<'a>>> {
        let mut marked = self.weigh(samples);
        for entry in &mut marked {
            let is_anchor = entry.sample.is_anchor();
            entry.level = f64::from(is_anchor && entry.level < self.levels(0).range.lowest);
            entry.weight /= if is_anchor { WEIGHT_OF_ANCHORS } else { 1.0 };
        }
        marked.iter().any(|it| it.level > 0.0).then_some(marked)
    }
}

pub(super) fn of_population<'a>(samples: &[&'a Sample], population: usize) -> Vec<&'a Sample> {
    let own = samples
        .iter()
        .filter(|sample| sample.population == population);
    own.copied().collect()
}
