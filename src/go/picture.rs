//! A Go board.

use super::count::Count;
use super::{Board, GoGame, Point, Size};
use crate::game::Diagram;
use crate::output::picture::canvas::{BETTER, Canvas, INK, caption_height};
use crate::record::Side;

// In pixels.
/// What the cells of a board's longer side take, unless they reach their largest size.
const GRID_LENGTH: f64 = 560.0;
const LARGEST_CELL: f64 = 56.0;
/// The room for the coordinates, outside the stones on the edge.
const BORDER: f64 = 26.0;
/// From the edge of the wood to the middle of a coordinate.
const COORDINATE_INSET: f64 = 14.0;
const COORDINATE_SIZE: f64 = 13.0;
const STAR_RADIUS: f64 = 3.0;

// In cells.
const STONE_RADIUS: f64 = 0.47;
const TERRITORY_SIDE: f64 = 0.34;
const LAST_MOVE_RADIUS: f64 = 0.25;
const BETTER_MOVE_RADIUS: f64 = 0.42;
const BETTER_LETTER_SIZE: f64 = 0.6;

const DEAD_OPACITY: f64 = 0.45;
const WOOD_STYLE: &str = r##"fill="#e3bd73""##;
const LINE_STYLE: &str = r##"stroke="#5b4420" stroke-linecap="square""##;
const STAR_STYLE: &str = r##"fill="#5b4420""##;

/// The board after a move of the game, with the better move as an A.
pub fn draw(game: &GoGame, diagram: &Diagram) -> String {
    let last = diagram.moves_played.checked_sub(1);
    let scene = GoScene {
        board: &game.board_after(diagram.moves_played),
        last: last.and_then(|index| game.moves[index].point),
        better: diagram.better.and_then(|name| game.size.parse_point(name)),
        count: None,
        caption: diagram.caption(last.map(|index| game.label(index)), " (A)"),
    };
    scene.svg()
}

pub struct GoScene<'a> {
    pub board: &'a Board,
    pub last: Option<Point>,
    pub better: Option<Point>,
    pub count: Option<&'a Count>,
    pub caption: String,
}

fn colour(side: Side) -> &'static str {
    side.pick("#1a1a1a", "#fafafa")
}

impl GoScene<'_> {
    pub fn svg(&self) -> String {
        let grid = Grid::new(self.board.size());
        let height = grid.height() + caption_height(&self.caption);
        let mut canvas = Canvas::new(grid.width(), height);
        grid.draw(&mut canvas);
        self.draw_stones(&mut canvas, &grid);
        self.draw_territory(&mut canvas, &grid);
        self.draw_last_move(&mut canvas, &grid);
        self.draw_better_move(&mut canvas, &grid);
        canvas.caption(grid.height(), &self.caption);
        canvas.finish()
    }

    fn draw_stones(&self, canvas: &mut Canvas, grid: &Grid) {
        for (side, point) in self.board.stones() {
            let is_dead = self.count.is_some_and(|count| count.dead.contains(&point));
            let opacity = if is_dead { DEAD_OPACITY } else { 1.0 };
            let fill = colour(side);
            let style = format!(r#"fill="{fill}" stroke="{INK}" opacity="{opacity}""#);
            canvas.circle(grid.place(point), STONE_RADIUS * grid.cell, &style);
        }
    }

    fn draw_territory(&self, canvas: &mut Canvas, grid: &Grid) {
        let Some(count) = self.count else {
            return;
        };
        let length = TERRITORY_SIDE * grid.cell;
        for side in Side::BOTH {
            let fill = colour(side);
            let style = format!(r#"fill="{fill}" stroke="{INK}" stroke-width="0.6""#);
            for &point in &count.territory[side] {
                let (x, y) = grid.place(point);
                let corner = (x - length / 2.0, y - length / 2.0);
                canvas.rect(corner, (length, length), &style);
            }
        }
    }

    fn draw_last_move(&self, canvas: &mut Canvas, grid: &Grid) {
        if let Some(point) = self.last
            && let Some(side) = self.board.at(point)
        {
            let stroke = colour(!side);
            let style = format!(r#"fill="none" stroke="{stroke}" stroke-width="2.5""#);
            canvas.circle(grid.place(point), LAST_MOVE_RADIUS * grid.cell, &style);
        }
    }

    fn draw_better_move(&self, canvas: &mut Canvas, grid: &Grid) {
        let Some(point) = self.better else {
            return;
        };
        let place = grid.place(point);
        let style = format!(r#"fill="{BETTER}" stroke="white" stroke-width="2""#);
        canvas.circle(place, BETTER_MOVE_RADIUS * grid.cell, &style);
        canvas.text(
            place,
            BETTER_LETTER_SIZE * grid.cell,
            "middle",
            "white",
            "A",
        );
    }
}

/// Where the lines of a board lie, in pixels.
struct Grid {
    size: Size,
    cell: f64,
    /// From the edge of the wood to the first line.
    margin: f64,
}

impl Grid {
    fn new(size: Size) -> Grid {
        let longer_side = f64::from(size.width.max(size.height));
        let cell = (GRID_LENGTH / longer_side).min(LARGEST_CELL).floor();
        let margin = cell / 2.0 + BORDER;
        Grid { size, cell, margin }
    }

    /// How far from the left or the top a line lies.
    fn offset(&self, line: u8) -> f64 {
        self.margin + self.cell * f64::from(line)
    }

    fn place(&self, point: Point) -> (f64, f64) {
        (self.offset(point.x), self.offset(point.y))
    }

    fn width(&self) -> f64 {
        self.offset(self.size.width - 1) + self.margin
    }

    fn height(&self) -> f64 {
        self.offset(self.size.height - 1) + self.margin
    }

    /// The empty board.
    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect((0.0, 0.0), (self.width(), self.height()), WOOD_STYLE);
        for point in self.size.points() {
            if point.y == 0 {
                self.draw_column(canvas, point);
            }
            if point.x == 0 {
                self.draw_row(canvas, point);
            }
        }
        for star in self.size.star_points() {
            canvas.circle(self.place(star), STAR_RADIUS, STAR_STYLE);
        }
    }

    fn draw_column(&self, canvas: &mut Canvas, top: Point) {
        let x = self.offset(top.x);
        let bottom = self.offset(self.size.height - 1);
        canvas.line(&[self.place(top), (x, bottom)], LINE_STYLE);
        let letter = top.column_letter().to_string();
        for y in [COORDINATE_INSET, self.height() - COORDINATE_INSET] {
            canvas.text((x, y), COORDINATE_SIZE, "middle", INK, &letter);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, left: Point) {
        let y = self.offset(left.y);
        let right = self.offset(self.size.width - 1);
        canvas.line(&[self.place(left), (right, y)], LINE_STYLE);
        let number = (self.size.height - left.y).to_string();
        for x in [COORDINATE_INSET, self.width() - COORDINATE_INSET] {
            canvas.text((x, y), COORDINATE_SIZE, "middle", INK, &number);
        }
    }
}
