//! The part of the board that a problem shows.

use crate::coach::homework::Window;
use crate::go::{Point, Size};

// In lines.
const MARGIN: u8 = 2;
const LEAST_SIDE: u8 = 9;
/// A strip that is no wider is not worth cutting off, and the edge matters.
const THIN_STRIP: u8 = 3;
/// A move further from all that is shown is played elsewhere.
pub const ELSEWHERE: u8 = 3;
const MOST_MOVES: usize = 7;

pub struct View {
    size: Size,
    points: Vec<Point>,
}

impl View {
    pub fn new(size: Size) -> View {
        View {
            size,
            points: Vec::new(),
        }
    }

    pub fn include(&mut self, points: impl IntoIterator<Item = Point>) {
        self.points.extend(points);
    }

    /// Takes in a line's moves until one is played elsewhere.
    pub fn follow(&mut self, line: &[Point]) {
        for &point in line.iter().take(MOST_MOVES) {
            if self.is_elsewhere(point) {
                return;
            }
            self.points.push(point);
        }
    }

    fn is_elsewhere(&self, point: Point) -> bool {
        self.points
            .iter()
            .all(|shown| shown.distance(point) > ELSEWHERE)
    }

    pub fn include_nearest_corner(&mut self) {
        let edge = |line: u8, side: u8| if line <= side / 2 { 0 } else { side - 1 };
        let Size { width, height } = self.size;
        let corner = self.points.last().map(|point| Point {
            x: edge(point.x, width),
            y: edge(point.y, height),
        });
        self.include(corner);
    }

    /// Missing if it is the whole board.
    pub fn window(&self) -> Option<Window> {
        let [left, right] = span(self.points.iter().map(|point| point.x), self.size.width)?;
        let [top, bottom] = span(self.points.iter().map(|point| point.y), self.size.height)?;
        let is_whole = right - left + 1 == self.size.width && bottom - top + 1 == self.size.height;
        (!is_whole).then_some(Window {
            left,
            top,
            right,
            bottom,
        })
    }

    pub fn shows(&self, Point { x, y }: Point) -> bool {
        self.window().is_none_or(|own| {
            (own.left..=own.right).contains(&x) && (own.top..=own.bottom).contains(&y)
        })
    }

    /// The start of a line that stays in sight. Whoever starts it has its last word.
    pub fn cut(&self, line: &[String]) -> Vec<String> {
        let is_shown = |name: &&String| {
            self.size
                .parse_point(name)
                .is_some_and(|point| self.shows(point) && !self.is_elsewhere(point))
        };
        let mut shown = Vec::from_iter(line.iter().take(MOST_MOVES).take_while(is_shown).cloned());
        if shown.len().is_multiple_of(2) {
            shown.pop();
        }
        shown
    }
}

/// The first and the last line to show, of `side` in all.
fn span(lines: impl Iterator<Item = u8> + Clone, side: u8) -> Option<[u8; 2]> {
    let (first, last) = (lines.clone().min()?, lines.max()?);
    let length = (last - first + 1 + 2 * MARGIN).max(LEAST_SIDE).min(side);
    let start = first
        .midpoint(last)
        .saturating_sub((length - 1) / 2)
        .min(side - length);
    let end = start + length - 1;
    Some([
        if start <= THIN_STRIP { 0 } else { start },
        if side - 1 - end <= THIN_STRIP {
            side - 1
        } else {
            end
        },
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fight_in_a_corner_is_shown_with_its_edges_and_without_the_move_elsewhere() {
        let size = Size::STANDARD;
        let names = ["C3", "D3", "C4", "Q16", "D4"].map(String::from);
        let line = names.clone().map(|name| size.parse_point(&name).unwrap());
        let mut view = View::new(size);
        view.include([line[0]]);
        view.follow(&line);
        assert_eq!(
            view.window(),
            Some(Window {
                left: 0,
                top: 10,
                right: 8,
                bottom: 18
            })
        );
        assert_eq!(view.cut(&names), names[..3]);
    }

    #[test]
    fn a_small_board_is_shown_whole() {
        let mut view = View::new(Size::new(9, 9).unwrap());
        view.include([Point { x: 0, y: 0 }]);
        assert_eq!(view.window(), None);
    }
}
