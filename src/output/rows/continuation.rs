//! `gsa explore`: a row for each known move.

use serde::Serialize;

use crate::collection::tree::Continuation;
use crate::output::Row;
use crate::output::csv::{Number, Text};
use crate::output::table::{figure, or_dash, percent, table};
use crate::record::Side;

#[derive(Default, Serialize)]
pub struct ContinuationCells {
    r#move: Text,
    side: Option<Side>,
    games: u32,
    black_wins: u32,
    white_wins: u32,
    draws: u32,
    win_rate: Number,
    mean_margin: Number,
    player_score: Number,
}

impl Row for Continuation {
    type Cells = ContinuationCells;

    fn cells(&self) -> impl IntoIterator<Item = ContinuationCells> {
        [ContinuationCells {
            r#move: Text::of(&self.name),
            side: Some(self.side),
            games: self.games,
            black_wins: self.black_wins,
            white_wins: self.white_wins,
            draws: self.draws,
            win_rate: Number(self.win_rate),
            mean_margin: Number(self.mean_margin),
            player_score: Number(self.player_score),
        }]
    }

    fn text(moves: &[Self]) -> String {
        let Some(first) = moves.first() else {
            return "No game in the tree goes on from this position.\n".into();
        };
        let has_margins = moves.iter().any(|next| next.mean_margin.is_some());
        let wins = if moves.iter().any(|next| next.player_score.is_some()) {
            "Player's score".into()
        } else {
            format!("{}'s win rate", first.side)
        };
        let margin = format!("{}'s mean margin", first.side);
        let mut header = vec!["Move", "Games", &wins];
        header.extend(has_margins.then_some(margin.as_str()));
        let mut rows = Vec::new();
        for next in moves {
            let mut row = vec![
                next.name.clone(),
                next.games.to_string(),
                or_dash(next.player_score.or(next.win_rate).map(percent)),
            ];
            row.extend(has_margins.then(|| figure(next.mean_margin, 1)));
            rows.push(row);
        }
        table(&header, 1, rows)
    }
}
