//! One trait for everything that a command lists, in each of the three formats.

use serde::Serialize;

use super::csv::{self, Text};
use crate::record::schema;

/// One line of a command's results. Its own `Serialize` is its JSON.
pub trait Row: Serialize + Sized {
    /// A struct whose fields are the CSV's columns. Scripts depend on them, so new ones go last.
    type Cells: Serialize + Default;

    fn cells(&self) -> impl IntoIterator<Item = Self::Cells>;

    /// The rows for a person to read.
    fn text(rows: &[Self]) -> String;
}

/// The line of a game that failed. The fields are in the order of its JSON.
#[derive(Serialize)]
pub struct FailureRow<'a> {
    pub error: &'a str,
    /// Missing when the whole source is at fault.
    pub index: Option<usize>,
    pub source: &'a str,
}

/// The form of a command's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Text => "txt",
            Format::Json => "json",
            Format::Csv => "csv",
        }
    }

    /// What stands before the first row.
    pub fn header<C: Serialize + Default>(self) -> String {
        match self {
            Format::Csv => csv::header::<C>(),
            Format::Text | Format::Json => String::new(),
        }
    }

    pub fn rows<R: Row>(self, rows: &[R]) -> String {
        match self {
            Format::Text => R::text(rows),
            Format::Json => rows.iter().map(json_line).collect(),
            Format::Csv => csv::lines(rows.iter().flat_map(R::cells)),
        }
    }

    /// The header and the rows.
    pub fn table<R: Row>(self, rows: &[R]) -> String {
        self.header::<R::Cells>() + &self.rows(rows)
    }

    /// A failure among rows that stand under `header`. Text leaves it to stderr.
    pub fn failure(self, header: &str, failure: &FailureRow) -> String {
        match self {
            Format::Text => String::new(),
            Format::Json => json_line(failure),
            Format::Csv => csv::lines([failure_cells(header, failure)]),
        }
    }
}

/// All is empty but the game's place and the error.
fn failure_cells(header: &str, failure: &FailureRow) -> Vec<Text> {
    let mut cells = Vec::new();
    for column in header.trim_end().split(',') {
        cells.push(match column {
            "source" => Text::of(failure.source),
            "index" => Text::of_optional(failure.index),
            "error" => Text::of(failure.error),
            _ => Text::default(),
        });
    }
    cells
}

/// The fields of `value` after a `schema`.
pub fn json_line<T: Serialize>(value: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        schema: u32,
        #[serde(flatten)]
        value: T,
    }
    let line = Versioned {
        schema: schema::VERSION,
        value,
    };
    serde_json::to_string(&line).expect("rows have only string keys") + "\n"
}
