//! Counting a finished game: dead stones, seki, prisoners, komi and handicap.

use super::board::Marks;
use super::{Board, Point, Rules, playout};
use crate::math::mean;
use crate::record::{BySide, Side};

/// A chain whose mean ownership is this far against it is dead.
const DEAD: f64 = 0.3;
/// What is owned less surely than this is still open, or shared in seki.
const SETTLED: f64 = 0.6;
const PLAYOUTS: u64 = 64;

#[derive(Clone, Debug)]
pub struct Count {
    /// Black's, after komi.
    pub lead: f64,
    pub dead: Vec<Point>,
    /// The empty points and dead stones that each side surrounds.
    pub territory: BySide<Vec<Point>>,
    /// The stones that each side has taken, dead ones included.
    pub prisoners: BySide<u32>,
    /// Empty points that belong to neither side.
    pub neutral: usize,
}

impl Count {
    /// Nobody in a tie.
    pub fn winner(&self) -> Option<Side> {
        (self.lead != 0.0).then_some(if self.lead > 0.0 {
            Side::Black
        } else {
            Side::White
        })
    }

    /// "W+3.5", or "0" for a tie.
    pub fn result(&self) -> String {
        match self.winner() {
            Some(winner) => format!("{}+{}", winner.letter(), self.lead.abs()),
            None => "0".into(),
        }
    }

    /// Dame are few and lie one by one, so many neutral points mean open borders.
    pub fn looks_unfinished(&self, board: &Board) -> bool {
        self.neutral > board.size().area() / 9
    }
}

/// Each chain, or each empty region, once.
fn groups(board: &Board) -> impl Iterator<Item = Vec<Point>> {
    let mut seen = Marks::default();
    board.size().points().filter_map(move |point| {
        let group = seen.insert(point).then(|| board.chain(point).to_vec())?;
        for &member in &group {
            seen.insert(member);
        }
        Some(group)
    })
}

/// Who owns each point at the end of random games, from 1 for Black to -1 for White.
pub fn guess_ownership(board: &Board) -> Vec<f64> {
    let mut sums = vec![0.0; board.size().area()];
    for seed in 0..PLAYOUTS {
        let end = playout::finish(
            board.clone(),
            Side::BOTH[seed as usize % 2],
            &mut fastrand::Rng::with_seed(seed),
        );
        for (sum, point) in sums.iter_mut().zip(board.size().points()) {
            let owner = end.at(point).or_else(|| {
                board
                    .size()
                    .neighbours(point)
                    .find_map(|other| end.at(other))
            });
            *sum += owner.map_or(0.0, |owner| owner.pick(1.0, -1.0)) / PLAYOUTS as f64;
        }
    }
    sums
}

/// The settings that a count needs.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rules: Rules,
    pub komi: f64,
    pub handicap: u32,
}

/// Counts `board`. Without `ownership`, every stone on it is alive.
pub fn count(
    board: &Board,
    Terms {
        rules,
        komi,
        handicap,
    }: Terms,
    ownership: Option<&[f64]>,
) -> Count {
    let size = board.size();
    let owned_by = |side: Side, points: &[Point]| {
        ownership.and_then(|owners| {
            mean(
                points
                    .iter()
                    .map(|&point| side.pick(1.0, -1.0) * owners[size.index(point)]),
            )
        })
    };
    let is_dead = |group: &Vec<Point>| {
        board
            .at(group[0])
            .and_then(|side| owned_by(side, group))
            .is_some_and(|own| own <= -DEAD)
    };
    let dead: Vec<Point> = groups(board).filter(is_dead).flatten().collect();

    let (mut cleared, mut prisoners) = (board.clone(), BySide::from_fn(|side| board.lost[!side]));
    for &point in &dead {
        board
            .at(point)
            .into_iter()
            .for_each(|owner| prisoners[!owner] += 1);
        cleared.set(point, None);
    }

    let (mut territory, mut neutral) = (BySide::<Vec<Point>>::default(), 0);
    for region in groups(&cleared).filter(|group| cleared.at(group[0]).is_none()) {
        let borders = |side| {
            region
                .iter()
                .flat_map(|&point| size.neighbours(point))
                .any(|point| cleared.at(point) == Some(side))
        };
        match Side::BOTH.map(borders) {
            [true, false] => territory.black.extend(region),
            [false, true] => territory.white.extend(region),
            _ => neutral += region.len(),
        }
    }
    if rules.counts_territory() && ownership.is_some() {
        for side in Side::BOTH {
            let is_sure =
                |points: &[Point]| owned_by(side, points).is_some_and(|own| own >= SETTLED);
            let in_seki = seki_eyes(&cleared, side, &territory[side], is_sure);
            territory[side].retain(|point| !in_seki.contains(point));
            fill_forced_connections(cleared.clone(), side, &mut territory[side], &dead);
        }
    }

    let points = |side: Side| {
        let stones = cleared.stones().filter(|&(owner, _)| owner == side).count() as f64;
        let tax = if matches!(rules, Rules::StoneScoring | Rules::AncientTerritory) {
            2.0 * living_groups(&cleared, side, &territory[side]).len() as f64
        } else {
            0.0
        };
        territory[side].len() as f64 - tax
            + if rules.counts_territory() {
                prisoners[side].into()
            } else {
                stones
            }
    };
    let lead =
        points(Side::Black) - points(Side::White) - komi - rules.handicap_compensation(handicap);
    Count {
        lead,
        dead,
        territory,
        prisoners,
        neutral,
    }
}

/// The stones of `side` joined through their own territory, each group with that territory.
fn living_groups(board: &Board, side: Side, territory: &[Point]) -> Vec<Vec<Point>> {
    let mut filled = board.clone();
    territory
        .iter()
        .for_each(|&point| filled.set(point, Some(side)));
    groups(&filled)
        .filter(|group| filled.at(group[0]) == Some(side))
        .collect()
}

/// Under territory rules the eyes of a group in seki are no points. Such a group lives although
/// it has just one small eye, or the engine sees that its eyes are worth nothing.
fn seki_eyes(
    board: &Board,
    side: Side,
    territory: &[Point],
    is_sure: impl Fn(&[Point]) -> bool,
) -> Vec<Point> {
    let eyes_in_seki = |group: Vec<Point>| {
        let eyes: Vec<Point> = group
            .into_iter()
            .filter(|&point| board.at(point).is_none())
            .collect();
        (eyes.len() <= 6 && !is_sure(&eyes)).then_some(eyes)
    };
    living_groups(board, side, territory)
        .into_iter()
        .filter_map(eyes_in_seki)
        .flatten()
        .collect()
}

/// Once the neutral points are filled, a chain whose only other liberty is a point of its own
/// territory is in atari and must connect there, so that point is none.
fn fill_forced_connections(
    mut board: Board,
    side: Side,
    territory: &mut Vec<Point>,
    dead: &[Point],
) {
    let forced = |board: &Board, territory: &[Point]| {
        groups(board)
            .filter(|chain| board.at(chain[0]) == Some(side))
            .find_map(|chain| {
                let neighbours = || {
                    chain
                        .iter()
                        .flat_map(|&stone| board.size().neighbours(stone))
                };
                let mut own = neighbours().filter(|point| territory.contains(point));
                let last = own
                    .next()
                    .filter(|&first| own.all(|other| other == first))?;
                (neighbours().any(|point| board.at(point) == Some(!side)) && !dead.contains(&last))
                    .then_some(last)
            })
    };
    while let Some(point) = forced(&board, territory) {
        territory.retain(|&other| other != point);
        board.set(point, Some(side));
    }
}
