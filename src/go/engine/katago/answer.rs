//! What KataGo says about a position, in the form that the cache keeps.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::ownership::Ownership;
use crate::go::{Point, Size};
use crate::record::{BlackValue, Priors};

const MOST_FAVOURITES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub value: BlackValue,
    /// The searched moves, the best first. At one visit there are none.
    pub candidates: Vec<Candidate>,
    pub policy: Option<Policy>,
    pub ownership: Option<Ownership>,
    /// The trunk's activations at the point that was asked for, in base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trunk: Option<String>,
}

impl Answer {
    /// The move that the network finds likeliest, if the query asked for its policy.
    pub fn favourite(&self) -> Option<&str> {
        Some(self.policy.as_ref()?.favourites.first()?)
    }

    /// The best searched move, or else the favourite.
    pub fn best_move(&self) -> Option<&str> {
        match self.candidates.first() {
            Some(best) => best.moves.first().map(String::as_str),
            None => self.favourite(),
        }
    }

    /// The play to expect: that of the best searched move, or else the favourite alone.
    pub fn line(&self) -> Vec<String> {
        match self.candidates.first() {
            Some(best) => best.moves.clone(),
            None => Vec::from_iter(self.favourite().map(str::to_owned)),
        }
    }

    /// A byte for each channel of the trunk.
    pub fn trunk_bytes(&self) -> Option<Vec<u8>> {
        STANDARD.decode(self.trunk.as_ref()?).ok()
    }

    pub fn priors(&self) -> Option<&Priors> {
        self.policy.as_ref()?.priors.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move and the expected play after it.
    pub moves: Vec<String>,
    pub value: BlackValue,
    pub visits: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Policy {
    /// The likeliest moves, the likeliest first.
    pub favourites: Vec<String>,
    pub favourite_prior: f64,
    pub played_prior: f64,
    /// How many moves are likelier than the played one.
    pub played_rank: usize,
    pub entropy: f64,
    /// Of every move, in the order of `Size::move_index`, if the query asked for them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub priors: Option<Priors>,
}

/// A legal move, and how likely the network finds it.
struct LegalMove {
    point: Option<Point>,
    prior: f64,
}

impl Policy {
    /// `priors` has the pass last, and illegal moves below zero.
    pub(super) fn new(priors: &[f64], size: Size, played: Option<Point>) -> Policy {
        let mut legal = Vec::new();
        for (point, &prior) in size.points().map(Some).chain([None]).zip(priors) {
            if prior >= 0.0 {
                legal.push(LegalMove { point, prior });
            }
        }
        legal.sort_by(|a, b| b.prior.total_cmp(&a.prior));
        let favourites = legal.iter().take(MOST_FAVOURITES);
        let played_prior = priors[size.move_index(played)].max(0.0);
        Policy {
            favourites: favourites.map(|legal| size.name(legal.point)).collect(),
            favourite_prior: legal.first().map_or(0.0, |legal| legal.prior),
            played_prior,
            played_rank: legal.partition_point(|legal| legal.prior > played_prior),
            entropy: entropy(&legal),
            priors: None,
        }
    }
}

fn entropy(moves: &[LegalMove]) -> f64 {
    let possible = moves.iter().filter(|legal| legal.prior > 0.0);
    possible.map(|legal| -legal.prior * legal.prior.ln()).sum()
}
