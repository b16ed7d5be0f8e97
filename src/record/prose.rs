//! An analysis in a player's words, for the terminal and for comments inside a game.

use super::{Analysis, BookOpening, Estimate, Measures, MoveReport, Phases, Side, SideReport};
use crate::text::counted;

pub const LOST_ANYWAY: &str = "The position was lost anyway.";
/// After more moves without an error, a fight is over.
const LONGEST_LULL: u32 = 4;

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

    /// "ogs 2k, fox 1d", where the model has other scales.
    pub fn on_other_scales(&self) -> Option<String> {
        let mut phrases = Vec::new();
        for other in &self.other_scales {
            phrases.push(format!("{} {}", other.scale, other.label));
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

    /// What to learn comes first, and then each side's figures.
    pub fn summary(&self) -> Vec<Paragraph> {
        let lines = self
            .describe_turning_point()
            .into_iter()
            .chain(self.describe_opening());
        let mut paragraphs: Vec<Paragraph> = lines
            .map(|headline| Paragraph {
                headline,
                details: Vec::new(),
            })
            .collect();
        for side in G::SIDES {
            let lessons = &self.sides[side].lessons;
            if !lessons.is_empty() {
                paragraphs.push(Paragraph {
                    headline: format!("Lessons for {side}:"),
                    details: lessons.iter().map(|lesson| lesson.text.clone()).collect(),
                });
            }
        }
        paragraphs.extend(G::SIDES.map(|side| self.side_summary(side)));
        paragraphs
    }

    pub fn describe_turning_point(&self) -> Option<String> {
        let index = self.turning_point?;
        let error = self.moves.get(index)?;
        let first = end_of_fight(error, self.moves[..index].iter().rev());
        let last = end_of_fight(error, self.moves[index + 1..].iter());
        let fight = if first == last {
            String::new()
        } else {
            format!(", in the fight at moves {first} to {last}")
        };
        Some(format!(
            "Turning point: {}'s {}{fight}.",
            error.side,
            G::describe_error(error)
        ))
    }

    pub fn describe_opening(&self) -> Option<String> {
        let BookOpening { eco, name, plies } = self.opening.as_ref()?;
        Some(match self.moves.get(*plies) {
            Some(report) => format!("Opening: {eco} {name}; {} left the book.", report.label()),
            None => format!("Opening: {eco} {name}."),
        })
    }

    /// A few words for an error that repeats an earlier one.
    pub fn point_back(&self, report: &MoveReport<G>) -> Option<String> {
        let first = self.moves.get(report.repeats?)?;
        Some(format!("The same chance as at move {}.", first.number))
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
        let described: Vec<String> = errors.map(G::describe_error).collect();
        (!described.is_empty()).then(|| format!("Costliest: {}", described.join(", ")))
    }
}

/// The number of the last in a run of the same side's errors around `error`.
fn end_of_fight<'a, G: Measures>(
    error: &MoveReport<G>,
    others: impl Iterator<Item = &'a MoveReport<G>>,
) -> u32 {
    let mut end = error.number;
    for other in others {
        if other.number.abs_diff(end) > LONGEST_LULL {
            break;
        }
        if other.side == error.side && other.is_error() && G::is_same_fight(error, other) {
            end = other.number;
        }
    }
    end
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
