//! What each point of a position holds: stones, ladders and short liberties.

use rustc_hash::FxHashMap;

use crate::go::rules::board::{MANY_LIBERTIES, Marks};
use crate::go::rules::ladder::Reader;
use crate::go::{Board, Point};
use crate::record::Side;

/// One point in one position, a bit for each layer: three for Black, three for White, two for
/// liberties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(pub u8);

impl Layers {
    pub const COUNT: usize = 8;
    pub const FILLED: u8 = 1;
    pub const CAPTURES: u8 = 2;
    pub const ESCAPES: u8 = 4;
    const TWO_LIBERTIES: u8 = 64;
    const THREE_LIBERTIES: u8 = 128;

    /// How far White's bits lie above Black's.
    const WHITE_SHIFT: u32 = 3;
    const BLACKS: u8 = Layers::FILLED | Layers::CAPTURES | Layers::ESCAPES;
    const BLACKS_LADDERS: u8 = Layers::CAPTURES | Layers::ESCAPES;
    /// Both sides' captures and escapes.
    const LADDERS: u8 = Layers::BLACKS_LADDERS | (Layers::BLACKS_LADDERS << Layers::WHITE_SHIFT);
    pub const ALL: u8 = u8::MAX;
    pub const WITHOUT_LADDERS: u8 = !Layers::LADDERS;

    /// Where `side`'s copy of `bits` lies.
    pub fn of(side: Side, bits: u8) -> u8 {
        side.pick(bits, bits << Layers::WHITE_SHIFT)
    }

    /// The bits with the mover's three first.
    pub fn seen_by(self, mover: Side) -> u8 {
        let black = self.0 & Layers::BLACKS;
        let white = (self.0 >> Layers::WHITE_SHIFT) & Layers::BLACKS;
        let liberties = self.0 & (Layers::TWO_LIBERTIES | Layers::THREE_LIBERTIES);
        mover.pick(self.0, white | (black << Layers::WHITE_SHIFT) | liberties)
    }
}

/// The moves that capture one chain in a ladder, or take it out of one.
struct Ladder {
    moves: Vec<Point>,
    /// The points on which `moves` depends.
    footprint: Marks,
}

impl Ladder {
    fn read(board: &Board, owner: Side, prey: Point, liberties: &[Point]) -> Ladder {
        let is_in_atari = liberties.len() == 1;
        let mut reader = Reader::default();
        let mut moves = if is_in_atari {
            reader.rescues(board, prey)
        } else {
            liberties.to_vec()
        };
        let mut footprint = reader.footprint;
        footprint.insert(prey);
        moves.retain(|&point| {
            let mut reader = Reader::default();
            let works = if is_in_atari {
                reader.saves(board, owner, point, prey)
            } else {
                reader.catches(board, !owner, point, prey)
            };
            footprint.add(&reader.footprint);
            works == Ok(true)
        });
        Ladder { moves, footprint }
    }
}

/// Works out one position's layers after another's, and reads again only the ladders that the
/// difference touches.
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
        let mut layers = vec![Layers::default(); size.area()];
        let mut seen = Marks::default();
        for (owner, first) in board.stones() {
            if !seen.insert(first) {
                continue;
            }
            let liberties = board.liberties(first, MANY_LIBERTIES);
            let liberty_bit = match liberties.len() {
                2 => Layers::TWO_LIBERTIES,
                3 => Layers::THREE_LIBERTIES,
                _ => 0,
            };
            for &stone in &board.chain(first) {
                seen.insert(stone);
                layers[size.index(stone)].0 = Layers::of(owner, Layers::FILLED) | liberty_bit;
            }
            let ladder_bit = match liberties.len() {
                1 => Layers::of(owner, Layers::ESCAPES),
                2 => Layers::of(!owner, Layers::CAPTURES),
                _ => continue,
            };
            let ladder = self
                .ladders
                .entry(first)
                .or_insert_with(|| Ladder::read(board, owner, first, &liberties));
            for &point in &ladder.moves {
                layers[size.index(point)].0 |= ladder_bit;
            }
        }
        layers
    }

    /// A ladder holds while no point of its footprint has changed, nor any chain there, nor a
    /// chain's liberties.
    fn forget_stale_ladders(&mut self, board: &Board) {
        match self.last.replace(board.clone()) {
            Some(last) if last.size() == board.size() => {
                let changed = changes(&last, board);
                self.ladders
                    .retain(|_, ladder| !ladder.footprint.meets(&changed));
            }
            _ => self.ladders.clear(),
        }
    }
}

/// The points that differ between two boards, the chains next to them, and their ko points.
fn changes(last: &Board, board: &Board) -> Marks {
    let size = board.size();
    let mut changed = Marks::default();
    let mut chains_nearby = Marks::default();
    for point in size.points() {
        if last.at(point) == board.at(point) {
            continue;
        }
        changed.insert(point);
        for near in size.neighbours(point) {
            if board.at(near).is_some() && chains_nearby.insert(near) {
                chains_nearby.extend(board.chain(near));
            }
        }
    }
    changed.add(&chains_nearby);
    changed.extend(last.ko_point());
    changed.extend(board.ko_point());
    changed
}
