//! Rows that a spreadsheet reads as text and numbers, never as formulas.

use std::fmt::Display;

use crate::record::Analysis;
use crate::text::one_line;

pub const ANALYSIS_HEADER: &str = "source,index,game,date,side,player,opponent,result,stated_rating,moves,accuracy,\
    opening,middlegame,endgame,gss,acpl,mean_point_loss,inaccuracies,mistakes,blunders,brilliant,estimate,low,high,scale,error,\
    engine,budget,partial\n";

#[derive(Default)]
pub struct Row(Vec<String>);

impl Row {
    pub fn text<'a>(mut self, text: impl Into<Option<&'a str>>) -> Row {
        let text = one_line(text.into().unwrap_or_default());
        let is_formula = text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']);
        self.0.push(if is_formula {
            format!("'{text}")
        } else {
            text.into_owned()
        });
        self
    }

    pub fn numbers<T: Display>(mut self, numbers: impl IntoIterator<Item = Option<T>>) -> Row {
        self.0.extend(
            numbers
                .into_iter()
                .map(|number| number.map(|number| number.to_string()).unwrap_or_default()),
        );
        self
    }

    pub fn finish(self) -> String {
        let mut writer = csv::WriterBuilder::new()
            .buffer_capacity(512)
            .from_writer(Vec::new());
        writer.write_record(&self.0).expect("memory takes any row");
        String::from_utf8(writer.into_inner().expect("memory takes any row"))
            .expect("the cells were text")
    }
}

/// One row for each reviewed side.
pub fn analysis_rows(analysis: &Analysis) -> String {
    let sides = analysis
        .game
        .sides()
        .into_iter()
        .filter(|&side| analysis.scope.includes(side));
    let engine = [
        Some(analysis.engine.title()),
        analysis.engine.network.clone(),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join(" ");
    let rows = sides.map(|side| {
        let (player, estimate) = (&analysis.players[side], &analysis.players[side].estimate);
        Row::default()
            .text(analysis.origin.source.as_str())
            .numbers([Some(analysis.origin.index)])
            .text(analysis.game.key())
            .text(analysis.date.as_deref())
            .text(side.key())
            .text(player.name.as_deref())
            .text(analysis.players[!side].name.as_deref())
            .text(analysis.result.map(|result| result.key()))
            .numbers([player.stated_rating])
            .numbers([Some(analysis.moves_of(side).count())])
            .numbers([
                player.accuracy,
                player.phases.opening,
                player.phases.middlegame,
                player.phases.endgame,
            ])
            .numbers([player.gss, player.acpl, player.mean_point_loss])
            .numbers([
                player.inaccuracies,
                player.mistakes,
                player.blunders,
                player.brilliant,
            ])
            .numbers([estimate.estimate, estimate.low, estimate.high])
            .text(estimate.scale.as_deref())
            .text(None)
            .text(engine.as_str())
            .text(analysis.engine.budget.as_deref())
            .text(
                analysis
                    .scope
                    .moves
                    .map(|range| range.to_string())
                    .as_deref(),
            )
            .finish()
    });
    rows.collect()
}

/// The row of a game that failed, under `header`: all is empty but its place and the error.
pub fn failure_row(header: &str, source: &str, index: Option<usize>, error: &str) -> String {
    let cell = |row: Row, column| match column {
        "source" => row.text(source),
        "index" => row.numbers([index]),
        "error" => row.text(error),
        _ => row.text(None),
    };
    header
        .trim_end()
        .split(',')
        .fold(Row::default(), cell)
        .finish()
}
