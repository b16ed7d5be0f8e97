//! An analysis in a player's words, for the terminal and for comments inside a game.

use super::estimate_words::level_words;
use super::lessons::TOLD_LESSONS;
use super::{Analysis, Judgement, Measures, MoveReport, Phases, Side, SideReport};
use crate::words::{Phrase, commas, counted, labelled, message, paragraph, with_aside};

/// A part of a review's summary.
pub struct Paragraph {
    pub headline: Phrase,
    pub details: Vec<Phrase>,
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
    fn player_title(&self, side: Side) -> Phrase {
        let player = &self.header.players[side];
        let mut known = Vec::from_iter(player.name.iter().map(Phrase::from));
        known.extend(player.level.map(|level| level_words(&level.to_string())));
        match known.is_empty() {
            true => side.title(),
            false => with_aside(side.title(), commas(known)),
        }
    }

    /// What a review opens with, a paragraph each: the story, the lessons and the best finds.
    pub fn introduction(&self) -> Vec<Phrase> {
        let story = self.story();
        let mut paragraphs = Vec::from_iter((!story.is_empty()).then(|| paragraph(story)));
        for side in G::SIDES {
            for (lesson, number) in self.told_lessons(side).iter().zip(1_usize..) {
                let title = G::KIND.message("lesson-title").with("mover", side.name());
                let title = title.with("number", number);
                paragraphs.push(paragraph([title, self.describe_lesson(lesson)]));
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

    pub fn describe_find(&self, index: usize) -> Phrase {
        let report = &self.moves[index];
        let title = report.scene().message("find-title");
        let praise = message("find-move").with("move", G::name_move(report));
        paragraph([title, praise].into_iter().chain(report.explanation()))
    }

    /// Each side's figures.
    pub fn figures(&self) -> [Paragraph; 2] {
        G::SIDES.map(|side| self.side_summary(side))
    }

    fn side_summary(&self, side: Side) -> Paragraph {
        let report = &self.sides[side];
        let headline = |text| labelled(self.player_title(side), text);
        let accuracy = |own| message("summary-accuracy").with("percent", Phrase::decimal(own, 1));
        let mut figures = Vec::from_iter(report.accuracy.map(accuracy));
        figures.extend(G::describe_figures(report.figures));
        if figures.is_empty() {
            let why = match self.scope.includes(side) {
                true => message("summary-no-moves"),
                false => message("summary-not-reviewed"),
            };
            return Paragraph {
                headline: headline(why),
                details: Vec::new(),
            };
        }
        let mut details = vec![verdict_counts(report)];
        details.extend(accuracy_by_phase::<G>(&report.phases));
        if report.lessons.is_empty() {
            details.extend(self.costliest_errors(report));
        }
        details.extend(report.estimate.verdict());
        let figures = match self.is_partial() {
            true => with_aside(commas(figures), message("summary-partial")),
            false => commas(figures),
        };
        Paragraph {
            headline: headline(figures),
            details,
        }
    }

    fn costliest_errors(&self, report: &SideReport<G>) -> Option<Phrase> {
        let errors = report.costliest.iter();
        let errors = errors.filter_map(|&index| self.moves.get(index));
        let describe =
            |error: &MoveReport<G>| with_aside(G::name_move(error), G::describe_cost(error));
        let described = Vec::from_iter(errors.map(describe));
        (!described.is_empty()).then(|| labelled(message("summary-costliest"), commas(described)))
    }
}

fn verdict_counts<G: Measures>(report: &SideReport<G>) -> Phrase {
    let counts = [
        ("inaccuracies", report.inaccuracies),
        ("mistakes", report.mistakes),
        ("blunders", report.blunders),
    ];
    let known = counts
        .into_iter()
        .filter_map(|(id, count)| Some(counted(id, count?)));
    commas(known.chain(G::describe_praise(report.figures)))
}

/// None is called the weakest, since all players lose most where most is at stake.
fn accuracy_by_phase<G: Measures>(phases: &Phases) -> Option<Phrase> {
    let all = Vec::from_iter(phases.known().map(|(phase, accuracy)| {
        let phrase = G::KIND.message("summary-phase").with("phase", phase.key());
        phrase.with("percent", Phrase::decimal(accuracy, 0))
    }));
    (all.len() > 1).then(|| labelled(message("summary-phases"), commas(all)))
}
