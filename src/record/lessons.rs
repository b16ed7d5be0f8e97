//! Picking the few things that are worth learning from a game, and the move that decided it.

use super::prose::LOST_ANYWAY;
use super::{Analysis, Lesson, Measures, MoveReport, Outcome, Side};
use crate::text::{capitalised, mentions};

const MOST_LESSONS: usize = 5;
/// Beside a side's best lesson, one that is worth less than this share of it is a distraction.
const LEAST_SHARE: f64 = 0.2;
/// What is left of a lesson's worth if the game was decided, if nobody finds the move, and if
/// there is no reason to give.
const WORTH_IF_DECIDED: f64 = 0.25;
const WORTH_IF_OUT_OF_REACH: f64 = 0.3;
const WORTH_IF_UNEXPLAINED: f64 = 0.6;
const TURNING_POINTS_WEIGHT: f64 = 3.0;
/// A move that this share of players find is within anyone's reach.
const WITHIN_REACH: f64 = 0.25;

// A side's chances, in percent.
const WON: f64 = 65.0;
const LEVEL: f64 = 45.0;
const STILL_OPEN: f64 = 25.0;
const LOST: f64 = 10.0;

/// The errors of one side that missed the same chance.
struct Episode {
    moves: Vec<usize>,
    /// The one that teaches most, and how much.
    key: usize,
    worth: f64,
}

impl<G: Measures> Analysis<G> {
    /// `reach` has, for each move, the share of players near the mover's level who would find a
    /// good one. Returns the move that each lesson is told by.
    pub fn choose_lessons(&mut self, reach: &[Option<f64>]) -> Vec<usize> {
        self.turning_point = self.find_turning_point();
        let mut keys = Vec::new();
        for side in Side::BOTH {
            let mut episodes = self.episodes(side, reach);
            for episode in &episodes {
                for &later in episode.moves[1..]
                    .iter()
                    .filter(|&&index| index != episode.key)
                {
                    self.moves[later].repeats = Some(episode.moves[0]);
                }
            }
            episodes.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            let least = episodes
                .first()
                .map_or(0.0, |best| LEAST_SHARE * best.worth);
            episodes.retain(|episode| episode.worth >= least);
            episodes.truncate(MOST_LESSONS);
            keys.extend(episodes.iter().map(|episode| episode.key));
            self.sides[side].lessons = episodes
                .iter()
                .map(|episode| self.lesson(episode))
                .collect();
        }
        keys
    }

    /// Whether it was saved before reviews had reasons and lessons.
    pub fn lacks_reasons(&self, side: Side) -> bool {
        let book = self.opening.as_ref().map_or(0, |opening| opening.plies);
        let mut moves = self.moves.iter().skip(book);
        moves.any(|report| report.side == side && report.is_error())
            && self.sides[side].lessons.is_empty()
    }

    fn episodes(&self, side: Side, reach: &[Option<f64>]) -> Vec<Episode> {
        let book = self.opening.as_ref().map_or(0, |opening| opening.plies);
        let mut episodes: Vec<Episode> = Vec::new();
        for (index, report) in self.moves.iter().enumerate().skip(book) {
            if report.side != side || !report.is_error() {
                continue;
            }
            let worth = self.worth(index, reach[index]);
            let is_same = |episode: &&mut Episode| {
                let latest = episode.moves[episode.moves.len() - 1];
                [latest, episode.moves[0]]
                    .iter()
                    .any(|&earlier| G::is_same_chance(&self.moves[earlier..=index]))
            };
            match episodes.iter_mut().rfind(is_same) {
                Some(episode) => episode.add(index, worth),
                None => episodes.push(Episode {
                    moves: vec![index],
                    key: index,
                    worth,
                }),
            }
        }
        for episode in &mut episodes {
            // What is missed again and again is a blind spot, and no slip.
            episode.worth *= 1.0 + (episode.moves.len() as f64).ln() / 4.0;
        }
        episodes
    }

    fn worth(&self, index: usize, reach: Option<f64>) -> f64 {
        let report = &self.moves[index];
        let before = self.chance_before(index, report.side);
        let after = self.chance_before(index + 1, report.side);
        let nearest_to_even = 50_f64.min(before).max(after.min(before)) / 100.0;
        let openness = 4.0 * nearest_to_even * (1.0 - nearest_to_even);
        let ease = reach.map_or(1.0, |reach| (reach / WITHIN_REACH).min(1.0));
        let between = |least: f64, share: f64| least + share * (1.0 - least);
        let weight = if self.turning_point == Some(index) {
            TURNING_POINTS_WEIGHT
        } else {
            1.0
        };
        weight
            * G::cost(report)
            * between(WORTH_IF_DECIDED, openness)
            * between(WORTH_IF_OUT_OF_REACH, ease)
            * between(WORTH_IF_UNEXPLAINED, f64::from(!report.reasons.is_empty()))
    }

    /// The chances of `side`, in percent, by the last evaluation before the move at `index`.
    pub fn chance_before(&self, index: usize, side: Side) -> f64 {
        let known = self.moves[..index]
            .iter()
            .rev()
            .find_map(|report| report.win_percent);
        let first = || self.moves.get(index).and_then(G::chance_before);
        let chance = known.or_else(first).map_or(50.0, |chance| chance.0);
        Self::chance_of(side, chance)
    }

    /// `chance` is that of the side from which the game is scored.
    fn chance_of(side: Side, chance: f64) -> f64 {
        if side == G::SIDES[0] {
            chance
        } else {
            100.0 - chance
        }
    }

    /// Whether the mover had next to no chances before the move at `index`.
    pub fn was_lost(&self, index: usize) -> bool {
        let report = &self.moves[index];
        // A search of the move may have found more than the one before it.
        let own = G::chance_before(report).map(|chance| Self::chance_of(report.side, chance.0));
        self.chance_before(index, report.side)
            .max(own.unwrap_or(0.0))
            < LOST
    }

    /// The loser's worst error since they last stood level. There is none if the result does not
    /// follow from the board.
    fn find_turning_point(&self) -> Option<usize> {
        let end = self.moves.len();
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| self.chance_before(end, side) >= WON)?;
        if self.is_partial()
            || self
                .header
                .result
                .is_some_and(|result| result != Outcome::win_for(winner))
        {
            return None;
        }
        let chance = |index| self.chance_before(index, !winner);
        let last_level = (0..end).rfind(|&index| chance(index) >= LEVEL).unwrap_or(0);
        let errors = (last_level..end).filter(|&index| {
            let report = &self.moves[index];
            report.side != winner && report.is_error() && chance(index) >= STILL_OPEN
        });
        // When both sides pass a chance to and fro, only what sinks to a new low is a fall.
        let lowest = |index| (last_level..=index).map(chance).fold(f64::MAX, f64::min);
        let fall = |index| lowest(index) - chance(index + 1);
        errors.max_by(|&a, &b| fall(a).total_cmp(&fall(b)))
    }

    fn lesson(&self, episode: &Episode) -> Lesson {
        let errors: Vec<&MoveReport<G>> = episode
            .moves
            .iter()
            .map(|&index| &self.moves[index])
            .collect();
        let key = &self.moves[episode.key];
        let mut sentences = Vec::from_iter(span(&errors, key));
        sentences.push(format!("{}:", capitalised(&G::describe_error(key))));
        sentences.extend(key.explanation());
        if let Some(best) = &key.best
            && !sentences.iter().any(|sentence| mentions(sentence, best))
        {
            sentences.push(format!("{best} was better."));
        }
        if self.was_lost(episode.key) {
            sentences.push(LOST_ANYWAY.into());
        }
        let losses = errors.iter().filter_map(|error| error.loss.map(Into::into));
        Lesson {
            moves: episode.moves.clone(),
            loss: losses.fold(0.0, f64::max),
            tags: key.tags.clone(),
            text: sentences.join(" ").trim_end_matches([':', '.']).to_owned() + ".",
        }
    }
}

impl Episode {
    fn add(&mut self, index: usize, worth: f64) {
        self.moves.push(index);
        if worth > self.worth {
            self.key = index;
            self.worth = worth;
        }
    }
}

/// How long the chance was there, if it was missed more than once.
fn span<G: Measures>(errors: &[&MoveReport<G>], key: &MoveReport<G>) -> Option<String> {
    let mut alike = errors.to_vec();
    alike.retain(|error| error.best == key.best);
    match (&key.best, &alike[..], errors) {
        (Some(best), [first, .., last], _) => Some(format!(
            "{best} was the move from {} to {}.",
            first.number, last.number
        )),
        (_, _, [first, .., last]) => Some(format!(
            "One chance was missed from move {} to {}.",
            first.number, last.number
        )),
        _ => None,
    }
}
