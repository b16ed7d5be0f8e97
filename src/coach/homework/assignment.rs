//! What one student was set, and how they did. Its JSON is a stored format.

use std::collections::BTreeSet;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::hand_in::HandIn;
use super::puzzle::Puzzle;
use crate::coach::performance::Performance;
use crate::coach::plan::Plan;
use crate::math::hash_text;
use crate::record::{Kind, stored};

const FORMAT: &str = "gsa-homework";
const VERSION: u32 = 1;
const ID_DIGITS: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// Those under which their games were played.
    pub aliases: Vec<String>,
    /// Such as `lichess:ann99`. A side without a name has none.
    pub accounts: BTreeSet<String>,
}

impl Pupil {
    pub fn of(plan: &Plan, games: &[Performance]) -> Pupil {
        Pupil {
            // What stands in for a missing name holds a path.
            name: if plan.names.is_empty() {
                games[0].side.to_string()
            } else {
                plan.player.clone()
            },
            aliases: plan.names.clone(),
            accounts: games
                .iter()
                .flat_map(|game| game.accounts.clone())
                .collect(),
        }
    }

    /// Two classes may each have an Ann, but not with the same accounts.
    pub fn is(&self, other: &Pupil) -> bool {
        !self.accounts.is_disjoint(&other.accounts)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetPuzzle {
    pub game: Kind,
    pub puzzle: Puzzle,
    /// In the game's own format.
    pub text: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    RightAtOnce,
    RightLater,
    Missed,
    #[default]
    NotOpened,
}

impl Mark {
    pub const ALL: [Mark; 4] = [
        Mark::RightAtOnce,
        Mark::RightLater,
        Mark::Missed,
        Mark::NotOpened,
    ];

    /// What two hand-ins say together, in either order. A second start cannot undo a miss.
    fn with(self, other: Mark) -> Mark {
        match (self, other) {
            (Mark::NotOpened, known) | (known, Mark::NotOpened) => known,
            _ if self == other => self,
            _ => Mark::RightLater,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    format: String,
    version: u32,
    pub id: String,
    /// Shared by all that one command set.
    pub set: String,
    pub set_at: DateTime<Utc>,
    pub pupil: Pupil,
    pub handed_in: Option<NaiveDate>,
    /// The easiest first.
    pub puzzles: Vec<SetPuzzle>,
}

fn short_hash(text: &str) -> String {
    format!("{:016x}", hash_text(text))[..ID_DIGITS].into()
}

impl Assignment {
    /// The same puzzles for the same class on the same day get the same ids, unless more has been
    /// `handed_in` meanwhile.
    pub fn of_class(
        class: Vec<(Pupil, Vec<SetPuzzle>)>,
        now: DateTime<Utc>,
        handed_in: usize,
    ) -> Vec<Assignment> {
        let content = serde_json::to_string(&class).expect("puzzles are plain data");
        let set = short_hash(&format!("{} {handed_in} {content}", now.date_naive()));
        let assignment = |(place, (pupil, puzzles)): (usize, (Pupil, Vec<SetPuzzle>))| Assignment {
            format: FORMAT.into(),
            version: VERSION,
            id: short_hash(&format!("{set} {place}")),
            set: set.clone(),
            set_at: now,
            pupil,
            handed_in: None,
            puzzles,
        };
        class.into_iter().enumerate().map(assignment).collect()
    }

    pub fn parse(bytes: &[u8]) -> Result<Assignment, String> {
        stored::parse(bytes, FORMAT, VERSION, "record of homework")
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("puzzles are plain data")
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.puzzles.iter().filter(|own| own.mark == mark).count()
    }

    /// Returns whether it says anything new. A student's clock may be wrong, so it is held to `today`.
    pub fn take(&mut self, hand_in: &HandIn, today: NaiveDate) -> Result<bool, String> {
        if hand_in.marks.len() != self.puzzles.len() {
            return Err("its code has another number of puzzles than was set".into());
        }
        let mut is_new = self.handed_in.is_none();
        for (own, &mark) in self.puzzles.iter_mut().zip(&hand_in.marks) {
            let merged = own.mark.with(mark);
            is_new |= std::mem::replace(&mut own.mark, merged) != merged;
        }
        if is_new {
            let day = hand_in.day.min(today).max(self.set_at.date_naive());
            self.handed_in = self.handed_in.max(Some(day));
        }
        Ok(is_new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hand_ins_add_up_in_any_order_and_never_undo_a_miss() {
        for one in Mark::ALL {
            assert!(
                Mark::ALL
                    .iter()
                    .all(|&other| one.with(other) == other.with(one))
            );
            assert_ne!(Mark::Missed.with(one), Mark::RightAtOnce);
        }
    }
}
