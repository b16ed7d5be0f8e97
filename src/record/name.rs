//! When two spellings are one name.
//!
//! ```
//! use gsa::record::NameKey;
//! assert_eq!(NameKey::of("LEE,Ann (1502)"), NameKey::of("Ann\u{a0}Lee"));
//! assert_ne!(NameKey::of("Lee Ann"), NameKey::of("Ann Lee"));
//! ```

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// By Jaro and Winkler's measure, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.75;
const MOST_SUGGESTIONS: usize = 3;
/// What copying from a page leaves behind, unseen.
const INVISIBLE: [char; 6] = [
    '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

static LEVEL_IN_BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
    let level = r"(?:\d{3,4}|\d{1,2} ?(?i:k|d|p|kyu|dan|级|級|段|급|단))[?*+]?";
    Regex::new(&format!(r"[(\[（] ?{level} ?[)\]）]$")).expect("the pattern is valid")
});

/// A name without its case, its Unicode form, its kind of space or its "Last, First" order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        let visible = without_level(name)
            .nfkc()
            .filter(|c| !INVISIBLE.contains(c));
        // By way of capitals, so that ß meets ss.
        let folded = String::from_iter(visible).to_uppercase().to_lowercase();
        let folded = folded.replace(['’', 'ʼ'], "'");
        let (last, first) = folded.split_once(',').unwrap_or((&folded, ""));
        let words = first.split_whitespace().chain(last.split_whitespace());
        NameKey(Vec::from_iter(words).join(" "))
    }

    /// The few `candidates` whose names are most like it, whatever the order of their words.
    pub fn nearest<T>(
        &self,
        candidates: impl Iterator<Item = T>,
        name: impl Fn(&T) -> &str,
    ) -> Vec<T> {
        let likeness = |candidate: &T| {
            let NameKey(other) = NameKey::of(name(candidate));
            let reversed = Vec::from_iter(other.rsplit(' ')).join(" ");
            strsim::jaro_winkler(&self.0, &other).max(strsim::jaro_winkler(&self.0, &reversed))
        };
        let mut near =
            Vec::from_iter(candidates.map(|candidate| (likeness(&candidate), candidate)));
        near.retain(|(likeness, _)| *likeness >= LEAST_LIKENESS);
        near.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        near.into_iter()
            .take(MOST_SUGGESTIONS)
            .map(|(_, candidate)| candidate)
            .collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// "ann" for "ann (1502)" and "ann [3k]".
pub fn without_level(name: &str) -> &str {
    let name = name.trim();
    if !name.ends_with([')', ']', '）']) {
        return name;
    }
    match LEVEL_IN_BRACKETS.find(name) {
        Some(level) if level.start() > 0 => name[..level.start()].trim_end(),
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_have_one_key() {
        for (one, other) in [
            ("Zoe\u{308} Strauß", "STRAUSS, ZOË"),
            ("Ａｎｎ　Ｌｅｅ", " ann  lee\u{200b}"),
            ("O’Neill, Pat [3k]", "Pat O'Neill"),
        ] {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
    }

    #[test]
    fn other_brackets_are_part_of_a_name() {
        assert_eq!(without_level("ann(987?)"), "ann");
        for name in ["Sam (4a)", "Player (2)", "(1502)"] {
            assert_eq!(without_level(name), name);
        }
    }
}
