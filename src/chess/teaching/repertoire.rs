//! A PGN with variations as a repertoire, and where a game leaves it.

use std::collections::{HashMap, HashSet};

use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use super::openings::{board, key};
use crate::chess::formats::pgn::{self, Lexer, Token};
use crate::chess::game::{ChessGame, after, after_move, move_label, san, side_of};
use crate::collection::book::{Book, BookMove, Departure, Repertoire, Step};
use crate::input::BadGame;
use crate::record::{BySide, Side};

/// `?`, `??` and `?!`.
const BAD_MOVE_NAGS: [u8; 3] = [2, 4, 6];
/// With so many choices for one side and none for the other, a chapter is for that other.
const TELLING_BRANCHES: usize = 2;

struct ChapterMove {
    step: Step,
    side: Side,
    is_bad: bool,
}

/// One game of the file, or one chapter of a study.
#[derive(Default)]
struct Chapter(Vec<ChapterMove>);

/// The two positions around a line's last move.
#[derive(Clone)]
struct Cursor {
    before: VariantPosition,
    now: VariantPosition,
}

pub fn add_chapter(books: &mut Repertoire, game: &ChessGame) -> Result<(), BadGame> {
    let mut chapter = Chapter::default();
    for (ply, [before, next]) in game.plies.iter().zip(game.positions.array_windows()) {
        chapter.add(before, next);
        ply.notes.nags.iter().for_each(|&nag| chapter.mark(nag));
        for text in &ply.notes.variations {
            chapter
                .read_variation(before, text)
                .map_err(BadGame::whole)?;
        }
    }
    let learner = match game
        .header
        .tag("Orientation")
        .map(str::to_lowercase)
        .as_deref()
    {
        Some("white") => Some(Side::White),
        Some("black") => Some(Side::Black),
        _ => chapter.learner(),
    };
    for student in Side::BOTH
        .into_iter()
        .filter(|&side| learner != Some(!side))
    {
        for &ChapterMove { step, side, is_bad } in &chapter.0 {
            let known = BookMove {
                to: step.to,
                is_bad,
                is_opponents: side != student,
                ..BookMove::default()
            };
            books[student].boards.insert(board(game.start()).into());
            books[student].add(step.from, known);
        }
    }
    Ok(())
}

impl Chapter {
    fn add(&mut self, before: &VariantPosition, next: &VariantPosition) {
        self.0.push(ChapterMove {
            step: Step {
                from: key(before),
                to: key(next),
            },
            side: side_of(before.turn()),
            is_bad: false,
        });
    }

    fn mark(&mut self, nag: u8) {
        if let Some(last) = self.0.last_mut() {
            last.is_bad |= BAD_MOVE_NAGS.contains(&nag);
        }
    }

    fn read_variation(&mut self, start: &VariantPosition, text: &str) -> Result<(), String> {
        let mut lexer = Lexer::new(text);
        let mut cursor = Cursor {
            before: start.clone(),
            now: start.clone(),
        };
        let mut outer = Vec::new();
        while let Some(token) = lexer.token()? {
            match token {
                Token::Word(word) => {
                    let next = play(&cursor.now, word)?;
                    self.add(&cursor.now, &next);
                    cursor.before = std::mem::replace(&mut cursor.now, next);
                }
                Token::Nag(nag) => self.mark(nag),
                Token::Open => {
                    outer.push(cursor.clone());
                    cursor.now = cursor.before.clone();
                }
                Token::Close => cursor = outer.pop().unwrap_or(cursor),
                _ => {}
            }
        }
        Ok(())
    }

    /// A repertoire has one move for its own side, against each of the opponent's.
    fn learner(&self) -> Option<Side> {
        let mut choices = BySide::<HashMap<u64, HashSet<u64>>>::default();
        for ChapterMove { step, side, .. } in self.0.iter().filter(|own| !own.is_bad) {
            choices[*side].entry(step.from).or_default().insert(step.to);
        }
        let branches = |side: Side| {
            choices[side]
                .values()
                .map(|own| own.len() - 1)
                .sum::<usize>()
        };
        let is_learner = |&side: &Side| branches(side) == 0 && branches(!side) >= TELLING_BRANCHES;
        Side::BOTH.into_iter().find(is_learner)
    }
}

fn play(position: &VariantPosition, word: &str) -> Result<VariantPosition, String> {
    let label = move_label(position.fullmoves().get(), side_of(position.turn()), word);
    let action = pgn::parse_move(word, position);
    let action = action.map_err(|error| format!("in a variation, {label} {error}"))?;
    after(position, action).ok_or_else(|| format!("in a variation, {label} leaves a king in check"))
}

pub fn departures(game: &ChessGame, book: &Book) -> Vec<Departure> {
    let keys = Vec::from_iter(game.positions.iter().map(key));
    let steps = Vec::from_iter(keys.array_windows().map(|&[from, to]| Step { from, to }));
    let departure = |index: usize| {
        let expected = book_moves(&game.positions[index], book);
        Departure {
            authority: book.authority,
            index,
            number: game.number(index),
            side: game.mover(index),
            played: game.san(index),
            game: crate::record::Kind::Chess,
            label: game.label(index),
            position: keys[index],
            answers: expected.clone(),
            expected,
        }
    };
    let all = book.departures(&steps).into_iter().map(departure);
    // A null move is all that some lines go on with.
    all.filter(|own| !own.expected.is_empty()).collect()
}

fn book_moves(position: &VariantPosition, book: &Book) -> Vec<String> {
    let name = |known: &BookMove| {
        position.legal_moves().into_iter().find_map(|action| {
            let next = after_move(position, action);
            (key(&next) == known.to).then(|| san(position, Some(action), &next).to_string())
        })
    };
    book.good_moves(key(position)).filter_map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ITALIAN: &str =
        "1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 (2... d6 3. d4 (3. Nxe5?? dxe5)) 3. Bc4 Bc5 4. c3 *";

    fn read(chapters: &[&str]) -> Result<Repertoire, BadGame> {
        let mut books = Repertoire::default();
        for text in chapters {
            add_chapter(&mut books, &pgn::read(text, 1).unwrap())?;
        }
        Ok(books)
    }

    /// Such as "4. d3: c3".
    fn left(book: &Book, moves: &str) -> Vec<String> {
        let all = departures(&pgn::read(moves, 1).unwrap(), book).into_iter();
        all.map(|own| format!("{}: {}", own.label, own.expected.join(" ")))
            .collect()
    }

    #[test]
    fn another_order_of_moves_is_still_the_repertoire() {
        let book = read(&[ITALIAN]).unwrap().white;
        assert_eq!(
            left(&book, "1. e4 e5 2. Bc4 Bc5 3. Nf3 Nc6 4. d3 *"),
            ["4. d3: c3"]
        );
        assert!(left(&book, "1. e4 c5 2. c3 d5 *").is_empty());
    }

    #[test]
    fn a_move_that_the_file_warns_of_leaves_it() {
        let book = read(&[ITALIAN]).unwrap().white;
        assert_eq!(
            left(&book, "1. e4 e5 2. Nf3 d6 3. Nxe5 dxe5 *"),
            ["3. Nxe5: d4"]
        );
    }

    #[test]
    fn each_colour_has_its_own_chapters() {
        let books = read(&[ITALIAN, "[Orientation \"black\"]\n1. e4 (1. d4 d5) c6 *"]).unwrap();
        assert_eq!(left(&books.black, "1. e4 e5 *"), ["1... e5: c6"]);
        assert_eq!(left(&books.white, "1. d4 d5 *"), ["1. d4: e4"]);
    }

    #[test]
    fn an_illegal_move_in_a_variation_is_named() {
        let fault = read(&["1. e4 e5 (1... c5 2. Nf6) *"]).unwrap_err();
        assert!(fault.cause.contains("2. Nf6 is illegal"), "{fault}");
    }
}
