//! Preferences as a model file holds them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::preferences::{Coefficients, LevelUnit, Preferences, TERMS};

const DAMAGED: &str = "its preferences are not whole";
/// Every coefficient is a whole number of these, so that packing it again changes nothing.
const STEPS: Coefficients = [1.0 / 24.0, 1.0 / 96.0, 1.0 / 192.0];

#[derive(Serialize, Deserialize)]
pub(super) struct PackedPreferences {
    #[serde(flatten)]
    unit: LevelUnit,
    /// Base64 of seven bytes a trait: its hash, little-endian, and its coefficients in signed steps.
    traits: String,
}

impl Preferences {
    /// As they come back from a file.
    pub fn rounded(mut self) -> Preferences {
        for coefficients in self.by_trait.values_mut() {
            *coefficients = unpack(pack(*coefficients));
        }
        self
    }
}

fn pack(coefficients: Coefficients) -> [u8; TERMS] {
    std::array::from_fn(|term| ((coefficients[term] / STEPS[term]).round() as i8).cast_unsigned())
}

fn unpack(bytes: [u8; TERMS]) -> Coefficients {
    std::array::from_fn(|term| f32::from(bytes[term].cast_signed()) * STEPS[term])
}

impl From<Preferences> for PackedPreferences {
    fn from(preferences: Preferences) -> PackedPreferences {
        let mut entries: Vec<(u32, Coefficients)> = preferences.by_trait.into_iter().collect();
        entries.sort_unstable_by_key(|&(key, _)| key);
        let mut bytes = Vec::new();
        for (key, coefficients) in entries {
            bytes.extend(key.to_le_bytes());
            bytes.extend(pack(coefficients));
        }
        PackedPreferences {
            unit: preferences.unit,
            traits: STANDARD.encode(bytes),
        }
    }
}

impl TryFrom<PackedPreferences> for Preferences {
    type Error = &'static str;

    fn try_from(packed: PackedPreferences) -> Result<Preferences, Self::Error> {
        let bytes = STANDARD.decode(packed.traits).map_err(|_| DAMAGED)?;
        let (entries, rest) = bytes.as_chunks();
        if !rest.is_empty() || packed.unit.spread <= 0.0 {
            return Err(DAMAGED);
        }
        Ok(Preferences {
            unit: packed.unit,
            by_trait: entries.iter().map(unpack_entry).collect(),
        })
    }
}

fn unpack_entry(bytes: &[u8; 7]) -> (u32, Coefficients) {
    let [key @ .., middle, slope, bend] = *bytes;
    (u32::from_le_bytes(key), unpack([middle, slope, bend]))
}
