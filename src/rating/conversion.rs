//! Published tables of the levels that one person holds on several scales.
//!
//! Every level converts through a reference, which is Lichess rapid in chess and KGS in Go.

use std::sync::LazyLock;

use super::regression::{Curve, Knot};
use crate::record::Speed::{self, Blitz, Bullet, Classical, Rapid};

/// A scale, at one speed if it has a level for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit<'a> {
    pub scale: &'a str,
    pub speed: Option<Speed>,
}

pub(super) struct Column {
    pub unit: Unit<'static>,
    /// Nobody holds a lower level.
    pub floor: f64,
    /// From the reference.
    curve: Curve,
}

/// ChessGoals' comparison of July 2026, <https://chessgoals.com/rating-comparison>. The first
/// figures are ours: they join the floors. So are FIDE's below 1660, which follow US Chess's formula
/// up to 1420 and go on below FIDE's floor so that a beginner's level converts back.
#[rustfmt::skip]
const CHESS: [(&str, Option<Speed>, [i16; 15]); 9] = [
    ("lichess", Some(Rapid), [400, 1290, 1360, 1490, 1615, 1680, 1795, 1905, 2015, 2115, 2215, 2310, 2400, 2490, 2615]),
    ("lichess", Some(Bullet), [400, 1060, 1120, 1240, 1375, 1445, 1585, 1735, 1890, 2050, 2215, 2380, 2550, 2715, 2970]),
    ("lichess", Some(Blitz), [400, 1090, 1160, 1290, 1425, 1490, 1620, 1755, 1885, 2015, 2145, 2275, 2410, 2540, 2745]),
    ("lichess", Some(Classical), [400, 1505, 1540, 1610, 1690, 1730, 1815, 1900, 1990, 2080, 2165, 2245, 2320, 2385, 2465]),
    ("chesscom", Some(Rapid), [100, 815, 905, 1085, 1255, 1340, 1500, 1655, 1800, 1935, 2055, 2165, 2260, 2340, 2430]),
    ("chesscom", Some(Bullet), [100, 550, 615, 760, 920, 1010, 1195, 1385, 1590, 1795, 2005, 2215, 2425, 2630, 2915]),
    ("chesscom", Some(Blitz), [100, 500, 600, 800, 1000, 1100, 1300, 1500, 1700, 1900, 2100, 2300, 2500, 2700, 3000]),
    ("uscf", None, [100, 925, 1000, 1150, 1285, 1350, 1475, 1600, 1715, 1835, 1950, 2070, 2195, 2325, 2535]),
    ("fide", None, [750, 1275, 1325, 1420, 1580, 1660, 1685, 1740, 1820, 1915, 2020, 2135, 2245, 2350, 2485]),
];
const FIDE_FLOOR: f64 = 1400.0;

/// Sensei's Library, "Rank - worldwide comparison", with the EGF's ranks one higher since it raised
/// them in 2021. 1d is 1 and 1k is 0, and professionals are 10 everywhere.
const KGS: [i16; 9] = [-19, -14, -9, -4, 0, 1, 3, 6, 10];
const GO: [(&str, [i16; 9]); 2] = [
    ("egf", [-26, -18, -13, -6, -1, 0, 2, 6, 10]),
    ("aga", [-25, -16, -10, -4, 1, 2, 4, 7, 10]),
];
const THIRTY_KYU: f64 = -29.0;

/// How far one person may stand from a table, either way.
pub(super) const MARGIN_IN_POINTS: f64 = 115.0;
pub(super) const MARGIN_IN_RANKS: f64 = 2.0;
/// Beyond its ends, a column keeps its distance from the reference for so far.
const REACH: f64 = 1e4;

static COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| {
    let chess = CHESS.iter().map(|&(scale, speed, levels)| {
        let floor = if scale == "fide" {
            FIDE_FLOOR
        } else {
            levels[0].into()
        };
        Column::new(Unit { scale, speed }, floor, &CHESS[0].2, &levels)
    });
    let go = GO.iter().map(|&(scale, levels)| {
        Column::new(Unit { scale, speed: None }, THIRTY_KYU, &KGS, &levels)
    });
    chess.chain(go).collect()
});

impl Column {
    fn new(unit: Unit<'static>, floor: f64, reference: &[i16], levels: &[i16]) -> Column {
        let pairs = reference.iter().zip(levels);
        let knots = pairs.map(|(&x, &y)| Knot::from((x.into(), y.into())));
        let curve = Curve {
            knots: knots.collect(),
        }
        .extended(REACH, 1.0);
        Column { unit, floor, curve }
    }

    /// A scale's first column serves the speeds that it lacks.
    pub fn of(unit: Unit) -> Option<&'static Column> {
        let mut own = COLUMNS
            .iter()
            .filter(|column| column.unit.scale == unit.scale);
        let exact = own.clone().find(|column| column.unit.speed == unit.speed);
        exact.or(own.next())
    }

    pub fn reference_of(&self, level: f64) -> f64 {
        self.curve.inverse_at(level)
    }

    pub fn level_at(&self, reference: f64) -> f64 {
        self.curve.at(reference)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_column_reverses_two_players() {
        for column in &*COLUMNS {
            let rises = |[low, high]: &[Knot; 2]| low.x < high.x && low.y < high.y;
            assert!(
                column.curve.knots.array_windows().all(rises),
                "{:?}",
                column.unit
            );
        }
    }
}
