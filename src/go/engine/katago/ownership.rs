//! Whose each point will be, in a byte each.

use std::ops::Deref;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

const STEPS: f64 = 127.0;

/// From 1 for Black's to -1 for White's, in the order of `Size::index`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ownership(Vec<f64>);

impl Ownership {
    /// Rounded as the cache rounds it, so that an answer is the same from there.
    pub fn new(owners: &[f64]) -> Ownership {
        Ownership(
            owners
                .iter()
                .map(|&owner| f64::from(steps(owner)) / STEPS)
                .collect(),
        )
    }
}

fn steps(owner: f64) -> i8 {
    (owner * STEPS).round() as i8
}

impl Deref for Ownership {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.0
    }
}

impl From<Ownership> for String {
    fn from(ownership: Ownership) -> String {
        let bytes: Vec<u8> = ownership
            .iter()
            .map(|&owner| steps(owner).cast_unsigned())
            .collect();
        STANDARD.encode(bytes)
    }
}

impl TryFrom<String> for Ownership {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Ownership, Self::Error> {
        let bytes = STANDARD.decode(text)?.into_iter();
        Ok(Ownership(
            bytes
                .map(|byte| f64::from(byte.cast_signed()) / STEPS)
                .collect(),
        ))
    }
}
