//! Drawing a sitting in the terminal.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::Session;
use crate::go::openings;
use crate::go::{Point, Size};
use crate::output::table::figure;
use crate::record::Side;
use crate::text::one_line;

/// Where the top left point is, and how many columns a point takes.
const ORIGIN: Position = Position::new(4, 1);
const CELL: u16 = 2;

const KEYS: [&str; 6] = [
    "Click, or arrows and Enter: play",
    "g: type a point    p: pass    R: resign",
    "u: undo    r: redo",
    "v: next variation    m: main line",
    "t: tree statistics    h: hint",
    "s: save (.sgf, .png, .svg)    q: quit",
];

/// The point under a place on the screen.
pub fn point_at(place: Position, size: Size) -> Option<Point> {
    let (x, y) = (
        place.x.checked_sub(ORIGIN.x)? / CELL,
        place.y.checked_sub(ORIGIN.y)?,
    );
    Some(Point {
        x: x.try_into().ok()?,
        y: y.try_into().ok()?,
    })
    .filter(|&point| size.contains(point))
}

/// `prompt` is the question being asked, with the answer so far.
pub fn draw(frame: &mut Frame, session: &Session, cursor: Point, prompt: Option<&str>) {
    let size = session.record.board().size();
    let (width, height) = (
        ORIGIN.x + CELL * u16::from(size.width) + 3,
        ORIGIN.y + u16::from(size.height),
    );
    if frame.area().width < width || frame.area().height < height + 1 {
        let plea = format!(
            "This board needs a terminal of {width} columns and {} rows. {}",
            height + 1,
            prompt.unwrap_or("q quits.")
        );
        return frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), frame.area());
    }
    let [top, bottom] = Layout::vertical([
        Constraint::Length((height.max(16) + 1).min(frame.area().height - 1)),
        Constraint::Fill(1),
    ])
    .areas(frame.area());
    let [left, right]: [Rect; 2] =
        Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(top);
    frame.render_widget(Paragraph::new(board_lines(session, cursor)), left);
    frame.render_widget(Paragraph::new(panel_lines(session)), right);
    frame.render_widget(
        Paragraph::new(one_line(prompt.unwrap_or(&session.view.message)))
            .bold()
            .wrap(Wrap { trim: true }),
        bottom,
    );
}

fn board_lines<'a>(session: &Session, cursor: Point) -> Vec<Line<'a>> {
    let (board, view) = (session.record.board(), &session.view);
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let wood = if has_colour {
        Style::new().bg(Color::Indexed(179)).fg(Color::Indexed(94))
    } else {
        Style::new()
    };
    let ink = |side: Side| {
        if has_colour {
            wood.fg(Color::Indexed(side.pick(16, 231)))
        } else {
            wood
        }
    };
    let stars = board.size().star_points();
    let glyph = |point: Point| {
        let owner = view.count.as_ref().and_then(|count| {
            Side::BOTH
                .into_iter()
                .find(|&side| count.territory[side].contains(&point))
        });
        match (board.at(point), owner) {
            (Some(side), Some(_)) => Span::styled("×", ink(side)),
            (Some(side), None) => Span::styled(
                if has_colour {
                    "●"
                } else {
                    side.pick("X", "O")
                },
                ink(side),
            ),
            (None, Some(side)) => Span::styled(
                if has_colour {
                    "▪"
                } else {
                    side.pick("b", "w")
                },
                ink(side),
            ),
            (None, None) if view.hint == Some(point) => Span::styled("?", ink(Side::Black).bold()),
            (None, None) => Span::styled(if stars.contains(&point) { "+" } else { "·" }, wood),
        }
    };
    // The gaps beside a point hold brackets for the cursor and for the last move.
    let gap = |right: Point| {
        let left = Point {
            x: right.x.wrapping_sub(1),
            ..right
        };
        let marks = [
            (Some(cursor), "[", "]"),
            (session.record.last_move().flatten(), "(", ")"),
        ];
        let mark = marks.into_iter().find_map(|(marked, open, close)| {
            (marked == Some(right))
                .then_some(open)
                .or((marked == Some(left)).then_some(close))
        });
        Span::styled(mark.unwrap_or(" "), ink(Side::Black))
    };
    let size = board.size();
    let letters: String = (0..size.width)
        .map(|x| format!("{} ", Point { x, y: 0 }.column_letter()))
        .collect();
    let row = |y: u8| {
        let cells =
            (0..size.width).flat_map(|x| [glyph(Point { x, y }), gap(Point { x: x + 1, y })]);
        [
            Span::raw(format!("{:>2} ", size.height - y)),
            gap(Point { x: 0, y }),
        ]
        .into_iter()
        .chain(cells)
        .collect()
    };
    std::iter::once(Line::raw(format!("    {letters}")))
        .chain((0..size.height).map(row))
        .collect()
}

fn panel_lines<'a>(session: &Session) -> Vec<Line<'a>> {
    let (record, (number, count)) = (&session.record, session.record.variation());
    let line = if record.is_on_main_line() {
        "Main line"
    } else {
        "Variation"
    };
    let choices = if count > 1 {
        format!(", move {number} of {count} tried here")
    } else {
        String::new()
    };
    let mut lines = vec![
        Line::raw(format!(
            "Move {}, {} to play",
            record.moves(),
            record.mover()
        ))
        .bold(),
        Line::raw(format!("{line}{choices}")),
        Line::raw(format!(
            "Captures: Black {}, White {}",
            record.board().lost.white,
            record.board().lost.black
        )),
        Line::raw(format!(
            "Komi {}, {} rules",
            record.terms.komi,
            record.terms.rules.name()
        )),
        Line::default(),
    ];
    lines.extend(KEYS.map(|keys| Line::raw(keys).dim()));
    if session.view.shows_statistics {
        let known = openings::continuations(session.tree, record.board(), record.mover());
        lines.push(
            Line::raw(if known.is_empty() {
                "No game in the tree goes on from here."
            } else {
                "Move  Games  Wins  Margin"
            })
            .bold(),
        );
        lines.extend(known.iter().take(5).map(|next| {
            let wins = figure(next.win_rate.map(|rate| 100.0 * rate), 0);
            Line::raw(format!(
                "{:<4} {:>6} {wins:>4}% {:>7}",
                next.name,
                next.games,
                figure(next.mean_margin, 1)
            ))
        }));
    }
    lines
}
