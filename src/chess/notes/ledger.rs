//! Adding a review's notes to a move so that a later review can take out just those.
//!
//! The command `[%gsa ...]` lists what gsa added: its NAG, its arrows, and its words by their number
//! and a checksum.

use std::ops::RangeInclusive;

use super::our_prose;
use crate::chess::game::Notes;
use crate::chess::pgn;
use crate::math::hash_text;
use crate::record::Judgement;

const LEDGER: &str = "gsa";
const ARROWS: &str = "cal";
/// A checksum is below this, so that it takes four digits in hexadecimal.
const CHECKSUMS: u64 = 1 << 16;
/// The NAGs from `!` to `?!`, of which a move has one.
pub(super) const MOVE_MARKS: RangeInclusive<u8> = 1..=6;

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

pub(super) fn remove_arrows(notes: &mut Notes, unwanted: &[String]) {
    let mut arrows = arrows_in(&notes.comment);
    if arrows.iter().any(|arrow| unwanted.contains(arrow)) {
        arrows.retain(|arrow| !unwanted.contains(arrow));
        set_arrows(notes, &arrows);
    }
}

impl OurNotes {
    /// Adds the mark and the arrows to `notes`, and returns the words with their ledger. A mark
    /// that a person made stays alone, since the words have our verdict anyway.
    pub fn add_to(mut self, notes: &mut Notes) -> String {
        let words: Vec<&str> = self.words.split_whitespace().collect();
        let mut ledger = Vec::from_iter((!words.is_empty()).then(|| checksum(&words)));
        let is_marked = notes.nags.iter().any(|nag| MOVE_MARKS.contains(nag));
        if let Some(nag) = self.nag.filter(|_| !is_marked) {
            notes.nags.insert(0, nag);
            ledger.push(format!("${nag}"));
        }
        let theirs = arrows_in(&notes.comment);
        self.arrows.retain(|arrow| !theirs.contains(arrow));
        if !self.arrows.is_empty() {
            set_arrows(notes, &[&theirs[..], &self.arrows].concat());
            ledger.extend(self.arrows);
        }
        if ledger.is_empty() {
            return String::new();
        }
        format!("{} [%{LEDGER} {}]", self.words, ledger.join(","))
    }
}

/// Takes out what the ledger lists, and returns whether there is one.
pub(super) fn remove_listed(notes: &mut Notes, new_words: &str) -> bool {
    let entries = pgn::values_of(&notes.comment, LEDGER).flat_map(|list| list.split(','));
    let entries: Vec<String> = entries.map(|entry| entry.trim().to_owned()).collect();
    if entries.is_empty() {
        return false;
    }
    notes.comment = pgn::without_command(&notes.comment, LEDGER);
    notes
        .nags
        .retain(|nag| !entries.contains(&format!("${nag}")));
    remove_arrows(notes, &entries);
    for entry in entries.iter().filter(|entry| entry.contains(':')) {
        notes.comment = without_run(&notes.comment, entry)
            .unwrap_or_else(|| without_remains(&notes.comment, entry, new_words));
    }
    true
}

/// Without the words that have this checksum, if they still stand together.
fn without_run(comment: &str, entry: &str) -> Option<String> {
    let mut words: Vec<&str> = comment.split_whitespace().collect();
    let count = entry
        .split(':')
        .next()?
        .parse()
        .ok()
        .filter(|&count| count > 0)?;
    let start = words
        .windows(count)
        .rposition(|run| checksum(run) == entry)?;
    words.drain(start..start + count);
    Some(words.join(" "))
}

/// Someone has written among our words. If they also changed some, any sentence may be theirs now,
/// so only those go that the new review says again.
fn without_remains(comment: &str, entry: &str, new_words: &str) -> String {
    let Some(prose) = our_prose::find(comment, None).or_else(|| our_prose::find_summary(comment))
    else {
        return comment.into();
    };
    let is_whole = checksum(&Vec::from_iter(prose.text().split(' '))) == entry;
    prose.comment_without(|sentence| {
        is_whole || sentence.is_head || new_words.contains(&sentence.text)
    })
}
