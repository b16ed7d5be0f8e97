//! Prose for the terminal, wrapped and indented.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::output::table::table;
use crate::text::one_line;
use crate::words::{Language, Phrase, message};

const WIDTH: usize = 100;

#[derive(Default)]
pub struct Text(pub String);

/// How to fill the terminal's lines in a `language`, which may have no spaces to break at.
pub fn wrapping(language: Language) -> Options<'static> {
    let separator = match message("sentence-gap").text(language).is_empty() {
        true => WordSeparator::Custom(between_breaks),
        false => WordSeparator::AsciiSpace,
    };
    Options::new(WIDTH)
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
}

/// textwrap's own way to do this brings in all of ICU.
fn between_breaks(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    let word = move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end]);
    Box::new(unicode_linebreak::linebreaks(line).map(word))
}

/// The first `left` columns align left.
pub fn table_of(
    header: impl IntoIterator<Item = Phrase>,
    left: usize,
    rows: impl IntoIterator<Item = Vec<Phrase>>,
) -> String {
    let header = Vec::from_iter(header.into_iter().map(|title| title.for_terminal()));
    let cells = |row: Vec<Phrase>| row.iter().map(Phrase::for_terminal).collect();
    let header = Vec::from_iter(header.iter().map(String::as_str));
    table(&header, left, rows.into_iter().map(cells))
}

impl Text {
    pub fn line(&mut self, depth: usize, words: &Phrase) {
        self.item(depth, "", words);
    }

    /// A line that starts with a `mark`, such as its number.
    pub fn item(&mut self, depth: usize, mark: &str, words: &Phrase) {
        let indent = "  ".repeat(depth);
        let hanging = format!("{indent}   ");
        let options = wrapping(Language::of_terminal())
            .initial_indent(&indent)
            .subsequent_indent(&hanging)
            .break_words(false);
        self.0 += &textwrap::fill(
            &one_line(&(mark.to_owned() + &words.for_terminal())),
            options,
        );
        self.0.push('\n');
    }

    pub fn heading(&mut self, title: &Phrase) {
        self.0.push('\n');
        self.line(1, title);
    }

    pub fn table(&mut self, table: &str) {
        self.0 += &textwrap::indent(table, "    ");
    }
}
