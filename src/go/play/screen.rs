//! Drawing a sitting in the terminal.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::record::Variation;
use super::{Scoresheet, Session};
use crate::go::formats::sgf::Node;
use crate::go::teaching::openings;
use crate::go::{Point, Size};
use crate::output::table::figure;
use crate::record::Side;
use crate::sys;
use crate::text::one_line;

/// Where the top left point is, and how many columns a point takes.
const ORIGIN: Position = Position::new(4, 1);
const CELL: u16 = 2;
/// The columns between the board and the panel.
const GUTTER: u16 = 3;
/// The rows that the panel beside a small board gets.
const PANEL_HEIGHT: u16 = 16;
const LEAST_COMMENT_WIDTH: u16 = 30;
const MOST_CONTINUATIONS: usize = 5;

const WOOD: Color = Color::Indexed(179);
const GRID: Color = Color::Indexed(94);
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

const KEYS: [&str; 6] = [
    "Click, or arrows and Enter: play",
    "g: type a point    p: pass    R: resign",
    "u: undo    r: redo    n: next error",
    "v: next variation    m: main line",
    "t: tree statistics    h: hint",
    "s: save (.sgf, .png, .svg)    q: quit",
];

/// The point under a place on the screen.
pub fn point_at(place: Position, size: Size) -> Option<Point> {
    let column = place.x.checked_sub(ORIGIN.x)? / CELL;
    let row = place.y.checked_sub(ORIGIN.y)?;
    let point = Point {
        x: column.try_into().ok()?,
        y: row.try_into().ok()?,
    };
    size.contains(point).then_some(point)
}

/// `prompt` is the question being asked, with the answer so far.
pub fn draw(frame: &mut Frame, session: &Session, cursor: Point, prompt: Option<&str>) {
    let size = session.record.board().size();
    let area = frame.area();
    let width = ORIGIN.x + CELL * u16::from(size.width) + GUTTER;
    let height = ORIGIN.y + u16::from(size.height);
    let height_with_message = height + 1;
    if area.width < width || area.height < height_with_message {
        let plea = format!(
            "This board needs a terminal of {width} columns and {height_with_message} rows. {}",
            prompt.unwrap_or("q quits.")
        );
        frame.render_widget(wrapped(&plea), area);
        return;
    }
    // A blank row comes before the message, where there is room.
    let top_height = (height.max(PANEL_HEIGHT) + 1).min(area.height - 1);
    let [top, bottom] =
        Layout::vertical([Constraint::Length(top_height), Constraint::Fill(1)]).areas(area);
    let [left, right]: [Rect; 2] =
        Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(top);
    let board = BoardPainter::new(session, cursor);
    let message = one_line(prompt.unwrap_or(&session.view.message));
    frame.render_widget(Paragraph::new(board.lines()), left);
    let mut panel = panel_lines(session);
    let comment = notes(session)
        .and_then(|node| node.text("C"))
        .unwrap_or_default();
    // Beside a large board there is more room for the comment than below it.
    let comment = comment
        .lines()
        .map(|line| Line::raw(one_line(line).into_owned()));
    let mut below = vec![Line::raw(message).bold()];
    if top.height > PANEL_HEIGHT + 1 && right.width >= LEAST_COMMENT_WIDTH {
        panel.push(Line::default());
        panel.extend(comment);
    } else {
        below.extend(comment);
    }
    frame.render_widget(Paragraph::new(panel).wrap(Wrap { trim: false }), right);
    frame.render_widget(Paragraph::new(below).wrap(Wrap { trim: true }), bottom);
}

/// The node whose comment and marks are shown.
fn notes<'a>(session: &'a Session) -> Option<&'a Node> {
    (!session.is_asking()).then(|| session.record.node())
}

fn wrapped(text: &str) -> Paragraph<'_> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

struct BoardPainter<'a> {
    session: &'a Session<'a>,
    cursor: Point,
    size: Size,
    stars: Vec<Point>,
    /// The stones that the record's comment speaks of.
    marked: Vec<Point>,
    has_colour: bool,
}

impl<'a> BoardPainter<'a> {
    fn new(session: &'a Session<'a>, cursor: Point) -> BoardPainter<'a> {
        let size = session.record.board().size();
        BoardPainter {
            session,
            cursor,
            size,
            stars: size.star_points(),
            marked: ["TR", "SQ"]
                .into_iter()
                .filter_map(|id| notes(session)?.points(id, size).ok())
                .flatten()
                .collect(),
            has_colour: sys::allows_colour(),
        }
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let mut letters = " ".repeat(ORIGIN.x.into());
        for x in 0..self.size.width {
            letters.push(Point { x, y: 0 }.column_letter());
            letters.push(' ');
        }
        let mut lines = vec![Line::raw(letters)];
        for y in 0..self.size.height {
            lines.push(self.row(y));
        }
        lines
    }

    fn row(&self, y: u8) -> Line<'static> {
        let mut row = Line::raw(format!("{:>2} ", self.size.height - y));
        row.push_span(self.gap_before(Point { x: 0, y }));
        for x in 0..self.size.width {
            row.push_span(self.glyph(Point { x, y }));
            row.push_span(self.gap_before(Point { x: x + 1, y }));
        }
        row
    }

    fn glyph(&self, point: Point) -> Span<'static> {
        let stone = self.session.record.board().at(point);
        match (stone, self.territory_owner(point)) {
            (Some(dead), Some(_)) => Span::styled("×", self.ink(dead)),
            (Some(side), None) if self.marked.contains(&point) => {
                self.mark(side, "▲", side.pick("#", "@"))
            }
            (Some(side), None) => self.mark(side, "●", side.pick("X", "O")),
            (None, Some(owner)) => self.mark(owner, "▪", owner.pick("b", "w")),
            (None, None) if self.session.view.hint == Some(point) => {
                Span::styled("?", self.ink(Side::Black).bold())
            }
            (None, None) if let Some(label) = self.label(point) => {
                Span::styled(label.to_string(), self.ink(Side::Black).bold())
            }
            (None, None) if self.stars.contains(&point) => Span::styled("+", self.on_wood(GRID)),
            (None, None) => Span::styled("·", self.on_wood(GRID)),
        }
    }

    /// The record's letter for a point, such as that of a better move.
    fn label(&self, point: Point) -> Option<char> {
        let prefix = format!("{}:", point.sgf());
        let mut labels = notes(self.session)?.texts("LB");
        let letter = labels.find_map(|label| label.strip_prefix(&prefix)?.chars().next());
        letter.filter(char::is_ascii_alphanumeric)
    }

    fn territory_owner(&self, point: Point) -> Option<Side> {
        let count = self.session.view.count.as_ref()?;
        Side::BOTH
            .into_iter()
            .find(|&side| count.territory[side].contains(&point))
    }

    /// Without colour, a `letter` has to tell whose a mark is.
    fn mark(&self, side: Side, symbol: &'static str, letter: &'static str) -> Span<'static> {
        let text = if self.has_colour { symbol } else { letter };
        Span::styled(text, self.ink(side))
    }

    /// The gaps beside a point hold brackets for the cursor and for the last move.
    fn gap_before(&self, right: Point) -> Span<'static> {
        let left = Point {
            x: right.x.wrapping_sub(1),
            ..right
        };
        let last = self.session.record.last_stone();
        let bracket = if self.cursor == right {
            "["
        } else if self.cursor == left {
            "]"
        } else if last == Some(right) {
            "("
        } else if last == Some(left) {
            ")"
        } else {
            " "
        };
        Span::styled(bracket, self.ink(Side::Black))
    }

    fn ink(&self, side: Side) -> Style {
        self.on_wood(side.pick(BLACK, WHITE))
    }

    fn on_wood(&self, colour: Color) -> Style {
        if self.has_colour {
            Style::new().bg(WOOD).fg(colour)
        } else {
            Style::new()
        }
    }
}

fn panel_lines(session: &Session) -> Vec<Line<'static>> {
    let record = &session.record;
    let lost = record.board().lost;
    let terms = record.terms;
    let turn = format!("Move {}, {} to play", record.moves(), record.mover());
    let mut lines = vec![
        Line::raw(turn).bold(),
        Line::raw(place_in_tree(record)),
        Line::raw(format!(
            "Captures: Black {}, White {}",
            lost.white, lost.black
        )),
        Line::raw(format!("Komi {}, {} rules", terms.komi, terms.rules.name())),
        Line::default(),
    ];
    lines.extend(KEYS.map(|keys| Line::raw(keys).dim()));
    if session.view.shows_statistics {
        lines.extend(statistics_lines(session));
    }
    lines
}

fn place_in_tree(record: &Scoresheet) -> String {
    let line = if record.is_on_main_line() {
        "Main line"
    } else {
        "Variation"
    };
    let Variation { number, count } = record.variation();
    if count > 1 {
        format!("{line}, move {number} of {count} tried here")
    } else {
        line.into()
    }
}

fn statistics_lines(session: &Session) -> Vec<Line<'static>> {
    let record = &session.record;
    let known = openings::continuations(session.tree, record.board(), record.mover());
    if known.is_empty() {
        return vec![Line::raw("No game in the tree goes on from here.").bold()];
    }
    let mut lines = vec![Line::raw("Move  Games  Wins  Margin").bold()];
    for next in known.iter().take(MOST_CONTINUATIONS) {
        let wins = figure(next.win_rate.map(|rate| 100.0 * rate), 0);
        let margin = figure(next.mean_margin, 1);
        let row = format!("{:<4} {:>6} {wins:>4}% {margin:>7}", next.name, next.games);
        lines.push(Line::raw(row));
    }
    lines
}
