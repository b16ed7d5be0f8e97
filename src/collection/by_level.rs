//! GSS and accuracy for each stated rank, or each 100 points of stated rating.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::math::{deviation, mean};
use crate::record::{Analysis, Kind, Level, Measures, Rating, Side, schema};

/// What one reviewed side with a stated level adds.
pub struct SideFigures {
    band: Band,
    gss: Option<f64>,
    accuracy: Option<f64>,
}

impl SideFigures {
    pub fn of<G: Measures>(analysis: &Analysis<G>, side: Side) -> Option<SideFigures> {
        let report = &analysis.sides[side];
        let figures: schema::Figures = report.figures.into();
        Some(SideFigures {
            band: Band::of(G::KIND, analysis.header.players[side].level?),
            gss: figures.gss,
            accuracy: report.accuracy,
        })
    }
}

/// The levels that share a row. Bands sort as the rows do.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Band {
    game: Kind,
    lowest: i32,
    label: String,
}

impl Band {
    fn of(game: Kind, level: Level) -> Band {
        match level {
            Level::Rank(rank) => Band {
                game,
                lowest: rank.number(),
                label: rank.to_string(),
            },
            Level::Rating(Rating(points)) => {
                let lowest = points / 100 * 100;
                Band {
                    game,
                    lowest,
                    label: format!("{lowest}-{}", i64::from(lowest) + 99),
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub min: f64,
    pub max: f64,
    /// Of the population.
    pub sd: f64,
    pub count: usize,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Option<Spread> {
        let values: Vec<f64> = values.collect();
        Some(Spread {
            mean: mean(values.iter().copied())?,
            min: values.iter().copied().reduce(f64::min)?,
            max: values.iter().copied().reduce(f64::max)?,
            sd: deviation(&values)?,
            count: values.len(),
        })
    }
}

/// One line of `gsa rate --by rank`.
#[derive(Clone, Debug, Serialize)]
pub struct LevelRow {
    pub game: Kind,
    pub rank: String,
    pub count: usize,
    pub gss: Option<Spread>,
    pub accuracy: Option<Spread>,
}

#[derive(Default)]
pub struct ByLevel(BTreeMap<Band, Vec<SideFigures>>);

impl ByLevel {
    pub fn add(&mut self, side: SideFigures) {
        self.0.entry(side.band.clone()).or_default().push(side);
    }

    pub fn rows(&self) -> Vec<LevelRow> {
        let mut rows = Vec::new();
        for (band, sides) in &self.0 {
            rows.push(LevelRow {
                game: band.game,
                rank: band.label.clone(),
                count: sides.len(),
                gss: Spread::of(sides.iter().filter_map(|side| side.gss)),
                accuracy: Spread::of(sides.iter().filter_map(|side| side.accuracy)),
            });
        }
        rows
    }
}
