//! An SGF of joseki, with all its variations, as a book.

use super::corner::Corner;
use crate::collection::book::{Book, BookMove};
use crate::go::formats::sgf::{Node, Tree};
use crate::go::game::board_size;
use crate::go::{Point, Size};
use crate::input::BadGame;
use crate::record::Side;

const SETUP: [(&str, Option<Side>); 3] = [
    ("AB", Some(Side::Black)),
    ("AW", Some(Side::White)),
    ("AE", None),
];

pub fn add_dictionary(book: &mut Book, tree: &Tree) -> Result<(), BadGame> {
    let size = board_size(tree)?;
    book.boards.insert(size.to_string());
    let mut waiting = vec![(0, Corner::all(size))];
    while let Some((at, mut corners)) = waiting.pop() {
        let node = &tree.nodes[at];
        read_node(book, node, size, &mut corners).map_err(|cause| BadGame::at(node.line, cause))?;
        waiting.extend(
            node.children
                .iter()
                .rev()
                .map(|&child| (child, corners.clone())),
        );
    }
    Ok(())
}

fn read_node(
    book: &mut Book,
    node: &Node,
    size: Size,
    corners: &mut [Corner],
) -> Result<(), String> {
    let off_board = |value| format!("[{value}] is no point on the {size} board");
    for (id, stone) in SETUP {
        for point in node.points(id, size).map_err(off_board)? {
            let own = corners.iter_mut().filter(|corner| corner.reaches(point));
            own.for_each(|corner| corner.set(point, stone));
        }
    }
    let Some(side) = node.mover() else {
        return Ok(());
    };
    let Some(point) = node.move_point(side, size).map_err(off_board)? else {
        return Ok(());
    };
    for corner in corners.iter_mut().filter(|corner| belongs(corner, point)) {
        let illegal = || format!("{side}'s {} is illegal", size.name(Some(point)));
        let next = corner.after(side, point).ok_or_else(illegal)?;
        let step = corner.step_to(&next, side);
        let known = BookMove {
            to: step.to,
            is_bad: node.has("BM") || node.has("DO"),
            ..BookMove::default()
        };
        book.add(step.from, known);
        *corner = next;
    }
    Ok(())
}

/// A file's author has put in only what matters, however far it is.
fn belongs(corner: &Corner, point: Point) -> bool {
    corner.may_be_joseki(point) || corner.reaches(point) && !corner.is_empty()
}
