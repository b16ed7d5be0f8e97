//! Evaluations. Each type's name says whose point of view it has.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Side;

/// Hundredths of a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Centipawns(pub i32);

/// Points on a Go board.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Points(pub f64);

impl From<Centipawns> for f64 {
    fn from(centipawns: Centipawns) -> f64 {
        centipawns.0.into()
    }
}

impl From<f64> for Centipawns {
    fn from(number: f64) -> Centipawns {
        Centipawns(number.round() as i32)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.0
    }
}

impl From<f64> for Points {
    fn from(number: f64) -> Points {
        Points(number)
    }
}

/// A chance of winning, 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct WinPercent(pub f64);

impl WinPercent {
    pub fn opposite(self) -> WinPercent {
        WinPercent(100.0 - self.0)
    }
}

impl Centipawns {
    /// Lichess's ceiling, which a mate also counts as.
    pub const CEILING: i32 = 1000;

    pub fn clamped(self) -> Centipawns {
        Centipawns(self.0.clamp(-Self::CEILING, Self::CEILING))
    }

    /// Lichess's curve. Accuracy clamps the score first; judgements do not. See `winningChances` in
    /// <https://github.com/lichess-org/scalachess/blob/fff2bd33017c/core/src/main/scala/eval.scala>.
    pub fn win_percent(self) -> WinPercent {
        WinPercent(50.0 + 50.0 * (2.0 / (1.0 + (-0.003_682_08 * f64::from(self.0)).exp()) - 1.0))
    }
}

/// A chess evaluation from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WhiteScore {
    Cp(i32),
    /// Moves to mate, negative when Black mates.
    Mate(i32),
}

impl WhiteScore {
    pub fn mirrored(self) -> WhiteScore {
        match self {
            WhiteScore::Cp(cp) => WhiteScore::Cp(cp.saturating_neg()),
            WhiteScore::Mate(moves) => WhiteScore::Mate(moves.saturating_neg()),
        }
    }

    /// The unclamped score for `side`, unless this is a mate.
    pub fn exact_for(self, side: Side) -> Option<Centipawns> {
        match side.pick(self.mirrored(), self) {
            WhiteScore::Cp(cp) => Some(Centipawns(cp)),
            WhiteScore::Mate(_) => None,
        }
    }

    pub fn mating_side(self) -> Option<Side> {
        match self {
            WhiteScore::Cp(_) => None,
            WhiteScore::Mate(moves) => Some(if moves > 0 { Side::White } else { Side::Black }),
        }
    }

    pub fn clamped_for(self, side: Side) -> Centipawns {
        match self.exact_for(side) {
            Some(cp) => cp.clamped(),
            None if self.mating_side() == Some(side) => Centipawns(Centipawns::CEILING),
            None => Centipawns(-Centipawns::CEILING),
        }
    }

    pub fn win_percent_for(self, side: Side) -> WinPercent {
        // A review asks for each score several times.
        static CURVE: LazyLock<Vec<WinPercent>> = LazyLock::new(|| {
            (-Centipawns::CEILING..=Centipawns::CEILING)
                .map(|cp| Centipawns(cp).win_percent())
                .collect()
        });
        CURVE[(self.clamped_for(side).0 + Centipawns::CEILING) as usize]
    }
}

impl fmt::Display for WhiteScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            WhiteScore::Cp(0) => f.write_str("0.00"),
            WhiteScore::Cp(cp) => write!(f, "{:+.2}", f64::from(cp) / 100.0),
            WhiteScore::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// A Go evaluation from Black's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlackValue {
    pub winrate: f64,
    pub lead: Points,
}

/// A Go evaluation from the side of the player whose move is judged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoverValue {
    pub winrate: f64,
    pub lead: Points,
}

impl BlackValue {
    pub fn mirrored(self) -> BlackValue {
        BlackValue {
            winrate: 1.0 - self.winrate,
            lead: Points(-self.lead.0),
        }
    }

    pub fn for_mover(self, mover: Side) -> MoverValue {
        let BlackValue { winrate, lead } = mover.pick(self, self.mirrored());
        MoverValue { winrate, lead }
    }
}

impl fmt::Display for BlackValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let leader = if self.lead.0 < 0.0 {
            Side::White
        } else {
            Side::Black
        };
        write!(f, "{}+{:.1}", leader.letter(), self.lead.0.abs())
    }
}
