//! Counting a finished game: dead stones, seki, prisoners, komi and handicap.
//!
//! Under territory rules, eyes in seki are no points, nor is a point that must be filled once the
//! neutral points are. Under area rules White gets a point for each handicap stone (Chinese, Ing),
//! or one less (AGA).

use super::board::Marks;
use super::playout;
use crate::go::{Board, Point, Rules, Size};
use crate::math::mean;
use crate::record::{BySide, Side};

/// A chain whose mean ownership is this far against it is dead.
const DEAD: f64 = 0.3;
/// What is owned less surely than this is still open, or shared in seki.
const SETTLED: f64 = 0.6;
const PLAYOUTS: u64 = 64;
/// A game looks unfinished when more than one point in so many is neutral.
const POINTS_FOR_ONE_DAME: usize = 9;
/// More eye space than this lives by itself.
const LARGEST_SEKI_EYES: usize = 6;
/// What each group pays for its eyes, under the rules that tax groups.
const GROUP_TAX: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Count {
    /// Black's, after komi.
    pub lead: f64,
    /// Before komi.
    pub points: BySide<f64>,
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
        if self.lead == 0.0 {
            None
        } else if self.lead > 0.0 {
            Some(Side::Black)
        } else {
            Some(Side::White)
        }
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
        self.neutral > board.size().area() / POINTS_FOR_ONE_DAME
    }
}

/// A chain, or an empty region.
struct Group {
    owner: Option<Side>,
    points: Vec<Point>,
}

/// Each group once.
fn groups(board: &Board) -> impl Iterator<Item = Group> {
    let mut seen = Marks::default();
    board.size().points().filter_map(move |first| {
        if !seen.insert(first) {
            return None;
        }
        let points = board.chain(first).to_vec();
        seen.extend(points.iter().copied());
        let owner = board.at(first);
        Some(Group { owner, points })
    })
}

/// Who owns each point at the end of random games, from 1 for Black to -1 for White.
pub fn guess_ownership(board: &Board) -> Vec<f64> {
    let mut ownership = vec![0.0; board.size().area()];
    for seed in 0..PLAYOUTS {
        let first_mover = Side::BOTH[seed as usize % 2];
        let mut rng = fastrand::Rng::with_seed(seed);
        let end = playout::finish(board.clone(), first_mover, &mut rng);
        for (share, point) in ownership.iter_mut().zip(board.size().points()) {
            if let Some(owner) = owner_at_end(&end, point) {
                *share += owner.pick(1.0, -1.0) / PLAYOUTS as f64;
            }
        }
    }
    ownership
}

/// A playout leaves only eyes empty, so any neighbour tells whose they are.
fn owner_at_end(end: &Board, point: Point) -> Option<Side> {
    let mut neighbours = end.size().neighbours(point);
    end.at(point)
        .or_else(|| neighbours.find_map(|other| end.at(other)))
}

/// The settings that a count needs.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rules: Rules,
    pub komi: f64,
    pub handicap: u32,
}

impl Terms {
    /// Those of a new game against the computer.
    pub fn for_play(handicap: u32) -> Terms {
        Terms {
            rules: Rules::Chinese,
            komi: if handicap > 0 { 0.5 } else { 7.0 },
            handicap,
        }
    }

    /// The komi, and what White gets for the handicap stones.
    pub fn komi_with_compensation(self) -> f64 {
        self.komi + self.rules.handicap_compensation(self.handicap)
    }
}

/// Counts `board`. Without `ownership`, every stone on it is alive.
pub fn count(board: &Board, terms: Terms, ownership: Option<&[f64]>) -> Count {
    let mut count = Count {
        lead: 0.0,
        points: BySide::default(),
        dead: ownership.map_or_else(Vec::new, |ownership| dead_stones(board, ownership)),
        territory: BySide::default(),
        prisoners: BySide::from_fn(|side| board.lost[!side]),
        neutral: 0,
    };
    let mut cleared = board.clone();
    for &point in &count.dead {
        if let Some(owner) = board.at(point) {
            count.prisoners[!owner] += 1;
        }
        cleared.set(point, None);
    }

    for region in groups(&cleared).filter(|group| group.owner.is_none()) {
        match surrounder(&cleared, &region.points) {
            Some(side) => count.territory[side].extend(region.points),
            None => count.neutral += region.points.len(),
        }
    }
    if terms.rules.counts_territory()
        && let Some(ownership) = ownership
    {
        for side in Side::BOTH {
            let territory = &mut count.territory[side];
            let in_seki = seki_eyes(&cleared, side, territory, ownership);
            territory.retain(|point| !in_seki.contains(point));
            fill_forced_connections(cleared.clone(), side, territory, &count.dead);
        }
    }

    let points = BySide::from_fn(|side| points_of(side, &count, &cleared, terms.rules));
    let compensation = terms.rules.handicap_compensation(terms.handicap);
    count.points = points;
    count.lead = points.black - points.white - terms.komi - compensation;
    count
}

/// A side's points before komi. `cleared` is the board without its dead stones.
fn points_of(side: Side, count: &Count, cleared: &Board, rules: Rules) -> f64 {
    let territory = &count.territory[side];
    let mut points = territory.len() as f64;
    if rules.taxes_groups() {
        points -= GROUP_TAX * living_groups(cleared, side, territory).len() as f64;
    }
    if rules.counts_territory() {
        points + f64::from(count.prisoners[side])
    } else {
        points + cleared.stones().filter(|&(owner, _)| owner == side).count() as f64
    }
}

/// How surely `side` owns `points`, from 1 to -1.
fn mean_ownership(side: Side, points: &[Point], size: Size, ownership: &[f64]) -> Option<f64> {
    let sign = side.pick(1.0, -1.0);
    mean(
        points
            .iter()
            .map(|&point| sign * ownership[size.index(point)]),
    )
}

fn dead_stones(board: &Board, ownership: &[f64]) -> Vec<Point> {
    let mut dead = Vec::new();
    for group in groups(board) {
        if let Some(side) = group.owner
            && let Some(owned) = mean_ownership(side, &group.points, board.size(), ownership)
            && owned <= -DEAD
        {
            dead.extend(group.points);
        }
    }
    dead
}

/// The stones that are neither surely alive nor surely dead.
pub fn unsettled_stones(board: &Board, ownership: &[f64]) -> Vec<Point> {
    let mut unsettled = Vec::new();
    for group in groups(board) {
        if let Some(side) = group.owner
            && let Some(owned) = mean_ownership(side, &group.points, board.size(), ownership)
            && owned.abs() < SETTLED
        {
            unsettled.extend(group.points);
        }
    }
    unsettled
}

fn borders(board: &Board, points: &[Point], side: Side) -> bool {
    points.iter().any(|&point| board.touches(point, side))
}

/// The side that alone borders an empty region.
fn surrounder(board: &Board, region: &[Point]) -> Option<Side> {
    let black = borders(board, region, Side::Black);
    let white = borders(board, region, Side::White);
    match (black, white) {
        (true, false) => Some(Side::Black),
        (false, true) => Some(Side::White),
        _ => None,
    }
}

/// The stones of `side` joined through their own territory, each group with that territory.
fn living_groups(board: &Board, side: Side, territory: &[Point]) -> Vec<Group> {
    let mut filled = board.clone();
    for &point in territory {
        filled.set(point, Some(side));
    }
    groups(&filled)
        .filter(|group| group.owner == Some(side))
        .collect()
}

/// Under territory rules the eyes of a group in seki are no points. Such a group lives although
/// it has just one small eye, or the engine sees that its eyes are worth nothing.
fn seki_eyes(board: &Board, side: Side, territory: &[Point], ownership: &[f64]) -> Vec<Point> {
    let mut in_seki = Vec::new();
    for group in living_groups(board, side, territory) {
        let mut eyes = group.points;
        eyes.retain(|&point| board.at(point).is_none());
        let owned = mean_ownership(side, &eyes, board.size(), ownership);
        let is_settled = owned.is_some_and(|owned| owned >= SETTLED);
        if eyes.len() <= LARGEST_SEKI_EYES && !is_settled {
            in_seki.extend(eyes);
        }
    }
    in_seki
}

/// Once the neutral points are filled, a chain whose only other liberty is a point of its own
/// territory is in atari and must connect there, so that point is none.
fn fill_forced_connections(
    mut board: Board,
    side: Side,
    territory: &mut Vec<Point>,
    dead: &[Point],
) {
    while let Some(point) = forced_connection(&board, side, territory, dead) {
        territory.retain(|&other| other != point);
        board.set(point, Some(side));
    }
}

fn forced_connection(
    board: &Board,
    side: Side,
    territory: &[Point],
    dead: &[Point],
) -> Option<Point> {
    for chain in groups(board).filter(|group| group.owner == Some(side)) {
        if let Some(point) = only_liberty_in(territory, &chain.points, board.size())
            && borders(board, &chain.points, !side)
            && !dead.contains(&point)
        {
            return Some(point);
        }
    }
    None
}

/// The point of `territory` that `chain` touches, if there is just one.
fn only_liberty_in(territory: &[Point], chain: &[Point], size: Size) -> Option<Point> {
    let neighbours = chain.iter().flat_map(|&stone| size.neighbours(stone));
    let mut liberties = neighbours.filter(|point| territory.contains(point));
    let first = liberties.next()?;
    liberties.all(|other| other == first).then_some(first)
}
