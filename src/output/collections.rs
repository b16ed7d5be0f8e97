//! The output of `gsa stats`, `gsa explore` and `gsa match`.

use super::csv::Row;
use super::table::{figure, table};
use crate::collection::openings::Continuation;
use crate::collection::stats::{Bar, ENDINGS, Summary};
use crate::go::play::contest::Standing;
use crate::record::Side;
use crate::text::counted;

pub const STATS_HEADER: &str = "game,games,black_wins,white_wins,draws,no_result,moves_total,moves_mean,moves_sd,moves_p80,\
    margin_mean,margin_sd,margin_p80,by_count,by_checkmate,by_resignation,by_time,by_forfeit,by_stalemate,by_draw,by_unknown,\
    as_black_games,as_black_wins,as_black_losses,as_black_draws,as_white_games,as_white_wins,as_white_losses,as_white_draws\n";
pub const CONTINUATION_HEADER: &str =
    "move,side,games,black_wins,white_wins,draws,win_rate,mean_margin\n";
pub const STANDING_HEADER: &str = "player,side,trial,games,wins,draws,win_rate,low,high\n";
const BAR_COLUMNS: usize = 40;

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn histogram(bars: &[Bar]) -> String {
    let tallest = bars.iter().map(|bar| bar.games).max().unwrap_or(0).max(1);
    let line = |bar: &Bar| {
        format!(
            "    {:>4} to <{:<4} {:>7}  {}",
            bar.from,
            bar.to,
            bar.games,
            "█".repeat((bar.games * BAR_COLUMNS).div_ceil(tallest))
        )
    };
    bars.iter()
        .map(|bar| line(bar).trim_end().to_owned() + "\n")
        .collect()
}

fn stats_text(summary: &Summary) -> String {
    let share =
        |count: usize| format!("{count} ({})", percent(count as f64 / summary.games as f64));
    let mut text = format!("{}: {}\n", summary.game, counted(summary.games, "game"));
    text += &format!(
        "  Black won {}, White won {}, drawn {}",
        share(summary.black_wins),
        share(summary.white_wins),
        share(summary.draws)
    );
    text += &if summary.no_result > 0 {
        format!(", no result {}\n", share(summary.no_result))
    } else {
        "\n".into()
    };
    for (side, record) in summary
        .player
        .iter()
        .flat_map(|records| summary.game.sides().map(|side| (side, records[side])))
    {
        let decided = (record.wins + record.losses + record.draws) as f64;
        let score = if decided > 0.0 {
            format!(
                ", scoring {}",
                percent((record.wins as f64 + record.draws as f64 / 2.0) / decided)
            )
        } else {
            String::new()
        };
        text += &format!(
            "  As {side}: {}, {} won, {} lost, {} drawn{score}\n",
            counted(record.games, "game"),
            record.wins,
            record.losses,
            record.draws
        );
    }
    let endings: Vec<String> = ENDINGS
        .iter()
        .filter_map(|name| Some(format!("{name} {}", share(*summary.endings.get(name)?))))
        .collect();
    text += &format!("  Ended by: {}\n", endings.join(", "));
    if let Some(moves) = &summary.moves {
        text += &format!(
            "  Moves of both sides: {} in all, mean {:.1}, sd {:.1}, 80th percentile {}\n",
            moves.total, moves.mean, moves.sd, moves.p80
        );
        text += &histogram(&moves.histogram);
    }
    if let Some(margins) = &summary.margins {
        text += &format!(
            "  Winning margins in points: mean {:.1}, sd {:.1}, 80th percentile {}\n",
            margins.mean, margins.sd, margins.p80
        );
        text += &histogram(&margins.histogram);
    }
    text
}

pub fn stats_table(summaries: &[Summary]) -> String {
    summaries
        .iter()
        .map(stats_text)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn stats_row(summary: &Summary) -> String {
    let records = Side::BOTH.map(|side| {
        summary
            .player
            .map(|records| records[side])
            .map_or([None; 4], |own| {
                [own.games, own.wins, own.losses, own.draws].map(Some)
            })
    });
    Row::default()
        .text(summary.game.key())
        .numbers(
            [
                summary.games,
                summary.black_wins,
                summary.white_wins,
                summary.draws,
                summary.no_result,
            ]
            .map(Some),
        )
        .numbers(summary.moves.as_ref().map_or([None; 4], |moves| {
            [moves.total as f64, moves.mean, moves.sd, moves.p80 as f64].map(Some)
        }))
        .numbers(summary.margins.as_ref().map_or([None; 3], |margins| {
            [margins.mean, margins.sd, margins.p80].map(Some)
        }))
        .numbers(ENDINGS.map(|name| Some(summary.endings.get(name).unwrap_or(&0))))
        .numbers(records.concat())
        .finish()
}

pub fn continuation_table(moves: &[Continuation]) -> String {
    let Some(first) = moves.first() else {
        return "No game in the tree goes on from this position.\n".into();
    };
    let columns = if moves.iter().any(|next| next.mean_margin.is_some()) {
        4
    } else {
        3
    };
    let row = |next: &Continuation| {
        [
            next.name.clone(),
            next.games.to_string(),
            next.win_rate.map_or("-".into(), percent),
            figure(next.mean_margin, 1),
        ][..columns]
            .to_vec()
    };
    let (wins, margin) = (
        format!("{}'s win rate", first.side),
        format!("{}'s mean margin", first.side),
    );
    table(
        &["Move", "Games", &wins, &margin][..columns],
        1,
        moves.iter().map(row),
    )
}

pub fn continuation_row(next: &Continuation) -> String {
    let counts = [next.games, next.black_wins, next.white_wins, next.draws].map(Some);
    Row::default()
        .text(next.name.as_str())
        .text(next.side.key())
        .numbers(counts)
        .numbers([next.win_rate, next.mean_margin])
        .finish()
}

pub fn standing_table(standings: &[Standing]) -> String {
    let row = |standing: &Standing| {
        let who = match (&standing.player, standing.side, standing.trial) {
            (Some(player), Some(side), _) => format!("  {player} as {side}"),
            (Some(player), None, Some(trial)) => format!("{player}, trial {trial}"),
            (Some(player), None, None) => player.clone(),
            (None, side, _) => side.map(|side| side.to_string()).unwrap_or_default(),
        };
        let counts = [standing.games, standing.wins, standing.draws].map(|count| count.to_string());
        [
            vec![who],
            counts.to_vec(),
            vec![
                percent(standing.win_rate),
                format!("{} to {}", percent(standing.low), percent(standing.high)),
            ],
        ]
        .concat()
    };
    table(
        &["", "Games", "Wins", "Draws", "Win rate", "95% interval"],
        1,
        standings.iter().map(row),
    )
}

pub fn standing_row(standing: &Standing) -> String {
    let start = Row::default()
        .text(standing.player.as_deref())
        .text(standing.side.map(Side::key));
    let counts = [
        standing.trial,
        Some(standing.games),
        Some(standing.wins),
        Some(standing.draws),
    ];
    start
        .numbers(counts)
        .numbers([standing.win_rate, standing.low, standing.high].map(Some))
        .finish()
}
