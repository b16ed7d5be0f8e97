//! What a review has found out about a move, before it is put into words.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Judgement, Kind, Measures, MoveReport, Side};
use crate::words::{Phrase, any_of, message};

/// More sentences about one move are not read.
const MOST_TOLD: usize = 3;

pub trait Fact: Clone + Debug + Serialize + DeserializeOwned {
    /// Scripts match on these names: add to them, never rename one.
    fn tag(&self) -> String;

    fn aspect(&self) -> Aspect;

    fn sentence(&self, scene: &Scene) -> Phrase;

    /// From before the move if it is what was missed, and otherwise from after it.
    fn line(&self) -> &[String];

    /// Whether it shows something won or lost that a student can point to.
    fn is_concrete(&self) -> bool;

    /// Whether its sentence has this move for either side, where that would give it away.
    fn names(&self, _action: &str) -> bool {
        false
    }
}

/// Which question about a move a fact answers. A reader gets one answer to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// What the opponent can do now.
    Allowed,
    /// What is wrong with the move itself, or right with it.
    Cause,
    /// More on one of those two.
    Detail,
    /// What the better move does. Such a fact names that move.
    Missed,
    /// More on that.
    MissedDetail,
    /// How the position's standing changes.
    Standing,
}

/// The move that a fact is about.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: Kind,
    pub number: u32,
    pub mover: Side,
    pub played: &'a str,
    pub better: Option<&'a str>,
}

impl Scene<'_> {
    /// With the variables that every message about a move may use.
    pub fn message(&self, id: impl AsRef<str>) -> Phrase {
        self.game
            .message(id)
            .with("mover", self.mover.name())
            .with("other", (!self.mover).name())
            .with("played", self.game.notation(self.played))
            .with(
                "better",
                self.game.notation(self.better.unwrap_or_default()),
            )
    }
}

impl Side {
    /// In a sentence.
    pub fn name(self) -> Phrase {
        message(self.pick("black", "white"))
    }

    /// In a heading or a cell.
    pub fn title(self) -> Phrase {
        message(self.pick("black-title", "white-title"))
    }
}

/// One sentence of an explanation.
#[derive(Clone, Debug)]
pub struct Told {
    pub sentence: Phrase,
    pub names_better_move: bool,
}

impl<G: Measures> MoveReport<G> {
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            game: G::KIND,
            number: self.number,
            mover: self.side,
            played: &self.played,
            better: self.best.as_deref(),
        }
    }

    /// The one that explains most comes first.
    pub fn add_fact(&mut self, fact: G::Fact) {
        self.tags.push(fact.tag());
        self.facts.push(fact);
    }

    /// A sentence for each tag.
    pub fn reasons(&self) -> Vec<Phrase> {
        if self.facts.is_empty() {
            return self.saved_reasons.iter().map(Into::into).collect();
        }
        let scene = self.scene();
        self.facts
            .iter()
            .map(|fact| fact.sentence(&scene))
            .collect()
    }

    /// The first of each aspect.
    pub fn told_facts(&self) -> Vec<&G::Fact> {
        let mut facts: Vec<&G::Fact> = Vec::new();
        for fact in &self.facts {
            if facts.len() < MOST_TOLD && facts.iter().all(|told| told.aspect() != fact.aspect()) {
                facts.push(fact);
            }
        }
        facts
    }

    /// The reasons that a reader needs.
    pub fn told(&self) -> Vec<Told> {
        if self.facts.is_empty() {
            return self.saved_sentences();
        }
        let told = |fact: &G::Fact| Told {
            sentence: fact.sentence(&self.scene()),
            names_better_move: matches!(fact.aspect(), Aspect::Missed | Aspect::MissedDetail)
                || self.best.as_ref().is_some_and(|best| fact.names(best)),
        };
        self.told_facts().into_iter().map(told).collect()
    }

    /// JSON without facts has a sentence for each tag, and the first release's had no subject.
    fn saved_sentences(&self) -> Vec<Told> {
        let is_missed = |place: &usize| self.tags[*place].starts_with("misses_");
        let missed = (0..self.tags.len())
            .find(is_missed)
            .filter(|&place| place > 0);
        let told = |place: usize| {
            let (tag, reason) = self.tags.get(place).zip(self.saved_reasons.get(place))?;
            Some(Told {
                sentence: match reason.ends_with('.') {
                    true => reason.into(),
                    false => format!("It {reason}.").into(),
                },
                names_better_move: !tag.starts_with("allows_"),
            })
        };
        [0].into_iter().chain(missed).filter_map(told).collect()
    }

    pub fn explanation(&self) -> Vec<Phrase> {
        self.told().into_iter().map(|told| told.sentence).collect()
    }

    /// The explanation of an error, which always ends up naming the better move.
    pub fn advice(&self) -> Vec<Phrase> {
        let mut sentences = self.explanation();
        let names_it = self
            .told_facts()
            .iter()
            .any(|fact| fact.aspect() == Aspect::Missed)
            || self.facts.is_empty() && self.tags.iter().any(|tag| tag.starts_with("misses_"));
        if self.best.is_some() && !names_it {
            sentences.push(self.scene().message("better-move"));
        }
        sentences
    }

    /// "Nf3 is a blunder", with what it cost.
    pub fn verdict(&self) -> Phrase {
        let verdict = self.scene().message("lesson-error");
        verdict
            .with("move", G::name_move(self))
            .with("judgement", self.judgement.map_or("", Judgement::key))
            .with("cost", G::describe_cost(self))
    }

    /// What a player who may try again is told of an error. It does not name the better move.
    pub fn warning(&self) -> Vec<Phrase> {
        let reasons = self.told().into_iter();
        let reasons = reasons.filter(|told| !told.names_better_move);
        let reasons = reasons.map(|told| told.sentence);
        [self.verdict()].into_iter().chain(reasons).collect()
    }

    /// Whether a teaching game stops it, where a move may do so much `damage`.
    pub fn is_stopped_at(&self, damage: f64) -> bool {
        self.is_error() && G::damage(self) > damage
    }

    /// The moves that are as good as the better one, if the review has lines for any.
    pub fn equal_moves(&self) -> Option<Phrase> {
        let firsts = self
            .lines
            .iter()
            .skip(1)
            .filter_map(|line| line.moves.first());
        let moves = Vec::from_iter(firsts.map(|name| G::KIND.notation(name)));
        (!moves.is_empty()).then(|| message("equal-moves").with("moves", any_of(moves)))
    }

    /// It need not be judged an error, since it may still win.
    pub fn misses_mate_in_one(&self) -> bool {
        let own_mate = if self.side == G::SIDES[0] { 1 } else { -1 };
        self.eval_before.and_then(G::mate_in) == Some(own_mate) && !G::is_mate(self)
    }

    /// The sentence for such a move, where the review has none.
    pub fn missed_mate(&self) -> Option<Phrase> {
        let is_untold = self.misses_mate_in_one() && self.tags.is_empty() && self.best.is_some();
        is_untold.then(|| self.scene().message("coach-missed-mate"))
    }

    /// Whether it is no error, and the review has something to say for it.
    pub fn is_praised(&self) -> bool {
        !self.is_error() && (self.judgement.is_some() || !self.tags.is_empty())
    }
}
