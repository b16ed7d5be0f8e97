//! A Go board with its stones and marks.

use super::grid::{Grid, Window};
use crate::go::rules::count::Count;
use crate::go::{Board, Point};
use crate::output::picture::canvas::{BETTER, Canvas, FAULT, INK, caption_height};
use crate::record::Side;

// In cells.
const STONE_RADIUS: f64 = 0.47;
const TERRITORY_SIDE: f64 = 0.34;
const LAST_MOVE_RADIUS: f64 = 0.25;
const BETTER_MOVE_RADIUS: f64 = 0.42;
const BETTER_LETTER_SIZE: f64 = 0.6;
const NUMBER_SIZE: f64 = 0.46;
const SHAPE_RADIUS: f64 = 0.28;

const DEAD_OPACITY: f64 = 0.45;
/// What is owned less surely is nobody's yet.
const LEAST_OWNERSHIP: f64 = 0.25;

#[derive(Clone, Copy)]
pub enum Mark {
    Triangle,
    Square,
    /// On a stone of this side, whatever stands on the board.
    Number(Side, usize),
}

pub struct GoScene<'a> {
    pub board: &'a Board,
    pub window: Window,
    pub last: Option<Point>,
    pub better: Option<Point>,
    pub marks: Vec<(Point, Mark)>,
    pub count: Option<&'a Count>,
    pub ownership: Option<&'a [f64]>,
    pub caption: String,
}

fn colour(side: Side) -> &'static str {
    side.pick("#1a1a1a", "#fafafa")
}

impl<'a> GoScene<'a> {
    /// The whole board and nothing else.
    pub fn of(board: &'a Board) -> GoScene<'a> {
        GoScene {
            board,
            window: Window::whole(board.size()),
            last: None,
            better: None,
            marks: Vec::new(),
            count: None,
            ownership: None,
            caption: String::new(),
        }
    }

    pub fn svg(&self) -> String {
        let grid = Grid::new(self.board.size(), self.window);
        let height = grid.height() + caption_height(&self.caption, grid.width());
        let mut canvas = Canvas::new(grid.width(), height);
        grid.draw(&mut canvas);
        for point in self.board.size().points() {
            if let Some(place) = grid.place(point) {
                self.draw_point(
                    point,
                    Pen {
                        canvas: &mut canvas,
                        place,
                        cell: grid.cell,
                    },
                );
            }
        }
        canvas.caption(grid.height(), &self.caption);
        canvas.finish()
    }

    fn draw_point(&self, point: Point, mut pen: Pen) {
        let stone = self.board.at(point);
        if let Some(side) = stone {
            let is_dead = self.count.is_some_and(|count| count.dead.contains(&point));
            pen.stone(side, if is_dead { DEAD_OPACITY } else { 1.0 });
        }
        if let Some((owner, certainty)) =
            self.owner(point).filter(|&(owner, _)| stone != Some(owner))
        {
            pen.territory(owner, certainty);
        }
        match self.marks.iter().find(|(marked, _)| *marked == point) {
            Some(&(_, mark)) => pen.mark(mark),
            None if self.last == Some(point) => stone.into_iter().for_each(|side| pen.ring(side)),
            None => {}
        }
        if self.better == Some(point) {
            pen.better_move();
        }
    }

    /// With how surely, up to 1.
    fn owner(&self, point: Point) -> Option<(Side, f64)> {
        if let Some(count) = self.count {
            let owner = Side::BOTH
                .into_iter()
                .find(|&side| count.territory[side].contains(&point));
            return owner.map(|side| (side, 1.0));
        }
        let owned = self.ownership?[self.board.size().index(point)];
        let owner = if owned > 0.0 {
            Side::Black
        } else {
            Side::White
        };
        (owned.abs() >= LEAST_OWNERSHIP).then_some((owner, owned.abs()))
    }
}

/// Draws on one point.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    place: (f64, f64),
    cell: f64,
}

impl Pen<'_> {
    fn stone(&mut self, side: Side, opacity: f64) {
        let style = format!(
            r#"fill="{}" stroke="{INK}" opacity="{opacity}""#,
            colour(side)
        );
        self.canvas
            .circle(self.place, STONE_RADIUS * self.cell, &style);
    }

    fn square(&mut self, side_in_cells: f64, style: &str) {
        let ((x, y), length) = (self.place, side_in_cells * self.cell);
        self.canvas.rect(
            (x - length / 2.0, y - length / 2.0),
            (length, length),
            style,
        );
    }

    fn territory(&mut self, owner: Side, certainty: f64) {
        let style = format!(
            r#"fill="{}" stroke="{INK}" stroke-width="0.6""#,
            colour(owner)
        );
        self.square(TERRITORY_SIDE * certainty, &style);
    }

    fn ring(&mut self, stone: Side) {
        let style = format!(
            r#"fill="none" stroke="{}" stroke-width="2.5""#,
            colour(!stone)
        );
        self.canvas
            .circle(self.place, LAST_MOVE_RADIUS * self.cell, &style);
    }

    fn mark(&mut self, mark: Mark) {
        let style = format!(r#"fill="none" stroke="{FAULT}" stroke-width="2.5""#);
        let ((x, y), radius) = (self.place, SHAPE_RADIUS * self.cell);
        match mark {
            Mark::Triangle => {
                let (top, base) = ((x, y - radius), y + 0.6 * radius);
                let corners = [top, (x + radius, base), (x - radius, base), top];
                self.canvas.line(&corners, &style);
            }
            Mark::Square => self.square(1.5 * SHAPE_RADIUS, &style),
            Mark::Number(side, number) => {
                self.stone(side, 1.0);
                self.label(NUMBER_SIZE, colour(!side), &number.to_string());
            }
        }
    }

    fn better_move(&mut self) {
        let style = format!(r#"fill="{BETTER}" stroke="white" stroke-width="2""#);
        self.canvas
            .circle(self.place, BETTER_MOVE_RADIUS * self.cell, &style);
        self.label(BETTER_LETTER_SIZE, "white", "A");
    }

    fn label(&mut self, size_in_cells: f64, colour: &str, text: &str) {
        self.canvas.text(
            self.place,
            size_in_cells * self.cell,
            "middle",
            colour,
            text,
        );
    }
}
