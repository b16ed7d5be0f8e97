//! The marks on a move's board: triangles on the mover's stones that its reasons speak of,
//! squares on the opponent's, and letters on the better moves.

use super::sgf::Node;
use crate::go::{Board, GoGame, Point};
use crate::record::MoveReport;

const OWN: &str = "TR";
const OPPONENTS: &str = "SQ";
const LABEL: &str = "LB";
/// A point may carry only one of these.
const SHAPES: [&str; 5] = [OWN, OPPONENTS, "CR", "MA", "SL"];

/// Leaves a person's marks as they are, and returns an entry for each that it added.
pub fn add(node: &mut Node, board: &Board, error: &MoveReport<GoGame>) -> Vec<String> {
    let size = board.size();
    let mut taken: Vec<Point> = SHAPES
        .iter()
        .flat_map(|id| node.points(id, size).unwrap_or_default())
        .collect();
    let labelled: Vec<String> = node.texts(LABEL).collect();
    taken.extend(
        size.points()
            .filter(|point| labelled.iter().any(|label| label.starts_with(&point.sgf()))),
    );

    let mut marks = Vec::new();
    for stone in error
        .details
        .stones
        .iter()
        .filter_map(|name| size.parse_point(name))
    {
        if let Some(owner) = board.at(stone) {
            marks.push((
                if owner == error.side { OWN } else { OPPONENTS },
                stone,
                stone.sgf(),
            ));
        }
    }
    for (line, letter) in error.lines.iter().zip('A'..) {
        if let Some(point) = line.moves.first().and_then(|name| size.parse_point(name)) {
            marks.push((LABEL, point, format!("{}:{letter}", point.sgf())));
        }
    }
    let mut entries = Vec::new();
    for (id, _, value) in marks
        .into_iter()
        .filter(|(_, point, _)| !taken.contains(point))
    {
        entries.push(entry(id, &value));
        node.push_raw(id, value);
    }
    entries
}

fn entry(id: &str, value: &str) -> String {
    format!("{id}{}", value.replace(':', ""))
}

pub fn remove_ours(node: &mut Node, is_listed: impl Fn(&str) -> bool) {
    for id in [OWN, OPPONENTS, LABEL] {
        let mut values = node.raw(id).to_vec();
        values.retain(|value| !is_listed(&entry(id, value)));
        if values.len() < node.raw(id).len() {
            node.remove(id);
            values
                .into_iter()
                .for_each(|value| node.push_raw(id, value));
        }
    }
}
