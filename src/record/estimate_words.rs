//! An estimate in a player's words. Its JSON holds English labels, which are known again here.

use super::Estimate;
use crate::words::{Phrase, commas, message, recognise, semicolons};

/// What a label ends with at either end of its scale.
pub const OR_BELOW: &str = " or below";
pub const OR_ABOVE: &str = " or above";
pub const RANDOM_PLAY: &str = "the moves look like random play";

const LEVELS: [&str; 6] = [
    "level-range",
    "level-or-below",
    "level-or-above",
    "level-kyu",
    "level-dan",
    "level-professional",
];
const NOTES: [&str; 6] = [
    "list-semicolon",
    "estimate-too-low",
    "estimate-converted",
    "estimate-outside",
    "estimate-random",
    "estimate-without-random",
];
const REASONS: [&str; 6] = [
    "unrated-too-few-moves",
    "unrated-other-board",
    "unrated-variant",
    "unrated-other-start",
    "unrated-partial",
    "unrated-other-side",
];

/// From such a `label` as "3k", "930 or below" or "5k to 1k".
pub fn level_words(label: &str) -> Phrase {
    recognise(label, &LEVELS)
}

/// "kgs", or "lichess rapid".
fn scale_words(scale: &str, speed: Option<&String>) -> Phrase {
    match speed {
        Some(speed) => message("scale-at-speed")
            .with("scale", scale)
            .with("speed", message("speed").with("speed", speed)),
        None => scale.into(),
    }
}

impl Estimate {
    pub fn scale_words(&self) -> Phrase {
        scale_words(
            self.scale.as_deref().unwrap_or_default(),
            self.speed.as_ref(),
        )
    }

    pub fn label_words(&self) -> Option<Phrase> {
        self.label.as_deref().map(level_words)
    }

    pub fn interval_words(&self) -> Option<Phrase> {
        self.interval.as_deref().map(level_words)
    }

    /// Whether the scale ends here, with `level` beyond that end. Such an estimate is not wrong.
    pub fn ends_short_of(&self, level: f64) -> bool {
        let ends = |words| self.label.as_ref().is_some_and(|it| it.ends_with(words));
        self.estimate.is_some_and(|estimate| {
            (ends(OR_BELOW) && level < estimate) || (ends(OR_ABOVE) && level > estimate)
        })
    }

    pub fn is_of_random_play(&self) -> bool {
        self.note
            .as_ref()
            .is_some_and(|note| note.contains(RANDOM_PLAY))
    }

    pub fn add_note(&mut self, note: impl Into<String>) {
        let notes = Vec::from_iter(self.note.take().into_iter().chain([note.into()]));
        self.note = Some(notes.join("; "));
    }

    pub fn note_words(&self) -> Option<Phrase> {
        Some(recognise(self.note.as_ref()?, &NOTES))
    }

    /// One that tells of a missing engine or model stays English, as errors do.
    pub fn reason_words(&self) -> Option<Phrase> {
        Some(recognise(self.reason.as_ref()?, &REASONS))
    }

    /// "3k on the kgs scale (80% likely 5k to 1k)", where there is an estimate.
    pub fn description(&self) -> Option<Phrase> {
        let id = match self.interval {
            Some(_) => "estimate-with-interval",
            None => "estimate",
        };
        let estimate = message(id)
            .with("level", self.label_words()?)
            .with("scale", self.scale_words())
            .with("interval", self.interval_words().unwrap_or_default());
        let basis = self
            .from_moves_alone
            .then(|| message("estimate-moves-alone"));
        let first = commas([estimate].into_iter().chain(basis));
        let parts = [Some(first), self.on_other_scales(), self.note_words()];
        Some(semicolons(parts.into_iter().flatten()))
    }

    /// "ogs 2k, fox 1d", where there are other scales.
    pub fn on_other_scales(&self) -> Option<Phrase> {
        let levels = Vec::from_iter(self.other_scales.iter().map(|other| {
            let speed = other.speed.as_ref().filter(|_| other.speed != self.speed);
            message("level-on-scale")
                .with("scale", scale_words(&other.scale, speed))
                .with("level", level_words(&other.label))
        }));
        (!levels.is_empty()).then(|| commas(levels))
    }

    /// The level that a side played like, or why there is no telling.
    pub(super) fn verdict(&self) -> Option<Phrase> {
        Some(match self.description() {
            Some(estimate) => message("summary-played-like").with("estimate", estimate),
            None => message("summary-no-estimate").with("reason", self.reason_words()?),
        })
    }
}
