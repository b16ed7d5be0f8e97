//! The count of a recorded game, as `gsa score` gives it.

use serde::Serialize;

use super::final_ownership::FinalOwnership;
use crate::game::{Problem, Turn};
use crate::go::drawing::picture::GoScene;
use crate::go::engine::katago::KataGo;
use crate::go::rules::count::{self, Count};
use crate::go::{Analyst, Board, GoGame, Point};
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
    in_doubt: Vec<Point>,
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
        let FinalOwnership { owners, in_doubt } = match method {
            Method::Board => FinalOwnership {
                owners: count::guess_ownership(&board),
                in_doubt: Vec::new(),
            },
            Method::Engine => {
                analyst.check(game).await?;
                let ask = async |katago: &KataGo| {
                    let lease = katago.lease(game.size, turn.number).await;
                    FinalOwnership::of(&board, game.terms(), &lease).await
                };
                analyst.with_katago(ask).await?
            }
        };
        let count = count::count(&board, game.terms(), Some(&owners));
        Ok(Counted {
            game,
            board,
            count,
            in_doubt,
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
        } else if !self.in_doubt.is_empty() {
            warnings.push(WarningCode::GroupUnsettled.with(format!(
                "the life of {} is in doubt, and the count may be wrong: {}",
                counted(self.in_doubt.len(), "stone"),
                self.names(&self.in_doubt).join(" ")
            )));
        }
        Score {
            origin,
            lead: count.lead,
            result: count.result(),
            recorded: game.header.tag("RE").map(str::to_owned),
            dead: self.names(&count.dead),
            in_doubt: self.names(&self.in_doubt),
            rules: game.rules.name(),
            komi: game.komi,
            territory: count.territory.each_ref().map(Vec::len),
            prisoners: count.prisoners,
            method: self.method,
            warnings,
        }
    }

    fn names(&self, points: &[Point]) -> Vec<String> {
        points
            .iter()
            .map(|&point| self.game.size.name(Some(point)))
            .collect()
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
            count: Some(count),
            caption,
            ..GoScene::of(board)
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
    /// The file's own result, which plays no part in the count.
    recorded: Option<String>,
    dead: Vec<String>,
    in_doubt: Vec<String>,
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
    recorded: Text,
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
            recorded: Text::of(self.recorded.as_deref().unwrap_or_default()),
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
    let recorded = score
        .recorded
        .as_ref()
        .map(|text| format!(" (recorded: {})", one_line(text)));
    format!(
        "{}: {result}{}\n  Territory: Black {}, White {}. Prisoners: Black {}, White {}. \
         Komi {komi}, {rules} rules.\n  Dead: {dead}\n",
        one_line(&score.origin.to_string()),
        recorded.unwrap_or_default(),
        territory.black,
        territory.white,
        prisoners.black,
        prisoners.white,
    )
}
