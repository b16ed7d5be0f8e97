//! The komi and rules of a record, however its server wrote them.

use std::ops::RangeInclusive;

use super::info;
use super::result::{POINTS_A_STONE, half_in_words};
use super::sgf::Tree;
use crate::go::Rules;
use crate::go::engine::katago::LARGEST_KOMI;
use crate::go::rules::count::Terms;
use crate::record::{Header, Warning, WarningCode};
use crate::text::excerpt;

/// Settings from the command line, which win over the file's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub komi: Option<f64>,
    pub rules: Option<Rules>,
}

/// The usual komi under territory rules, under area rules, and in a game with a handicap.
const TERRITORY_KOMI: f64 = 6.5;
const AREA_KOMI: f64 = 7.5;
const HANDICAP_KOMI: f64 = 0.5;
/// The komi of area rules where a game may be tied.
const WHOLE_AREA_KOMI: f64 = 7.0;
/// A larger number may be in hundredths, and one beyond any engine's komi is.
const LARGEST_PLAIN_KOMI: f64 = 150.0;
/// Hundredths come in such steps, and Fox writes no other numbers from this one on.
const QUARTER_IN_HUNDREDTHS: f64 = 25.0;
/// The komi of Chinese games, in stones.
const USUAL_STONES: RangeInclusive<f64> = 2.5..=4.0;
/// Servers stay within this, either way round.
const LARGEST_USUAL_KOMI: f64 = 15.0;
/// Before this date many even games had no komi.
const KOMI_ERA: &str = "1975";
/// The most characters of a property that a warning quotes.
const QUOTED_KOMI: usize = 20;
const QUOTED_RULES: usize = 30;

/// A record, as far as it bears on the komi.
pub struct Circumstances<'a> {
    pub tree: &'a Tree,
    pub header: &'a Header,
    pub handicap: u32,
    /// It also holds for a game that is only played without komi.
    pub has_handicap: bool,
    /// It starts on a full-size board with no stones on it.
    pub has_usual_start: bool,
}

pub fn terms(record: &Circumstances, overrides: Overrides, warnings: &mut Vec<Warning>) -> Terms {
    let tree = record.tree;
    let known_rules = overrides.rules.or_else(|| Rules::parse(&tree.info("RU")?));
    let known_komi = overrides
        .komi
        .or_else(|| stated_komi(record, known_rules, warnings));
    let komi =
        known_komi.unwrap_or_else(|| assume_komi(tree, record.has_handicap, known_rules, warnings));
    let rules = known_rules.unwrap_or_else(|| assume_rules(tree, komi, warnings));
    Terms {
        rules,
        komi,
        handicap: record.handicap,
    }
}

fn usual_komi(rules: Option<Rules>) -> f64 {
    match rules {
        Some(rules) if !rules.counts_territory() => AREA_KOMI,
        _ => TERRITORY_KOMI,
    }
}

fn assume_komi(
    tree: &Tree,
    has_handicap: bool,
    rules: Option<Rules>,
    warnings: &mut Vec<Warning>,
) -> f64 {
    let komi = if has_handicap {
        HANDICAP_KOMI
    } else {
        usual_komi(rules)
    };
    let why = match tree.info("KM") {
        Some(text) => format!("KM[{}] is no komi", excerpt(&text, QUOTED_KOMI)),
        None => "the file gives no komi".into(),
    };
    let message = format!("{why}; assumed {komi} (--komi sets it)");
    warnings.push(WarningCode::KomiAssumed.with(message));
    komi
}

fn assume_rules(tree: &Tree, komi: f64, warnings: &mut Vec<Warning>) -> Rules {
    let rules = if komi == WHOLE_AREA_KOMI || komi == AREA_KOMI {
        Rules::Chinese
    } else {
        Rules::Japanese
    };
    let why = match tree.info("RU") {
        Some(text) => format!("RU[{}] is unknown", excerpt(&text, QUOTED_RULES)),
        None => "the file gives no rules".into(),
    };
    let message = format!("{why}; assumed {} rules (--rules sets them)", rules.name());
    warnings.push(WarningCode::RulesAssumed.with(message));
    rules
}

fn stated_komi(
    record: &Circumstances,
    rules: Option<Rules>,
    warnings: &mut Vec<Warning>,
) -> Option<f64> {
    let tree = record.tree;
    let root = tree.root();
    let (id, text) = match tree.info("KM") {
        Some(text) => ("KM", text),
        None => ("KO", root.text("KO")?),
    };
    let stated = number(&text)?;
    let is_fox = info::is_from_fox(record.header);
    if is_fox && stated == 0.0 && !record.has_handicap {
        let komi = usual_komi(rules);
        let message =
            format!("Fox saves even games with KM[0]; assumed komi {komi} (--komi sets it)");
        warnings.push(WarningCode::KomiAssumed.with(message));
        return Some(komi);
    }
    let komi = in_points(stated, is_fox, rules);
    if let Some(doubt) = doubt_about(komi, record, rules) {
        let message = format!("the komi is {komi}, {doubt} (--komi sets it)");
        warnings.push(WarningCode::KomiUnusual.with(message));
    }
    let is_plain_number = text.trim().parse::<f64>().is_ok();
    if komi != stated || id == "KO" || !is_plain_number {
        let quoted = excerpt(&text, QUOTED_KOMI);
        let message = format!("read {id}[{quoted}] as komi {komi} (--komi sets it)");
        warnings.push(WarningCode::KomiRepaired.with(message));
    } else if root.texts("KM").any(|other| number(&other) != Some(stated)) {
        let message =
            format!("the file gives two komi; assumed the first, {komi} (--komi sets it)");
        warnings.push(WarningCode::KomiAssumed.with(message));
    }
    Some(komi)
}

/// Why `komi` is unlikely to be what the game was played with.
fn doubt_about(komi: f64, record: &Circumstances, rules: Option<Rules>) -> Option<&'static str> {
    let is_even = record.has_usual_start && !record.has_handicap;
    let date = record.header.tag("DT").unwrap_or_default();
    let is_old = date.starts_with('1') && date < KOMI_ERA;
    if komi.abs() > LARGEST_USUAL_KOMI {
        Some("which is far more than any server gives")
    } else if is_even && komi == 0.0 && !is_old {
        Some("which some servers write for the usual komi of an even game")
    } else if is_even && rules == Some(Rules::Chinese) && USUAL_STONES.contains(&komi) {
        Some("which may be in stones of two points each")
    } else {
        None
    }
}

/// A number with a point or a comma, or in Japanese or Korean words such as 黒6目半.
fn number(text: &str) -> Option<f64> {
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    let sign = if text.contains(['逆', '역']) {
        -1.0
    } else {
        1.0
    };
    number
        .is_finite()
        .then(|| sign * (number + half_in_words(text)))
}

/// Fox writes hundredths, and Chinese sources count in stones, which mostly shows as a quarter.
fn in_points(stated: f64, is_fox: bool, rules: Option<Rules>) -> f64 {
    let is_in_steps = stated % QUARTER_IN_HUNDREDTHS == 0.0;
    let is_in_hundredths = stated.abs() > LARGEST_KOMI
        || is_in_steps && stated.abs() > LARGEST_PLAIN_KOMI
        || is_fox && stated.abs() >= QUARTER_IN_HUNDREDTHS;
    let mut komi = if is_in_hundredths {
        stated / 100.0
    } else {
        stated
    };
    let ends_in_quarter = (komi * 2.0).fract().abs() == 0.5;
    let may_count_stones = is_in_hundredths && rules.is_none_or(|rules| !rules.counts_territory());
    if ends_in_quarter || may_count_stones && USUAL_STONES.contains(&komi) {
        komi *= POINTS_A_STONE;
    }
    let nearest_half = (komi * 2.0).round() / 2.0;
    // Adding zero turns -0 into 0.
    nearest_half + 0.0
}
