//! What each point of a position holds: stones, ladders and short liberties.

use rustc_hash::FxHashMap;

use crate::go::board::Marks;
use crate::go::ladder::Reader;
use crate::go::{Board, Point};
use crate::record::Side;

/// One point in one position, a bit for each layer: three for Black, three for White, two for liberties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(pub u8);

impl Layers {
    pub const COUNT: usize = 8;
    pub const FILLED: u8 = 1;
    pub const CAPTURES: u8 = 2;
    pub const ESCAPES: u8 = 4;
    /// Both sides' captures and escapes.
    pub const LADDERS: u8 = 0b0011_0110;
    const TWO_LIBERTIES: u8 = 64;
    const THREE_LIBERTIES: u8 = 128;

    /// Where `side`'s copy of `bits` lies.
    pub fn of(side: Side, bits: u8) -> u8 {
        side.pick(bits, bits << 3)
    }

    /// The bits with the mover's three first.
    pub fn seen_by(self, mover: Side) -> u8 {
        mover.pick(
            self.0,
            (self.0 & 0b1100_0000) | ((self.0 & 0b111) << 3) | ((self.0 >> 3) & 0b111),
        )
    }
}

/// The moves that capture one chain in a ladder, or take it out of one.
struct Ladder {
    moves: Vec<Point>,
    footprint: Marks,
}

impl Ladder {
    fn read(board: &Board, owner: Side, prey: Point, liberties: &[Point]) -> Ladder {
        let (mut reader, is_in_atari) = (Reader::default(), liberties.len() == 1);
        let mut moves = if is_in_atari {
            reader.rescues(board, prey)
        } else {
            liberties.to_vec()
        };
        let mut footprint = reader.footprint;
        footprint.insert(prey);
        moves.retain(|&point| {
            let mut reader = Reader::default();
            let works = match is_in_atari {
                true => reader.saves(board, owner, point, prey),
                false => reader.catches(board, !owner, point, prey),
            };
            footprint.add(&reader.footprint);
            works == Ok(true)
        });
        Ladder { moves, footprint }
    }
}

/// Works out one position's layers after another's, and reads again only the ladders that the difference touches.
#[derive(Default)]
pub struct Surveyor {
    last: Option<Board>,
    /// By the first stone of the prey.
    ladders: FxHashMap<Point, Ladder>,
}

impl Surveyor {
    /// The layers of every point, in the order of `Size::index`.
    pub fn layers(&mut self, board: &Board) -> Vec<Layers> {
        self.forget_stale_ladders(board);
        let size = board.size();
        let (mut layers, mut seen) = (vec![Layers::default(); size.area()], Marks::default());
        for (owner, first) in board.stones() {
            if !seen.insert(first) {
                continue;
            }
            let liberties = board.liberties(first, 4);
            let (short_of_breath, ladder) = match liberties.len() {
                1 => (0, Some(Layers::of(owner, Layers::ESCAPES))),
                2 => (
                    Layers::TWO_LIBERTIES,
                    Some(Layers::of(!owner, Layers::CAPTURES)),
                ),
                3 => (Layers::THREE_LIBERTIES, None),
                _ => (0, None),
            };
            for &stone in &board.chain(first) {
                seen.insert(stone);
                layers[size.index(stone)].0 = Layers::of(owner, Layers::FILLED) | short_of_breath;
            }
            if let Some(bit) = ladder {
                let read = self
                    .ladders
                    .entry(first)
                    .or_insert_with(|| Ladder::read(board, owner, first, &liberties));
                read.moves
                    .iter()
                    .for_each(|&point| layers[size.index(point)].0 |= bit);
            }
        }
        layers
    }

    /// A reading holds while no point of its footprint has changed, nor any chain there, nor a chain's liberties.
    fn forget_stale_ladders(&mut self, board: &Board) {
        let size = board.size();
        let Some(last) = self
            .last
            .replace(board.clone())
            .filter(|last| last.size() == size)
        else {
            return self.ladders.clear();
        };
        let (mut changed, mut disturbed) = (Marks::default(), Marks::default());
        for point in size
            .points()
            .filter(|&point| last.at(point) != board.at(point))
        {
            changed.insert(point);
            for near in size
                .neighbours(point)
                .filter(|&near| board.at(near).is_some())
            {
                if disturbed.insert(near) {
                    disturbed.extend(board.chain(near));
                }
            }
        }
        changed.add(&disturbed);
        changed.extend([&last, board].into_iter().filter_map(Board::ko_point));
        self.ladders
            .retain(|_, ladder| !ladder.footprint.meets(&changed));
    }
}
