//! The komi and rules of a record, however its server wrote them.

use super::Rules;
use super::count::Terms;
use super::info::half_in_words;
use super::sgf::Tree;
use crate::record::{Warning, WarningCode};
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
/// A larger number is in hundredths of a point.
const LARGEST_PLAIN_KOMI: f64 = 150.0;
/// From here on, so is a number that Fox wrote.
const LEAST_FOX_HUNDREDTHS: f64 = 25.0;
const POINTS_A_STONE: f64 = 2.0;
/// The most characters of a property that a warning quotes.
const QUOTED_KOMI: usize = 20;
const QUOTED_RULES: usize = 30;

/// The komi and rules of a game with `handicap` stones. `has_handicap` also holds for a game
/// that is only played without komi.
pub fn terms(
    tree: &Tree,
    handicap: u32,
    has_handicap: bool,
    overrides: Overrides,
    warnings: &mut Vec<Warning>,
) -> Terms {
    let known_rules = overrides.rules.or_else(|| Rules::parse(&tree.info("RU")?));
    let known_komi = overrides
        .komi
        .or_else(|| stated_komi(tree, has_handicap, warnings));
    let komi = known_komi.unwrap_or_else(|| assume_komi(tree, has_handicap, known_rules, warnings));
    let rules = known_rules.unwrap_or_else(|| assume_rules(tree, komi, warnings));
    Terms {
        rules,
        komi,
        handicap,
    }
}

fn assume_komi(
    tree: &Tree,
    has_handicap: bool,
    rules: Option<Rules>,
    warnings: &mut Vec<Warning>,
) -> f64 {
    let komi = match rules {
        _ if has_handicap => HANDICAP_KOMI,
        Some(rules) if !rules.counts_territory() => AREA_KOMI,
        _ => TERRITORY_KOMI,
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

fn stated_komi(tree: &Tree, has_handicap: bool, warnings: &mut Vec<Warning>) -> Option<f64> {
    let root = tree.root();
    let (id, text) = match tree.info("KM") {
        Some(text) => ("KM", text),
        None => ("KO", root.text("KO")?),
    };
    let stated = number(&text)?;
    let is_fox = root
        .texts("AP")
        .any(|application| application.to_lowercase().contains("foxwq"));
    if is_fox && stated == 0.0 && !has_handicap {
        let message = format!(
            "Fox saves even games with KM[0]; assumed komi {TERRITORY_KOMI} (--komi sets it)"
        );
        warnings.push(WarningCode::KomiAssumed.with(message));
        return Some(TERRITORY_KOMI);
    }
    let komi = in_points(stated, is_fox);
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

/// A number with a point or a comma, or in Japanese or Korean words such as 黒6目半.
fn number(text: &str) -> Option<f64> {
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    number.is_finite().then(|| number + half_in_words(text))
}

/// Fox writes hundredths, and Chinese sources count in stones, which shows as a quarter.
fn in_points(stated: f64, is_fox: bool) -> f64 {
    let mut komi = stated;
    if stated.abs() > LARGEST_PLAIN_KOMI || (is_fox && stated.abs() >= LEAST_FOX_HUNDREDTHS) {
        komi /= 100.0;
    }
    let ends_in_quarter = (komi * 2.0).fract().abs() == 0.5;
    if ends_in_quarter {
        komi *= POINTS_A_STONE;
    }
    let nearest_half = (komi * 2.0).round() / 2.0;
    // Adding zero turns -0 into 0.
    nearest_half + 0.0
}
