//! A game's summary for the terminal.

use crate::record::{Analysis, Judgement, MoveReport};
use crate::text::one_line;

const GRAPH_COLUMNS: usize = 60;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn summary(analysis: &Analysis) -> String {
    let result = match analysis.result.map(|result| result.winner()) {
        Some(Some(winner)) => format!(", {winner} won"),
        Some(None) => ", drawn".into(),
        None => String::new(),
    };
    let mut lines = vec![format!("{}: {}{result}", analysis.origin, analysis.game)];
    lines.extend(graph(analysis).map(|graph| format!("  {graph}")));
    for side in analysis.game.sides() {
        let own = analysis.side_summary(side).into_iter().enumerate();
        lines.extend(
            own.map(|(rank, line)| format!("{}{line}", if rank == 0 { "  " } else { "    " })),
        );
    }
    lines.push(format!("  Method: {}", analysis.method()));
    lines.iter().map(|line| one_line(line) + "\n").collect()
}

/// The first side's chances as one line of bars, with a mark after each of the costliest errors.
fn graph(analysis: &Analysis) -> Option<String> {
    let evaluated: Vec<&MoveReport> = analysis
        .moves
        .iter()
        .filter(|report| report.win_percent.is_some())
        .collect();
    evaluated.get(1)?;
    // In a game full of errors, marking them all would hide the graph.
    let is_costliest = |report: &MoveReport| {
        analysis.players[report.side]
            .costliest
            .iter()
            .any(|&index| {
                analysis
                    .moves
                    .get(index)
                    .is_some_and(|costly| std::ptr::eq(costly, report))
            })
    };
    let mut graph = String::new();
    for column in evaluated.chunks(evaluated.len().div_ceil(GRAPH_COLUMNS)) {
        let chance = column.last()?.win_percent?.0;
        graph.push(BARS[((chance / 100.0 * BARS.len() as f64) as usize).min(BARS.len() - 1)]);
        let worst = column
            .iter()
            .filter(|report| is_costliest(report))
            .filter_map(|report| report.judgement)
            .max();
        graph.push_str(worst.map_or("", Judgement::symbol));
    }
    Some(format!("{}'s chances {graph}", analysis.game.sides()[0]))
}
