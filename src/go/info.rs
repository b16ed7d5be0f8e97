//! Ranks, results and the rest of a record's game information.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::sgf::Tree;
use crate::record::{BySide, Ending, Header, Level, Outcome, Player, Rank, Rating, Side};
use crate::text::iso_date;

/// A rank in any server's spelling.
pub fn rank(text: &str) -> Option<Rank> {
    let mut text = text.trim().to_lowercase();
    for (index, numeral) in "一二三四五六七八九".chars().enumerate().chain([(0, '初')]) {
        text = text.replace(numeral, &(index + 1).to_string());
    }
    let start = text.find(|c: char| c.is_ascii_digit())?;
    let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let number: i32 = text[start..end]
        .parse()
        .ok()
        .filter(|number| (1..=50).contains(number))?;
    let (before, after) = (
        text[..start].trim(),
        text[end..].trim_start_matches([' ', '-']),
    );
    let ends = |units: &[&str]| units.iter().any(|unit| after.starts_with(unit));
    // "±þ" and "´ü" are the Korean words, read as Latin-1.
    let level = match number {
        ..=9 if matches!(before, "p" | "pro" | "职业" | "프로") || ends(&["p", "dp", "dan p"]) =>
        {
            return Some(Rank::Professional(number));
        }
        _ if ends(&["k", "级", "級", "급", "±þ"]) => 1 - number,
        ..=10 if ends(&["d", "段", "단", "´ü"]) => number,
        _ => return None,
    };
    Some(Rank::Amateur(level))
}

/// The rating that some servers write in place of a rank.
pub fn server_rating(header: &Header, side: Side) -> Option<Rating> {
    let number: u16 = header.tag(side.pick("BR", "WR"))?.trim().parse().ok()?;
    (number >= 100).then_some(Rating(number.into()))
}

pub fn is_from_fox(header: &Header) -> bool {
    ["AP", "PC", "SO"]
        .into_iter()
        .filter_map(|id| header.tag(id))
        .any(names_fox)
}

fn names_fox(text: &str) -> bool {
    let lower = text.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic());
    text.contains("野狐") || words.any(|word| matches!(word, "fox" | "foxwq"))
}

/// Who won and how, from `RE` in SGF's form or in Korean, Japanese or Chinese words.
pub fn result(text: &str) -> Option<(Outcome, Ending)> {
    static MARGIN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^\s*(\d+(?:[.,]\d+)?)").expect("the pattern is valid"));
    let text = text.trim().to_lowercase();
    if ["0", "draw", "jigo", "=", "持碁", "和棋", "무승부"].contains(&text.as_str()) {
        return Some((Outcome::Draw, Ending::Count(0.0)));
    }
    let names = [
        (Side::Black, ["b+", "b +", "black"], ["흑", "黒", "黑"]),
        (Side::White, ["w+", "w +", "white"], ["백", "白", "白"]),
    ];
    let is_win = text.contains(['승', '勝', '胜']);
    let (side, how) = names.into_iter().find_map(|(side, prefixes, words)| {
        let how = prefixes
            .into_iter()
            .find_map(|prefix| text.strip_prefix(prefix));
        Some((
            side,
            how.or_else(|| {
                words
                    .into_iter()
                    .find_map(|word| Some(text.split_once(word).filter(|_| is_win)?.1))
            })?,
        ))
    })?;
    let how = how
        .trim_start_matches([' ', '+'])
        .trim_start_matches("wins")
        .trim_start()
        .trim_start_matches("by")
        .trim_start();
    let says = |letter: char, words: &[&str]| {
        how.starts_with(letter) || words.iter().any(|word| how.contains(word))
    };
    let margin = MARGIN
        .captures(how)
        .and_then(|found| found[1].replace(',', ".").parse::<f64>().ok());
    let ending = match margin {
        Some(points) => Ending::Count(
            points
                + if how.contains(['半', '반']) {
                    0.5
                } else {
                    0.0
                },
        ),
        None if says('r', &["resign", "불계", "中押", "中盘"]) => Ending::Resignation,
        None if says('t', &["time", "시간", "時間", "时"]) => Ending::Time,
        None if says('f', &["forfeit"]) => Ending::Forfeit,
        None => Ending::Unknown,
    };
    let has_lost = how.starts_with("los");
    Some((
        Outcome::win_for(if has_lost { !side } else { side }),
        ending,
    ))
}

const GAME_INFO: [&str; 24] = [
    "AN", "AP", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT",
];
/// Root properties that are about the board or the file, not about the game.
const NOT_INFO: [&str; 31] = [
    "AB", "AE", "AW", "B", "W", "C", "CA", "FF", "GM", "ST", "SZ", "PL", "V", "SBKV", "SBKS",
    "GSA", "KT", "LZ", "LB", "TR", "SQ", "CR", "MA", "SL", "AR", "LN", "DD", "VW", "TB", "TW", "N",
];

pub fn header(tree: &Tree) -> Header {
    let mut header = Header::default();
    for at in tree.main_line() {
        let node = &tree.nodes[at];
        for id in node.ids().filter(|id| {
            if at == 0 {
                !NOT_INFO.contains(id)
            } else {
                id.len() == 2 && GAME_INFO.contains(id)
            }
        }) {
            header
                .tags
                .entry(id.to_owned())
                .or_insert_with(|| node.texts(id).collect::<Vec<_>>().join(", "));
        }
    }
    header.players = BySide::from_fn(|side: Side| {
        let level = header
            .tag(side.pick("BR", "WR"))
            .and_then(rank)
            .map(Level::Rank);
        Player {
            name: tree.info(side.pick("PB", "PW")),
            level,
        }
    });
    header.result = header
        .tag("RE")
        .and_then(result)
        .map(|(outcome, _)| outcome);
    header.date = ["DT", "RD"]
        .into_iter()
        .find_map(|id| iso_date(header.tag(id)?));
    header
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_are_read_in_every_servers_spelling() {
        let cases = [
            ("3k", -2),
            ("3k*", -2),
            ("11k+", -10),
            ("3 kyu", -2),
            ("5d?", 5),
            ("P9", 10),
            ("9DP", 10),
            ("3段", 3),
            ("18级", -17),
            ("9단", 9),
            ("九段", 9),
            ("初段", 1),
            ("1±Þ", 0),
        ];
        for (text, level) in cases {
            assert_eq!(rank(text).map(Rank::number), Some(level), "{text}");
        }
        assert_eq!([rank("ama"), rank("2395"), rank("?")], [None, None, None]);
    }

    #[test]
    fn results_name_the_winner_and_the_ending() {
        assert_eq!(
            result("B+Resign"),
            Some((Outcome::Black, Ending::Resignation))
        );
        assert_eq!(result("w+time"), Some((Outcome::White, Ending::Time)));
        assert_eq!(
            result("294수 흑0.5집승"),
            Some((Outcome::Black, Ending::Count(0.5)))
        );
        assert_eq!(
            result("White wins by  resign!"),
            Some((Outcome::White, Ending::Resignation))
        );
        assert_eq!(
            result("Black loses on time"),
            Some((Outcome::White, Ending::Time))
        );
        assert_eq!(result("Jigo"), Some((Outcome::Draw, Ending::Count(0.0))));
        assert_eq!([result("Void"), result("?")], [None, None]);
    }
}
