//! The `[%name value]` commands inside comments.

use std::ops::Range;

use crate::record::WhiteScore;

/// Each command's name, value and place.
fn commands(comment: &str) -> impl Iterator<Item = (&str, &str, Range<usize>)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        loop {
            let end = offset + memchr::memchr(b']', &comment.as_bytes()[offset..])?;
            let open =
                memchr::memrchr(b'[', &comment.as_bytes()[offset..end]).map(|at| offset + at);
            offset = end + 1;
            if let Some(start) = open
                && let Some(body) = comment[start + 1..end].strip_prefix('%')
            {
                let (name, value) = body
                    .split_once(|c: char| c.is_ascii_whitespace())
                    .unwrap_or((body, ""));
                return Some((name, value.trim_ascii(), start..offset));
            }
        }
    })
}

/// The evaluation and the clock in a comment.
pub fn read(comment: &str) -> (Option<WhiteScore>, Option<f64>) {
    let (mut eval, mut clock) = (None, None);
    for (name, value, _) in commands(comment) {
        if name.eq_ignore_ascii_case("eval") {
            eval = eval.or_else(|| score(value));
        } else if name.eq_ignore_ascii_case("clk") {
            clock = value.split(':').try_fold(0.0, |seconds, part| {
                Some(seconds * 60.0 + part.trim().parse::<f64>().ok()?)
            });
        } else if name == "clkc" {
            clock = value
                .parse::<f64>()
                .ok()
                .map(|hundredths| hundredths / 100.0);
        }
    }
    (eval, clock.filter(|seconds| (0.0..1e9).contains(seconds)))
}

/// Pawns, with or without a depth, or ChessBase's whole centipawns with a depth.
fn score(value: &str) -> Option<WhiteScore> {
    let (number, has_depth) = value
        .split_once(',')
        .map_or((value, false), |(number, _)| (number.trim(), true));
    if let Some(moves) = number.strip_prefix('#') {
        return moves
            .parse()
            .ok()
            .filter(|&moves| moves != 0)
            .map(WhiteScore::Mate);
    }
    let scale = if has_depth && !number.contains('.') {
        1.0
    } else {
        100.0
    };
    let centipawns = number.parse::<f64>().ok()? * scale;
    (centipawns.abs() < 1e9).then(|| WhiteScore::Cp(centipawns.round() as i32))
}

/// The commands that record time.
pub fn clock_commands(comment: &str) -> impl Iterator<Item = &str> {
    let is_clock = |name: &str| {
        ["clk", "clkc", "emt", "egt", "mct", "timestamp"]
            .iter()
            .any(|clock| name.eq_ignore_ascii_case(clock))
    };
    commands(comment)
        .filter(move |(name, ..)| is_clock(name))
        .map(|(.., place)| &comment[place])
}

pub fn without_command(comment: &str, unwanted: &str) -> String {
    let (mut kept, mut offset) = (String::new(), 0);
    for (.., place) in commands(comment).filter(|(name, ..)| name.eq_ignore_ascii_case(unwanted)) {
        kept.push_str(&comment[offset..place.start]);
        offset = place.end;
    }
    kept + &comment[offset..]
}

pub fn clock_command(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    let fraction = if tenths.is_multiple_of(10) {
        String::new()
    } else {
        format!(".{}", tenths % 10)
    };
    format!(
        "[%clk {}:{:02}:{:02}{fraction}]",
        tenths / 36_000,
        tenths / 600 % 60,
        tenths / 10 % 60
    )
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
            assert_eq!(read(text).0, Some(WhiteScore::Cp(14)), "{text}");
        }
        assert_eq!(read("[%eval 2]").0, Some(WhiteScore::Cp(200)));
        assert_eq!(
            read("[%eval #-3] [%clk 1:02:03.5]"),
            (Some(WhiteScore::Mate(-3)), Some(3723.5))
        );
        assert_eq!(read("[%eval NaN]").0, None);
    }
}
