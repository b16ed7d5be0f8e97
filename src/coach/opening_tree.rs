//! The moves with which a player's games begin, as a tree with their scores.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::performance::Performance;
use crate::math::mean;
use crate::record::Side;

/// The games of one colour from one start.
#[derive(Clone, Debug, Serialize)]
pub struct OpeningTree {
    pub side: Side,
    pub board: String,
    pub games: usize,
    pub moves: Vec<Branch>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Branch {
    /// With its number.
    #[serde(rename = "move")]
    pub label: String,
    pub games: usize,
    /// The player's, from 0 to 1.
    pub score: Option<f64>,
    /// The commonest first. A line that only one game took ends here.
    pub moves: Vec<Branch>,
    /// The latest game's place among those that were read.
    #[serde(skip)]
    pub latest: usize,
}

pub(super) fn trees(games: &[Performance]) -> Vec<OpeningTree> {
    let mut groups: IndexMap<(Side, &str), Vec<&Performance>> = IndexMap::new();
    for game in games {
        if let Some(line) = &game.setting.opening_line {
            groups
                .entry((game.side, &line.board))
                .or_default()
                .push(game);
        }
    }
    let tree = |((side, board), own): ((Side, &str), Vec<&Performance>)| OpeningTree {
        side,
        board: board.into(),
        games: own.len(),
        moves: branches(&own, 0),
    };
    let mut trees = Vec::from_iter(groups.into_iter().map(tree));
    trees.sort_by_key(|tree| Reverse(tree.games));
    trees
}

fn branches(games: &[&Performance], depth: usize) -> Vec<Branch> {
    let mut groups: IndexMap<&str, Vec<&Performance>> = IndexMap::new();
    for game in games {
        let line = game.setting.opening_line.as_ref();
        if let Some(label) = line.and_then(|line| line.labels.get(depth)) {
            groups.entry(label).or_default().push(game);
        }
    }
    let branch = |(label, own): (&str, Vec<&Performance>)| Branch {
        label: label.into(),
        games: own.len(),
        score: mean(own.iter().filter_map(|game| game.score)),
        moves: if own.len() > 1 {
            branches(&own, depth + 1)
        } else {
            Vec::new()
        },
        latest: own[own.len() - 1].place,
    };
    let mut all = Vec::from_iter(groups.into_iter().map(branch));
    all.sort_by_key(|branch| Reverse(branch.games));
    all
}
