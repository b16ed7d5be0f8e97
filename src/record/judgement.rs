//! The verdicts on a move, and the losses that earn them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{Phrase, message};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Brilliant,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub fn is_error(self) -> bool {
        self != Judgement::Brilliant
    }

    pub fn title(self) -> &'static str {
        self.into()
    }

    /// As JSON and the catalogue have it.
    pub fn key(self) -> &'static str {
        match self {
            Judgement::Brilliant => "brilliant",
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }

    /// In a sentence.
    pub fn name(self) -> Phrase {
        message("judgement").with("judgement", self.key())
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Judgement::Brilliant => "!!",
            Judgement::Inaccuracy => "?!",
            Judgement::Mistake => "?",
            Judgement::Blunder => "??",
        }
    }
}

/// The least loss that earns each verdict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thresholds {
    pub inaccuracy: f64,
    pub mistake: f64,
    pub blunder: f64,
}

impl Thresholds {
    pub fn ascend(&self) -> bool {
        0.0 < self.inaccuracy && self.inaccuracy < self.mistake && self.mistake < self.blunder
    }

    pub fn judge(&self, loss: f64) -> Option<Judgement> {
        if loss >= self.blunder {
            Some(Judgement::Blunder)
        } else if loss >= self.mistake {
            Some(Judgement::Mistake)
        } else if loss >= self.inaccuracy {
            Some(Judgement::Inaccuracy)
        } else {
            None
        }
    }
}

/// How verdicts were reached. Lichess's thresholds are in win percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum Classification {
    Lichess,
    Centipawns(Thresholds),
    Points(Thresholds),
}

impl fmt::Display for Classification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, thresholds) = match self {
            Classification::Lichess => return f.write_str("Lichess judgements"),
            Classification::Centipawns(thresholds) => ("centipawns", thresholds),
            Classification::Points(thresholds) => ("points", thresholds),
        };
        write!(
            f,
            "errors at {}/{}/{} {unit}",
            thresholds.inaccuracy, thresholds.mistake, thresholds.blunder
        )
    }
}
