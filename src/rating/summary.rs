//! Gathering many games' readings by player, and their figures by stated rank.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Model, RawEstimate, Unrated};
use crate::chess::rating::matching::Match;
use crate::math::{deviation, mean};
use crate::record::{Analysis, Estimate, Kind, Side};

/// What one side of one game adds to its player's estimate.
#[derive(Clone, Debug)]
pub enum Finding {
    RawEstimate(RawEstimate),
    Match(Match, Side),
    Unrated(Unrated),
}

/// One line of `gsa rate`.
#[derive(Clone, Debug, Serialize)]
pub struct Rating {
    pub player: Option<String>,
    pub game: Kind,
    /// The games that the estimate rests on, or all of the player's if there is none.
    pub games: usize,
    #[serde(flatten)]
    pub estimate: Estimate,
    pub match_rate: Option<f64>,
    /// The mean over the games that state one.
    pub stated_rating: Option<f64>,
    #[serde(skip)]
    pub stated_label: Option<String>,
    #[serde(skip)]
    pub has_ranks: bool,
}

/// One player's games on one scale.
#[derive(Clone)]
pub struct PlayerGames<'a> {
    pub name: Option<String>,
    pub model: &'a Model,
    /// With `--method match`, the engine whose ratings are the scale.
    pub matched_engine: Option<String>,
    pub findings: Vec<Finding>,
    pub stated: Vec<i32>,
}

impl<'a> PlayerGames<'a> {
    pub fn of_side(
        name: Option<String>,
        model: &'a Model,
        finding: Finding,
        stated: Option<i32>,
    ) -> PlayerGames<'a> {
        PlayerGames {
            name,
            model,
            matched_engine: None,
            findings: vec![finding],
            stated: stated.into_iter().collect(),
        }
    }

    /// Equal for one name, whatever its case, on one scale.
    pub fn key(&self) -> (String, &'a str) {
        (
            self.name.as_deref().unwrap_or_default().to_lowercase(),
            &self.model.id,
        )
    }

    pub fn merge(&mut self, other: PlayerGames) {
        self.findings.extend(other.findings);
        self.stated.extend(other.stated);
    }

    pub fn rating(&self) -> Rating {
        let (mut readings, mut matches, mut reason) = (Vec::new(), Vec::new(), None);
        for finding in &self.findings {
            match finding {
                Finding::RawEstimate(reading) => readings.push(*reading),
                Finding::Match(found, side) => {
                    matches.push((found.ratings[*side] as f64, found.rate))
                }
                Finding::Unrated(why) => reason = reason.or(Some(why)),
            }
        }
        let estimate = match &self.matched_engine {
            None => self.model.pool(&readings, reason),
            Some(engine) => {
                let estimate = mean(matches.iter().map(|&(rating, _)| rating));
                let (label, reason) = (
                    estimate.map(|rating| format!("{rating:.0}")),
                    reason
                        .filter(|_| estimate.is_none())
                        .map(ToString::to_string),
                );
                Estimate {
                    scale: Some(engine.clone()),
                    estimate,
                    label,
                    reason,
                    ..Estimate::default()
                }
            }
        };
        let stated_rating = mean(self.stated.iter().map(|&rating| rating.into()));
        Rating {
            player: self.name.clone(),
            game: self.model.game,
            games: if estimate.estimate.is_some() {
                readings.len() + matches.len()
            } else {
                self.findings.len()
            },
            estimate,
            match_rate: mean(matches.iter().map(|&(_, rate)| rate)),
            stated_rating,
            stated_label: stated_rating
                .map(|level| stated_label(level.round() as i32, self.model.has_ranks)),
            has_ranks: self.model.has_ranks,
        }
    }
}

fn stated_label(level: i32, has_ranks: bool) -> String {
    match has_ranks {
        true if level >= crate::record::Rank::PROFESSIONAL => "pro".into(),
        true => crate::record::Rank::Amateur(level).to_string(),
        false => level.to_string(),
    }
}

/// Dossiers in the order in which their players first appear.
#[derive(Default)]
pub struct Players<'a>(IndexMap<(String, &'a str), PlayerGames<'a>>);

impl<'a> Players<'a> {
    pub fn add(&mut self, dossier: PlayerGames<'a>) {
        match self.0.get_mut(&dossier.key()) {
            Some(known) => known.merge(dossier),
            None => drop(self.0.insert(dossier.key(), dossier)),
        }
    }

    pub fn ratings(&self) -> Vec<Rating> {
        self.0.values().map(PlayerGames::rating).collect()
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
    fn of(values: &[f64]) -> Option<Spread> {
        let all = || values.iter().copied();
        Some(Spread {
            mean: mean(all())?,
            min: all().reduce(f64::min)?,
            max: all().reduce(f64::max)?,
            sd: deviation(values)?,
            count: values.len(),
        })
    }
}

/// One line of `gsa rate --by rank`.
#[derive(Clone, Debug, Serialize)]
pub struct RankRow {
    pub game: Kind,
    pub rank: String,
    pub count: usize,
    pub gss: Option<Spread>,
    pub accuracy: Option<Spread>,
}

/// Each side's GSS and accuracy, by kind of game, level and label.
#[derive(Default)]
pub struct Ranks(BTreeMap<(Kind, i32, String), Vec<GssAndAccuracy>>);

type GssAndAccuracy = [Option<f64>; 2];

impl Ranks {
    pub fn add(&mut self, analysis: &Analysis, side: Side) {
        let player = &analysis.players[side];
        let Some(level) = player.stated_rating else {
            return;
        };
        let (level, label) = match &player.stated_rank {
            Some(rank) => (level, rank.clone()),
            None => (
                level / 100 * 100,
                format!(
                    "{}-{}",
                    level / 100 * 100,
                    i64::from(level) / 100 * 100 + 99
                ),
            ),
        };
        self.0
            .entry((analysis.game, level, label))
            .or_default()
            .push([player.gss, player.accuracy]);
    }

    pub fn rows(&self) -> Vec<RankRow> {
        let row = |((game, _, rank), sides): (&(Kind, i32, String), &Vec<GssAndAccuracy>)| {
            let [gss, accuracy] = [0, 1].map(|figure| {
                Spread::of(
                    &sides
                        .iter()
                        .filter_map(|side| side[figure])
                        .collect::<Vec<_>>(),
                )
            });
            RankRow {
                game: *game,
                rank: rank.clone(),
                count: sides.len(),
                gss,
                accuracy,
            }
        };
        self.0.iter().map(row).collect()
    }
}
