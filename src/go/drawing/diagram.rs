//! A position of a game as a book would print it.

use super::grid::Window;
use super::picture::{GoScene, Mark};
use crate::game::{Crop, Diagram, View};
use crate::go::{Board, GoGame, Point, Size};
use crate::record::Side;

/// The lines that are shown around a fight. An edge within so many more is shown too.
const MARGIN: u8 = 2;

struct Step {
    side: Side,
    point: Option<Point>,
    number: usize,
}

pub fn draw(game: &GoGame, diagram: &Diagram<GoGame>) -> String {
    let on_board = diagram.moves_on_board();
    let board = game.board_after(on_board);
    let label = diagram
        .moves_played
        .checked_sub(1)
        .map(|index| game.label(index));
    let mut scene = GoScene {
        last: game.moves[..on_board].last().and_then(|step| step.point),
        better: diagram
            .better()
            .and_then(|name| game.size.parse_point(name)),
        ownership: diagram.ownership,
        caption: diagram.caption(label, game.mover_at(on_board), " (A)"),
        ..GoScene::of(&board)
    };
    let stones = diagram
        .report
        .map_or(&[][..], |report| &report.details.stones);
    let stones: Vec<Point> = stones
        .iter()
        .filter_map(|name| game.size.parse_point(name))
        .collect();
    if let Some(report) = diagram.report.filter(|_| diagram.view != View::Question) {
        scene.marks = shapes(&board, &stones, report.side);
    }
    add_numbers(&mut scene, &steps(game, diagram));
    if let Some(crop) = diagram.crop {
        let mut wanted = stones;
        wanted.extend(scene.marks.iter().map(|&(point, _)| point));
        wanted.extend(
            diagram
                .report
                .and_then(|report| game.size.parse_point(report.best.as_ref()?)),
        );
        wanted.extend(
            diagram
                .report
                .and_then(|report| game.size.parse_point(&report.played)),
        );
        if wanted.is_empty() {
            wanted.extend(scene.last);
        }
        scene.window = window(game.size, crop, &wanted);
    }
    scene.svg()
}

/// As in the SGF: triangles on the mover's stones, and squares on the opponent's.
fn shapes(board: &Board, stones: &[Point], mover: Side) -> Vec<(Point, Mark)> {
    let mut marks = Vec::new();
    for &stone in stones {
        if let Some(owner) = board.at(stone) {
            marks.push((
                stone,
                if owner == mover {
                    Mark::Triangle
                } else {
                    Mark::Square
                },
            ));
        }
    }
    marks
}

fn steps(game: &GoGame, diagram: &Diagram<GoGame>) -> Vec<Step> {
    let first = diagram.moves_on_board();
    let mut steps = Vec::new();
    if let View::MovesAfter(_) = diagram.view {
        for (step, number) in game.moves[first..diagram.moves_played]
            .iter()
            .zip(first + 1..)
        {
            steps.push(Step {
                side: step.side,
                point: step.point,
                number,
            });
        }
    } else if let Some(report) = diagram.report {
        let mut side = if diagram.view == View::Refutation {
            !report.side
        } else {
            report.side
        };
        for (name, number) in diagram.line().iter().zip(1..) {
            steps.push(Step {
                side,
                point: game.size.parse_point(name),
                number,
            });
            side = !side;
        }
    }
    steps
}

/// Taken stones stay in the picture, so a move on a point that shows one goes into the caption.
fn add_numbers(scene: &mut GoScene, steps: &[Step]) {
    let mut notes = Vec::new();
    for &Step {
        side,
        point,
        number,
    } in steps
    {
        let Some(point) = point else {
            notes.push(format!("{number} passes"));
            continue;
        };
        if scene.board.at(point).is_some() || scene.marks.iter().any(|&(marked, _)| marked == point)
        {
            notes.push(format!(
                "{number} at {}",
                scene.board.size().name(Some(point))
            ));
        } else {
            scene.marks.push((point, Mark::Number(side, number)));
        }
    }
    if !notes.is_empty() {
        scene.caption += &format!("\n{}.", notes.join(", "));
    }
}

fn window(size: Size, crop: Crop, wanted: &[Point]) -> Window {
    let [left, right] = halves(size.width);
    let [top, bottom] = halves(size.height);
    let (columns, rows) = match crop {
        Crop::TopLeft => (left, top),
        Crop::TopRight => (right, top),
        Crop::BottomLeft => (left, bottom),
        Crop::BottomRight => (right, bottom),
        Crop::Fight => (
            around(wanted.iter().map(|point| point.x), size.width),
            around(wanted.iter().map(|point| point.y), size.height),
        ),
    };
    Window {
        top_left: Point {
            x: columns[0],
            y: rows[0],
        },
        bottom_right: Point {
            x: columns[1],
            y: rows[1],
        },
    }
}

/// The first and the last line of each half of a side. Both reach one past the middle.
fn halves(side: u8) -> [[u8; 2]; 2] {
    let (middle, last) = (side / 2, side - 1);
    [[0, last.min(middle + 1)], [middle - 1, last]]
}

/// The first and the last line that show `lines` and their surroundings.
fn around(lines: impl Iterator<Item = u8> + Clone, side: u8) -> [u8; 2] {
    let (low, high) = (
        lines.clone().min().unwrap_or(0),
        lines.max().unwrap_or(side),
    );
    [
        if low <= 2 * MARGIN { 0 } else { low - MARGIN },
        if high + 2 * MARGIN + 1 >= side {
            side - 1
        } else {
            high + MARGIN
        },
    ]
}
