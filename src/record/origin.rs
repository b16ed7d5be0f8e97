//! Where a result came from: which game of which file, and which engine.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{Phrase, message};

/// Where a game came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin {
    pub source: String,
    /// From 0 within the source.
    pub index: usize,
}

impl Origin {
    pub fn words(&self) -> Phrase {
        let origin = message("origin").with("source", source_title(&self.source));
        origin.with("number", self.index + 1)
    }

    /// Without the folders, for what is handed to other people.
    pub fn without_folders(&self) -> Origin {
        let name = self.source.rsplit(['/', '\\']).next().unwrap_or_default();
        Origin {
            source: name.into(),
            index: self.index,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, game {}", source_title(&self.source), self.index + 1)
    }
}

/// A source as messages name it.
pub fn source_title(source: &str) -> &str {
    if source == "-" { "stdin" } else { source }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineInfo {
    pub name: String,
    pub version: Option<String>,
    pub network: Option<String>,
    pub budget: Option<String>,
}

impl EngineInfo {
    /// How a `budget` ends where the engine only added to a file's own evaluations.
    pub const BESIDE_THE_FILE: &str = ", beside the file's evaluations";

    pub fn took_files_evaluations(&self) -> bool {
        let budget = self.budget.as_ref();
        budget.is_none_or(|budget| budget.ends_with(EngineInfo::BESIDE_THE_FILE))
    }

    /// For a review that needed no engine. `name` says what stood in for one.
    pub fn none(name: &str) -> EngineInfo {
        EngineInfo {
            name: name.into(),
            ..EngineInfo::default()
        }
    }

    /// The name with the version, said once.
    pub fn title(&self) -> String {
        match &self.version {
            Some(version) if !self.name.contains(version) => format!("{} {version}", self.name),
            _ => self.name.clone(),
        }
    }
}

impl fmt::Display for EngineInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title())?;
        for part in [&self.network, &self.budget].into_iter().flatten() {
            write!(f, ", {part}")?;
        }
        Ok(())
    }
}
