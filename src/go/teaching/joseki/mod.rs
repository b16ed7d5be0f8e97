//! Joseki: where a game's corners leave a book, and the built-in book of professional games.

mod corner;
mod dictionary;

use std::sync::LazyLock;

use corner::Corner;
pub use dictionary::add_dictionary;

use crate::collection::book::{Authority, Book, BookMove, Departure, Step};
use crate::collection::tree::{Continuation, Results};
use crate::go::{GoGame, Point, Size};
use crate::record::{Measures, Outcome, Side};

/// A later move in a corner belongs to the middlegame.
const MOST_MOVES: usize = 60;

/// A move of a game, in its corner.
struct CornerMove {
    index: usize,
    before: Corner,
    step: Step,
    /// It cannot be meant for another part of the board.
    is_close: bool,
}

pub fn professionals() -> &'static Book {
    static BOOK: LazyLock<Book> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../../models/joseki.json"))
            .expect("a test reads the built-in joseki")
    });
    &BOOK
}

/// A corner's moves, until a stone from outside comes near and makes it another position.
fn sequence(game: &GoGame, mut corner: Corner, book: &Book) -> Vec<CornerMove> {
    let mut outside = Vec::new();
    for (side, point) in game.start.stones() {
        match corner.may_be_joseki(point) {
            true => corner.set(point, Some(side)),
            false => outside.push(point),
        }
    }
    let mut moves = Vec::new();
    let opening = game.moves.iter().take(MOST_MOVES);
    for (index, own) in opening.take_while(|own| own.edits.is_empty()).enumerate() {
        let Some(point) = own.point else { continue };
        let next = corner
            .after(own.side, point)
            .filter(|_| corner.reaches(point));
        let is_local =
            |next: &Corner| corner.may_be_joseki(point) || book.has(corner.step_to(next, own.side));
        let Some(next) = next.filter(is_local) else {
            outside.push(point);
            continue;
        };
        if outside.iter().any(|&other| next.touches(other)) {
            break;
        }
        moves.push(CornerMove {
            index,
            step: corner.step_to(&next, own.side),
            is_close: corner.is_close(point) && index >= game.placements,
            before: std::mem::replace(&mut corner, next),
        });
    }
    moves
}

/// Counts the game's corners into a `book`.
pub fn count_game(book: &mut Book, game: &GoGame) {
    book.boards.insert(game.size.to_string());
    for corner in Corner::all(game.size) {
        for CornerMove { index, step, .. } in sequence(game, corner, &Book::default()) {
            let won = game.moves[index].side.pick(Outcome::Black, Outcome::White);
            let known = BookMove {
                to: step.to,
                games: 1,
                wins: (game.header.result == Some(won)).into(),
                ..BookMove::default()
            };
            book.add(step.from, known);
        }
    }
}

/// The earliest first.
pub fn departures(game: &GoGame, book: &Book) -> Vec<Departure> {
    // A file on one opening of a corner says nothing against the others.
    let is_covered =
        |own: &CornerMove| book.authority == Authority::Professionals || !own.before.is_empty();
    let mut all = Vec::new();
    for corner in Corner::all(game.size) {
        let moves = sequence(game, corner, book);
        let steps = Vec::from_iter(moves.iter().map(|own| own.step));
        let leaving = book
            .departures(&steps)
            .into_iter()
            .map(|place| &moves[place]);
        all.extend(
            leaving
                .filter(|own| own.is_close && is_covered(own))
                .filter_map(|own| departure(game, own, book)),
        );
    }
    all.sort_by_key(|departure| departure.index);
    all
}

fn departure(game: &GoGame, own: &CornerMove, book: &Book) -> Option<Departure> {
    let CornerMove { index, step, .. } = *own;
    let (side, played) = (game.moves[index].side, game.moves[index].point?);
    let board = game.board_after(index);
    let name = |point: &Point| game.size.name(Some(*point));
    let (mut expected, mut answers) = (Vec::new(), Vec::new());
    for known in book.good_moves(step.from) {
        let mut points = own.before.moves_to(side, known.to);
        points.retain(|&point| board.at(point).is_none());
        points.sort_by_key(|point| point.distance(played));
        expected.extend(points.first().map(name));
        answers.extend(points.iter().map(name));
    }
    (!expected.is_empty()).then(|| Departure {
        authority: book.authority,
        index,
        number: index as u32 + 1,
        side,
        played: name(&played),
        game: GoGame::KIND,
        label: GoGame::move_label(index as u32 + 1, side, &name(&played)),
        position: step.from,
        expected,
        answers,
    })
}

/// What professionals play after `moves`, in the corner of the last stone. A pass plays elsewhere.
pub fn continuations(moves: &str) -> Result<Vec<Continuation>, String> {
    let size = Size::STANDARD;
    let mut corners = Corner::all(size);
    let (mut latest, mut side) = (0, Side::Black);
    for name in moves.split([' ', ',']).filter(|name| !name.is_empty()) {
        let point = size.parse_move(name);
        if let Some(point) = point.map_err(|_| format!("{name} is no point on the {size} board"))? {
            let mut places = [latest].into_iter().chain(0..corners.len());
            latest = places
                .find(|&place| corners[place].reaches(point))
                .unwrap_or(latest);
            let next = corners[latest].after(side, point);
            corners[latest] = next.ok_or_else(|| format!("{name} is illegal"))?;
        }
        side = !side;
    }
    let corner = &corners[latest];
    let continuation = |known: &BookMove| {
        let point = *corner.moves_to(side, known.to).last()?;
        let results = Results::of_wins(side, known.wins, known.games);
        Some(Continuation::new(size.name(Some(point)), side, results))
    };
    Ok(professionals()
        .moves(corner.key(side))
        .iter()
        .filter_map(continuation)
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Overrides;
    use crate::go::formats::sgf;

    fn left(moves: &str, book: &Book) -> Vec<(u32, Vec<String>)> {
        let tree = sgf::read(&format!("(;SZ[19]{moves})"), 1, &mut Vec::new()).unwrap();
        let game = GoGame::from_tree(tree, Overrides::default(), Vec::new()).unwrap();
        let all = departures(&game, book).into_iter();
        all.map(|own| (own.number, own.expected)).collect()
    }

    #[test]
    fn a_files_joseki_is_matched_in_another_corner_between_other_moves() {
        let text = "(;SZ[19];B[pd];W[qf](;B[nc];W[rd])(;B[];W[nc]))";
        let mut book = Book::default();
        add_dictionary(&mut book, &sgf::read(text, 1, &mut Vec::new()).unwrap()).unwrap();
        let in_lower_left = ";B[pd];W[dp];B[fq];W[pp];B[dd]";
        assert_eq!(
            left(&format!("{in_lower_left};W[eq]"), &book),
            [(6, vec!["C6".into()])]
        );
        assert!(left(&format!("{in_lower_left};W[cn];B[dr];W[cq]"), &book).is_empty());
        assert_eq!(
            left(";B[pd];W[dp];B[fq];W[pp];B[cq]", &book),
            [(5, vec!["C6".into()])]
        );
    }

    #[test]
    fn professionals_block_an_invasion_at_the_3_3_point() {
        let blocks = continuations("Q16 R17").unwrap();
        assert!(["Q17", "R16"].contains(&&*blocks[0].name), "{blocks:?}");
        assert_eq!(left(";B[pd];W[qc];B[rb]", professionals())[0].0, 3);
        assert!(left(";B[pd];W[qc];B[pc]", professionals()).is_empty());
    }
}
