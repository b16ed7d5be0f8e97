//! `gsa stats`: a row for each kind of game.

use serde::Serialize;
use strum::VariantNames;

use crate::collection::distribution::Bar;
use crate::collection::stats::{PlayerResults, Summary};
use crate::output::Row;
use crate::output::csv::Number;
use crate::output::table::percent;
use crate::record::{Ending, Kind, Side};
use crate::text::counted;

const BAR_COLUMNS: usize = 40;

#[derive(Default, Serialize)]
pub struct StatsCells {
    game: Option<Kind>,
    games: usize,
    black_wins: usize,
    white_wins: usize,
    draws: usize,
    no_result: usize,
    moves_total: Option<u64>,
    moves_mean: Number,
    moves_sd: Number,
    moves_p80: Option<u64>,
    margin_mean: Number,
    margin_sd: Number,
    margin_p80: Number,
    by_count: usize,
    by_checkmate: usize,
    by_resignation: usize,
    by_time: usize,
    by_forfeit: usize,
    by_stalemate: usize,
    by_draw: usize,
    by_unknown: usize,
    as_black_games: Option<usize>,
    as_black_wins: Option<usize>,
    as_black_losses: Option<usize>,
    as_black_draws: Option<usize>,
    as_white_games: Option<usize>,
    as_white_wins: Option<usize>,
    as_white_losses: Option<usize>,
    as_white_draws: Option<usize>,
    variant: Option<&'static str>,
    by_variant: usize,
}

impl Row for Summary {
    type Cells = StatsCells;

    fn cells(&self) -> impl IntoIterator<Item = StatsCells> {
        let moves = self.moves.as_ref();
        let margins = self.margins.as_ref();
        let as_black = self.player.map(|results| results.black);
        let as_white = self.player.map(|results| results.white);
        [StatsCells {
            game: Some(self.game),
            games: self.games,
            black_wins: self.black_wins,
            white_wins: self.white_wins,
            draws: self.draws,
            no_result: self.no_result,
            moves_total: moves.map(|moves| moves.total),
            moves_mean: Number(moves.map(|moves| moves.mean)),
            moves_sd: Number(moves.map(|moves| moves.sd)),
            moves_p80: moves.map(|moves| moves.p80),
            margin_mean: Number(margins.map(|margins| margins.mean)),
            margin_sd: Number(margins.map(|margins| margins.sd)),
            margin_p80: Number(margins.map(|margins| margins.p80)),
            by_count: ended_by(self, Ending::Count(0.0)),
            by_checkmate: ended_by(self, Ending::Checkmate),
            by_resignation: ended_by(self, Ending::Resignation),
            by_time: ended_by(self, Ending::Time),
            by_forfeit: ended_by(self, Ending::Forfeit),
            by_stalemate: ended_by(self, Ending::Stalemate),
            by_draw: ended_by(self, Ending::Draw),
            by_unknown: ended_by(self, Ending::Unknown),
            as_black_games: as_black.map(|own| own.games),
            as_black_wins: as_black.map(|own| own.wins),
            as_black_losses: as_black.map(|own| own.losses),
            as_black_draws: as_black.map(|own| own.draws),
            as_white_games: as_white.map(|own| own.games),
            as_white_wins: as_white.map(|own| own.wins),
            as_white_losses: as_white.map(|own| own.losses),
            as_white_draws: as_white.map(|own| own.draws),
            variant: self.variant,
            by_variant: ended_by(self, Ending::Variant),
        }]
    }

    fn text(summaries: &[Self]) -> String {
        summaries
            .iter()
            .map(paragraph)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// The games with this kind of ending, whatever their margin.
fn ended_by(summary: &Summary, ending: Ending) -> usize {
    let name: &str = ending.into();
    summary.endings.get(name).copied().unwrap_or(0)
}

fn paragraph(summary: &Summary) -> String {
    let title = summary.variant.map_or(summary.game.to_string(), Into::into);
    let mut lines = vec![
        format!("{title}: {}", counted(summary.games, "game")),
        results_line(summary),
    ];
    if let Some(results) = summary.player {
        lines.extend(
            summary
                .side_order
                .map(|side| player_line(side, results[side])),
        );
    }
    lines.push(endings_line(summary));
    if let Some(moves) = &summary.moves {
        lines.push(format!(
            "  Moves of both sides: {} in all, mean {:.1}, sd {:.1}, 80th percentile {}",
            moves.total, moves.mean, moves.sd, moves.p80
        ));
        lines.extend(histogram(&moves.histogram));
    }
    if let Some(margins) = &summary.margins {
        lines.push(format!(
            "  Winning margins in points: mean {:.1}, sd {:.1}, 80th percentile {}",
            margins.mean, margins.sd, margins.p80
        ));
        lines.extend(histogram(&margins.histogram));
    }
    lines.join("\n") + "\n"
}

/// "12 (30.0%)".
fn with_share(count: usize, summary: &Summary) -> String {
    format!("{count} ({})", percent(count as f64 / summary.games as f64))
}

fn results_line(summary: &Summary) -> String {
    let mut line = format!(
        "  Black won {}, White won {}, drawn {}",
        with_share(summary.black_wins, summary),
        with_share(summary.white_wins, summary),
        with_share(summary.draws, summary)
    );
    if summary.no_result > 0 {
        line += &format!(", no result {}", with_share(summary.no_result, summary));
    }
    line
}

fn player_line(side: Side, results: PlayerResults) -> String {
    let PlayerResults {
        games,
        wins,
        losses,
        draws,
    } = results;
    let mut line = format!(
        "  As {side}: {}, {wins} won, {losses} lost, {draws} drawn",
        counted(games, "game")
    );
    let decided = wins + losses + draws;
    if decided > 0 {
        let points = wins as f64 + draws as f64 / 2.0;
        line += &format!(", scoring {}", percent(points / decided as f64));
    }
    line
}

fn endings_line(summary: &Summary) -> String {
    let mut endings = Vec::new();
    for name in Ending::VARIANTS {
        if let Some(&count) = summary.endings.get(name) {
            endings.push(format!("{name} {}", with_share(count, summary)));
        }
    }
    format!("  Ended by: {}", endings.join(", "))
}

fn histogram(bars: &[Bar]) -> Vec<String> {
    let tallest = bars.iter().map(|bar| bar.games).max().unwrap_or(0).max(1);
    let mut lines = Vec::new();
    for Bar { from, to, games } in bars {
        let blocks = "█".repeat((games * BAR_COLUMNS).div_ceil(tallest));
        let line = format!("    {from:>4} to <{to:<4} {games:>7}  {blocks}");
        lines.push(line.trim_end().to_owned());
    }
    lines
}
