//! A chess board.

use shakmaty::{Board, File, Move, Piece, Position, Rank, Square};

use crate::chess::game::san_move;
use crate::chess::rules::variant;
use crate::chess::{ChessGame, side_of};
use crate::game::{Diagram, View};
use crate::output::picture::PIECES;
use crate::output::picture::canvas::{BETTER, Canvas, FAULT, INK, caption_height};

const CELL: f64 = 68.0;
const MARGIN: f64 = 26.0;
const SIDE: f64 = 2.0 * MARGIN + 8.0 * CELL;
const LABEL_SIZE: f64 = 14.0;
/// The side of the square that the shapes in `PIECES` are drawn in.
const PIECE_SIZE: f64 = 100.0;
const ARROW_HEAD: f64 = 26.0;
const NUMBER_RADIUS: f64 = 11.0;
const LIGHT: &str = r##"fill="#f0d9b5""##;
const DARK: &str = r##"fill="#b58863""##;
const LAST_MOVE: &str = r##"fill="#ffd92e" opacity="0.55""##;
const OUTLINE: &str = r##"stroke="#111" stroke-width="3" stroke-linejoin="round""##;

/// The board, with the better move as an arrow or a sequence as numbered arrows.
pub fn draw(game: &ChessGame, diagram: &Diagram<ChessGame>) -> String {
    let on_board = diagram.moves_on_board();
    let subject = diagram.moves_played.checked_sub(1);
    let label = subject.map(|index| game.label(index));
    let mut caption = diagram.caption(label, side_of(game.positions[on_board].turn()), "");
    if let Some(holdings) = variant::beside_the_board(&game.positions[on_board]) {
        caption += &format!(" {holdings}");
    }
    let scene = ChessScene {
        board: game.positions[on_board].board(),
        last: game.plies[..on_board].last().and_then(|ply| ply.action),
        better: subject
            .zip(diagram.better())
            .and_then(|(index, san)| san_move(&game.positions[index], san)),
        sequence: sequence(game, diagram),
        is_flipped: diagram.is_flipped,
        caption,
    };
    scene.svg()
}

fn sequence(game: &ChessGame, diagram: &Diagram<ChessGame>) -> Vec<Move> {
    if let View::MovesAfter(first) = diagram.view {
        let plies = &game.plies[first..diagram.moves_played];
        return plies.iter().filter_map(|ply| ply.action).collect();
    }
    let mut position = game.positions[diagram.moves_on_board()].clone();
    let mut moves = Vec::new();
    for san in diagram.line() {
        let Some(action) = san_move(&position, san) else {
            break;
        };
        position.play_unchecked(action);
        moves.push(action);
    }
    moves
}

struct ChessScene<'a> {
    board: &'a Board,
    last: Option<Move>,
    better: Option<Move>,
    sequence: Vec<Move>,
    /// Black is at the bottom.
    is_flipped: bool,
    caption: String,
}

/// Where the moving man starts and lands. In castling that is the king.
pub fn squares(action: Move) -> [Square; 2] {
    let to = action.castling_side().map_or(action.to(), |side| {
        Square::from_coords(side.king_to_file(), action.to().rank())
    });
    [action.from().unwrap_or(to), to]
}

impl ChessScene<'_> {
    fn corner(&self, square: Square) -> (f64, f64) {
        let square = if self.is_flipped {
            square.rotate_180()
        } else {
            square
        };
        (
            MARGIN + CELL * f64::from(square.file().to_u32()),
            MARGIN + CELL * f64::from(7 - square.rank().to_u32()),
        )
    }

    fn svg(&self) -> String {
        let mut canvas = Canvas::new(SIDE, SIDE + caption_height(&self.caption, SIDE));
        canvas.add(PIECES);
        for square in Square::ALL {
            self.draw_square(&mut canvas, square);
        }
        for (square, piece) in self.board.iter() {
            self.draw_piece(&mut canvas, square, piece);
        }
        if let Some(better) = self.better {
            self.draw_arrow(&mut canvas, better, BETTER);
        }
        for (&action, colour) in self.sequence.iter().zip([BETTER, FAULT].iter().cycle()) {
            self.draw_arrow(&mut canvas, action, colour);
        }
        for (index, &action) in self.sequence.iter().enumerate() {
            self.draw_number(&mut canvas, action, index + 1);
        }
        canvas.caption(SIDE, &self.caption);
        canvas.finish()
    }

    /// With its rank or file in the margin, where it is the first of one.
    fn draw_square(&self, canvas: &mut Canvas, square: Square) {
        let (x, y) = self.corner(square);
        let style = if square.is_light() { LIGHT } else { DARK };
        canvas.rect((x, y), (CELL, CELL), style);
        if self
            .last
            .is_some_and(|last| squares(last).contains(&square))
        {
            canvas.rect((x, y), (CELL, CELL), LAST_MOVE);
        }
        if square.file() == File::A {
            let place = (MARGIN / 2.0, y + CELL / 2.0);
            canvas.text(place, LABEL_SIZE, "middle", INK, &square.rank().to_string());
        }
        if square.rank() == Rank::First {
            let place = (x + CELL / 2.0, SIDE - MARGIN / 2.0);
            canvas.text(place, LABEL_SIZE, "middle", INK, &square.file().to_string());
        }
    }

    fn draw_piece(&self, canvas: &mut Canvas, square: Square, piece: Piece) {
        let (x, y) = self.corner(square);
        let role = piece.role.char();
        let transform = format!("translate({x} {y}) scale({})", CELL / PIECE_SIZE);
        let fill = piece.color.fold_wb("#fff", "#484848");
        canvas.add(&format!(
            r##"<use href="#{role}" transform="{transform}" fill="{fill}" {OUTLINE}/>"##
        ));
    }

    /// Nearer the start of its arrow, so that a move and its return each have their own.
    fn draw_number(&self, canvas: &mut Canvas, action: Move, number: usize) {
        let [(x, y), (to_x, to_y)] = squares(action).map(|square| self.corner(square));
        let along = |from: f64, to: f64| from + CELL / 2.0 + 0.35 * (to - from);
        let place = (along(x, to_x), along(y, to_y));
        canvas.circle(
            place,
            NUMBER_RADIUS,
            &format!(r#"fill="white" stroke="{INK}""#),
        );
        canvas.text(place, LABEL_SIZE, "middle", INK, &number.to_string());
    }

    fn draw_arrow(&self, canvas: &mut Canvas, action: Move, colour: &str) {
        let [(x, y), (to_x, to_y)] = squares(action).map(|square| self.corner(square));
        let shaft = ((to_x - x).hypot(to_y - y) - ARROW_HEAD).max(0.0);
        let angle = (to_y - y).atan2(to_x - x).to_degrees();
        let outline = format!("M0 -6H{shaft:.1}v-11l{ARROW_HEAD} 17-{ARROW_HEAD} 17v-11H0z");
        let transform = format!(
            "translate({} {}) rotate({angle:.1})",
            x + CELL / 2.0,
            y + CELL / 2.0
        );
        canvas.add(&format!(
            r#"<path d="{outline}" transform="{transform}" fill="{colour}" opacity="0.8"/>"#
        ));
    }
}
