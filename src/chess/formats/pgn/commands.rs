//! The `[%name value]` commands inside comments.

use std::ops::Range;

use crate::chess::game::Reading;
use crate::record::WhiteScore;

/// The commands that record time.
const CLOCK_NAMES: [&str; 6] = ["clk", "clkc", "emt", "egt", "mct", "timestamp"];
/// No clock shows this many seconds, and no evaluation this many centipawns.
const ABSURD: f64 = 1e9;

struct Command<'a> {
    name: &'a str,
    value: &'a str,
    /// Where it stands in the comment, with its brackets.
    place: Range<usize>,
}

impl Command<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

fn commands(comment: &str) -> impl Iterator<Item = Command<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let command = next_command(comment, offset)?;
        offset = command.place.end;
        Some(command)
    })
}

fn next_command(comment: &str, mut offset: usize) -> Option<Command<'_>> {
    let bytes = comment.as_bytes();
    loop {
        let close = offset + memchr::memchr(b']', &bytes[offset..])?;
        if let Some(open) = memchr::memrchr(b'[', &bytes[offset..close])
            && let Some(body) = comment[offset + open..close].strip_prefix("[%")
        {
            let (name, value) = body
                .split_once(|c: char| c.is_ascii_whitespace())
                .unwrap_or((body, ""));
            return Some(Command {
                name,
                value: value.trim_ascii(),
                place: offset + open..close + 1,
            });
        }
        offset = close + 1;
    }
}

/// What a comment's commands say about the move before it.
#[derive(Debug, Default, PartialEq)]
pub struct Values {
    pub eval: Option<WhiteScore>,
    pub reading: Reading,
}

pub fn read(comment: &str) -> Values {
    let mut values = Values::default();
    let reading = &mut values.reading;
    for command in commands(comment) {
        let in_parts = |parts: f64| Some(command.value.parse::<f64>().ok()? / parts);
        if command.is("eval") {
            values.eval = values.eval.or_else(|| score(command.value));
        } else if command.is("clk") {
            reading.clock = seconds(command.value);
            reading.has_two_parts = command.value.split(':').count() == 2;
        } else if command.is("clkc") {
            reading.clock = in_parts(100.0);
        } else if command.is("emt") {
            reading.elapsed = seconds(command.value);
        } else if command.is("timestamp") {
            reading.elapsed = in_parts(10.0);
        }
    }
    for time in [&mut reading.clock, &mut reading.elapsed] {
        *time = time.filter(|time| (0.0..ABSURD).contains(time));
    }
    values
}

/// Reads `1:02:03.5`, or as many of its last parts as there are.
fn seconds(value: &str) -> Option<f64> {
    let mut seconds = 0.0;
    for part in value.split(':') {
        seconds = seconds * 60.0 + part.trim().parse::<f64>().ok()?;
    }
    Some(seconds)
}

/// Pawns, with or without a depth, or ChessBase's whole centipawns with a depth.
fn score(value: &str) -> Option<WhiteScore> {
    let before_depth = value.split_once(',').map(|(number, _)| number.trim());
    let number = before_depth.unwrap_or(value);
    if let Some(moves) = number.strip_prefix('#') {
        let moves = moves.parse().ok()?;
        return (moves != 0).then_some(WhiteScore::Mate(moves));
    }
    let is_in_centipawns = before_depth.is_some() && !number.contains('.');
    let scale = if is_in_centipawns { 1.0 } else { 100.0 };
    let centipawns = number.parse::<f64>().ok()? * scale;
    (centipawns.abs() < ABSURD).then(|| WhiteScore::Cp(centipawns.round() as i32))
}

/// The commands that record time, as they are written.
pub fn clock_commands(comment: &str) -> impl Iterator<Item = &str> {
    commands(comment)
        .filter(|command| CLOCK_NAMES.iter().any(|name| command.is(name)))
        .map(|command| &comment[command.place])
}

/// What each command of this name holds.
pub fn values_of<'a>(comment: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    commands(comment)
        .filter(move |command| command.is(name))
        .map(|command| command.value)
}

pub fn without_command(comment: &str, unwanted: &str) -> String {
    without(comment, |command| command.is(unwanted))
}

/// The comment's words alone.
pub fn without_commands(comment: &str) -> String {
    without(comment, |_| true)
}

/// The comment without its words.
pub fn only_commands(comment: &str) -> String {
    Vec::from_iter(commands(comment).map(|command| &comment[command.place])).join(" ")
}

fn without(comment: &str, is_unwanted: impl Fn(&Command) -> bool) -> String {
    let mut kept = String::new();
    let mut offset = 0;
    for command in commands(comment).filter(is_unwanted) {
        kept.push_str(&comment[offset..command.place.start]);
        offset = command.place.end;
    }
    kept + &comment[offset..]
}

/// `name` is that of a command that holds a time, such as `clk`.
pub fn time_command(name: &str, seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    let whole = tenths / 10;
    let time = format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    match tenths % 10 {
        0 => format!("[%{name} {time}]"),
        tenth => format!("[%{name} {time}.{tenth}]"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_dialect_of_eval_is_read_in_its_own_unit() {
        for text in [
            "[%eval 0.14]",
            "[%eval 14,24]",
            "[%eval 0.14,24]",
            "see [1] [%eval\n+0.14]",
        ] {
            assert_eq!(read(text).eval, Some(WhiteScore::Cp(14)), "{text}");
        }
        assert_eq!(read("[%eval 2]").eval, Some(WhiteScore::Cp(200)));
        let values = read("[%eval #-3] [%clk 1:02:03.5]");
        assert_eq!(values.eval, Some(WhiteScore::Mate(-3)));
        assert_eq!(values.reading.clock, Some(3723.5));
        assert_eq!(read("[%eval NaN]").eval, None);
    }
}
