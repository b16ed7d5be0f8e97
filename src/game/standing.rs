//! An evaluation as the page shows it.

use serde::Serialize;

use crate::output::html::tenths;
use crate::record::{Measures, WinPercent};

/// How the first side stands.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    chance: f64,
    lead: f64,
    mate: Option<i32>,
}

impl Standing {
    pub fn new<G: Measures>(eval: G::Eval, chance: WinPercent) -> Standing {
        Standing {
            chance: chance.0.round(),
            lead: tenths(G::lead(eval)),
            mate: G::mate_in(eval),
        }
    }
}
