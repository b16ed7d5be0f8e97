//! Knowing the catalogue's sentences again, in a review whose ledger another program has dropped.

use std::collections::HashSet;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::ENGLISH;

/// Stands for a variable in a form.
const GAP: &str = "\u{1}";
/// Any words may stand for this variable.
const FREE_VARIABLE: &str = "opening";
const FREE_GAP: &str = "\u{2}";
const MOST_WORDS: usize = 60;

struct Forms {
    /// Each as its words.
    sentences: Vec<Vec<String>>,
    /// The words of the phrases, of which a variable's value is made.
    vocabulary: HashSet<String>,
}

static FORMS: LazyLock<Forms> = LazyLock::new(|| {
    let resource = fluent_syntax::parser::parse(ENGLISH).expect("a test reads the catalogue");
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
                forms
                    .sentences
                    .extend(sentences(&text).into_iter().map(words_of));
            } else {
                forms.vocabulary.extend(words_of(&text));
            }
        }
    }
    forms
});

/// The text for every choice among its variants.
fn variants(pattern: &Pattern<&str>) -> Vec<String> {
    let mut texts = vec![String::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![(*value).to_owned()],
            PatternElement::Placeable { expression } => match expression {
                Expression::Select { variants: all, .. } => all
                    .iter()
                    .flat_map(|variant| variants(&variant.value))
                    .collect(),
                Expression::Inline(fluent_syntax::ast::InlineExpression::VariableReference {
                    id,
                }) if id.name == FREE_VARIABLE => vec![FREE_GAP.into()],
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
        let is_title = last.ends_with(':') && is_heading(&text[start..space]);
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

/// "Lesson 1 for White:" stands by itself.
fn is_heading(text: &str) -> bool {
    text.starts_with("Lesson ") || text.starts_with("Best find")
}

fn is_move(word: &str) -> bool {
    word.starts_with("O-O")
        || word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_digit())
}

fn is_move_mark(word: &str) -> bool {
    word.ends_with(['!', '?']) && is_move(word)
}

/// Whether the `sentence` is one of the catalogue's, with moves, numbers and its own phrases for
/// the variables.
pub fn is_ours(sentence: &str) -> bool {
    let words = words_of(sentence);
    words.len() <= MOST_WORDS
        && sentence.ends_with(['.', ':'])
        && FORMS.sentences.iter().any(|form| fits(form, &words))
}

fn fits(form: &[String], words: &[String]) -> bool {
    let Some((first, rest)) = form.split_first() else {
        return words.is_empty();
    };
    if first != GAP && first != FREE_GAP {
        return words.first() == Some(first) && fits(rest, &words[1..]);
    }
    let may_fill = |word: &&String| {
        let is_notation = word.contains(|c: char| c.is_ascii_digit()) || word.starts_with("o-o");
        first == FREE_GAP || is_notation || FORMS.vocabulary.contains(*word)
    };
    let longest = words.iter().take_while(may_fill).count();
    (1..=longest).any(|length| fits(rest, &words[length..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_sentences_are_told_from_a_persons() {
        let text = "Blunder (+0.78 → -4.42). Black wins a rook with 5... Qxg2 6. d3 Qxh1+. \
                    My idea was better. Bxf7+ was better. Black wins a cake with 5... Qxg2.";
        let verdicts = Vec::from_iter(sentences(text).into_iter().map(is_ours));
        assert_eq!(verdicts, [true, true, false, true, false]);
    }
}
