//! How often players of each level fail at each theme.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::performance::{Evaluations, Performance, Reasons};
use super::theme::Theme;
use crate::record::Kind;

/// It is part of the binary, and no format that users store.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Peers(pub BTreeMap<Kind, Population>);

/// The players of one kind of game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Population {
    pub games: usize,
    /// The levels that its games cover. Beyond them the rates stay as they are.
    pub lowest: f64,
    pub highest: f64,
    /// By a theme's name.
    pub rates: BTreeMap<String, Rate>,
}

/// Failures for each occasion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rate {
    /// The logarithm of the rate is the sum of these, each times the term of that name.
    pub weights: BTreeMap<String, f64>,
    /// How many times a Poisson count's variance one game's count has.
    pub dispersion: f64,
    /// The share of a win that a failure loses, on average.
    pub cost: f64,
}

pub struct Term<'a> {
    pub name: &'a str,
    pub value: f64,
}

const USUAL_STONES: f64 = 4.0;
const MOST_STONES: u32 = 9;

/// The term that every game has.
pub(super) const BASE: &str = "base";

impl Peers {
    pub fn built_in() -> &'static Peers {
        static PEERS: LazyLock<Peers> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../models/peers.json"))
                .expect("a test reads the built-in peers")
        });
        &PEERS
    }
}

impl Population {
    /// Without a level, a player is taken for a middling one.
    pub fn terms<'a>(&self, game: &'a Performance, level: Option<f64>) -> Vec<Term<'a>> {
        let share = level.map_or(0.5, |level| {
            (level - self.lowest) / (self.highest - self.lowest)
        });
        let level = 2.0 * share.clamp(0.0, 1.0) - 1.0;
        let term = |name, value| Term { name, value };
        let mut terms = vec![
            term(BASE, 1.0),
            term("level", level),
            term("level squared", level * level),
        ];
        terms.extend(game.setting.group.as_deref().map(|group| term(group, 1.0)));
        // White has weak groups to look after, and Black has those to attack.
        if let stones @ 1.. = game.setting.handicap_stones {
            let [any, size] = game.side.pick(
                ["takes a handicap", "stones taken"],
                ["gives a handicap", "stones given"],
            );
            let beyond_usual = f64::from(stones.min(MOST_STONES)) / USUAL_STONES - 1.0;
            terms.extend([term(any, 1.0), term(size, beyond_usual)]);
        }
        if game.reasons == Reasons::File {
            terms.push(term("no engine", 1.0));
        }
        match game.evaluations {
            Evaluations::Engine => {}
            Evaluations::File => terms.push(term("file's evaluations", 1.0)),
            Evaluations::OldFile => terms.push(term("file's old evaluations", 1.0)),
        }
        terms
    }

    pub fn rate(&self, theme: Theme) -> Option<&Rate> {
        self.rates.get(theme.name())
    }
}

impl Rate {
    pub fn at(&self, terms: &[Term]) -> f64 {
        let part = |term: &Term| {
            self.weights
                .get(term.name)
                .map_or(0.0, |weight| weight * term.value)
        };
        terms.iter().map(part).sum::<f64>().exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_peers_err_less_as_their_level_rises() {
        for (kind, habit) in [(Kind::Go, "life"), (Kind::Chess, "piece_safety")] {
            assert!(Peers::built_in().0[&kind].rates[habit].weights["level"] < 0.0);
        }
    }
}
