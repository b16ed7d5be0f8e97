//! Knowing the English catalogue's sentences again, in a review whose ledger another program has dropped.

use std::collections::HashSet;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;

/// Stands for a variable in a form.
pub(super) const GAP: &str = "\u{1}";
const MOST_WORDS: usize = 60;

struct Form {
    message: &'static str,
    words: Vec<String>,
}

struct Forms {
    sentences: Vec<Form>,
    /// The words of the phrases, of which a variable's value is made.
    vocabulary: HashSet<String>,
}

static FORMS: LazyLock<Forms> = LazyLock::new(|| {
    let resource = fluent_syntax::parser::parse(Language::ENGLISH.review_source())
        .expect("a test reads the catalogue");
    let mut forms = Forms {
        sentences: Vec::new(),
        vocabulary: HashSet::new(),
    };
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        for text in message.value.iter().flat_map(variants) {
            if text.ends_with(['.', ':']) {
                let words = words_of(&text);
                // Nearly anything would fit a form that has no word of its own.
                if words.iter().any(|word| word != GAP) {
                    forms.sentences.push(Form {
                        message: message.id.name,
                        words,
                    });
                }
            } else {
                forms.vocabulary.extend(words_of(&text));
            }
        }
    }
    forms
});

/// The text for every choice among its variants.
pub(super) fn variants(pattern: &Pattern<&str>) -> Vec<String> {
    let mut texts = vec![String::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![(*value).to_owned()],
            PatternElement::Placeable { expression } => match expression {
                Expression::Select { variants: all, .. } => all
                    .iter()
                    .flat_map(|variant| variants(&variant.value))
                    .collect(),
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    vec![(*value).into()]
                }
                Expression::Inline(_) => vec![GAP.into()],
            },
        };
        let with_endings =
            |start: &String| Vec::from_iter(endings.iter().map(|end| start.clone() + end));
        texts = texts.iter().flat_map(with_endings).collect();
    }
    texts
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split([' ', ',', ':', ';', '(', ')']);
    let words = words.map(|word| word.trim_end_matches('.').trim_end_matches("'s"));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Of a `text` with single spaces. The stop after a move's number ends no sentence.
pub fn sentences(text: &str) -> Vec<&str> {
    let mut all = Vec::new();
    let mut start = 0;
    for (space, _) in text.match_indices(' ') {
        let last = text[start..space].rsplit(' ').next().unwrap_or_default();
        let next = text[space + 1..].split(' ').next().unwrap_or_default();
        let is_number = last
            .trim_end_matches('.')
            .bytes()
            .all(|byte| byte.is_ascii_digit());
        let is_title = last.ends_with(':') && is_ours(&text[start..space]);
        if is_title
            || last.ends_with(['.', '!', '?'])
                && !(is_number && is_move(next))
                && !is_move_mark(last)
        {
            all.push(&text[start..space]);
            start = space + 1;
        }
    }
    all.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    all
}

fn is_move(word: &str) -> bool {
    word.starts_with("O-O")
        || word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_digit())
}

fn is_move_mark(word: &str) -> bool {
    word.ends_with(['!', '?']) && is_move(word)
}

/// The message that gives this `sentence`, with moves, numbers and the catalogue's own phrases for
/// its variables.
pub fn message_of(sentence: &str) -> Option<&'static str> {
    let words = words_of(sentence);
    let is_sentence = words.len() <= MOST_WORDS && sentence.ends_with(['.', ':']);
    let mut forms = FORMS.sentences.iter().filter(|_| is_sentence);
    forms
        .find(|form| fits(&form.words, &words))
        .map(|form| form.message)
}

pub fn is_ours(sentence: &str) -> bool {
    message_of(sentence).is_some()
}

fn fits(form: &[String], words: &[String]) -> bool {
    let Some((first, rest)) = form.split_first() else {
        return words.is_empty();
    };
    if first != GAP {
        return words.first() == Some(first) && fits(rest, &words[1..]);
    }
    let may_fill = |word: &&String| {
        let is_notation = word.contains(|c: char| c.is_ascii_digit()) || word.starts_with("o-o");
        is_notation || FORMS.vocabulary.contains(*word)
    };
    let longest = words.iter().take_while(may_fill).count();
    (1..=longest).any(|length| fits(rest, &words[length..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_sentences_are_told_from_a_persons() {
        let text = "Mate in 2. Black wins a rook with 5... Qxg2 6. d3 Qxh1+. \
                    My idea was better. Bxf7+ was better. Black wins a cake with 5... Qxg2.";
        let verdicts = Vec::from_iter(sentences(text).into_iter().map(is_ours));
        assert_eq!(verdicts, [false, true, false, true, false]);
    }
}
