//! One line of `gsa rate`.

use serde::Serialize;

use crate::record::{Estimate, Kind, NameKey, Rank, Speed};
use crate::words::{Phrase, all_of, message};

#[derive(Clone, Debug, Serialize)]
pub struct PlayerRating {
    pub player: Option<String>,
    pub game: Kind,
    /// The games that the estimate rests on, or all of the player's if there is none.
    pub games: usize,
    #[serde(flatten)]
    pub estimate: Estimate,
    pub match_rate: Option<f64>,
    /// The mean over all the games that state one.
    pub stated_rating: Option<f64>,
    /// Missing unless the games tell where they were played.
    pub stated_scale: Option<&'static str>,
    /// Of those games, the ones that suit the estimate best.
    #[serde(skip)]
    pub stated: Stated,
    /// On a scale with speeds, the one with the most games first.
    pub by_speed: Vec<SpeedRating>,
    /// The stated level or else the estimate, on the scale of peers and lessons.
    #[serde(skip)]
    pub common_level: Option<f64>,
    /// Those under which the games were played.
    pub names: Vec<String>,
}

impl PlayerRating {
    /// "as ann99 and AnnL", unless all games have the player's own name.
    pub fn pooled_names(&self) -> Option<Phrase> {
        let own = NameKey::of(self.player.as_deref().unwrap_or_default());
        let has_other = self.names.iter().any(|name| NameKey::of(name) != own);
        has_other.then(|| message("playing-as").with("names", all_of(&self.names)))
    }
}

/// What a player's games of one speed say by themselves.
#[derive(Clone, Debug, Serialize)]
pub struct SpeedRating {
    pub speed: Speed,
    pub games: usize,
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub label: Option<String>,
    pub interval: Option<String>,
    #[serde(flatten)]
    pub stated: Stated,
}

/// The level that a player's games state.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stated {
    /// The mean over the games that state one.
    #[serde(rename = "stated_rating")]
    pub level: Option<f64>,
    /// Missing unless the games tell where they were played.
    #[serde(rename = "stated_scale")]
    pub scale: Option<&'static str>,
    /// The same on the scale of peers and lessons.
    #[serde(skip)]
    pub common: Option<f64>,
    /// Whether it may be held against the estimate.
    #[serde(skip)]
    pub is_comparable: bool,
    #[serde(skip)]
    pub has_ranks: bool,
}

impl Stated {
    /// "1510" or "3k", with the scale if that is not the estimate's.
    pub fn label(self) -> Option<String> {
        let level = self.level?.round() as i32;
        let label = if !self.has_ranks {
            level.to_string()
        } else if level >= Rank::PROFESSIONAL {
            "pro".into()
        } else {
            Rank::Amateur(level).to_string()
        };
        Some(match self.scale {
            Some(scale) if !self.is_comparable => format!("{label} on {scale}"),
            _ => label,
        })
    }

    pub fn comparable_level(self) -> Option<f64> {
        self.level.filter(|_| self.is_comparable)
    }
}
