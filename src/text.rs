//! Small jobs on text: making users' words safe to show, plurals and line counts.

use std::borrow::Cow;

fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn replace(text: &str, keep: impl Fn(char) -> bool) -> Cow<'_, str> {
    if text.chars().all(&keep) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|c| {
            if keep(c) {
                c
            } else if c.is_whitespace() {
                ' '
            } else {
                '\u{fffd}'
            }
        })
        .collect()
}

/// The text as one line that no terminal can mistake for a command.
pub fn one_line(text: &str) -> Cow<'_, str> {
    replace(text, |c| !is_unsafe(c))
}

/// The same, keeping line breaks.
pub fn printable(text: &str) -> Cow<'_, str> {
    replace(text, |c| c == '\n' || !is_unsafe(c))
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((cut, _)) => format!("{}…", one_line(&text[..cut])),
        None => one_line(text).into_owned(),
    }
}

/// A count with its noun: "1 game", "2 games", "3 inaccuracies".
pub fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix("cy") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}cies"),
        None => format!("{count} {noun}s"),
    }
}

/// "45 s", or from two minutes on and at one "3 min".
pub fn duration(seconds: f64) -> String {
    if seconds >= 120.0 || seconds == 60.0 {
        format!("{:.0} min", seconds / 60.0)
    } else {
        format!("{seconds:.0} s")
    }
}

/// The number of line breaks, whether they are LF, CRLF or CR.
pub fn line_breaks(bytes: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'))
        .count()
}

/// The first web address in `text`.
pub fn address_in(text: &str) -> Option<String> {
    let start = text.find("https://").or_else(|| text.find("http://"))?;
    text[start..].split_whitespace().next().map(Into::into)
}

/// "a, b or c", with `conjunction` before the last.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() {
        return last;
    }
    format!("{} {conjunction} {last}", words.join(", "))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether one of the words of `text`, in lower case, is `wanted`.
pub fn has_word(text: &str, wanted: &[&str]) -> bool {
    let lower = text.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic());
    words.any(|word| wanted.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_defused() {
        assert_eq!(
            one_line("a\x1b[2J\u{9b}b\n柯洁"),
            "a\u{fffd}[2J\u{fffd}b 柯洁"
        );
    }
}
