//! From English words back to their phrase, for the parts of an estimate that JSON holds as words.

use super::catalogue::Catalogue;
use super::{Language, Phrase, message};

/// Around a variable's name, where its value would stand.
const MARK: char = '\u{1}';

/// `text` as the first of the messages `ids` that gives it, or else as it is. The values of its
/// variables are recognised too, and that of `$number` has only digits.
pub fn recognise(text: &str, ids: &[&str]) -> Phrase {
    let mut phrases = ids.iter().filter_map(|id| as_message(text, id, ids));
    phrases.next().unwrap_or_else(|| text.into())
}

fn as_message(text: &str, id: &str, ids: &[&str]) -> Option<Phrase> {
    let variables = Catalogue::of(Language::ENGLISH).variables(id);
    let mark = |form: Phrase, name| form.with(name, format!("{MARK}{name}{MARK}"));
    let form = variables.fold(message(id), mark).in_english();
    let mut parts = form.split(MARK);
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut phrase = message(id);
    while let (Some(name), Some(words)) = (parts.next(), parts.next()) {
        let (value, after) = match words {
            "" => (rest, ""),
            _ => rest.split_once(words)?,
        };
        phrase = match name {
            _ if value.is_empty() => return None,
            "number" => phrase.with(name, value.parse::<u32>().ok()?),
            _ => phrase.with(name, recognise(value, ids)),
        };
        rest = after;
    }
    rest.is_empty().then_some(phrase)
}
