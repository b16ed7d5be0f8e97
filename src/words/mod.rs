//! The catalogue of all that a student reads. Its messages are in `locales/`, in Fluent.
//!
//! ```
//! use gsa::words::message;
//! assert_eq!(message("better-move").with("better", "Nf3").text(), "Nf3 was better.");
//! ```

mod forms;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use forms::{is_ours, message_of, sentences};

/// What a review may write into a game's file.
const REVIEW: &str = concat!(
    include_str!("../../locales/en/review.ftl"),
    include_str!("../../locales/en/chess.ftl"),
    include_str!("../../locales/en/go.ftl"),
);
const COACH: &str = include_str!("../../locales/en/coach.ftl");

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource =
        FluentResource::try_new([REVIEW, COACH].concat()).expect("a test reads the catalogue");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // The marks for text that runs from right to left would end up in the games' files.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
});

/// A message with the values of its variables.
#[must_use]
pub struct Message<'a> {
    id: String,
    values: FluentArgs<'a>,
}

/// An underscore in the `id` stands for a hyphen, so that a tag can be part of it.
pub fn message<'a>(id: impl AsRef<str>) -> Message<'a> {
    Message {
        id: id.as_ref().replace('_', "-"),
        values: FluentArgs::new(),
    }
}

impl<'a> Message<'a> {
    pub fn with(mut self, name: &'a str, value: impl Into<FluentValue<'a>>) -> Message<'a> {
        self.values.set(name, value);
        self
    }

    /// Another message with the same values.
    pub fn called(&self, id: impl AsRef<str>) -> Message<'_> {
        let values = self.values.iter();
        Message {
            values: values
                .map(|(name, value)| (name.to_owned(), value.clone()))
                .collect(),
            ..message(id)
        }
    }

    pub fn exists(&self) -> bool {
        CATALOGUE.has_message(&self.id)
    }

    /// A message or a value that is missing shows as its name.
    pub fn text(&self) -> String {
        let pattern = CATALOGUE
            .get_message(&self.id)
            .and_then(|message| message.value());
        let Some(pattern) = pattern else {
            return format!("{{{}}}", self.id);
        };
        let text = CATALOGUE.format_pattern(pattern, Some(&self.values), &mut Vec::new());
        text.into_owned()
    }

    /// With a capital, also where it starts with a phrase. A move's name keeps its case.
    pub fn sentence(&self) -> String {
        let text = self.text();
        match text.split(' ').next() {
            Some(word) if word.contains(|c: char| c.is_ascii_digit()) => text,
            _ => crate::text::capitalised(&text),
        }
    }
}

/// "a, b and c".
pub fn all_of(phrases: impl IntoIterator<Item = String>) -> String {
    joined(phrases, "list-and")
}

/// "a, b or c".
pub fn any_of(phrases: impl IntoIterator<Item = String>) -> String {
    joined(phrases, "list-or")
}

fn joined(phrases: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    let join = |id: &str, first: String, second: String| {
        message(id)
            .with("first", first)
            .with("second", second)
            .text()
    };
    let mut phrases = Vec::from_iter(phrases);
    let last = phrases.pop().unwrap_or_default();
    match phrases
        .into_iter()
        .reduce(|all, next| join("list-comma", all, next))
    {
        Some(others) => join(last_joint, others, last),
        None => last,
    }
}
