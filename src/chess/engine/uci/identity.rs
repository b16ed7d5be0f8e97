//! What an engine says about itself: its name and its options.

use serde::{Deserialize, Serialize};
use shakmaty::variant::Variant;

use crate::record::EngineInfo;
use crate::text::has_word;

pub const VARIANT_OPTION: &str = "UCI_Variant";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    pub options: Vec<UciOption>,
}

impl Identity {
    pub fn option(&self, name: &str) -> Option<&UciOption> {
        self.options
            .iter()
            .find(|option| option.name.eq_ignore_ascii_case(name))
    }

    pub fn has_option(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    pub fn is_stockfish(&self) -> bool {
        self.name.starts_with("Stockfish") || self.name.starts_with("Fairy-Stockfish")
    }

    /// Stockfish 19 and its successors exit on material that no game could lead to.
    pub fn needs_possible_material(&self) -> bool {
        let version = self.name.strip_prefix("Stockfish ").unwrap_or_default();
        let number = version.split([' ', '.']).next().unwrap_or_default();
        version.starts_with("dev-") || number.parse().is_ok_and(|number: u32| number >= 19)
    }

    /// Its depth is an average, and one process with threads of its choice serves it best.
    pub fn is_leela(&self) -> bool {
        has_word(&self.name, &["lc", "leela", "lczero", "ceres"])
    }

    pub fn plays(&self, variant: Variant) -> bool {
        let mut choices = self
            .option(VARIANT_OPTION)
            .into_iter()
            .flat_map(|option| &option.choices);
        variant == Variant::Chess || choices.any(|choice| choice == variant.uci())
    }

    pub fn info(&self, budget: String) -> EngineInfo {
        let mut later_words = self.name.split_whitespace().skip(1);
        let version = later_words.find(|word| is_version(word));
        EngineInfo {
            name: self.name.clone(),
            version: version.map(str::to_owned),
            network: None,
            budget: Some(budget),
        }
    }
}

/// Such as `17.1`, `v0.31` or `dev-20250101`.
fn is_version(word: &str) -> bool {
    word.trim_start_matches("dev-")
        .trim_start_matches('v')
        .starts_with(|c: char| c.is_ascii_digit())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UciOption {
    pub name: String,
    /// The option's type, in the engine's own word.
    pub kind: String,
    /// The least and the most that it may be.
    pub range: Option<(i64, i64)>,
    pub choices: Vec<String>,
}

impl UciOption {
    pub fn is_number(&self) -> bool {
        self.kind == "spin"
    }

    pub fn is_switch(&self) -> bool {
        self.kind == "check"
    }

    /// A button takes no value.
    pub fn is_button(&self) -> bool {
        self.kind == "button"
    }
}
