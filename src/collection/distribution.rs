//! The spread of a whole number over many games, in constant memory.

use std::collections::BTreeMap;

use serde::Serialize;

const MOST_BARS: usize = 12;

#[derive(Clone, Debug, Serialize)]
pub struct Distribution<T> {
    pub total: T,
    pub mean: f64,
    /// Of the population.
    pub sd: f64,
    /// The least value that 80% of the games do not exceed.
    pub p80: T,
    pub histogram: Vec<Bar>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Bar {
    /// From this value up to, but without, `to`.
    pub from: f64,
    pub to: f64,
    pub games: usize,
}

/// How often each whole number was seen.
#[derive(Debug, Default)]
pub(super) struct Counts(BTreeMap<u32, usize>);

impl Counts {
    pub fn add(&mut self, value: u32) {
        *self.0.entry(value).or_insert(0) += 1;
    }

    /// Each counted step stands for `unit`, and `show` gives a number of steps its type.
    pub fn distribution<T>(&self, unit: f64, show: fn(u64) -> T) -> Option<Distribution<T>> {
        let games = self.games() as f64;
        let total: u64 = self
            .0
            .iter()
            .map(|(&value, &count)| u64::from(value) * count as u64)
            .sum();
        let mean = total as f64 / games;
        let mut squares = 0.0;
        for (&value, &count) in &self.0 {
            squares += (f64::from(value) - mean).powi(2) * count as f64;
        }
        Some(Distribution {
            total: show(total),
            mean: mean * unit,
            sd: (squares / games).sqrt() * unit,
            p80: show(self.percentile(80)?.into()),
            histogram: self.histogram(unit)?,
        })
    }

    fn games(&self) -> usize {
        self.0.values().sum()
    }

    fn percentile(&self, percent: usize) -> Option<u32> {
        let games = self.games();
        let mut seen = 0;
        for (&value, count) in &self.0 {
            seen += count;
            if 100 * seen >= percent * games {
                return Some(value);
            }
        }
        None
    }

    fn histogram(&self, unit: f64) -> Option<Vec<Bar>> {
        let smallest = *self.0.keys().next()?;
        let largest = *self.0.keys().next_back()?;
        // A few freak games go into one wide last bar.
        let reach = self.percentile(99)?;
        let width = bar_width(reach)?;
        let last = reach / width;
        let mut bars = Vec::new();
        for index in smallest / width..=last {
            let from = index * width;
            let to = if index == last {
                (largest / width + 1) * width
            } else {
                from + width
            };
            bars.push(Bar {
                from: f64::from(from) * unit,
                to: f64::from(to) * unit,
                games: self.0.range(from..to).map(|(_, count)| count).sum(),
            });
        }
        Some(bars)
    }
}

/// The least round width at which the bars get to `reach`.
fn bar_width(reach: u32) -> Option<u32> {
    let mut round_widths =
        (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    round_widths.find(|&width| (reach as usize) < width as usize * MOST_BARS)
}
