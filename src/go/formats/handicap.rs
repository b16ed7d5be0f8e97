//! The handicap of a record, whether it comes as setup, as moves or as a bare number.

use super::moves::{MainLine, Move};
use super::sgf::Tree;
use crate::go::{Board, Point};
use crate::record::{Side, Warning, WarningCode};

/// A handicap of one is only a game without komi.
const LEAST_STONES: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub stones: u32,
    /// How many of the first moves only place them.
    pub placements: usize,
}

impl Handicap {
    const NONE: Handicap = Handicap::set_up(0);

    const fn set_up(stones: u32) -> Handicap {
        Handicap {
            stones,
            placements: 0,
        }
    }
}

/// The number that the record gives, or 0.
pub fn stated(tree: &Tree) -> u32 {
    ["HA", "HD"]
        .into_iter()
        .find_map(|id| tree.info(id)?.parse().ok())
        .unwrap_or(0)
}

/// Stones that are stated and missing are added to the tree and to the start of `line`.
pub fn settle(tree: &mut Tree, line: &mut MainLine, warnings: &mut Vec<Warning>) -> Handicap {
    if line.start.stones().any(|(side, _)| side == Side::White) {
        return Handicap::NONE;
    }
    let stated = stated(tree);
    let white_is_first = line
        .moves
        .first()
        .is_none_or(|first| first.side == Side::White);

    let set_up = line.start.stones().count() as u32;
    if set_up >= LEAST_STONES && (white_is_first || stated >= LEAST_STONES) {
        if stated != set_up {
            warn(
                warnings,
                format!("took the {set_up} black setup stones as the handicap"),
            );
        }
        return Handicap::set_up(set_up);
    }
    if set_up > 0 {
        return Handicap::NONE;
    }

    let placements = line
        .moves
        .iter()
        .take_while(|step| could_be_placement(step))
        .count();
    let stones = placements as u32;
    if stones >= LEAST_STONES {
        warn(
            warnings,
            format!("took Black's first {stones} moves as handicap stones"),
        );
        return Handicap { stones, placements };
    }

    if stated < LEAST_STONES {
        return Handicap::NONE;
    }
    let missing = format!("HA[{stated}] comes without its stones");
    if white_is_first && let Some(points) = line.start.size().handicap_points(stated) {
        warn(
            warnings,
            format!("{missing}; placed them on the usual points"),
        );
        add_stones(tree, &mut line.start, &points);
        return Handicap::set_up(stated);
    }
    warn(
        warnings,
        format!("{missing}, and they cannot be placed; analysed the moves as they stand"),
    );
    Handicap::NONE
}

fn could_be_placement(step: &Move) -> bool {
    step.side == Side::Black && step.point.is_some() && step.edits.is_empty()
}

fn add_stones(tree: &mut Tree, start: &mut Board, points: &[Point]) {
    for &point in points {
        start.set(point, Some(Side::Black));
    }
    tree.root_mut()
        .set_all("AB", points.iter().map(|point| point.sgf()));
}

fn warn(warnings: &mut Vec<Warning>, message: String) {
    warnings.push(WarningCode::HandicapAssumed.with(message));
}
