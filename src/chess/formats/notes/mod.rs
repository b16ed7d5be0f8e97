//! Telling what people wrote into a game from what engines did, gsa among them.
//!
//! Where it cannot be told, a note counts as a person's.
//!
//! The tag `GsaNotes` records what gsa wrote. A Lichess study drops it, and gsa then knows its
//! sentences by their form.

mod ledger;
mod other_engines;
mod our_prose;
pub mod our_variations;

pub use ledger::{Ledger, OurNotes, nag};

use shakmaty::Position;

use super::pgn::{self, Writer};
use crate::chess::drawing::picture::squares;
use crate::chess::game::{ChessGame, Notes, san_move};
use crate::chess::teaching::{book, file_lines};
use crate::record::Kind;
use crate::words::{Language, message_of};

/// So many moves in a row with nothing but our sentences are no person's work.
const TELLING_RUN: usize = 3;

/// What people wrote before the first move.
pub fn peoples_intro(game: &ChessGame, new_words: &str) -> Notes {
    let mut notes = Notes {
        comment: game.intro.comment.clone(),
        ..Notes::default()
    };
    // No variation can stand before the first move.
    for moves in &game.intro.variations {
        notes.comment += &format!(" ({moves})");
    }
    if !game.ledger.remove_listed(0, &mut notes, new_words)
        && shows_a_review(game)
        && let Some(summary) = our_prose::find_summary(&notes.comment)
    {
        notes.comment = summary.comment_without(|_| true);
        // An opening's name fits no form.
        if let Some(opening) = book::opening(game) {
            let sentence = Kind::Chess
                .message("story-opening")
                .with("opening", opening.name);
            for language in Language::all() {
                notes.comment = notes.comment.replacen(&sentence.text(language), "", 1);
            }
        }
    }
    other_engines::remove_commands(&mut notes);
    notes
}

/// What people wrote after each move. `new_words` has what the new review says there.
pub fn peoples_notes(game: &ChessGame, new_words: &[&str]) -> Vec<Notes> {
    let mut all = Vec::from_iter(game.plies.iter().map(|ply| ply.notes.clone()));
    let mut has_ledger = !game.ledger.is_empty();
    for ((notes, new_words), ply) in all.iter_mut().zip(new_words).zip(1..) {
        has_ledger |= game.ledger.remove_listed(ply, notes, new_words);
    }
    let has_unlisted = has_unlisted_review(game, &all, has_ledger);
    for (index, (notes, new_words)) in all.iter_mut().zip(new_words).enumerate() {
        // A verdict with its two evaluations is ours wherever the moves have been shifted to.
        if has_unlisted && !game.positions[index + 1].is_checkmate()
            || our_prose::has_verdict(&notes.comment)
        {
            remove_unlisted(game, index, notes, new_words);
        }
        other_engines::remove(game, index, notes, has_ledger);
        keep_peoples_variations(game, index, notes);
    }
    all
}

/// The first release kept no ledger, and a Lichess study strips it.
fn has_unlisted_review(game: &ChessGame, all: &[Notes], has_ledger: bool) -> bool {
    let are_ours = Vec::from_iter(
        all.iter()
            .map(|notes| our_prose::is_all_ours(&notes.comment)),
    );
    are_ours
        .windows(TELLING_RUN)
        .any(|run| !run.contains(&false))
        || !has_ledger && shows_a_review(game)
}

fn shows_a_review(game: &ChessGame) -> bool {
    let is_ours = |notes: &Notes| {
        our_prose::has_verdict(&notes.comment)
            || notes
                .variations
                .iter()
                .any(|moves| our_variations::is_marked(moves))
    };
    game.was_reviewed
        || our_prose::has_summary(&game.intro.comment)
        || game.plies.iter().any(|ply| is_ours(&ply.notes))
}

/// Takes out our words by their form, and the mark and the arrows that went with them.
fn remove_unlisted(game: &ChessGame, index: usize, notes: &mut Notes, new_words: &str) {
    let Some(prose) = our_prose::find(&notes.comment, game.plies[index].eval) else {
        return;
    };
    // A person can write this one as well as we can.
    let better = file_lines::better_line_in_san(game, index);
    let is_theirs = |text: &str| {
        message_of(text) == Some("better-move")
            && better.first().is_none_or(|ours| !text.starts_with(ours))
    };
    let is_ours = |sentence: &our_prose::Sentence| {
        sentence.is_in_place && !is_theirs(&sentence.text) || new_words.contains(&sentence.text)
    };
    notes.comment = prose.comment_without(is_ours);
    if let Some(place) = notes.nags.iter().position(|&own| Some(own) == prose.nag()) {
        notes.nags.remove(place);
    }
    if prose.is_of_error() {
        ledger::remove_arrows(notes, &arrows_for_error(game, index, &prose.text()));
    }
}

/// Those that a review may have drawn: to its better line, and to any reply that it shows.
fn arrows_for_error(game: &ChessGame, index: usize, words: &str) -> Vec<String> {
    let our_first_moves = |index: usize| {
        let variations = game
            .plies
            .get(index)
            .into_iter()
            .flat_map(|ply| &ply.notes.variations);
        let ours = variations.filter(|moves| our_variations::is_marked(moves));
        ours.filter_map(move |moves| {
            pgn::main_line(&game.positions[index], moves)
                .first()
                .copied()
        })
    };
    let after = &game.positions[index + 1];
    let replies = our_first_moves(index + 1)
        .chain(game.plies.get(index + 1).and_then(|ply| ply.action))
        .chain(
            words
                .split([' ', ',', '.'])
                .filter_map(|word| san_move(after, word)),
        );
    let coloured = our_first_moves(index).map(|action| ('G', action));
    let coloured = coloured.chain(replies.map(|action| ('R', action)));
    let arrow = |(colour, action)| {
        let [from, to] = squares(action);
        format!("{colour}{from}{to}")
    };
    coloured.map(arrow).collect()
}

/// A variation that cannot be played becomes text.
fn keep_peoples_variations(game: &ChessGame, index: usize, notes: &mut Notes) {
    for moves in std::mem::take(&mut notes.variations) {
        let Some(moves) = our_variations::peoples_part(&moves) else {
            continue;
        };
        if Writer::default().variation(&game.positions[index], &moves) {
            notes.variations.push(moves);
        } else {
            notes.comment += &format!(" ({})", moves.trim());
        }
    }
}

/// With single spaces, as a comment may be wrapped anywhere.
fn unwrapped(comment: &str) -> String {
    Vec::from_iter(comment.split_whitespace()).join(" ")
}
