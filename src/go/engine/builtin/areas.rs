//! Whose each point is if the game were counted now, with stones dead only where Benson's
//! algorithm proves it: <https://senseis.xmp.net/?BensonsAlgorithm>.

use crate::go::{Board, Point, Size};
use crate::record::Side;

/// In the order of `Size::index`.
pub type Owners = Vec<Option<Side>>;

/// The connected parts of some of a board's points.
struct Parts {
    members: Vec<Vec<Point>>,
    /// By `Size::index`.
    part_of: Vec<Option<usize>>,
}

impl Parts {
    fn of(size: Size, belongs: impl Fn(Point) -> bool) -> Parts {
        let mut members: Vec<Vec<Point>> = Vec::new();
        let mut part_of = vec![None; size.area()];
        for start in size.points() {
            let mut part = Vec::new();
            let mut open = vec![start];
            while let Some(point) = open.pop() {
                if part_of[size.index(point)].is_none() && belongs(point) {
                    part_of[size.index(point)] = Some(members.len());
                    part.push(point);
                    open.extend(size.neighbours(point));
                }
            }
            if !part.is_empty() {
                members.push(part);
            }
        }
        Parts { members, part_of }
    }
}

/// A part of the board without one side's stones.
struct Region {
    points: Vec<Point>,
    /// The side's chains around it.
    borders: Vec<usize>,
    /// Those of them that touch all its points that the opponent could fill.
    vital_for: Vec<usize>,
    /// How many of its points touch none of the side's stones.
    inner_points: usize,
    has_stones: bool,
}

impl Region {
    fn new(points: Vec<Point>, board: &Board, chains: &Parts, allows_suicide: bool) -> Region {
        let size = board.size();
        let touched = |point| {
            let around = size.neighbours(point);
            around.filter_map(|other| chains.part_of[size.index(other)])
        };
        let mut borders = Vec::from_iter(points.iter().copied().flat_map(touched));
        borders.sort_unstable();
        borders.dedup();
        let mut vital_for = borders.clone();
        let mut inner_points = 0;
        for &point in &points {
            if allows_suicide || board.at(point).is_none() {
                vital_for.retain(|&chain| touched(point).any(|own| own == chain));
            }
            inner_points += usize::from(touched(point).next().is_none());
        }
        Region {
            has_stones: points.iter().any(|&point| board.at(point).is_some()),
            points,
            borders,
            vital_for,
            inner_points,
        }
    }

    fn is_enclosed(&self, is_alive: &[bool]) -> bool {
        self.borders.iter().all(|&chain| is_alive[chain])
    }
}

/// Stones, empty regions that one side surrounds, and the dead stones in pass-alive territory.
pub fn area(board: &Board, allows_suicide: bool) -> Owners {
    let size = board.size();
    let mut owners = vec![None; size.area()];
    for side in Side::BOTH {
        mark_area_of(side, board, allows_suicide, &mut owners);
    }
    for (side, point) in board.stones() {
        owners[size.index(point)].get_or_insert(side);
    }
    owners
}

fn mark_area_of(side: Side, board: &Board, allows_suicide: bool, owners: &mut Owners) {
    let size = board.size();
    let chains = Parts::of(size, |point| board.at(point) == Some(side));
    if chains.members.is_empty() {
        return;
    }
    let others = Parts::of(size, |point| board.at(point) != Some(side));
    let region = |points| Region::new(points, board, &chains, allows_suicide);
    let regions = Vec::from_iter(others.members.into_iter().map(region));
    let is_alive = pass_alive(chains.members.len(), &regions);
    for region in &regions {
        let is_safe =
            region.is_enclosed(&is_alive) && (region.inner_points <= 1 || !region.has_stones);
        for &point in &region.points {
            let owner = &mut owners[size.index(point)];
            if is_safe || !region.has_stones && owner.is_none() {
                *owner = Some(side);
            }
        }
    }
}

/// For each chain, whether it lives however often its owner passes.
fn pass_alive(chains: usize, regions: &[Region]) -> Vec<bool> {
    let mut is_alive = vec![true; chains];
    loop {
        let mut eyes = vec![0; chains];
        for region in regions
            .iter()
            .filter(|region| region.is_enclosed(&is_alive))
        {
            for &chain in &region.vital_for {
                eyes[chain] += 1;
            }
        }
        let survivors = Vec::from_iter(eyes.into_iter().map(|eyes| eyes >= 2));
        if survivors == is_alive {
            return is_alive;
        }
        is_alive = survivors;
    }
}

/// For rules that tax each group: `area` without the empty points of groups that may be in seki,
/// since they touch a neutral point or are in atari.
pub fn area_outside_seki(board: &Board, allows_suicide: bool) -> Owners {
    let size = board.size();
    let whole = area(board, allows_suicide);
    let is_neutral = |point| whole[size.index(point)].is_none();
    let mut owners = whole.clone();
    for side in Side::BOTH {
        let is_unsettled = |&point: &Point| {
            board.at(point) == Some(side) && board.is_in_atari(point)
                || size.neighbours(point).any(is_neutral)
        };
        let groups = Parts::of(size, |point| whole[size.index(point)] == Some(side)).members;
        for group in groups.iter().filter(|group| group.iter().any(is_unsettled)) {
            for &point in group.iter().filter(|&&point| board.at(point) != Some(side)) {
                owners[size.index(point)] = None;
            }
        }
    }
    owners
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::engine::builtin::state::tests::board;

    fn shown(owners: Owners) -> String {
        let letter = |owner: Option<Side>| owner.map_or('.', |side| side.pick('x', 'o'));
        owners.into_iter().map(letter).collect()
    }

    #[test]
    fn a_stone_is_dead_only_in_a_group_with_two_eyes() {
        assert_eq!(
            shown(area(&board("o.x.xo. xxxxxo."), false)),
            "xxxxxooxxxxxoo"
        );
        assert_eq!(
            shown(area(&board("o.xxxo. xxxxxo."), false)),
            "o.xxxooxxxxxoo"
        );
    }
}
