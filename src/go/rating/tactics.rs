//! What each move of a position does to the chains beside it.
//!
//! Stored models depend on each number here.

use arrayvec::ArrayVec;

use super::planes::Layers;
use crate::go::rules::board::MANY_LIBERTIES;
use crate::go::{Board, Point};
use crate::record::Side;

const NO_CHAIN: u16 = u16::MAX;
/// A move's own four neighbours, and the known liberties of a chain on each.
const MOST_LIBERTIES: usize = 4 + 4 * MANY_LIBERTIES;
/// More liberties or stones than this count as this many.
const SEVERAL: usize = 3;

struct Chain {
    owner: Side,
    stones: usize,
    liberties: ArrayVec<Point, MANY_LIBERTIES>,
}

/// What one move does. Captures and ataris count stones.
#[derive(Clone, Copy, Default)]
pub struct Fight {
    /// The point's ladder layers, as the mover sees them.
    ladders: u8,
    /// Of the new chain, before any capture.
    liberties: usize,
    captured: usize,
    /// Own stones in atari that the move joins.
    joined_in_atari: usize,
    put_in_atari: usize,
    own_chains: usize,
    enemy_chains: usize,
    /// It captures the last move, or puts it in atari.
    attacks_last_move: bool,
    /// A ko may not be retaken, so the move may be a threat.
    is_during_ko: bool,
}

impl Fight {
    /// The move's own safety, as one number.
    pub fn safety(self) -> u64 {
        let liberties = self.liberties.min(SEVERAL) as u64;
        u64::from(self.ladders) << 4 | liberties << 2 | class(self.captured)
    }

    /// That, and its ataris.
    pub fn ataris(self) -> u64 {
        self.safety() << 4 | class(self.joined_in_atari) << 2 | class(self.put_in_atari)
    }

    /// All that is known of it.
    pub fn whole(self) -> u64 {
        let connects = self.own_chains > 1;
        let cuts = self.enemy_chains > 1;
        let mut key = self.ataris();
        for holds in [connects, cuts, self.attacks_last_move, self.is_during_ko] {
            key = key << 1 | u64::from(holds);
        }
        key
    }
}

/// None, one, a few or many.
fn class(stones: usize) -> u64 {
    match stones {
        0 => 0,
        1 => 1,
        2..=SEVERAL => 2,
        _ => 3,
    }
}

/// The chains of one position, for the side that is to move.
pub struct Tactics<'a> {
    board: &'a Board,
    side: Side,
    chains: Vec<Chain>,
    /// For each point, its place in `chains`.
    places: Vec<u16>,
}

impl<'a> Tactics<'a> {
    pub fn new(board: &'a Board, side: Side) -> Self {
        let size = board.size();
        let mut chains = Vec::new();
        let mut places = vec![NO_CHAIN; size.area()];
        for (owner, first) in board.stones() {
            if places[size.index(first)] != NO_CHAIN {
                continue;
            }
            let stones = board.chain(first);
            for &stone in &stones {
                places[size.index(stone)] = chains.len() as u16;
            }
            chains.push(Chain {
                owner,
                stones: stones.len(),
                liberties: board.liberties(first, MANY_LIBERTIES),
            });
        }
        Tactics {
            board,
            side,
            chains,
            places,
        }
    }

    /// The fewest liberties of an own chain beside `point`, or 0 without any.
    pub fn fewest_liberties_beside(&self, point: Point) -> u64 {
        let chains = self.chains_beside(point);
        let own = chains.iter().filter(|chain| chain.owner == self.side);
        let fewest = own.map(|chain| chain.liberties.len().min(SEVERAL)).min();
        fewest.unwrap_or(0) as u64
    }

    /// The liberties of the chain at `point`, if they are three or fewer.
    pub fn few_liberties(&self, point: Point) -> Option<usize> {
        let liberties = self.chain_at(point)?.liberties.len();
        (1..MANY_LIBERTIES)
            .contains(&liberties)
            .then_some(liberties)
    }

    /// `point` may be off the board.
    fn chain_at(&self, point: Point) -> Option<&Chain> {
        let size = self.board.size();
        if !size.contains(point) {
            return None;
        }
        self.chains.get(usize::from(self.places[size.index(point)]))
    }

    fn chains_beside(&self, point: Point) -> ArrayVec<&Chain, 4> {
        let mut chains = ArrayVec::<&Chain, 4>::new();
        for neighbour in self.board.size().neighbours(point) {
            if let Some(chain) = self.chain_at(neighbour)
                && !chains.iter().any(|&known| std::ptr::eq(known, chain))
            {
                chains.push(chain);
            }
        }
        chains
    }

    /// A move that is suicide or retakes a ko has none.
    pub fn fight(&self, point: Point, layers: Layers, last: Option<Point>) -> Option<Fight> {
        let mut fight = Fight {
            ladders: layers.seen_by(self.side),
            is_during_ko: self.board.ko_point().is_some(),
            ..Fight::default()
        };
        let mut liberties = ArrayVec::<Point, MOST_LIBERTIES>::new();
        for neighbour in self.board.size().neighbours(point) {
            if self.board.at(neighbour).is_none() {
                liberties.push(neighbour);
            }
        }
        for chain in self.chains_beside(point) {
            if chain.owner != self.side {
                self.note_enemy(chain, last, &mut fight);
                continue;
            }
            fight.own_chains += 1;
            if chain.liberties.len() == 1 {
                fight.joined_in_atari += chain.stones;
            }
            for &liberty in &chain.liberties {
                if liberty != point && !liberties.contains(&liberty) {
                    liberties.push(liberty);
                }
            }
        }
        fight.liberties = liberties.len();
        let is_suicide = fight.liberties == 0 && fight.captured == 0;
        (!is_suicide && self.board.ko_point() != Some(point)).then_some(fight)
    }

    fn note_enemy(&self, chain: &Chain, last: Option<Point>, fight: &mut Fight) {
        fight.enemy_chains += 1;
        match chain.liberties.len() {
            1 => fight.captured += chain.stones,
            2 => fight.put_in_atari += chain.stones,
            _ => return,
        }
        let last_chain = last.and_then(|last| self.chain_at(last));
        fight.attacks_last_move |= last_chain.is_some_and(|last| std::ptr::eq(last, chain));
    }
}
