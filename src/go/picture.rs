//! A Go board.

use super::count::Count;
use super::{Board, GoGame, Point};
use crate::game::Diagram;
use crate::output::picture::canvas::{BETTER, Canvas, INK, caption_height};
use crate::record::Side;

/// The board after a move of the game, with the better move as an A.
pub fn draw(game: &GoGame, diagram: &Diagram) -> String {
    let last = diagram.moves_played.checked_sub(1);
    let scene = GoScene {
        board: &game.board_after(diagram.moves_played),
        last: last.and_then(|index| game.moves[index].point),
        better: diagram
            .better
            .and_then(|name| game.size.parse_move(name))
            .flatten(),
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
        let size = self.board.size();
        let cell = (560.0 / f64::from(size.width.max(size.height)))
            .min(56.0)
            .floor();
        let margin = cell / 2.0 + 26.0;
        let place = |point: Point| {
            (
                margin + cell * f64::from(point.x),
                margin + cell * f64::from(point.y),
            )
        };
        let (right, bottom) = place(Point {
            x: size.width - 1,
            y: size.height - 1,
        });
        let mut canvas = Canvas::new(
            right + margin,
            bottom + margin + caption_height(&self.caption),
        );
        canvas.rect(
            (0.0, 0.0),
            (right + margin, bottom + margin),
            r##"fill="#e3bd73""##,
        );

        let grid = r##"stroke="#5b4420" stroke-linecap="square""##;
        for point in size.points() {
            let (x, y) = place(point);
            if point.y == 0 {
                canvas.line(&[(x, margin), (x, bottom)], grid);
                [14.0, bottom + margin - 14.0].into_iter().for_each(|y| {
                    canvas.text(
                        (x, y),
                        13.0,
                        "middle",
                        INK,
                        &point.column_letter().to_string(),
                    )
                });
            }
            if point.x == 0 {
                canvas.line(&[(margin, y), (right, y)], grid);
                [14.0, right + margin - 14.0].into_iter().for_each(|x| {
                    canvas.text(
                        (x, y),
                        13.0,
                        "middle",
                        INK,
                        &(size.height - point.y).to_string(),
                    )
                });
            }
        }
        size.star_points()
            .into_iter()
            .for_each(|star| canvas.circle(place(star), 3.0, r##"fill="#5b4420""##));

        for (side, point) in self.board.stones() {
            let opacity = if self.count.is_some_and(|count| count.dead.contains(&point)) {
                0.45
            } else {
                1.0
            };
            canvas.circle(
                place(point),
                0.47 * cell,
                &format!(
                    r#"fill="{}" stroke="{INK}" opacity="{opacity}""#,
                    colour(side)
                ),
            );
        }
        for (side, &point) in self
            .count
            .iter()
            .flat_map(|count| {
                Side::BOTH.map(|side| count.territory[side].iter().map(move |point| (side, point)))
            })
            .flatten()
        {
            let (x, y) = place(point);
            canvas.rect(
                (x - 0.17 * cell, y - 0.17 * cell),
                (0.34 * cell, 0.34 * cell),
                &format!(
                    r#"fill="{}" stroke="{INK}" stroke-width="0.6""#,
                    colour(side)
                ),
            );
        }
        if let Some((point, side)) = self
            .last
            .and_then(|point| Some((point, self.board.at(point)?)))
        {
            canvas.circle(
                place(point),
                0.25 * cell,
                &format!(
                    r#"fill="none" stroke="{}" stroke-width="2.5""#,
                    colour(!side)
                ),
            );
        }
        if let Some(point) = self.better {
            canvas.circle(
                place(point),
                0.42 * cell,
                &format!(r#"fill="{BETTER}" stroke="white" stroke-width="2""#),
            );
            canvas.text(place(point), 0.6 * cell, "middle", "white", "A");
        }
        canvas.caption(bottom + margin, &self.caption);
        canvas.finish()
    }
}
