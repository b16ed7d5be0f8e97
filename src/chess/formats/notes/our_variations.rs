//! The review's own variations, each of which ends in a comment that starts with `gsa:`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::our_prose::EVAL;
use crate::chess::formats::pgn::{self, Lexer, Token};
use crate::record::{Line, WhiteScore};

static MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"gsa:\s+{EVAL}(\s+refutation)?")).expect("the pattern is valid")
});

pub fn better_line(line: &Line<WhiteScore>) -> String {
    format!("{} {{ gsa: {} }}", line.moves.join(" "), line.eval)
}

pub fn refutation(line: &Line<WhiteScore>) -> String {
    format!(
        "{} {{ gsa: {} refutation }}",
        line.moves.join(" "),
        line.eval
    )
}

pub fn is_marked(moves: &str) -> bool {
    moves.contains("gsa:") && MARK.is_match(moves)
}

pub fn is_better_line(moves: &str) -> bool {
    is_marked(moves)
        && MARK
            .captures(moves)
            .is_some_and(|mark| mark.get(1).is_none())
}

/// The variation without our marks, or `None` if nobody has added to it. A study joins variations
/// that start alike, so ours may lie within each other or within a person's.
pub fn peoples_part(moves: &str) -> Option<String> {
    if !is_marked(moves) {
        return Some(moves.into());
    }
    let mut lexer = Lexer::new(moves);
    let mut outer: Vec<Branch> = Vec::new();
    let mut branch = Branch::default();
    loop {
        match lexer.token() {
            Ok(Some(Token::Open)) => outer.push(std::mem::take(&mut branch)),
            Ok(Some(Token::Close)) => {
                let inner = std::mem::replace(&mut branch, outer.pop().unwrap_or_default());
                if let Some(text) = inner.finish() {
                    branch.add_theirs(&format!("({text})"));
                }
            }
            Ok(Some(token)) => branch.add(token),
            Ok(None) => return branch.finish(),
            Err(_) => return Some(moves.into()),
        }
    }
}

#[derive(Default)]
struct Branch {
    text: String,
    ends_in_our_mark: bool,
    has_additions: bool,
}

impl Branch {
    fn add(&mut self, token: Token) {
        match token {
            Token::Word(word) => {
                self.text += &format!(" {word}");
                self.ends_in_our_mark = false;
            }
            Token::Nag(nag) => self.add_theirs(&format!("${nag}")),
            Token::Comment(comment) => {
                self.ends_in_our_mark |= is_marked(comment);
                let rest = MARK
                    .replace_all(comment, "")
                    .replace('{', "(")
                    .replace('}', ")");
                if !pgn::without_command(&rest, "anno").trim().is_empty() {
                    self.add_theirs(&format!("{{{rest}}}"));
                }
            }
            _ => {}
        }
    }

    fn add_theirs(&mut self, text: &str) {
        self.text += &format!(" {text}");
        self.has_additions = true;
    }

    fn finish(self) -> Option<String> {
        (self.has_additions || !self.ends_in_our_mark).then(|| self.text.trim().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_person_added_keeps_a_variation() {
        for (moves, kept) in [
            ("e4 e5 { gsa: +0.30 }", None),
            ("e4 e5 (c5 { gsa: 0.00 refutation }) Nf3 { gsa: #3 }", None),
            ("e4 e5 { gsa: +0.30 } Nf3", Some("e4 e5 Nf3")),
            ("e4! e5 { gsa: +0.30\nSee?}", Some("e4 $1 e5 { \nSee?}")),
            ("e4 c5 (e5 { gsa: +0.30 })", Some("e4 c5")),
        ] {
            assert_eq!(peoples_part(moves).as_deref(), kept, "{moves}");
        }
    }
}
