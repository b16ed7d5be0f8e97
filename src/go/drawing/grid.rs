//! The lines and the coordinates of a Go board, or of a part of one.

use crate::go::{Point, Size};
use crate::output::picture::canvas::{Canvas, INK};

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

const WOOD_STYLE: &str = r##"fill="#e3bd73""##;
const LINE_STYLE: &str = r##"stroke="#5b4420" stroke-linecap="square""##;
const STAR_STYLE: &str = r##"fill="#5b4420""##;

/// A rectangle of points.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Window {
    pub fn whole(size: Size) -> Window {
        Window {
            top_left: Point { x: 0, y: 0 },
            bottom_right: Point {
                x: size.width - 1,
                y: size.height - 1,
            },
        }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.top_left.x..=self.bottom_right.x).contains(&x)
            && (self.top_left.y..=self.bottom_right.y).contains(&y)
    }
}

/// Where the lines lie, in pixels.
pub struct Grid {
    size: Size,
    window: Window,
    pub cell: f64,
    /// From the edge of the wood to the first line.
    margin: f64,
}

impl Grid {
    pub fn new(size: Size, window: Window) -> Grid {
        let longer_side = f64::from(window.top_left.distance(window.bottom_right) + 1);
        let cell = (GRID_LENGTH / longer_side).min(LARGEST_CELL).floor();
        let margin = cell / 2.0 + BORDER;
        Grid {
            size,
            window,
            cell,
            margin,
        }
    }

    /// Missing outside the window.
    pub fn place(&self, point: Point) -> Option<(f64, f64)> {
        self.window
            .contains(point)
            .then(|| (self.x(point.x), self.y(point.y)))
    }

    fn x(&self, column: u8) -> f64 {
        self.margin + self.cell * f64::from(column - self.window.top_left.x)
    }

    fn y(&self, row: u8) -> f64 {
        self.margin + self.cell * f64::from(row - self.window.top_left.y)
    }

    pub fn width(&self) -> f64 {
        self.x(self.window.bottom_right.x) + self.margin
    }

    pub fn height(&self) -> f64 {
        self.y(self.window.bottom_right.y) + self.margin
    }

    /// How far a line runs on past the window, which shows that the board does.
    fn overhang(&self, is_edge: bool) -> f64 {
        if is_edge { 0.0 } else { self.cell / 2.0 }
    }

    /// The empty board.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.rect((0.0, 0.0), (self.width(), self.height()), WOOD_STYLE);
        let Window {
            top_left,
            bottom_right,
        } = self.window;
        for x in top_left.x..=bottom_right.x {
            self.draw_column(canvas, Point { x, ..top_left });
        }
        for row in top_left.y..=bottom_right.y {
            self.draw_row(canvas, row);
        }
        for place in self
            .size
            .star_points()
            .into_iter()
            .filter_map(|star| self.place(star))
        {
            canvas.circle(place, STAR_RADIUS, STAR_STYLE);
        }
    }

    fn draw_column(&self, canvas: &mut Canvas, first: Point) {
        let (x, last) = (self.x(first.x), self.window.bottom_right.y);
        let top = self.y(first.y) - self.overhang(first.y == 0);
        let bottom = self.y(last) + self.overhang(last + 1 == self.size.height);
        canvas.line(&[(x, top), (x, bottom)], LINE_STYLE);
        let letter = first.column_letter().to_string();
        for y in [COORDINATE_INSET, self.height() - COORDINATE_INSET] {
            canvas.text((x, y), COORDINATE_SIZE, "middle", INK, &letter);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: u8) {
        let (y, first, last) = (
            self.y(row),
            self.window.top_left.x,
            self.window.bottom_right.x,
        );
        let left = self.x(first) - self.overhang(first == 0);
        let right = self.x(last) + self.overhang(last + 1 == self.size.width);
        canvas.line(&[(left, y), (right, y)], LINE_STYLE);
        let number = (self.size.height - row).to_string();
        for x in [COORDINATE_INSET, self.width() - COORDINATE_INSET] {
            canvas.text((x, y), COORDINATE_SIZE, "middle", INK, &number);
        }
    }
}
