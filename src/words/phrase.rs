//! What is to be said, in no language yet. Pages and stored homework hold it as JSON.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Language, catalogue, rendering};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[must_use]
pub enum Phrase {
    /// The same in every language, such as a name.
    Text(String),
    Count(i64),
    /// Sentences, one after another.
    Paragraph(Vec<Phrase>),
    Message(Message),
    /// Chess moves, whose piece letters differ by language.
    San {
        san: String,
    },
    /// Go moves, of which only a pass has a word.
    Points {
        points: String,
    },
    /// A number whose decimal mark differs.
    Decimal {
        decimal: String,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Message {
    pub(super) id: String,
    #[serde(flatten)]
    pub(super) values: BTreeMap<String, Phrase>,
}

/// Without the values that no language uses, which would double a page's size.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        for (name, value) in &self.values {
            if catalogue::is_used(&self.id, name) {
                map.serialize_entry(name, value)?;
            }
        }
        map.end()
    }
}

/// An underscore in the `id` stands for a hyphen, so that a tag can be part of it.
pub fn message(id: impl AsRef<str>) -> Phrase {
    Phrase::Message(Message {
        id: id.as_ref().replace('_', "-"),
        values: BTreeMap::new(),
    })
}

pub fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::Paragraph(sentences.into_iter().collect())
}

impl Phrase {
    pub fn san(moves: impl Into<String>) -> Phrase {
        Phrase::San { san: moves.into() }
    }

    pub fn points(moves: impl Into<String>) -> Phrase {
        Phrase::Points {
            points: moves.into(),
        }
    }

    pub fn decimal(number: f64, places: usize) -> Phrase {
        Phrase::figure(format_args!("{number:.places$}"))
    }

    /// A number that knows its own places and sign.
    pub fn figure(number: impl std::fmt::Display) -> Phrase {
        Phrase::Decimal {
            decimal: number.to_string(),
        }
    }

    /// Gives one of a message's variables its value.
    pub fn with(mut self, name: &str, value: impl Into<Phrase>) -> Phrase {
        if let Phrase::Message(message) = &mut self {
            message.values.insert(name.into(), value.into());
        }
        self
    }

    /// Another message with the same values.
    pub fn called(&self, id: impl AsRef<str>) -> Phrase {
        let mut other = message(id);
        if let (Phrase::Message(own), Phrase::Message(other)) = (self, &mut other) {
            other.values.clone_from(&own.values);
        }
        other
    }

    pub fn is_in_catalogue(&self) -> bool {
        matches!(self, Phrase::Message(message) if catalogue::has(&message.id))
    }

    pub fn text(&self, language: Language) -> String {
        rendering::text(self, language)
    }

    pub fn in_english(&self) -> String {
        self.text(Language::ENGLISH)
    }

    pub fn for_file(&self) -> String {
        self.text(Language::of_files())
    }

    pub fn for_terminal(&self) -> String {
        self.text(Language::of_terminal())
    }
}

impl Default for Phrase {
    fn default() -> Phrase {
        Phrase::Text(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Text(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        Phrase::Text(text.into())
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Phrase {
        Phrase::Text(text.clone())
    }
}

impl From<usize> for Phrase {
    fn from(count: usize) -> Phrase {
        Phrase::Count(count as i64)
    }
}

impl From<u32> for Phrase {
    fn from(count: u32) -> Phrase {
        Phrase::Count(count.into())
    }
}

/// For a field of a machine format, which holds words.
pub fn as_text<S: Serializer>(phrase: &Phrase, serializer: S) -> Result<S::Ok, S::Error> {
    phrase.for_file().serialize(serializer)
}

pub fn as_optional_text<S: Serializer>(
    phrase: &Option<Phrase>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    phrase.as_ref().map(Phrase::for_file).serialize(serializer)
}

/// "3 games", by the message of that `noun`.
pub fn counted(noun: &str, count: usize) -> Phrase {
    message(noun).with("count", count)
}

/// "Label: text".
pub fn labelled(label: impl Into<Phrase>, text: impl Into<Phrase>) -> Phrase {
    message("labelled").with("name", label).with("text", text)
}

/// "text (aside)".
pub fn with_aside(text: impl Into<Phrase>, aside: impl Into<Phrase>) -> Phrase {
    message("with-aside")
        .with("text", text)
        .with("aside", aside)
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    joined(items, "list-comma", "list-and")
}

/// "a, b or c".
pub fn any_of(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    joined(items, "list-comma", "list-or")
}

/// "a, b, c", of clauses.
pub fn commas(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    joined(items, "list-clauses", "list-clauses")
}

/// "a; b; c".
pub fn semicolons(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    joined(items, "list-semicolon", "list-semicolon")
}

fn joined(items: impl IntoIterator<Item = impl Into<Phrase>>, joint: &str, last: &str) -> Phrase {
    let join = |id: &str, first: Phrase, second: Phrase| {
        message(id).with("first", first).with("second", second)
    };
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    let last_item = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|all, next| join(joint, all, next)) {
        Some(others) => join(last, others, last_item),
        None => last_item,
    }
}

/// The pages' own type for it is in `web/src/language.ts`.
#[cfg(test)]
impl ts_rs::TS for Phrase {
    type WithoutGenerics = Phrase;
    type OptionInnerType = Phrase;

    fn name(_: &ts_rs::Config) -> String {
        "Phrase".into()
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }
}
