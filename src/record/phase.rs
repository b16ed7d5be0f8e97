//! The opening, the middlegame and the endgame.

use serde::{Deserialize, Serialize};

/// The number of plies played when each later phase first shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Division {
    pub middle: Option<usize>,
    pub end: Option<usize>,
}

impl Division {
    /// Phases that start at fixed plies, as far as a game of `plies` gets.
    pub fn fixed(middle: usize, end: usize, plies: usize) -> Division {
        Division {
            middle: (middle <= plies).then_some(middle),
            end: (end <= plies).then_some(end),
        }
    }

    /// The phase of a ply counted from 1. A game without a middlegame is all opening.
    pub fn phase(&self, ply: usize) -> Phase {
        match (self.middle, self.end) {
            (Some(_), Some(end)) if ply >= end => Phase::Endgame,
            (Some(middle), _) if ply >= middle => Phase::Middlegame,
            _ => Phase::Opening,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// Accuracy in each phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phases {
    pub opening: Option<f64>,
    pub middlegame: Option<f64>,
    pub endgame: Option<f64>,
}

impl Phases {
    pub fn get(&self, phase: Phase) -> Option<f64> {
        match phase {
            Phase::Opening => self.opening,
            Phase::Middlegame => self.middlegame,
            Phase::Endgame => self.endgame,
        }
    }

    pub fn set(&mut self, phase: Phase, accuracy: Option<f64>) {
        match phase {
            Phase::Opening => self.opening = accuracy,
            Phase::Middlegame => self.middlegame = accuracy,
            Phase::Endgame => self.endgame = accuracy,
        }
    }

    pub fn known(&self) -> impl Iterator<Item = (Phase, f64)> {
        Phase::ALL
            .into_iter()
            .filter_map(|phase| Some((phase, self.get(phase)?)))
    }
}
