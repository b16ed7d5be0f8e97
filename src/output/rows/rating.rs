//! `gsa rate`: a row for each player, or for each side of each game.

use serde::Serialize;

use super::text::table_of;
use crate::math::mean;
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::rating::summary::{PlayerRating, SpeedRating};
use crate::record::{Kind, Origin, Side, level_words};
use crate::words::{Phrase, counted, message, semicolons};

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
            other_scales: Text::of_optional(
                rating
                    .estimate
                    .on_other_scales()
                    .as_ref()
                    .map(Phrase::in_english),
            ),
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
            row.push(rating.games.into());
            row.extend(estimate_columns(rating));
            rows.push(row);
            if let [_, _, ..] = rating.by_speed[..] {
                rows.extend(rating.by_speed.iter().map(speed_row));
            }
        }
        let header = [
            "player-title",
            "scale-title",
            "games-title",
            "estimate-title",
            "interval-title",
            "mean-stated-title",
        ];
        table_of(header.map(message), 2, rows) + &mean_errors(ratings.iter(), "players")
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
            let mut row = vec![origin.words(), side.title()];
            row.extend(name_and_scale(rating));
            row.extend(estimate_columns(rating));
            rows.push(row);
        }
        let header = [
            "game-title",
            "side-title",
            "player-title",
            "scale-title",
            "estimate-title",
            "interval-title",
            "stated-title",
        ];
        table_of(header.map(message), 4, rows)
            + &mean_errors(sides.iter().map(|side| &side.rating), "sides")
    }
}

fn name_and_scale(rating: &PlayerRating) -> Vec<Phrase> {
    vec![
        rating.player.clone().unwrap_or_default().into(),
        rating.estimate.scale_words(),
    ]
}

fn level_or_dash(label: Option<&String>) -> Phrase {
    label.map_or("-".into(), |label| level_words(label))
}

fn speed_row(rating: &SpeedRating) -> Vec<Phrase> {
    let speed = message("speed").with("speed", rating.speed.to_string());
    vec![
        Phrase::default(),
        format!(
            "  {}",
            message("speed-alone").with("speed", speed).for_terminal()
        )
        .into(),
        rating.games.into(),
        level_or_dash(rating.label.as_ref()),
        level_or_dash(rating.interval.as_ref()),
        level_or_dash(rating.stated.label().as_ref()),
    ]
}

/// The estimate, its interval and the stated level, and then a remark if there is one.
fn estimate_columns(rating: &PlayerRating) -> Vec<Phrase> {
    let estimate = &rating.estimate;
    let mut cells = vec![
        level_or_dash(estimate.label.as_ref()),
        level_or_dash(estimate.interval.as_ref()),
        level_or_dash(rating.stated.label().as_ref()),
    ];
    let match_rate = |rate| message("match-rate").with("percent", Phrase::decimal(100.0 * rate, 0));
    let others = |levels| message("estimate-also").with("levels", levels);
    let remarks = [
        estimate
            .reason_words()
            .or(rating.match_rate.map(match_rate)),
        (estimate.from_moves_alone).then(|| message("estimate-moves-alone")),
        estimate.on_other_scales().map(others),
        estimate.note_words(),
        rating.pooled_names(),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten());
    cells.extend((!remarks.is_empty()).then(|| semicolons(remarks)));
    cells
}

/// How far the estimates are from the levels stated on their scales, in ranks and in points.
fn mean_errors<'a>(ratings: impl Iterator<Item = &'a PlayerRating>, noun: &str) -> String {
    let mut in_ranks = Vec::new();
    let mut in_points = Vec::new();
    for rating in ratings {
        if let (Some(estimate), Some(stated)) =
            (rating.estimate.estimate, rating.stated.comparable_level())
            && !rating.estimate.ends_short_of(stated)
        {
            let errors = if rating.stated.has_ranks {
                &mut in_ranks
            } else {
                &mut in_points
            };
            errors.push((estimate - stated).abs());
        }
    }
    let line = |id: &str, errors: &[f64], places| {
        let error = Phrase::decimal(mean(errors.iter().copied())?, places);
        let over = counted(noun, errors.len());
        let words = message(id).with("error", error).with("over", over);
        Some(format!("\n{}\n", words.for_terminal()))
    };
    let lines = [
        line("mean-error-ranks", &in_ranks, 1),
        line("mean-error-points", &in_points, 0),
    ];
    lines.into_iter().flatten().collect()
}
