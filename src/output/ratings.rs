//! The output of `gsa rate` and `gsa calibrate`.

use serde::Serialize;

use super::csv::Row;
use super::table::{figure, table};
use crate::math::mean;
use crate::rating::fit::TestReport;
use crate::rating::summary::{RankRow, Rating, Spread};
use crate::record::{Origin, Side};
use crate::text::counted;

pub const PLAYER_HEADER: &str =
    "player,game,games,scale,speed,estimate,low,high,label,stated_rating,match_rate,reason\n";
pub const GAME_HEADER: &str = "source,index,side,player,game,games,scale,speed,estimate,low,high,label,stated_rating,match_rate,reason,error\n";
pub const RANK_HEADER: &str = "game,rank,count,gss_mean,gss_min,gss_max,gss_sd,accuracy_mean,accuracy_min,accuracy_max,accuracy_sd\n";

/// One line of `gsa rate --by game`.
#[derive(Serialize)]
pub struct SideRating {
    #[serde(flatten)]
    pub origin: Origin,
    pub side: Side,
    #[serde(flatten)]
    pub rating: Rating,
}

fn rating_cells(row: Row, rating: &Rating) -> Row {
    let estimate = &rating.estimate;
    row.text(rating.player.as_deref())
        .text(rating.game.key())
        .numbers([Some(rating.games)])
        .text(estimate.scale.as_deref())
        .text(estimate.speed.as_deref())
        .numbers([estimate.estimate, estimate.low, estimate.high])
        .text(estimate.label.as_deref())
        .numbers([rating.stated_rating, rating.match_rate])
        .text(estimate.reason.as_deref())
}

pub fn player_row(rating: &Rating) -> String {
    rating_cells(Row::default(), rating).finish()
}

pub fn side_row(
    SideRating {
        origin,
        side,
        rating,
    }: &SideRating,
) -> String {
    rating_cells(
        Row::default()
            .text(origin.source.as_str())
            .numbers([Some(origin.index)])
            .text(side.key()),
        rating,
    )
    .text(None)
    .finish()
}

fn spread_figures(spread: Option<Spread>) -> [Option<f64>; 4] {
    spread.map_or([None; 4], |spread| {
        [spread.mean, spread.min, spread.max, spread.sd].map(Some)
    })
}

pub fn rank_row(row: &RankRow) -> String {
    let start = Row::default()
        .text(row.game.key())
        .text(row.rank.as_str())
        .numbers([Some(row.count)]);
    start
        .numbers(spread_figures(row.gss))
        .numbers(spread_figures(row.accuracy))
        .finish()
}

fn scale_name(rating: &Rating) -> String {
    [&rating.estimate.scale, &rating.estimate.speed]
        .into_iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join(" ")
}

fn rating_columns(rating: &Rating) -> Vec<String> {
    let (estimate, or_dash) = (&rating.estimate, |text: &Option<String>| {
        text.clone().unwrap_or_else(|| "-".into())
    });
    let mut cells = vec![
        or_dash(&estimate.label),
        or_dash(&estimate.interval),
        or_dash(&rating.stated_label),
    ];
    cells.extend(
        estimate.reason.clone().or(rating
            .match_rate
            .map(|rate| format!("match rate {:.0}%", 100.0 * rate))),
    );
    cells
}

pub fn player_table(ratings: &[Rating]) -> String {
    let row = |rating: &Rating| {
        [
            vec![
                rating.player.clone().unwrap_or_default(),
                scale_name(rating),
                rating.games.to_string(),
            ],
            rating_columns(rating),
        ]
        .concat()
    };
    table(
        &[
            "Player",
            "Scale",
            "Games",
            "Estimate",
            "80% interval",
            "Stated",
        ],
        2,
        ratings.iter().map(row),
    ) + &mean_errors(ratings.iter(), "player")
}

pub fn side_table(sides: &[SideRating]) -> String {
    let row = |SideRating {
                   origin,
                   side,
                   rating,
               }: &SideRating| {
        [
            vec![
                origin.to_string(),
                side.to_string(),
                rating.player.clone().unwrap_or_default(),
                scale_name(rating),
            ],
            rating_columns(rating),
        ]
        .concat()
    };
    let header = [
        "Game",
        "Side",
        "Player",
        "Scale",
        "Estimate",
        "80% interval",
        "Stated",
    ];
    table(&header, 4, sides.iter().map(row))
        + &mean_errors(sides.iter().map(|side| &side.rating), "side")
}

fn mean_errors<'a>(ratings: impl Iterator<Item = &'a Rating> + Clone, noun: &str) -> String {
    let line = |(has_ranks, unit, decimals): (bool, &str, usize)| {
        let own = ratings
            .clone()
            .filter(|rating| rating.has_ranks == has_ranks);
        let errors: Vec<f64> = own
            .filter_map(|rating| Some((rating.estimate.estimate? - rating.stated_rating?).abs()))
            .collect();
        let (error, stated) = (
            mean(errors.iter().copied())?,
            if has_ranks { "ranks" } else { "ratings" },
        );
        Some(format!(
            "\nMean error against the stated {stated}: {error:.decimals$} {unit}, over {}\n",
            counted(errors.len(), noun)
        ))
    };
    [(true, "ranks", 1), (false, "points", 0)]
        .into_iter()
        .filter_map(line)
        .collect()
}

pub fn rank_table(rows: &[RankRow]) -> String {
    let row = |row: &RankRow| {
        let figures =
            [(row.gss, 0), (row.accuracy, 1)]
                .into_iter()
                .flat_map(|(spread, decimals)| {
                    spread_figures(spread).map(|value| figure(value, decimals))
                });
        [row.rank.clone(), row.count.to_string()]
            .into_iter()
            .chain(figures)
            .collect()
    };
    table(
        &[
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
        ],
        1,
        rows.iter().map(row),
    )
}

pub fn test_table(reports: &[TestReport], has_ranks: bool) -> String {
    let decimals = if has_ranks { 2 } else { 0 };
    let rows = reports.iter().flat_map(|report| {
        report.figures.iter().map(|figures| {
            let source = report
                .source
                .clone()
                .unwrap_or_else(|| "moves alone".into());
            let numbers = [
                figure(Some(figures.error), decimals),
                figure(Some(figures.bias), decimals),
                format!("{:.0}%", 100.0 * figures.coverage),
            ];
            [source, figures.cases.clone(), figures.count.to_string()]
                .into_iter()
                .chain(numbers)
                .collect()
        })
    });
    table(
        &[
            "Evidence",
            "Players kept out of fitting",
            "Count",
            "Mean error",
            "Bias",
            "80% coverage",
        ],
        2,
        rows,
    )
}
