//! Asking a KataGo for its version and its backend.

use std::time::Duration;

use crate::engine::process::Process;
use crate::engine::{EngineCommand, EngineError, Services};
use crate::go::Rules;
use crate::go::engine::builtin;

const MOST_LINES: u32 = 20;
/// A short limit on a search's silence does not cut the wait for the version below this.
const LEAST_WAIT: Duration = Duration::from_secs(5);

const FIRST_WITH_ING_RULES: [u32; 2] = [1, 16];
const FIRST_WITH_LARGER_KOMI: [u32; 2] = [1, 17];
/// What every version takes, and what the latest do.
pub const USUAL_LARGEST_KOMI: f64 = 150.0;
pub const LARGEST_KOMI: f64 = 400.0;

/// What only some versions take in a query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    takes_ing_rules: bool,
    pub largest_komi: f64,
    pub most_visits: u32,
    pub shows_trunk: bool,
}

impl Abilities {
    pub(super) fn name_of(self, rules: Rules) -> &'static str {
        match rules {
            // New Zealand's also count area and allow suicide.
            Rules::Ing if !self.takes_ing_rules => Rules::NewZealand.name(),
            _ => rules.name(),
        }
    }
}

/// What `katago version` says.
#[derive(Clone, Debug, Default)]
pub struct Build {
    pub(super) text: String,
}

impl Build {
    /// A program that does not answer is given its chance to analyse all the same.
    pub async fn of(command: &EngineCommand, services: &Services) -> Result<Build, EngineError> {
        let mut command = command.clone();
        command.args.push("version".into());
        let mut process = Process::spawn(&command)?;
        process.close_input();
        let patience = services.patience;
        let wait = patience.silence.max(LEAST_WAIT).min(patience.greeting());
        let mut text = String::new();
        for _ in 0..MOST_LINES {
            let Ok(line) = process.read_line(wait).await else {
                break;
            };
            text.push_str(&line);
            text.push('\n');
        }
        process.stop().await;
        Ok(Build { text })
    }

    pub fn built_in() -> Build {
        Build {
            text: builtin::version_text(),
        }
    }

    /// Also on another machine.
    pub fn is_built_in(&self) -> bool {
        self.text.contains(builtin::NAME)
    }

    pub fn name(&self) -> &'static str {
        if self.is_built_in() {
            builtin::NAME
        } else {
            "KataGo"
        }
    }

    pub fn version(&self) -> Option<String> {
        let (_, rest) = self.text.split_once(&format!("{} v", self.name()))?;
        rest.split_whitespace().next().map(str::to_owned)
    }

    /// The first two of a KataGo's version.
    pub fn numbers(&self) -> Option<[u32; 2]> {
        let version = self.version().filter(|_| !self.is_built_in())?;
        let mut numbers = version.split(['.', '-', '+']).map(|part| part.parse().ok());
        Some([numbers.next()??, numbers.next()??])
    }

    /// As in "Eigen(CPU)" or "OpenCL".
    pub fn backend(&self) -> Option<&str> {
        let mut lines = self.text.lines();
        lines.find_map(|line| line.strip_prefix("Using ")?.strip_suffix(" backend"))
    }

    /// One that does not tell its version is taken for an old one.
    pub fn abilities(&self) -> Abilities {
        let is_since = |first| self.is_built_in() || self.numbers() >= Some(first);
        Abilities {
            most_visits: if self.is_built_in() {
                builtin::MOST_VISITS
            } else {
                u32::MAX
            },
            shows_trunk: self.is_built_in(),
            takes_ing_rules: is_since(FIRST_WITH_ING_RULES),
            largest_komi: if is_since(FIRST_WITH_LARGER_KOMI) {
                LARGEST_KOMI
            } else {
                USUAL_LARGEST_KOMI
            },
        }
    }

    /// Eigen is KataGo's one backend that runs on a CPU.
    pub fn has_gpu(&self) -> bool {
        let names_gpu = |line: &str| {
            line.starts_with("Using") && line.contains("backend") && !line.contains("Eigen")
        };
        !self.is_built_in() && self.text.lines().any(names_gpu)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newer_versions_take_ing_rules_and_a_larger_komi() {
        for (version, rules, komi) in [
            ("KataGo v1.9.1", "new-zealand", 150.0),
            ("KataGo v1.16.4", "ing", 150.0),
            ("KataGo v1.17.0", "ing", 400.0),
            ("", "new-zealand", 150.0),
        ] {
            let abilities = Build {
                text: version.into(),
            }
            .abilities();
            assert_eq!(abilities.name_of(Rules::Ing), rules, "{version}");
            assert_eq!(abilities.largest_komi, komi, "{version}");
        }
    }
}
