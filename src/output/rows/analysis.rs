//! `gsa analyse`: a CSV row for each side, and a game's summary for the terminal.

use serde::Serialize;

use super::text::wrapping;
use crate::output::csv::{self, Number, Text};
use crate::record::{
    Analysis, BySide, Ending, Judgement, Kind, Measures, Outcome, Side, WinPercent, schema,
};
use crate::text::one_line;
use crate::words::{Language, commas, labelled, message};

const GRAPH_COLUMNS: usize = 60;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Default, Serialize)]
pub struct AnalysisCells {
    source: Text,
    index: usize,
    game: Option<Kind>,
    date: Text,
    side: Option<Side>,
    player: Text,
    opponent: Text,
    result: Option<Outcome>,
    stated_rating: Option<i32>,
    moves: usize,
    accuracy: Number,
    opening: Number,
    middlegame: Number,
    endgame: Number,
    gss: Number,
    acpl: Number,
    mean_point_loss: Number,
    inaccuracies: Option<usize>,
    mistakes: Option<usize>,
    blunders: Option<usize>,
    brilliant: Option<usize>,
    estimate: Number,
    low: Number,
    high: Number,
    scale: Text,
    error: Text,
    engine: Text,
    budget: Text,
    partial: Text,
    reason: Text,
    address: Text,
    eco: Text,
    opening_name: Text,
    time_control: Text,
    termination: Text,
    opponent_rating: Option<i32>,
    score: Number,
    variant: Text,
}

/// What a game's file says of it, and its review does not.
pub struct Circumstances {
    pub address: Option<String>,
    pub eco: Option<String>,
    pub openings: BySide<Option<String>>,
    pub time_control: Option<String>,
    pub ending: Ending,
}

/// A row for each reviewed side.
pub fn sides_csv<G: Measures>(analysis: &Analysis<G>, circumstances: &Circumstances) -> String {
    let reviewed = G::SIDES
        .into_iter()
        .filter(|&side| analysis.scope.includes(side));
    csv::lines(reviewed.map(|side| side_cells(analysis, circumstances, side)))
}

fn side_cells<G: Measures>(
    analysis: &Analysis<G>,
    circumstances: &Circumstances,
    side: Side,
) -> AnalysisCells {
    let ending = Some(circumstances.ending).filter(|&ending| ending != Ending::Unknown);
    let players = &analysis.header.players;
    let report = &analysis.sides[side];
    let figures: schema::Figures = report.figures.into();
    let mut engine = analysis.engine.title();
    if let Some(network) = &analysis.engine.network {
        engine += &format!(" {network}");
    }
    AnalysisCells {
        source: Text::of(&analysis.origin.source),
        index: analysis.origin.index,
        game: Some(G::KIND),
        date: Text::of_optional(analysis.header.day().as_ref()),
        side: Some(side),
        player: Text::of_optional(players[side].name.as_ref()),
        opponent: Text::of_optional(players[!side].name.as_ref()),
        result: analysis.header.result,
        stated_rating: players[side].level.map(|level| level.number()),
        moves: analysis.moves_of(side).count(),
        accuracy: Number(report.accuracy),
        opening: Number(report.phases.opening),
        middlegame: Number(report.phases.middlegame),
        endgame: Number(report.phases.endgame),
        gss: Number(figures.gss),
        acpl: Number(figures.acpl),
        mean_point_loss: Number(figures.mean_point_loss),
        inaccuracies: report.inaccuracies,
        mistakes: report.mistakes,
        blunders: report.blunders,
        brilliant: figures.brilliant,
        estimate: Number(report.estimate.estimate),
        low: Number(report.estimate.low),
        high: Number(report.estimate.high),
        scale: Text::of_optional(report.estimate.scale.as_ref()),
        error: Text::default(),
        engine: Text::of(engine),
        budget: Text::of_optional(analysis.engine.budget.as_ref()),
        partial: Text::of_optional(analysis.scope.moves),
        reason: Text::of_optional(report.estimate.reason.as_ref()),
        address: Text::of_optional(circumstances.address.as_ref()),
        eco: Text::of_optional(circumstances.eco.as_ref()),
        opening_name: Text::of_optional(circumstances.openings[side].as_ref()),
        time_control: Text::of_optional(circumstances.time_control.as_ref()),
        termination: Text::of_optional(ending.map(<&str>::from)),
        opponent_rating: players[!side].level.map(|level| level.number()),
        score: Number(analysis.header.score(side)),
        variant: Text::of_optional(G::variant_of(&analysis.start)),
    }
}

pub fn summary<G: Measures>(analysis: &Analysis<G>, language: Language) -> String {
    let result = analysis.header.result.map(|result| match result.winner() {
        Some(winner) => message("result-won").with("side", winner.name()),
        None => G::KIND.message("result-drawn"),
    });
    let game = G::variant_of(&analysis.start).map_or(G::KIND.message("game-name"), Into::into);
    let title = labelled(
        analysis.origin.words(),
        commas([game].into_iter().chain(result)),
    );
    let mut lines = vec![title.text(language)];
    let chances = message("summary-chances").with("side", G::SIDES[0].name());
    lines.extend(graph(analysis).map(|graph| format!("  {} {graph}", chances.text(language))));
    for paragraph in analysis.introduction() {
        let options = wrapping(language)
            .initial_indent("  ")
            .subsequent_indent("    ");
        let paragraph = paragraph.text(language);
        lines.extend(
            textwrap::wrap(&paragraph, options)
                .into_iter()
                .map(String::from),
        );
    }
    for paragraph in analysis.figures() {
        lines.push(format!("  {}", paragraph.headline.text(language)));
        let details = paragraph.details.iter();
        lines.extend(details.map(|line| format!("    {}", line.text(language))));
    }
    let method = labelled(message("summary-method"), analysis.method());
    lines.push(format!("  {}", method.text(language)));
    lines.iter().map(|line| one_line(line) + "\n").collect()
}

/// One evaluated move in the graph.
struct Plotted {
    chance: WinPercent,
    mark: Option<Judgement>,
}

/// The first side's chances as one line of bars, with a mark after each of the costliest errors.
fn graph<G: Measures>(analysis: &Analysis<G>) -> Option<String> {
    let mut moves = Vec::new();
    for (index, report) in analysis.moves.iter().enumerate() {
        let Some(chance) = report.win_percent else {
            continue;
        };
        // In a game full of errors, marking them all would hide the graph.
        let is_costliest = analysis.sides[report.side].costliest.contains(&index);
        moves.push(Plotted {
            chance,
            mark: report.judgement.filter(|_| is_costliest),
        });
    }
    if moves.len() < 2 {
        return None;
    }
    let mut graph = String::new();
    for column in moves.chunks(moves.len().div_ceil(GRAPH_COLUMNS)) {
        let height = (column.last()?.chance.0 / 100.0 * BARS.len() as f64) as usize;
        graph.push(BARS[height.min(BARS.len() - 1)]);
        let worst = column.iter().filter_map(|plotted| plotted.mark).max();
        graph.push_str(worst.map_or("", Judgement::symbol));
    }
    Some(graph)
}
