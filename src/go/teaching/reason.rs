//! One thing that is wrong with a move, and the stones that it is about.

use std::fmt;

use crate::go::{Board, Point, Size};
use crate::record::Side;

/// Scripts match on these names: add to them, never rename one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Tag {
    RunsFromWorkingLadder,
    StartsFailingLadder,
    MissesLadderCapture,
    SelfAtari,
    LeavesStonesInAtari,
    LosesRace,
    LosesGroup,
    MissesKill,
    WeakensGroup,
    MissesAttack,
    AllowsCut,
    MissesCut,
    IgnoresThreat,
    AddsToDeadStones,
    AttacksDeadStones,
    TooSmall,
    LosesGround,
}

impl Tag {
    /// Whether the fault lies in the move itself, whatever else was waiting.
    pub fn is_of_the_move_itself(self) -> bool {
        matches!(
            self,
            Tag::RunsFromWorkingLadder | Tag::StartsFailingLadder | Tag::SelfAtari
        )
    }
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub tag: Tag,
    pub sentence: String,
    pub stones: Stones,
}

/// Some stones of one side, named by the first of them.
#[derive(Clone, Debug)]
pub struct Stones {
    pub side: Side,
    pub points: Vec<Point>,
    pub size: Size,
}

impl Stones {
    /// The chain at `point`.
    pub fn chain(board: &Board, point: Point) -> Option<Stones> {
        Some(Stones {
            side: board.at(point)?,
            points: board.chain(point).to_vec(),
            size: board.size(),
        })
    }

    /// Each chain that touches `point`, once.
    pub fn chains_beside(board: &Board, point: Point, side: Side) -> Vec<Stones> {
        let mut chains: Vec<Stones> = Vec::new();
        for stone in board.size().neighbours(point) {
            if board.at(stone) == Some(side)
                && !chains.iter().any(|chain| chain.points.contains(&stone))
            {
                chains.extend(Stones::chain(board, stone));
            }
        }
        chains
    }

    pub fn distance(&self, point: Point) -> u8 {
        let distances = self.points.iter().map(|stone| stone.distance(point));
        distances.min().unwrap_or(u8::MAX)
    }

    /// The same stones, named by the one that is nearest to `point`.
    pub fn named_near(mut self, point: Point) -> Stones {
        self.points
            .sort_by_key(|stone| (stone.distance(point), stone.y, stone.x));
        self
    }

    pub fn reason(&self, tag: Tag, sentence: String) -> Reason {
        Reason {
            tag,
            sentence,
            stones: self.clone(),
        }
    }
}

/// "the white stone at C3", or "the 4 white stones at C3".
impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = self.side.pick("black", "white");
        let name = self.size.name(self.points.first().copied());
        match self.points.len() {
            1 => write!(f, "the {colour} stone at {name}"),
            count => write!(f, "the {count} {colour} stones at {name}"),
        }
    }
}
