//! Knowing a translation's sentences again, as `forms` does for English.
//!
//! Chinese and Japanese have no spaces, so this goes letter by letter. A sentence must have the
//! form of a message, with only moves, numbers and the catalogue's own phrases for its variables.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

use fluent_syntax::ast::Entry;

use super::forms::{GAP, variants};
use super::{Language, message};

const SENTENCE_ENDS: [char; 4] = ['.', ':', '。', '：'];
/// In bytes. No comment of ours is longer.
const LONGEST_TEXT: usize = 8000;

pub struct Sentence {
    pub message: &'static str,
    pub place: Range<usize>,
}

/// Sentences that follow each other in one language.
pub struct Passage {
    pub language: Language,
    pub sentences: Vec<Sentence>,
}

struct Form {
    message: &'static str,
    /// The words around its variables.
    parts: Vec<String>,
}

struct Forms {
    language: Language,
    sentences: Vec<Form>,
    /// The parts of the phrases, of which a variable's value is made.
    vocabulary: BTreeSet<String>,
    piece_letters: String,
}

static TRANSLATIONS: LazyLock<Vec<Forms>> = LazyLock::new(|| {
    let others = Language::all().filter(|&language| language != Language::ENGLISH);
    others.map(Forms::of).collect()
});

/// Those of any translation.
pub fn passages(text: &str) -> Vec<Passage> {
    if text.is_empty() || text.len() > LONGEST_TEXT {
        return Vec::new();
    }
    let passages = TRANSLATIONS.iter().flat_map(|forms| forms.passages(text));
    passages.collect()
}

/// Without spaces and capitals, which depend on where the words stand.
fn letters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let letters = text.char_indices().filter(|(_, own)| !own.is_whitespace());
    letters.map(|(place, own)| (place, own.to_lowercase().next().unwrap_or(own)))
}

fn bare(text: &str) -> String {
    letters(text).map(|(_, letter)| letter).collect()
}

impl Forms {
    fn of(language: Language) -> Forms {
        let resource = fluent_syntax::parser::parse(language.review_source())
            .expect("a test reads the catalogue");
        let mut forms = Forms {
            language,
            sentences: Vec::new(),
            vocabulary: BTreeSet::new(),
            piece_letters: bare(&message("piece-letters").text(language)),
        };
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            for text in message.value.iter().flat_map(variants) {
                let parts = Vec::from_iter(text.split(GAP).map(bare));
                let message = message.id.name;
                if !text.ends_with(SENTENCE_ENDS) {
                    forms.vocabulary.extend(parts);
                } else if parts.concat().chars().count() > 1 {
                    forms.sentences.push(Form { message, parts });
                }
            }
        }
        forms.vocabulary.remove("");
        forms
    }

    fn passages(&self, text: &str) -> Vec<Passage> {
        let bare = bare(text);
        // Where in `text` each byte of `bare` comes from.
        let origins = letters(text).flat_map(|(place, own)| vec![place; own.len_utf8()]);
        let origins = Vec::from_iter(origins.chain([text.len()]));
        let mut passages = Vec::new();
        let mut start = 0;
        while start < bare.len() {
            let mut sentences = self.longest_run(&bare, start);
            start = sentences.last().map_or(start, |last| last.place.end);
            for Sentence { place, .. } in &mut sentences {
                *place = origins[place.start]..text[..origins[place.end]].trim_end().len();
            }
            if !sentences.is_empty() {
                passages.push(Passage {
                    language: self.language,
                    sentences,
                });
            }
            let mut rest = bare[start..].split_inclusive(|own| {
                SENTENCE_ENDS.contains(&own) || matches!(own, '!' | '?' | '！' | '？' | ']')
            });
            start += rest.next().map_or(0, str::len);
        }
        passages
    }

    /// A stop may end a sentence or follow a move's number, so every reading is tried.
    fn longest_run(&self, text: &str, start: usize) -> Vec<Sentence> {
        let mut by_end: BTreeMap<usize, Sentence> = BTreeMap::new();
        let mut at = start;
        loop {
            for form in &self.sentences {
                for end in self.ends_of_sentence(form, text, at) {
                    let (message, place) = (form.message, at..end);
                    by_end.entry(end).or_insert(Sentence { message, place });
                }
            }
            match by_end.range(at + 1..).next() {
                Some((&end, _)) => at = end,
                None => break,
            }
        }
        let mut run = Vec::new();
        while let Some(sentence) = by_end.remove(&at) {
            at = sentence.place.start;
            run.insert(0, sentence);
        }
        run
    }

    fn ends_of_sentence(&self, form: &Form, text: &str, start: usize) -> BTreeSet<usize> {
        if !form.parts.iter().all(|part| text[start..].contains(part)) {
            return BTreeSet::new();
        }
        let mut ends = BTreeSet::from([start]);
        for (number, part) in form.parts.iter().enumerate() {
            if number > 0 {
                ends = self.ends_of_value(text, ends);
            }
            let matching = ends.iter().filter(|&&at| text[at..].starts_with(part));
            ends = matching.map(|at| at + part.len()).collect();
        }
        ends
    }

    /// Where a variable's value can end, if it begins at one of `starts`.
    fn ends_of_value(&self, text: &str, mut starts: BTreeSet<usize>) -> BTreeSet<usize> {
        let mut ends = BTreeSet::new();
        while let Some(at) = starts.pop_first() {
            let words = self.vocabulary.iter();
            let words = words.filter(|word| text[at..].starts_with(*word));
            for length in words.map(String::len).chain(self.notation(text, at)) {
                if ends.insert(at + length) {
                    starts.insert(at + length);
                }
            }
        }
        ends
    }

    /// The length of the letter at `at`, if it can be part of a move or a number.
    fn notation(&self, text: &str, at: usize) -> Option<usize> {
        let is_file = |own: char| ('a'..='h').contains(&own);
        let before = text[..at].chars().next_back().unwrap_or(' ');
        let mut rest = text[at..].chars();
        let letter = rest.next()?;
        let mut ahead = rest
            .clone()
            .take(4)
            .skip_while(|&own| is_file(own) || own == 'x');
        let leads_to_a_rank = ahead.next().is_some_and(|own| own.is_ascii_digit());
        let is_notation = match letter {
            '0'..='9' | '+' | '-' | '#' | '=' | '@' => true,
            '.' | ',' => before.is_ascii_digit() || before == '.',
            'o' => before == '-' || rest.next() == Some('-'),
            _ if self.piece_letters.contains(letter) => leads_to_a_rank || before == '=',
            _ => (is_file(letter) || letter == 'x') && leads_to_a_rank,
        };
        is_notation.then_some(letter.len_utf8())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Phrase;

    #[test]
    fn a_passage_ends_where_a_persons_words_begin() {
        for language in Language::all().skip(1) {
            let better = message("better-move").with("better", Phrase::san("Nxf7+"));
            let ours = [better, message("lost-anyway")].map(|own| own.text(language));
            let text = format!("Hm. {} Mein Plan war besser.", ours.join(" "));
            let [passage] = &passages(&text)[..] else {
                panic!("{text}");
            };
            let found = passage.sentences.iter().map(|own| &text[own.place.clone()]);
            assert_eq!(Vec::from_iter(found), ours);
        }
    }
}
