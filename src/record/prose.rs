//! An analysis in a player's words, for the terminal and for comments inside a game.

use super::lessons::TOLD_LESSONS;
use super::{Analysis, Estimate, Judgement, Measures, MoveReport, Phases, Side, SideReport};
use crate::text::counted;
use crate::words::message;

impl Estimate {
    /// "kgs", or "lichess rapid".
    pub fn scale_title(&self) -> String {
        let parts: Vec<&str> = self
            .scale
            .iter()
            .chain(&self.speed)
            .map(String::as_str)
            .collect();
        parts.join(" ")
    }

    /// "3k on the kgs scale (80% likely 5k to 1k)", where there is an estimate.
    pub fn sentence(&self) -> Option<String> {
        let mut sentence = format!(
            "{} on the {} scale",
            self.label.as_ref()?,
            self.scale_title()
        );
        if let Some(interval) = &self.interval {
            sentence += &format!(" (80% likely {interval})");
        }
        if self.from_moves_alone {
            sentence += ", by the moves alone";
        }
        if let Some(others) = self.on_other_scales() {
            sentence += &format!("; {others}");
        }
        if let Some(note) = &self.note {
            sentence += &format!("; {note}");
        }
        Some(sentence)
    }

    /// "ogs 2k, fox 1d", where there are other scales.
    pub fn on_other_scales(&self) -> Option<String> {
        let mut phrases = Vec::new();
        for other in &self.other_scales {
            let speed = other.speed.iter().filter(|_| other.speed != self.speed);
            let words = [&other.scale]
                .into_iter()
                .chain(speed)
                .chain([&other.label]);
            phrases.push(Vec::from_iter(words.map(String::as_str)).join(" "));
        }
        (!phrases.is_empty()).then(|| phrases.join(", "))
    }

    /// The level that a side played like, or why there is no telling.
    fn verdict(&self) -> Option<String> {
        match self.sentence() {
            Some(sentence) => Some(format!("Played like {sentence}")),
            None => Some(format!("No estimate: {}", self.reason.as_ref()?)),
        }
    }
}

/// A part of a review's summary.
pub struct Paragraph {
    pub headline: String,
    pub details: Vec<String>,
}

impl<G: Measures> Analysis<G> {
    /// The engine, its budget, the way of judging, and the range if there is one.
    pub fn method(&self) -> String {
        let mut method = format!("{}, {}", self.engine, self.classification);
        if let Some(range) = self.scope.moves {
            method += &format!(", partial: {range}");
        }
        if let Some(side) = self.scope.side {
            method += &format!(", {side}'s moves only");
        }
        method
    }

    /// "Black (Ann, 3k)".
    fn player_title(&self, side: Side) -> String {
        let player = &self.header.players[side];
        let mut known = Vec::from_iter(player.name.clone());
        known.extend(player.level.map(|level| level.to_string()));
        if known.is_empty() {
            side.to_string()
        } else {
            format!("{side} ({})", known.join(", "))
        }
    }

    /// What a review opens with, a paragraph each: the story, the lessons and the best finds.
    pub fn introduction(&self) -> Vec<String> {
        let story = self.story();
        let mut paragraphs = Vec::from_iter((!story.is_empty()).then(|| story.join(" ")));
        for side in G::SIDES {
            for (lesson, number) in self.told_lessons(side).iter().zip(1..) {
                let title = message("lesson-title").with("mover", side.name());
                paragraphs.push(format!(
                    "{} {}",
                    title.with("number", number).text(),
                    lesson.text
                ));
            }
            paragraphs.extend(self.best_find(side).map(|index| self.describe_find(index)));
        }
        paragraphs
    }

    pub fn told_lessons(&self, side: Side) -> &[super::Lesson] {
        let lessons = &self.sides[side].lessons;
        &lessons[..lessons.len().min(TOLD_LESSONS)]
    }

    /// The index of a brilliant move, or else of the praised one that the fewest players find.
    pub fn best_find(&self, side: Side) -> Option<usize> {
        let rarity = |&index: &usize| {
            let report = &self.moves[index];
            match report.judgement {
                Some(Judgement::Brilliant) => -1.0,
                _ => report.found_by.unwrap_or(1.0),
            }
        };
        let is_find =
            |&index: &usize| self.moves[index].side == side && self.moves[index].is_praised();
        let finds = (0..self.moves.len()).filter(is_find);
        finds.min_by(|a, b| rarity(a).total_cmp(&rarity(b)))
    }

    pub fn describe_find(&self, index: usize) -> String {
        let report = &self.moves[index];
        let title = report.scene().message("find-title");
        let praise = message("find-move").with("move", G::name_move(report));
        [vec![title.text(), praise.sentence()], report.explanation()]
            .concat()
            .join(" ")
    }

    /// Each side's figures.
    pub fn figures(&self) -> [Paragraph; 2] {
        G::SIDES.map(|side| self.side_summary(side))
    }

    fn side_summary(&self, side: Side) -> Paragraph {
        let report = &self.sides[side];
        let title = self.player_title(side);
        let mut figures = Vec::new();
        figures.extend(
            report
                .accuracy
                .map(|accuracy| format!("accuracy {accuracy:.1}%")),
        );
        figures.extend(G::describe_figures(report.figures));
        if figures.is_empty() {
            let why = if self.scope.includes(side) {
                "no moves to score"
            } else {
                "not reviewed"
            };
            return Paragraph {
                headline: format!("{title}: {why}"),
                details: Vec::new(),
            };
        }
        let mut details = vec![verdict_counts(report)];
        details.extend(accuracy_by_phase(&report.phases));
        if report.lessons.is_empty() {
            details.extend(self.costliest_errors(report));
        }
        details.extend(report.estimate.verdict());
        let partial = if self.is_partial() { " (partial)" } else { "" };
        Paragraph {
            headline: format!("{title}: {}{partial}", figures.join(", ")),
            details,
        }
    }

    fn costliest_errors(&self, report: &SideReport<G>) -> Option<String> {
        let errors = report
            .costliest
            .iter()
            .filter_map(|&index| self.moves.get(index));
        let describe = |error: &MoveReport<G>| {
            format!("{} ({})", G::name_move(error), G::describe_cost(error))
        };
        let described: Vec<String> = errors.map(describe).collect();
        (!described.is_empty()).then(|| format!("Costliest: {}", described.join(", ")))
    }
}

fn verdict_counts<G: Measures>(report: &SideReport<G>) -> String {
    let mut counts = Vec::new();
    counts.extend(
        report
            .inaccuracies
            .map(|count| counted(count, "inaccuracy")),
    );
    counts.extend(report.mistakes.map(|count| counted(count, "mistake")));
    counts.extend(report.blunders.map(|count| counted(count, "blunder")));
    counts.extend(G::describe_praise(report.figures));
    counts.join(", ")
}

/// None is called the weakest, since all players lose most where most is at stake.
fn accuracy_by_phase(phases: &Phases) -> Option<String> {
    let all: Vec<String> = phases
        .known()
        .map(|(phase, accuracy)| format!("{} {accuracy:.0}%", phase.key()))
        .collect();
    (all.len() > 1).then(|| format!("Accuracy by phase: {}", all.join(", ")))
}
