//! Adding a review's notes to a move so that a later review can take out just those.
//!
//! The tag `GsaNotes` has the format's version, and then lists for each ply what gsa added: its NAG,
//! its arrows, and its words by their number and a checksum. In format 2 the command `[%gsa ...]`
//! listed the same in each move's comment.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{our_prose, unwrapped};
use crate::chess::formats::pgn;
use crate::chess::game::Notes;
use crate::math::hash_text;
use crate::record::{Header, Judgement};

const TAG: &str = "GsaNotes";
const VERSION: &str = "3";
/// PGN allows no longer value, so the list goes on in `GsaNotes2` and further tags.
const LONGEST_VALUE: usize = 255;
const COMMAND: &str = "gsa";
const ARROWS: &str = "cal";
/// In hexadecimal digits. Format 2 had at most four.
const CHECKSUM_DIGITS: usize = 8;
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
    format!("{}:{:08x}", words.len(), hash_text(&words.join(" ")) as u32)
}

fn has_checksum(words: &[&str], entry: &str) -> bool {
    match entry.split_once(':') {
        Some((count, sum)) if sum.len() < CHECKSUM_DIGITS => {
            count.parse() == Ok(words.len())
                && u16::from_str_radix(sum, 16) == Ok(hash_text(&words.join(" ")) as u16)
        }
        _ => checksum(words) == entry,
    }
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

/// The entries of each ply, counted from 1. Those of the introduction are at 0.
#[derive(Clone, Debug, Default)]
pub struct Ledger(BTreeMap<usize, Vec<String>>);

fn is_ledger_tag(name: &str) -> bool {
    name.strip_prefix(TAG)
        .is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
}

impl Ledger {
    /// Takes its tags out of `header`.
    pub fn take_from(header: &mut Header) -> Ledger {
        let mut ledger = Ledger::default();
        let values = header.tags.iter().filter(|(name, _)| is_ledger_tag(name));
        for (ply, entries) in values
            .flat_map(|(_, value)| value.split(' '))
            .filter_map(|item| item.split_once('='))
        {
            if let Ok(ply) = ply.parse() {
                ledger
                    .0
                    .entry(ply)
                    .or_default()
                    .extend(entries.split(',').map(str::to_owned));
            }
        }
        header.tags.retain(|name, _| !is_ledger_tag(name));
        ledger
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tags(&self) -> impl Iterator<Item = (String, String)> {
        let mut values = vec![VERSION.to_owned()];
        for (ply, entries) in &self.0 {
            let item = format!("{ply}={}", entries.join(","));
            match values
                .last_mut()
                .filter(|last| last.len() + item.len() < LONGEST_VALUE)
            {
                Some(last) => *last += &format!(" {item}"),
                None => values.push(item),
            }
        }
        let name = |number: usize| {
            if number == 1 {
                TAG.into()
            } else {
                format!("{TAG}{number}")
            }
        };
        (1..).map(name).zip(values)
    }

    /// Lists `ours`, and adds its mark and its arrows to `notes`. A mark that a person made stays
    /// alone, since the words have our verdict anyway.
    pub fn add(&mut self, ply: usize, ours: &OurNotes, notes: &mut Notes) {
        let words: Vec<&str> = ours.words.split_whitespace().collect();
        if words.is_empty() {
            return;
        }
        let entries = self.0.entry(ply).or_default();
        entries.push(checksum(&words));
        let is_marked = notes.nags.iter().any(|nag| MOVE_MARKS.contains(nag));
        if let Some(nag) = ours.nag.filter(|_| !is_marked) {
            notes.nags.insert(0, nag);
            entries.push(format!("${nag}"));
        }
        let theirs = arrows_in(&notes.comment);
        let arrows = Vec::from_iter(
            ours.arrows
                .iter()
                .filter(|arrow| !theirs.contains(arrow))
                .cloned(),
        );
        if !arrows.is_empty() {
            set_arrows(notes, &[&theirs[..], &arrows].concat());
            entries.extend(arrows);
        }
    }

    /// Moves may have been put in or taken out, so words that are intact tell their own ply.
    fn entries_for(&self, ply: usize, comment: &str) -> &[String] {
        let own = self.0.get(&ply);
        let others = self
            .0
            .range(1..)
            .map(|(_, entries)| entries)
            .filter(|_| ply > 0 && comment.contains('.'));
        let is_intact = |entries: &&Vec<String>| {
            entries
                .first()
                .is_some_and(|words| without_run(comment, words).is_some())
        };
        own.into_iter()
            .chain(others)
            .find(is_intact)
            .or(own)
            .map_or(&[], Vec::as_slice)
    }

    /// Takes out of the `notes` of `ply` what is listed, and returns whether anything is.
    pub(super) fn remove_listed(&self, ply: usize, notes: &mut Notes, new_words: &str) -> bool {
        let commands = pgn::values_of(&notes.comment, COMMAND).flat_map(|list| list.split(','));
        let mut entries: Vec<String> = commands.map(|entry| entry.trim().to_owned()).collect();
        let is_on_the_move = !entries.is_empty();
        entries.extend(self.entries_for(ply, &notes.comment).iter().cloned());
        if entries.is_empty() {
            return false;
        }
        let before = unwrapped(&pgn::without_command(&notes.comment, COMMAND));
        notes.comment.clone_from(&before);
        let mut changed = Vec::new();
        for entry in entries.iter().filter(|entry| entry.contains(':')) {
            match without_run(&notes.comment, entry) {
                Some(rest) => notes.comment = rest,
                None => changed.push(entry),
            }
        }
        for entry in changed {
            notes.comment = without_remains(&notes.comment, entry, new_words);
        }
        // Someone may have put another move at this ply, with marks of their own.
        let has_our_arrow = arrows_in(&before)
            .iter()
            .any(|arrow| entries.contains(arrow));
        if is_on_the_move || notes.comment != before || has_our_arrow {
            notes
                .nags
                .retain(|nag| !entries.contains(&format!("${nag}")));
            remove_arrows(notes, &entries);
        }
        true
    }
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
        .rposition(|run| has_checksum(run, entry))?;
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
    let is_whole = has_checksum(&Vec::from_iter(prose.text().split(' ')), entry);
    prose.comment_without(|sentence| {
        is_whole || sentence.is_head || new_words.contains(&sentence.text)
    })
}
