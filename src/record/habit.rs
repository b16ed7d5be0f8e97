//! The habits that a teacher would name, each of which gathers several tags of the review.

use super::Judgement;

#[derive(Debug, PartialEq, Eq)]
pub struct Habit {
    /// Scripts match on these names: add to them, never rename one.
    pub name: &'static str,
    pub tags: &'static [&'static str],
}

/// One game's habits.
#[derive(Debug)]
pub struct Habits {
    pub all: &'static [Habit],
    /// These tell the cause of an error even where another tag comes first. The earliest wins.
    pub causes: &'static [&'static str],
    /// The least error that counts.
    pub least_error: Judgement,
    /// Of the factor by which a player's rate of one habit differs from their level's.
    pub variance_between_players: f64,
}

/// What an error is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub habit: &'static Habit,
    pub tag: &'static str,
}

impl Habits {
    pub fn of_tag(&self, tag: &str) -> Option<Fault> {
        self.all.iter().find_map(|habit| {
            let tag = habit.tags.iter().find(|own| **own == tag)?;
            Some(Fault { habit, tag })
        })
    }

    /// An error belongs to one habit only, so that no count has it twice.
    pub fn fault(&self, tags: &[&'static str]) -> Option<Fault> {
        let causes = self.causes.iter().filter(|cause| tags.contains(cause));
        causes.chain(tags).find_map(|tag| self.of_tag(tag))
    }
}
