//! Prose for the terminal, wrapped and indented.

use crate::text::one_line;

const WIDTH: usize = 100;

#[derive(Default)]
pub struct Text(pub String);

impl Text {
    pub fn line(&mut self, depth: usize, line: &str) {
        let indent = "  ".repeat(depth);
        let hanging = format!("{indent}   ");
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(&indent)
            .subsequent_indent(&hanging)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.0 += &textwrap::fill(&one_line(line), options);
        self.0.push('\n');
    }

    pub fn heading(&mut self, title: &str) {
        self.0.push('\n');
        self.line(1, title);
    }

    pub fn table(&mut self, table: &str) {
        self.0 += &textwrap::indent(table, "    ");
    }
}
