//! Who won and how, in SGF's form or in English, Chinese, Japanese or Korean words.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::record::{Ending, Outcome, Side};

/// From one to nine.
pub const NUMERALS: &str = "一二三四五六七八九";
/// Chinese counting gives a margin in stones.
pub const POINTS_A_STONE: f64 = 2.0;

const DRAWS: [&str; 4] = ["0", "draw", "jigo", "="];
const DRAW_WORDS: [&str; 8] = [
    "持碁",
    "ジゴ",
    "引分",
    "引き分け",
    "和棋",
    "和局",
    "平局",
    "무승부",
];
const WINS: [&str; 5] = ["승", "勝", "胜", "赢", "贏"];
const LOSSES: [&str; 9] = ["패", "負", "负", "敗", "败", "输", "輸", "投了", "超时"];
const DEFEATS: [&str; 6] = [
    "resigns",
    "resigned",
    "timed out",
    "out of time",
    "forfeits",
    "forfeited",
];
/// No margin is so many stones, so such a number is the winner's total.
const LEAST_TOTAL_OF_STONES: f64 = 181.0;
const RESIGNATIONS: [&str; 9] = [
    "resign", "불계", "中押", "中盘", "中盤", "不计", "认输", "認輸", "投了",
];
const TIMEOUTS: [&str; 4] = ["time", "시간", "時", "时"];
const FORFEITS: [&str; 9] = [
    "forfeit", "기권", "부전", "반칙", "不戦", "不战", "反則", "棄権", "弃权",
];

pub fn parse(text: &str) -> Option<(Outcome, Ending)> {
    let text: String = text.trim().chars().map(narrowed).collect();
    let text = in_common_signs(&text.to_lowercase());
    if DRAWS.contains(&text.as_str()) || contains_any(&text, &DRAW_WORDS) {
        return Some((Outcome::Draw, Ending::Count(0.0)));
    }
    let (winner, how) = in_english(&text).or_else(|| in_asian_words(&text))?;
    Some((Outcome::win_for(winner), ending(how)))
}

/// As `RE` has it.
pub fn in_sgf(text: &str) -> Option<String> {
    let (outcome, ending) = parse(text)?;
    let Some(winner) = outcome.winner() else {
        return Some("0".into());
    };
    let how = match ending {
        Ending::Count(points) => points.to_string(),
        Ending::Resignation => "R".into(),
        Ending::Time => "T".into(),
        Ending::Forfeit => "F".into(),
        _ => String::new(),
    };
    Some(format!("{}+{how}", winner.letter()))
}

fn in_common_signs(text: &str) -> String {
    let spellings = [
        ("四分之一", " 1/4"),
        ("四分之三", " 3/4"),
        ("二分之一", " 1/2"),
        ("¼", " 1/4"),
        ("¾", " 3/4"),
        ("½", " 1/2"),
        ("先番", "黒"),
        ("黒+", "b+"),
        ("黑+", "b+"),
        ("白+", "w+"),
        ("흑+", "b+"),
        ("백+", "w+"),
    ];
    spellings
        .into_iter()
        .fold(text.into(), |text, (rare, common)| {
            text.replace(rare, common)
        })
}

/// ASCII for its full-width twin.
pub fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

fn contains_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// The winner, and the words that say how.
fn in_english(text: &str) -> Option<(Side, &str)> {
    for side in Side::BOTH {
        for prefix in side.pick(["b+", "b +", "black"], ["w+", "w +", "white"]) {
            if let Some(rest) = text.strip_prefix(prefix) {
                let how = without_wins_by(rest);
                // "Black resigned", unlike "Black won by resignation" and "B+Resign".
                let is_subject = !prefix.contains('+') && how.len() == rest.trim_start().len();
                let has_lost = how.starts_with("los") || is_subject && contains_any(how, &DEFEATS);
                return Some((if has_lost { !side } else { side }, how));
            }
        }
    }
    None
}

fn without_wins_by(mut text: &str) -> &str {
    for word in ["+", "wins", "win", "won", "by"] {
        text = text.trim_start().trim_start_matches(word);
    }
    text.trim_start()
}

/// The verb is about the last side that is named before it.
fn in_asian_words(text: &str) -> Option<(Side, &str)> {
    let first_of = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let (verb, has_won) = match (first_of(&WINS), first_of(&LOSSES)) {
        (Some(win), _) => (win, true),
        (None, Some(loss)) => (loss, false),
        // A bare margin, as in 白12目.
        (None, None) => (text.find(['目', '子', '집'])?, true),
    };
    let mut names = text[..verb].char_indices().rev();
    let (at, named) = names.find_map(|(at, c)| Some((at, side_called(c)?)))?;
    let how = if margin(&text[at..]).is_some() {
        &text[at..]
    } else {
        text
    };
    Some((if has_won { named } else { !named }, how))
}

fn side_called(name: char) -> Option<Side> {
    match name {
        '흑' | '黒' | '黑' => Some(Side::Black),
        '백' | '白' => Some(Side::White),
        _ => None,
    }
}

fn ending(how: &str) -> Ending {
    if let Some(points) = margin(how) {
        Ending::Count(points)
    } else if how.starts_with('r') || contains_any(how, &RESIGNATIONS) {
        Ending::Resignation
    } else if how.starts_with('t') || contains_any(how, &TIMEOUTS) {
        Ending::Time
    } else if how.starts_with('f') || contains_any(how, &FORFEITS) {
        Ending::Forfeit
    } else {
        Ending::Unknown
    }
}

/// In points. It is the number with which `how` starts, or one with a unit or beside the verb.
fn margin(how: &str) -> Option<f64> {
    static AMOUNT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"((?:[\d.,/又半반两一二三四五六七八九十百零]| \d)+)\s*([目子집点點]?)\s*([半반]?)";
        Regex::new(pattern).expect("the pattern is valid")
    });
    for found in AMOUNT.captures_iter(how) {
        let (whole, [amount, unit, half]) = found.extract();
        let rest = &how[found.get(0)?.end()..];
        let is_first = how.starts_with(whole) && !rest.starts_with(['手', '수']);
        let is_by_the_verb = rest.starts_with(['승', '勝', '胜'])
            || rest.is_empty() && how.strip_suffix(whole)?.ends_with(['승', '勝', '胜']);
        if (is_first || !unit.is_empty() || is_by_the_verb)
            && let Some(amount) = sum(amount)
        {
            let amount = amount + half_in_words(half);
            return match unit {
                "子" => (amount < LEAST_TOTAL_OF_STONES).then_some(POINTS_A_STONE * amount),
                _ => Some(amount),
            };
        }
    }
    None
}

/// "2.5", "1又3/4", "十二" or "半".
fn sum(amount: &str) -> Option<f64> {
    let mut total = half_in_words(amount);
    let parts = amount
        .trim_matches([',', '.'])
        .split(['又', ' ', '半', '반']);
    for part in parts.filter(|part| !part.is_empty()) {
        total += match part.split_once('/') {
            Some((above, below)) => number(above)? / number(below)?,
            None => number(part)?,
        };
    }
    (total.is_finite() && !amount.trim_matches([',', '.']).is_empty()).then_some(total)
}

fn number(text: &str) -> Option<f64> {
    if let Ok(number) = text.replace(',', ".").parse() {
        return Some(number);
    }
    let digit = |text: &str, unsaid: f64| match text {
        "" => Some(unsaid),
        "两" => Some(2.0),
        _ => {
            let numeral = text.parse::<char>().ok()?;
            Some(NUMERALS.chars().position(|c| c == numeral)? as f64 + 1.0)
        }
    };
    if let Some((hundreds, rest)) = text.split_once('百') {
        return Some(100.0 * digit(hundreds, 1.0)? + number(rest.trim_start_matches('零'))?);
    }
    match text.split_once('十') {
        Some((tens, ones)) => Some(10.0 * digit(tens, 1.0)? + digit(ones, 0.0)?),
        None => digit(text, 0.0),
    }
}

/// The half point that a Japanese or Korean word adds to a number.
pub fn half_in_words(text: &str) -> f64 {
    if text.contains(['半', '반']) {
        0.5
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_name_the_winner_and_the_ending() {
        for (text, expected) in [
            ("B+Resign", "B+R"),
            ("w+time", "W+T"),
            ("B+2,5", "B+2.5"),
            ("W+", "W+"),
            ("White wins by  resign!", "W+R"),
            ("Black Win 6.5 >> White(50):Black(63)", "B+6.5"),
            ("Black loses on time", "W+T"),
            ("White resigns", "B+R"),
            ("Black resigned", "W+R"),
            ("Black timed out", "W+T"),
            ("White forfeits", "B+F"),
            ("White won, Black resigned", "W+R"),
            ("黑胜一又四分之三子", "B+3.5"),
            ("黑胜1¾子", "B+3.5"),
            ("白胜一百零五目", "W+105"),
            ("黑185子胜", "B+"),
            ("先番3目半勝ち", "B+3.5"),
            ("白+3.5", "W+3.5"),
            ("Jigo", "0"),
            ("294수 흑0.5집승", "B+0.5"),
            ("백 반집승", "W+0.5"),
            ("흑 3집 반 승", "B+3.5"),
            ("181수 흑 불계승", "B+R"),
            ("백 시간패", "B+T"),
            ("백 반칙패", "B+F"),
            ("232手完、黒2目半勝ち", "B+2.5"),
            ("白番十二目半勝ち", "W+12.5"),
            ("白半目勝ち", "W+0.5"),
            ("黒３．５目勝", "B+3.5"),
            ("197手完、黒中押し勝ち", "B+R"),
            ("白時間切れ勝ち！", "W+T"),
            ("黒投了", "W+R"),
            ("白胜12.5目", "W+12.5"),
            ("黑胜1又3/4子", "B+3.5"),
            ("共281手 白胜1/4子", "W+0.5"),
            ("白棋12子 >> 白方(94):黑方(82)", "W+24"),
            ("黑中盤勝", "B+R"),
            ("白方超时，黑方胜", "B+T"),
            ("黑超时负", "W+T"),
            ("和棋", "0"),
        ] {
            assert_eq!(in_sgf(text).as_deref(), Some(expected), "{text}");
        }
        assert_eq!([parse("Void"), parse("?"), parse("黑白")], [None; 3]);
    }
}
