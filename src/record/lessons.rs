//! Picking the few things that are worth learning from a game.
//!
//! One side's errors that miss the same chance form an episode, and a lesson is an episode that is
//! worth learning. Its worth follows its cost, whether slightly stronger players find a good move
//! there, whether it has a reason, and how often it was repeated.

use super::{Analysis, Judgement, Lesson, Measures, Side};
use crate::words::{Language, Phrase, paragraph};

const MOST_LESSONS: usize = 5;
/// A student remembers no more of one game.
pub(super) const TOLD_LESSONS: usize = 3;
/// Beside a side's best lesson, one that is worth less than this share of it is a distraction.
const LEAST_SHARE: f64 = 0.25;
/// The same for a lesson after the told ones.
const LEAST_FURTHER_SHARE: f64 = 0.7;
/// What is left of a lesson's worth if the game was decided, if nobody finds the move, and if
/// there is no reason to give.
const WORTH_IF_DECIDED: f64 = 0.25;
const WORTH_IF_OUT_OF_REACH: f64 = 0.3;
const WORTH_IF_UNEXPLAINED: f64 = 0.6;
/// A lesson's worth grows by this power of how often it was missed.
const WEIGHT_OF_REPEATS: f64 = 0.3;
/// A move that this share of players find is within anyone's reach.
const WITHIN_REACH: f64 = 0.25;
/// An error that costs so many times more than the first of an episode is news of its own.
pub const NEW_IDEA: f64 = 2.0;
/// A side's chances, in percent.
const LOST: f64 = 10.0;

/// The errors of one side that missed the same chance.
struct Episode {
    moves: Vec<usize>,
    worth: f64,
}

impl<G: Measures> Analysis<G> {
    /// `reach` has, for each move, the share of players near the mover's level who would find a
    /// good one.
    pub fn choose_lessons(&mut self, reach: &[Option<f64>]) {
        self.turning_point = self.find_turning_point();
        for side in Side::BOTH {
            let mut episodes = self.episodes(side, reach);
            for episode in &episodes {
                for &later in &episode.moves[1..] {
                    self.moves[later].repeats = Some(episode.moves[0]);
                }
            }
            let best = episodes
                .iter()
                .map(|episode| episode.worth)
                .fold(0.0, f64::max);
            let worst = self.worst_blunder(&episodes);
            let is_turn = |episode: &Episode| self.turning_point == Some(episode.moves[0]);
            let is_decisive =
                |episode: &Episode| is_turn(episode) || worst == Some(episode.moves[0]);
            episodes.retain(|episode| is_decisive(episode) || episode.worth >= LEAST_SHARE * best);
            episodes.sort_by(|a, b| {
                let by_turn = is_turn(b)
                    .cmp(&is_turn(a))
                    .then(is_decisive(b).cmp(&is_decisive(a)));
                by_turn.then(b.worth.total_cmp(&a.worth))
            });
            let is_strong = |episode: &&Episode| {
                is_decisive(episode) || episode.worth >= LEAST_FURTHER_SHARE * best
            };
            let strong = episodes.iter().filter(is_strong).count();
            episodes.truncate(strong.clamp(TOLD_LESSONS, MOST_LESSONS));
            let is_slight = |episode: &Episode| {
                self.moves[episode.moves[0]].judgement == Some(Judgement::Inaccuracy)
                    && !is_decisive(episode)
            };
            episodes.sort_by_key(is_slight);
            self.sides[side].lessons = episodes.into_iter().map(|own| self.lesson(own)).collect();
        }
    }

    /// The costliest, of those that were played while there was still something to lose.
    fn worst_blunder(&self, episodes: &[Episode]) -> Option<usize> {
        let firsts = episodes.iter().map(|episode| episode.moves[0]);
        let blunders = firsts.filter(|&index| {
            self.moves[index].judgement == Some(Judgement::Blunder) && !self.was_lost(index)
        });
        blunders.max_by(|&a, &b| G::cost(&self.moves[a]).total_cmp(&G::cost(&self.moves[b])))
    }

    /// Whether it was saved before reviews had reasons and lessons.
    pub fn lacks_reasons(&self, side: Side) -> bool {
        let mut moves = self.moves.iter().skip(self.book_plies());
        moves.any(|report| report.side == side && report.is_error())
            && self.sides[side].lessons.is_empty()
    }

    fn book_plies(&self) -> usize {
        self.opening.as_ref().map_or(0, |opening| opening.plies)
    }

    fn episodes(&self, side: Side, reach: &[Option<f64>]) -> Vec<Episode> {
        let mut episodes: Vec<Episode> = Vec::new();
        for (index, report) in self.moves.iter().enumerate() {
            // Some traps have a name.
            let is_theory =
                index < self.book_plies() && report.judgement != Some(Judgement::Blunder);
            if report.side != side || !report.is_error() || is_theory {
                continue;
            }
            let is_same = |episode: &&mut Episode| {
                let (first, latest) = (episode.moves[0], episode.moves[episode.moves.len() - 1]);
                let is_alike = |earlier: usize| G::is_same_chance(&self.moves[earlier..=index]);
                let marked = &self.moves[first];
                self.turning_point != Some(index)
                    && report.judgement <= marked.judgement
                    && G::cost(report) <= NEW_IDEA * G::cost(marked)
                    && (is_alike(first) || is_alike(latest) && report.best == marked.best)
            };
            match episodes.iter_mut().rfind(is_same) {
                Some(episode) => episode.moves.push(index),
                None => episodes.push(Episode {
                    moves: vec![index],
                    worth: self.worth(index, reach[index]),
                }),
            }
        }
        for episode in &mut episodes {
            episode.worth *= (episode.moves.len() as f64).powf(WEIGHT_OF_REPEATS);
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
        G::lesson_value(&self.moves[..=index], &self.start)
            * between(WORTH_IF_DECIDED, openness)
            * between(WORTH_IF_OUT_OF_REACH, ease)
            * between(WORTH_IF_UNEXPLAINED, f64::from(!report.tags.is_empty()))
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
    pub(super) fn chance_of(side: Side, chance: f64) -> f64 {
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

    /// What is said of the error at `index` after its verdict.
    pub fn remarks(&self, index: usize) -> Vec<Phrase> {
        let report = &self.moves[index];
        let mut sentences = report.advice();
        sentences.extend(report.equal_moves());
        let is_turn = self.turning_point == Some(index);
        let asides = [
            (self.was_lost(index), "lost-anyway"),
            (is_turn, "turning-point"),
        ];
        let asides = asides.into_iter().filter(|(holds, _)| *holds);
        sentences.extend(asides.map(|(_, id)| report.scene().message(id)));
        sentences
    }

    fn lesson(&self, Episode { moves, .. }: Episode) -> Lesson {
        let errors = moves.iter().map(|&index| &self.moves[index]);
        let losses = errors.filter_map(|error| error.loss.map(Into::into));
        Lesson {
            loss: losses.fold(0.0, f64::max),
            tags: self.moves[moves[0]].tags.clone(),
            text: self.describe_episode(&moves).unwrap_or_default().for_file(),
            moves,
        }
    }

    /// One that was saved before reviews had facts keeps the words that it was saved with.
    pub fn describe_lesson(&self, lesson: &Lesson) -> Phrase {
        let has_facts = self.moves.iter().any(|report| !report.facts.is_empty());
        let is_current = |words: &Phrase| {
            has_facts || Language::all().any(|language| words.text(language) == lesson.text)
        };
        let words = self.describe_episode(&lesson.moves).filter(is_current);
        words.unwrap_or_else(|| lesson.text.as_str().into())
    }

    fn describe_episode(&self, moves: &[usize]) -> Option<Phrase> {
        let first = self.moves.get(*moves.first()?)?;
        let scene = first.scene();
        let mut sentences = vec![first.verdict()];
        sentences.extend(first.advice());
        if let [_, .., last] = *moves {
            let repeats = scene.message("lesson-repeats");
            let repeats = repeats.with("count", moves.len() - 1);
            sentences.push(repeats.with("last", self.moves.get(last)?.number));
        }
        if self.was_lost(moves[0]) {
            sentences.push(scene.message("lost-anyway"));
        }
        Some(paragraph(sentences))
    }
}
