//! A player's plan as the page needs it: games are places on the page, and no path is named.

use serde::Serialize;

use super::figures::tenths;
use crate::coach::{
    Band, BookUse, Branch, Comparison, Example, Frequency, HabitCount, OpeningRecord, OpeningTree,
    Plan, Priority,
};
use crate::collection::book::Authority;
use crate::record::Side;
use crate::words::{Phrase, recognise};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlanData {
    peers: Phrase,
    priorities: Vec<PriorityData>,
    note: Option<Phrase>,
    strength: Option<PriorityData>,
    habits: Vec<HabitData>,
    comparison: Option<Comparison>,
    openings: Vec<OpeningData>,
    trees: Vec<TreeData>,
    book: Option<BookData>,
    clock: ClockData,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PriorityData {
    title: Phrase,
    text: Phrase,
    drill: Phrase,
    is_shared: bool,
    examples: Vec<ExampleData>,
    games: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HabitData {
    title: Phrase,
    frequency: Frequency,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningData {
    side: Side,
    name: String,
    games: Vec<usize>,
    score: Option<f64>,
    lead: Option<f64>,
    /// For each position that went wrong more than once, the latest time first.
    repeated: Vec<Vec<ExampleData>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeData {
    side: Side,
    board: Phrase,
    games: usize,
    moves: Vec<BranchData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BranchData {
    label: String,
    games: usize,
    score: Option<f64>,
    latest: usize,
    moves: Vec<BranchData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BookData {
    is_repertoire: bool,
    text: Phrase,
    games: Vec<BookGameData>,
    /// For each place, the latest time first.
    forgotten: Vec<Vec<ExampleData>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BookGameData {
    game: usize,
    /// Of the first move that left the book.
    index: Option<usize>,
    text: Phrase,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClockData {
    by_thinking_time: Vec<BandData>,
    by_time_left: Vec<BandData>,
    rushing: Option<Phrase>,
    rushed: Vec<ExampleData>,
    losses: Option<Phrase>,
    lost: Vec<ExampleData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BandData {
    label: Phrase,
    moves: usize,
    errors: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExampleData {
    game: usize,
    index: usize,
    label: Phrase,
    opponent: Option<String>,
    best: Option<String>,
    remark: Phrase,
    is_punished: bool,
    /// The seconds left, where time is its point.
    clock: Option<f64>,
}

impl From<&Plan> for PlanData {
    fn from(plan: &Plan) -> PlanData {
        let clock = &plan.clock;
        PlanData {
            peers: plan.peers_text.clone(),
            priorities: plan.priorities.iter().map(priority).collect(),
            note: plan.priorities_note.clone(),
            strength: plan.strength.as_ref().map(priority),
            habits: plan.habits.iter().map(habit).collect(),
            comparison: plan.comparison.clone(),
            openings: plan.openings.iter().map(opening).collect(),
            trees: plan.opening_trees.iter().map(tree).collect(),
            book: plan.repertoire.as_ref().map(book),
            clock: ClockData {
                by_thinking_time: bands(&clock.by_thinking_time),
                by_time_left: bands(&clock.by_time_left),
                rushing: clock.describe_rushing(),
                rushed: examples(&clock.rushed_examples),
                losses: clock.describe_losses(),
                lost: examples(&clock.time_loss_examples),
            },
        }
    }
}

fn priority(priority: &Priority) -> PriorityData {
    PriorityData {
        title: priority.title.clone(),
        text: priority.text.clone(),
        drill: priority.drill.clone(),
        is_shared: !priority.shared_with.is_empty(),
        examples: examples(&priority.examples),
        games: priority.games.iter().map(|game| game.place).collect(),
    }
}

fn habit(habit: &HabitCount) -> HabitData {
    HabitData {
        title: habit.title.clone(),
        frequency: habit.frequency,
    }
}

fn opening(opening: &OpeningRecord) -> OpeningData {
    let repeated = opening.repeated_errors.iter();
    OpeningData {
        side: opening.side,
        name: opening.name.clone(),
        games: opening.places.clone(),
        score: opening.score,
        lead: opening.value_at_move_10.map(tenths),
        repeated: repeated.map(|error| examples(&error.examples)).collect(),
    }
}

fn tree(tree: &OpeningTree) -> TreeData {
    TreeData {
        side: tree.side,
        board: recognise(&tree.board, &["tree-handicap"]),
        games: tree.games,
        moves: tree.moves.iter().map(branch).collect(),
    }
}

fn branch(own: &Branch) -> BranchData {
    BranchData {
        label: own.label.clone(),
        games: own.games,
        score: own.score,
        latest: own.latest,
        moves: own.moves.iter().map(branch).collect(),
    }
}

fn book(book: &BookUse) -> BookData {
    let games = book.games.iter().map(|own| BookGameData {
        game: own.game.place,
        index: own.departures.first().map(|first| first.move_index),
        text: own.text.clone(),
    });
    BookData {
        is_repertoire: book.source == Authority::Repertoire,
        text: book.text.clone(),
        games: games.collect(),
        forgotten: book
            .forgotten
            .iter()
            .map(|place| examples(&place.examples))
            .collect(),
    }
}

fn bands(bands: &[Band]) -> Vec<BandData> {
    let data = |band: &Band| BandData {
        label: band.label(),
        moves: band.moves,
        errors: band.errors,
    };
    bands.iter().map(data).collect()
}

fn examples(examples: &[Example]) -> Vec<ExampleData> {
    let data = |example: &Example| ExampleData {
        game: example.game.place,
        index: example.move_index,
        label: example.label.clone(),
        opponent: example.game.opponent.clone(),
        best: example.best.clone(),
        remark: example.remark(),
        is_punished: example.is_punished,
        clock: example.clock.filter(|_| example.time_fault.is_some()),
    };
    examples.iter().map(data).collect()
}
