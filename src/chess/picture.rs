//! A chess board.

use shakmaty::{Board, File, Move, Position, Square};

use super::ChessGame;
use super::game::san_move;
use crate::game::Diagram;
use crate::output::picture::PIECES;
use crate::output::picture::canvas::{BETTER, Canvas, INK, caption_height};

const CELL: f64 = 68.0;
const MARGIN: f64 = 26.0;

/// The board after a move of the game, with the better move as an arrow.
pub fn draw(game: &ChessGame, diagram: &Diagram) -> String {
    let last = diagram.moves_played.checked_sub(1);
    let scene = ChessScene {
        board: game.positions[diagram.moves_played].board(),
        last: last.and_then(|index| game.plies[index].action),
        better: last
            .zip(diagram.better)
            .and_then(|(index, san)| san_move(&game.positions[index], san)),
        is_flipped: diagram.is_flipped,
        caption: diagram.caption(last.map(|index| game.label(index)), ""),
    };
    scene.svg()
}

struct ChessScene<'a> {
    pub board: &'a Board,
    pub last: Option<Move>,
    pub better: Option<Move>,
    /// Black is at the bottom.
    pub is_flipped: bool,
    pub caption: String,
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

    pub fn svg(&self) -> String {
        let side = 2.0 * MARGIN + 8.0 * CELL;
        let mut canvas = Canvas::new(side, side + caption_height(&self.caption));
        canvas.add(PIECES);
        for square in Square::ALL {
            let (x, y) = self.corner(square);
            canvas.rect(
                (x, y),
                (CELL, CELL),
                if square.is_light() {
                    r##"fill="#f0d9b5""##
                } else {
                    r##"fill="#b58863""##
                },
            );
            if self
                .last
                .is_some_and(|last| squares(last).contains(&square))
            {
                canvas.rect((x, y), (CELL, CELL), r##"fill="#ffd92e" opacity="0.55""##);
            }
            if square.file() == File::A {
                canvas.text(
                    (MARGIN / 2.0, y + CELL / 2.0),
                    14.0,
                    "middle",
                    INK,
                    &square.rank().to_string(),
                );
            }
            if square.rank() == shakmaty::Rank::First {
                canvas.text(
                    (x + CELL / 2.0, side - MARGIN / 2.0),
                    14.0,
                    "middle",
                    INK,
                    &square.file().to_string(),
                );
            }
        }
        for (square, piece) in self.board.iter() {
            let ((x, y), fill) = (self.corner(square), piece.color.fold_wb("#fff", "#484848"));
            let style = format!(
                r##"fill="{fill}" stroke="#111" stroke-width="3" stroke-linejoin="round""##
            );
            canvas.add(&format!(
                r##"<use href="#{}" transform="translate({x} {y}) scale({})" {style}/>"##,
                piece.role.char(),
                CELL / 100.0
            ));
        }
        if let Some(better) = self.better {
            let [(x, y), (to_x, to_y)] = squares(better).map(|square| self.corner(square));
            let (length, angle) = (
                (to_x - x).hypot(to_y - y).max(26.0),
                (to_y - y).atan2(to_x - x).to_degrees(),
            );
            let turn = format!(
                "translate({} {}) rotate({angle:.1})",
                x + CELL / 2.0,
                y + CELL / 2.0
            );
            canvas.add(&format!(
                r#"<path d="M0 -6H{0:.1}v-11l26 17-26 17v-11H0z" transform="{turn}" fill="{BETTER}" opacity="0.8"/>"#,
                length - 26.0
            ));
        }
        canvas.caption(side, &self.caption);
        canvas.finish()
    }
}
