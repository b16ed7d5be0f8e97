//! The count of a recorded game, as `gsa score` gives it.

use serde::Serialize;

use super::count::{self, Count};
use super::katago::{Position, check_analysable};
use super::picture::GoScene;
use super::{Analyst, Board, GoGame};
use crate::game::{Problem, Turn};
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::record::{BySide, Origin, Warning, WarningCode};
use crate::text::{counted, one_line};

/// What finds the dead stones.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Engine,
    Board,
}

/// A game's final board, counted.
pub struct Counted<'a> {
    game: &'a GoGame,
    board: Board,
    count: Count,
    method: Method,
}

impl<'a> Counted<'a> {
    pub async fn of(
        game: &'a GoGame,
        method: Method,
        analyst: &Analyst,
        turn: Turn<'_>,
    ) -> Result<Counted<'a>, Problem> {
        let board = game.final_board();
        let ownership = match method {
            Method::Board => count::guess_ownership(&board),
            Method::Engine => {
                check_analysable(game)?;
                let komi = game.terms().komi_with_compensation();
                let position = Position::new(&board, game.next_mover(), game.rules, komi);
                analyst
                    .with_katago(async |katago| {
                        katago
                            .table(game.size, turn.number)
                            .await
                            .ownership(position)
                            .await
                    })
                    .await?
            }
        };
        let count = count::count(&board, game.terms(), Some(&ownership));
        Ok(Counted {
            game,
            board,
            count,
            method,
        })
    }

    pub fn score(&self, origin: Origin) -> Score {
        let Counted { game, count, .. } = self;
        let mut warnings = game.header.warnings.clone();
        if count.looks_unfinished(&self.board) {
            warnings.push(WarningCode::GameUnfinished.with(format!(
                "the game looks unfinished: {} belong to neither side, and were not counted",
                counted(count.neutral, "point")
            )));
        }
        Score {
            origin,
            lead: count.lead,
            result: count.result(),
            dead: count
                .dead
                .iter()
                .map(|&point| game.size.name(Some(point)))
                .collect(),
            rules: game.rules.name(),
            komi: game.komi,
            territory: count.territory.each_ref().map(Vec::len),
            prisoners: count.prisoners,
            method: self.method,
            warnings,
        }
    }

    pub fn svg(&self) -> String {
        let Counted {
            game, board, count, ..
        } = self;
        let caption = format!(
            "{}, komi {}, {} rules",
            count.result(),
            game.komi,
            game.rules.name()
        );
        GoScene {
            board,
            last: None,
            better: None,
            count: Some(count),
            caption,
        }
        .svg()
    }
}

/// One line of `gsa score`.
#[derive(Serialize)]
pub struct Score {
    #[serde(flatten)]
    origin: Origin,
    /// Black's, after komi.
    lead: f64,
    result: String,
    dead: Vec<String>,
    rules: &'static str,
    komi: f64,
    territory: BySide<usize>,
    prisoners: BySide<u32>,
    method: Method,
    pub warnings: Vec<Warning>,
}

#[derive(Default, Serialize)]
pub struct ScoreCells {
    source: Text,
    index: usize,
    lead: Number,
    result: Text,
    rules: Text,
    komi: Number,
    dead: Text,
    error: Text,
}

impl Row for Score {
    type Cells = ScoreCells;

    fn cells(&self) -> impl IntoIterator<Item = ScoreCells> {
        [ScoreCells {
            source: Text::of(&self.origin.source),
            index: self.origin.index,
            lead: Number::of(self.lead),
            result: Text::of(&self.result),
            rules: Text::of(self.rules),
            komi: Number::of(self.komi),
            dead: Text::of(self.dead.join(" ")),
            error: Text::default(),
        }]
    }

    fn text(scores: &[Self]) -> String {
        scores.iter().map(paragraph).collect()
    }
}

fn paragraph(score: &Score) -> String {
    let Score {
        result,
        territory,
        prisoners,
        rules,
        komi,
        ..
    } = score;
    let dead = if score.dead.is_empty() {
        "none".into()
    } else {
        score.dead.join(" ")
    };
    format!(
        "{}: {result}\n  Territory: Black {}, White {}. Prisoners: Black {}, White {}. \
         Komi {komi}, {rules} rules.\n  Dead: {dead}\n",
        one_line(&score.origin.to_string()),
        territory.black,
        territory.white,
        prisoners.black,
        prisoners.white,
    )
}
