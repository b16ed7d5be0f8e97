//! The komi and rules of a record, however its server wrote them.

use super::Rules;
use super::sgf::Tree;
use crate::record::{Warning, WarningCode};
use crate::text::excerpt;

/// Settings from the command line, which win over the file's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub komi: Option<f64>,
    pub rules: Option<Rules>,
}

/// `handicap` counts stones, and 1 stands for a game without komi.
pub fn komi_and_rules(
    tree: &Tree,
    handicap: u32,
    overrides: Overrides,
    warnings: &mut Vec<Warning>,
) -> (f64, Rules) {
    let stated_rules = tree.info("RU");
    let rules = overrides
        .rules
        .or_else(|| Rules::parse(stated_rules.as_deref()?));
    let komi = overrides
        .komi
        .or_else(|| stated_komi(tree, handicap, warnings))
        .unwrap_or_else(|| {
            let komi = match rules {
                _ if handicap > 0 => 0.5,
                Some(rules) if !rules.counts_territory() => 7.5,
                _ => 6.5,
            };
            let why = tree
                .info("KM")
                .map_or("the file gives no komi".into(), |text| {
                    format!("KM[{}] is no komi", excerpt(&text, 20))
                });
            warnings.push(
                WarningCode::KomiAssumed.with(format!("{why}; assumed {komi} (--komi sets it)")),
            );
            komi
        });
    let rules = rules.unwrap_or_else(|| {
        let rules = if komi == 7.0 || komi == 7.5 {
            Rules::Chinese
        } else {
            Rules::Japanese
        };
        let why = stated_rules.map_or("the file gives no rules".into(), |text| {
            format!("RU[{}] is unknown", excerpt(&text, 30))
        });
        warnings.push(WarningCode::RulesAssumed.with(format!(
            "{why}; assumed {} rules (--rules sets them)",
            rules.name()
        )));
        rules
    });
    (komi, rules)
}

/// A number with a point or a comma, or in Japanese or Korean words such as 黒6目半.
fn number(text: &str) -> Option<f64> {
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let half = if text.contains(['半', '반']) {
        0.5
    } else {
        0.0
    };
    digits
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .map(|number| number + half)
}

fn stated_komi(tree: &Tree, handicap: u32, warnings: &mut Vec<Warning>) -> Option<f64> {
    let (id, text) = tree
        .info("KM")
        .map(|text| ("KM", text))
        .or_else(|| Some(("KO", tree.root().text("KO")?)))?;
    let stated = number(&text)?;
    let is_fox = tree
        .root()
        .texts("AP")
        .any(|application| application.to_lowercase().contains("foxwq"));
    if is_fox && stated == 0.0 && handicap == 0 {
        warnings.push(
            WarningCode::KomiAssumed
                .with("Fox saves even games with KM[0]; assumed komi 6.5 (--komi sets it)"),
        );
        return Some(6.5);
    }
    // Fox writes hundredths, and Chinese sources count in stones, which are worth two points.
    let points = if stated.abs() > 150.0 || is_fox && stated.abs() >= 25.0 {
        stated / 100.0
    } else {
        stated
    };
    let is_in_stones = (points * 2.0).fract().abs() == 0.5;
    let komi = (points * if is_in_stones { 4.0 } else { 2.0 }).round() / 2.0 + 0.0;
    if komi != stated || id == "KO" || text.trim().parse::<f64>().is_err() {
        warnings.push(WarningCode::KomiRepaired.with(format!(
            "read {id}[{}] as komi {komi} (--komi sets it)",
            excerpt(&text, 20)
        )));
    } else if tree
        .root()
        .texts("KM")
        .any(|other| number(&other) != Some(stated))
    {
        warnings.push(WarningCode::KomiAssumed.with(format!(
            "the file gives two komi; assumed the first, {komi} (--komi sets it)"
        )));
    }
    Some(komi)
}
