//! `gsa rate --by rank`: a row for each stated level.

use serde::Serialize;

use crate::collection::by_level::{LevelRow, Spread};
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::output::table::{figure, table};
use crate::record::Kind;

#[derive(Default, Serialize)]
pub struct LevelCells {
    game: Option<Kind>,
    rank: Text,
    count: usize,
    gss_mean: Number,
    gss_min: Number,
    gss_max: Number,
    gss_sd: Number,
    accuracy_mean: Number,
    accuracy_min: Number,
    accuracy_max: Number,
    accuracy_sd: Number,
}

impl Row for LevelRow {
    type Cells = LevelCells;

    fn cells(&self) -> impl IntoIterator<Item = LevelCells> {
        let [gss_mean, gss_min, gss_max, gss_sd] = columns(self.gss).map(Number);
        let [accuracy_mean, accuracy_min, accuracy_max, accuracy_sd] =
            columns(self.accuracy).map(Number);
        [LevelCells {
            game: Some(self.game),
            rank: Text::of(&self.rank),
            count: self.count,
            gss_mean,
            gss_min,
            gss_max,
            gss_sd,
            accuracy_mean,
            accuracy_min,
            accuracy_max,
            accuracy_sd,
        }]
    }

    fn text(levels: &[Self]) -> String {
        let mut rows = Vec::new();
        for level in levels {
            let mut row = vec![level.rank.clone(), level.count.to_string()];
            row.extend(columns(level.gss).map(|value| figure(value, 0)));
            row.extend(columns(level.accuracy).map(|value| figure(value, 1)));
            rows.push(row);
        }
        let header = [
            "Rank",
            "Count",
            "GSS mean",
            "min",
            "max",
            "sd",
            "Accuracy mean",
            "min",
            "max",
            "sd",
        ];
        table(&header, 1, rows)
    }
}

fn columns(spread: Option<Spread>) -> [Option<f64>; 4] {
    match spread {
        Some(Spread {
            mean, min, max, sd, ..
        }) => [mean, min, max, sd].map(Some),
        None => [None; 4],
    }
}
