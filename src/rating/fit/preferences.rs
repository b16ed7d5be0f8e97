//! Fitting preferences to the moves that people chose, by one pass of AdaGrad.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::sample::Weighted;
use crate::rating::choice::{Alternative, Coefficients, LevelUnit, Offer, Preferences, TERMS};

/// A trait gets coefficients once it has been played this often.
const LEAST_PLAYS: u8 = 16;
const FIRST_RATES: [f32; TERMS] = [0.1, 0.04, 0.02];
const RATES_WITH_PRIORS: [f32; TERMS] = [0.1, 0.02, 0.012];
/// How much of each coefficient is left to start from once the engine's prior explains some of it.
const KEPT_WITH_PRIORS: Coefficients = [0.5, 0.7, 0.7];
/// A less likely move is learnt from only now and then, as if it were this likely.
const LEAST_CHANCE: f32 = 0.02;
/// One side's moves come in a row, so a side that counted for more would throw the fit about.
const MOST_WEIGHT: f64 = 1.5;

pub(super) fn fit_without_priors(samples: &[Weighted], unit: LevelUnit) -> Preferences {
    let by_trait = FxHashMap::default();
    Learner::new(Preferences { unit, by_trait }, FIRST_RATES).learn(samples, None)
}

/// Few games have priors from `source`, so this starts from what all the games have taught.
pub(super) fn fit_with_priors(
    samples: &[Weighted],
    source: &str,
    start: &Preferences,
) -> Preferences {
    let mut preferences = start.clone();
    for coefficients in preferences.by_trait.values_mut() {
        for (part, kept) in coefficients.iter_mut().zip(KEPT_WITH_PRIORS) {
            *part *= kept;
        }
    }
    let mut samples = samples.to_vec();
    samples.retain(|entry| entry.sample.priors_from(source).is_some());
    Learner::new(preferences, RATES_WITH_PRIORS).learn(&samples, Some(source))
}

/// Of `members`, which must not be empty.
pub(super) fn mean(members: &[&Preferences]) -> Preferences {
    let mut by_trait: FxHashMap<u32, Coefficients> = FxHashMap::default();
    for member in members {
        for (&key, coefficients) in &member.by_trait {
            for (sum, part) in by_trait
                .entry(key)
                .or_default()
                .iter_mut()
                .zip(coefficients)
            {
                *sum += part / members.len() as f32;
            }
        }
    }
    let unit = members[0].unit;
    Preferences { unit, by_trait }.rounded()
}

struct Learner {
    preferences: Preferences,
    rates: [f32; TERMS],
    /// For each coefficient, the sum of its squared gradients.
    squares: FxHashMap<u32, [f32; TERMS]>,
    /// Of the traits that have no coefficients yet.
    plays: FxHashMap<u32, u8>,
    random: Rng,
}

/// How one side's moves are learnt from.
#[derive(Clone, Copy)]
struct Lesson {
    level: f64,
    weight: f32,
    /// The share of the learning rates that is left.
    pace: f32,
}

impl Learner {
    fn new(preferences: Preferences, rates: [f32; TERMS]) -> Learner {
        Learner {
            preferences,
            rates,
            squares: FxHashMap::default(),
            plays: FxHashMap::default(),
            random: Rng::with_seed(0),
        }
    }

    fn learn(mut self, samples: &[Weighted], source: Option<&str>) -> Preferences {
        let mut samples = samples.to_vec();
        self.random.shuffle(&mut samples);
        for (number, entry) in samples.iter().enumerate() {
            let Some(offers) = &entry.sample.features.own.offers else {
                continue;
            };
            let lesson = Lesson {
                level: entry.level,
                weight: entry.weight.min(MOST_WEIGHT) as f32,
                // The rates fall to zero over the second half.
                pace: (2.0 - 2.0 * number as f32 / samples.len() as f32).min(1.0),
            };
            let priors = source.and_then(|source| entry.sample.priors_from(source));
            offers.visit(priors, &mut |offer| self.learn_from(offer, lesson));
        }
        self.preferences
    }

    fn learn_from(&mut self, offer: &Offer, lesson: Lesson) {
        let chances = self.preferences.chances(&offer.alternatives, lesson.level);
        self.count_plays(&offer.alternatives[offer.chosen]);
        for (index, chance) in chances.into_iter().enumerate() {
            let surprise = if index == offer.chosen {
                1.0 - chance
            } else if self.random.f32() * LEAST_CHANCE < chance {
                -chance.max(LEAST_CHANCE)
            } else {
                continue;
            };
            self.step(&offer.alternatives[index], surprise, lesson);
        }
    }

    fn count_plays(&mut self, played: &Alternative) {
        for key in played.known_traits() {
            if self.preferences.by_trait.contains_key(&key) {
                continue;
            }
            let plays = self.plays.entry(key).or_default();
            *plays += 1;
            if *plays == LEAST_PLAYS {
                self.preferences
                    .by_trait
                    .insert(key, Coefficients::default());
            }
        }
    }

    fn step(&mut self, alternative: &Alternative, surprise: f32, lesson: Lesson) {
        let terms = self.preferences.unit.terms(lesson.level);
        for key in alternative.known_traits() {
            let Some(coefficients) = self.preferences.by_trait.get_mut(&key) else {
                continue;
            };
            let squares = self.squares.entry(key).or_insert([1.0; TERMS]);
            for term in 0..TERMS {
                let gradient = lesson.weight * surprise * terms[term];
                squares[term] += gradient * gradient;
                coefficients[term] +=
                    lesson.pace * self.rates[term] * gradient / squares[term].sqrt();
            }
        }
    }
}
