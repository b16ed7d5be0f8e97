//! Adding a review's notes to a move so that a later review can take out just those.
//!
//! The command `[%gsa ...]` lists what gsa added: its NAG, its arrows, and its words by their number
//! and a checksum. A variation of ours ends in a comment that starts with `gsa:`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::game::Notes;
use super::pgn;
use crate::math::hash_text;
use crate::record::{Judgement, Line, WhiteScore};

const LEDGER: &str = "gsa";
const ARROWS: &str = "cal";
/// A checksum is below this, so that it takes four digits in hexadecimal.
const CHECKSUMS: u64 = 1 << 16;

static OUR_VARIATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^{(]*\{\s*gsa:\s+\S+(\s+refutation)?\s*\}\s*$").expect("the pattern is valid")
});
/// The first release kept no ledger, and its prose is known by its form.
static FIRST_RELEASES_PROSE: LazyLock<Regex> = LazyLock::new(|| {
    let eval = r"(?:[+-]?\d+\.\d\d|#-?\d+)";
    let mate = r"(?: Allows a forced mate\.| Loses a forced mate\.)?";
    let advice = r"(?: \S+ was best\.)?(?: As good: [^.]+\.)?";
    let error = format!(r"\({eval} → ({eval})\) (Inaccuracy|Mistake|Blunder)\.{mate}{advice}");
    let other = format!(r"\(({eval})\)(?: (Brilliant)\. Gives up [^.]+\.)?");
    Regex::new(&format!("{error}|{other}")).expect("the pattern is valid")
});

/// What a review says after one move, or before the first.
#[derive(Default)]
pub struct OurNotes {
    pub nag: Option<u8>,
    /// As in "Ge2e4".
    pub arrows: Vec<String>,
    pub words: String,
}

pub fn nag(judgement: Judgement) -> u8 {
    match judgement {
        Judgement::Brilliant => 3,
        Judgement::Inaccuracy => 6,
        Judgement::Mistake => 2,
        Judgement::Blunder => 4,
    }
}

fn checksum(words: &[&str]) -> String {
    format!(
        "{}:{:x}",
        words.len(),
        hash_text(&words.join(" ")) % CHECKSUMS
    )
}

fn arrows_in(comment: &str) -> Vec<String> {
    let arrows = pgn::values_of(comment, ARROWS).flat_map(|list| list.split(','));
    arrows.map(|arrow| arrow.trim().to_owned()).collect()
}

/// Viewers read only one such command of a comment.
fn set_arrows(notes: &mut Notes, arrows: &[String]) {
    notes.comment = pgn::without_command(&notes.comment, ARROWS);
    if !arrows.is_empty() {
        notes.comment = format!("[%{ARROWS} {}] {}", arrows.join(","), notes.comment);
    }
}

impl OurNotes {
    pub fn add_to(mut self, notes: &mut Notes) {
        let words: Vec<&str> = self.words.split_whitespace().collect();
        let mut ledger = Vec::from_iter((!words.is_empty()).then(|| checksum(&words)));
        if let Some(nag) = self.nag.filter(|nag| !notes.nags.contains(nag)) {
            notes.nags.push(nag);
            notes.nags.sort_unstable();
            ledger.push(format!("${nag}"));
        }
        let theirs = arrows_in(&notes.comment);
        self.arrows.retain(|arrow| !theirs.contains(arrow));
        if !self.arrows.is_empty() {
            set_arrows(notes, &[&theirs[..], &self.arrows].concat());
            ledger.extend(self.arrows);
        }
        if !ledger.is_empty() {
            notes.comment += &format!(" {} [%{LEDGER} {}]", self.words, ledger.join(","));
        }
    }
}

pub fn has_ledger(notes: &Notes) -> bool {
    pgn::values_of(&notes.comment, LEDGER).next().is_some()
}

/// Takes out what the ledger lists. Words that somebody has edited are theirs now, and stay.
pub fn remove_listed(notes: &mut Notes) {
    let entries = pgn::values_of(&notes.comment, LEDGER).flat_map(|list| list.split(','));
    let entries: Vec<String> = entries.map(|entry| entry.trim().to_owned()).collect();
    notes.comment = pgn::without_command(&notes.comment, LEDGER);
    notes
        .nags
        .retain(|nag| !entries.contains(&format!("${nag}")));
    let mut arrows = arrows_in(&notes.comment);
    if arrows.iter().any(|arrow| entries.contains(arrow)) {
        arrows.retain(|arrow| !entries.contains(arrow));
        set_arrows(notes, &arrows);
    }
    let mut words: Vec<&str> = notes.comment.split_whitespace().collect();
    for entry in &entries {
        if let Some((count, _)) = entry.split_once(':')
            && let Ok(count @ 1..) = count.parse()
            && let Some(start) = words
                .windows(count)
                .rposition(|run| checksum(run) == *entry)
        {
            words.drain(start..start + count);
        }
    }
    notes.comment = words.join(" ");
}

/// Takes out the first release's prose about a move with this `eval`, and the NAG that went with it.
pub fn remove_unlisted(notes: &mut Notes, eval: WhiteScore) {
    let eval = eval.to_string();
    let all = FIRST_RELEASES_PROSE.captures_iter(&notes.comment);
    let Some(ours) = all
        .filter(|found| {
            found
                .get(1)
                .or(found.get(3))
                .is_some_and(|own| own.as_str() == eval)
        })
        .last()
    else {
        return;
    };
    if let Some(judgement) = ours
        .get(2)
        .or(ours.get(4))
        .and_then(|word| word.as_str().parse().ok())
    {
        notes.nags.retain(|&other| other != nag(judgement));
    }
    let place = ours.get(0).map_or(0..0, |whole| whole.range());
    notes.comment.replace_range(place, "");
}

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

pub fn is_our_variation(moves: &str) -> bool {
    OUR_VARIATION.is_match(moves)
}

pub fn is_better_line(moves: &str) -> bool {
    OUR_VARIATION
        .captures(moves)
        .is_some_and(|found| found.get(1).is_none())
}
