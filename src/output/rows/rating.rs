//! `gsa rate`: a row for each player, or for each side of each game.

use serde::Serialize;

use crate::math::mean;
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::output::table::{or_dash, table};
use crate::rating::summary::{PlayerRating, SpeedRating};
use crate::record::{Kind, Origin, Side};
use crate::text::counted;

#[derive(Default, Serialize)]
pub struct RatingCells {
    player: Text,
    game: Option<Kind>,
    games: usize,
    scale: Text,
    speed: Text,
    estimate: Number,
    low: Number,
    high: Number,
    label: Text,
    stated_rating: Number,
    match_rate: Number,
    reason: Text,
}

impl RatingCells {
    fn of(rating: &PlayerRating) -> RatingCells {
        let estimate = &rating.estimate;
        RatingCells {
            player: Text::of_optional(rating.player.as_ref()),
            game: Some(rating.game),
            games: rating.games,
            scale: Text::of_optional(estimate.scale.as_ref()),
            speed: Text::of_optional(estimate.speed.as_ref()),
            estimate: Number(estimate.estimate),
            low: Number(estimate.low),
            high: Number(estimate.high),
            label: Text::of_optional(estimate.label.as_ref()),
            stated_rating: Number(rating.stated_rating),
            match_rate: Number(rating.match_rate),
            reason: Text::of_optional(estimate.reason.as_ref()),
        }
    }
}

/// The last columns.
#[derive(Default, Serialize)]
pub struct VenueCells {
    stated_scale: Text,
    note: Text,
    names: Text,
    other_scales: Text,
}

impl VenueCells {
    fn of(rating: &PlayerRating) -> VenueCells {
        VenueCells {
            stated_scale: Text::of_optional(rating.stated_scale),
            note: Text::of_optional(rating.estimate.note.as_ref()),
            names: Text::of(rating.names.join("; ")),
            other_scales: Text::of_optional(rating.estimate.on_other_scales()),
        }
    }
}

impl Row for PlayerRating {
    type Cells = (RatingCells, VenueCells);

    fn cells(&self) -> impl IntoIterator<Item = Self::Cells> {
        [(RatingCells::of(self), VenueCells::of(self))]
    }

    fn text(ratings: &[Self]) -> String {
        let mut rows = Vec::new();
        for rating in ratings {
            let mut row = name_and_scale(rating);
            row.push(rating.games.to_string());
            row.extend(estimate_columns(rating));
            rows.push(row);
            if let [_, _, ..] = rating.by_speed[..] {
                rows.extend(rating.by_speed.iter().map(speed_row));
            }
        }
        let header = [
            "Player",
            "Scale",
            "Games",
            "Estimate",
            "80% interval",
            "Mean stated",
        ];
        table(&header, 2, rows) + &mean_errors(ratings.iter(), "player")
    }
}

/// One line of `gsa rate --by game`.
#[derive(Serialize)]
pub struct SideRating {
    #[serde(flatten)]
    pub origin: Origin,
    pub side: Side,
    #[serde(flatten)]
    pub rating: PlayerRating,
}

/// The columns before a rating's.
#[derive(Default, Serialize)]
pub struct SideCells {
    source: Text,
    index: usize,
    side: Option<Side>,
}

/// The column after a rating's, which only a failed game fills.
#[derive(Default, Serialize)]
pub struct ErrorCell {
    error: Text,
}

impl Row for SideRating {
    type Cells = (SideCells, RatingCells, ErrorCell, VenueCells);

    fn cells(&self) -> impl IntoIterator<Item = Self::Cells> {
        let side = SideCells {
            source: Text::of(&self.origin.source),
            index: self.origin.index,
            side: Some(self.side),
        };
        [(
            side,
            RatingCells::of(&self.rating),
            ErrorCell::default(),
            VenueCells::of(&self.rating),
        )]
    }

    fn text(sides: &[Self]) -> String {
        let mut rows = Vec::new();
        for SideRating {
            origin,
            side,
            rating,
        } in sides
        {
            let mut row = vec![origin.to_string(), side.to_string()];
            row.extend(name_and_scale(rating));
            row.extend(estimate_columns(rating));
            rows.push(row);
        }
        let header = [
            "Game",
            "Side",
            "Player",
            "Scale",
            "Estimate",
            "80% interval",
            "Stated",
        ];
        table(&header, 4, rows) + &mean_errors(sides.iter().map(|side| &side.rating), "side")
    }
}

fn name_and_scale(rating: &PlayerRating) -> Vec<String> {
    vec![
        rating.player.clone().unwrap_or_default(),
        rating.estimate.scale_title(),
    ]
}

fn speed_row(rating: &SpeedRating) -> Vec<String> {
    vec![
        String::new(),
        format!("  {} alone", rating.speed),
        rating.games.to_string(),
        or_dash(rating.label.clone()),
        or_dash(rating.interval.clone()),
        or_dash(rating.stated.label()),
    ]
}

/// The estimate, its interval and the stated level, and then a remark if there is one.
fn estimate_columns(rating: &PlayerRating) -> Vec<String> {
    let estimate = &rating.estimate;
    let mut cells = vec![
        or_dash(estimate.label.clone()),
        or_dash(estimate.interval.clone()),
        or_dash(rating.stated.label()),
    ];
    let match_rate = rating
        .match_rate
        .map(|rate| format!("match rate {:.0}%", 100.0 * rate));
    let mut remarks = Vec::from_iter(estimate.reason.clone().or(match_rate));
    if estimate.from_moves_alone {
        remarks.push("by the moves alone".into());
    }
    remarks.extend(
        estimate
            .on_other_scales()
            .map(|others| format!("also {others}")),
    );
    remarks.extend(estimate.note.clone());
    remarks.extend(rating.pooled_names());
    cells.extend((!remarks.is_empty()).then(|| remarks.join("; ")));
    cells
}

/// How far the estimates are from the levels stated on their scales, in ranks and in points.
fn mean_errors<'a>(ratings: impl Iterator<Item = &'a PlayerRating>, noun: &str) -> String {
    let mut in_ranks = Vec::new();
    let mut in_points = Vec::new();
    for rating in ratings {
        if let (Some(estimate), Some(stated)) =
            (rating.estimate.estimate, rating.stated.comparable_level())
        {
            let errors = if rating.stated.has_ranks {
                &mut in_ranks
            } else {
                &mut in_points
            };
            errors.push((estimate - stated).abs());
        }
    }
    let mut text = String::new();
    if let Some(error) = mean(in_ranks.iter().copied()) {
        let over = counted(in_ranks.len(), noun);
        text += &format!("\nMean error against the stated ranks: {error:.1} ranks, over {over}\n");
    }
    if let Some(error) = mean(in_points.iter().copied()) {
        let over = counted(in_points.len(), noun);
        text +=
            &format!("\nMean error against the stated ratings: {error:.0} points, over {over}\n");
    }
    text
}
