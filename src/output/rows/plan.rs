//! `gsa coach`: each player's plan for the terminal, and what a class shares.

use crate::coach::{
    Band, ClockUse, Example, OpeningRecord, Plan, RepeatedError, shared_weaknesses,
};
use crate::output::table::{or_dash, table};
use crate::record::NameKey;
use crate::text::{counted, duration, listed, one_line};

const WIDTH: usize = 100;
/// For each colour.
const MOST_OPENINGS: usize = 6;
const MOST_REPEATED_ERRORS: usize = 5;

pub fn plans_text(plans: &[Plan]) -> String {
    let mut parts = Vec::from_iter(plans.iter().map(plan_text));
    let shared = shared_weaknesses(plans);
    if !shared.is_empty() {
        let mut text = Text::default();
        text.line(0, "Shared weaknesses");
        for weakness in shared {
            text.line(
                1,
                &format!("{}: {}", weakness.title, listed(weakness.players, "and")),
            );
        }
        parts.push(text.0);
    }
    parts.join("\n")
}

#[derive(Default)]
struct Text(String);

impl Text {
    fn line(&mut self, depth: usize, line: &str) {
        let indent = "  ".repeat(depth);
        let hanging = format!("{indent}   ");
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(&indent)
            .subsequent_indent(&hanging)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.0 += &textwrap::fill(&one_line(line), options);
        self.0.push('\n');
    }

    fn heading(&mut self, title: &str) {
        self.0.push('\n');
        self.line(1, title);
    }

    fn table(&mut self, table: &str) {
        self.0 += &textwrap::indent(table, "    ");
    }
}

fn plan_text(plan: &Plan) -> String {
    let mut text = Text::default();
    let mut title = format!(
        "{}: {} of {}",
        plan.player,
        counted(plan.games, "game"),
        plan.game
    );
    if plan
        .names
        .iter()
        .any(|name| NameKey::of(name) != NameKey::of(&plan.player))
    {
        title += &format!(" as {}", listed(&plan.names, "and"));
    }
    if let Some(score) = plan.score {
        title += &format!(", scoring {:.0}%", 100.0 * score);
    }
    text.line(0, &title);
    if let Some(sentence) = plan.estimate.sentence() {
        text.line(1, &format!("Plays like {sentence}"));
    }
    add_priorities(&mut text, plan);
    add_openings(&mut text, plan);
    add_clock(&mut text, &plan.clock);
    text.0
}

fn add_priorities(text: &mut Text, plan: &Plan) {
    text.heading("Priorities");
    if plan.priorities.is_empty() {
        text.line(2, "None: these games have no mistake or blunder.");
    }
    for (priority, number) in plan.priorities.iter().zip(1..) {
        text.line(
            2,
            &format!("{number}. {}. {}", priority.title, priority.text),
        );
        for example in &priority.examples {
            text.line(4, &describe(example, example.reason.clone()));
        }
    }
    if let Some(strength) = &plan.strength {
        text.heading("A strength");
        text.line(2, &strength.text);
    }
}

/// "12. Nf3?? against Ben (games.pgn, game 3): Allows …".
fn describe(example: &Example, remark: Option<String>) -> String {
    let opponent = example
        .opponent
        .as_ref()
        .map(|name| format!(" against {name}"));
    let better = example
        .best
        .as_ref()
        .map(|best| format!("{best} was better."));
    let remark = remark.or(better).map(|remark| format!(": {remark}"));
    format!(
        "{}{} ({}){}",
        example.label,
        opponent.unwrap_or_default(),
        example.origin,
        remark.unwrap_or_default()
    )
}

fn add_openings(text: &mut Text, plan: &Plan) {
    for own in plan.openings.chunk_by(|a, b| a.side == b.side) {
        text.heading(&format!("Openings as {}", own[0].side));
        let lead = format!("At move 10, in {}", plan.lead_unit);
        let rows = own.iter().take(MOST_OPENINGS).map(opening_row);
        text.table(&table(&["", "Games", "Score", &lead], 1, rows));
        if let Some(rest) = own.get(MOST_OPENINGS..).filter(|rest| !rest.is_empty()) {
            let games = counted(rest.iter().map(|opening| opening.games).sum(), "game");
            text.line(
                2,
                &format!("and {games} in {}", counted(rest.len(), "other")),
            );
        }
        let mut repeated = Vec::from_iter(own.iter().flat_map(|opening| &opening.repeated_errors));
        repeated.sort_by_key(|error| std::cmp::Reverse(error.times));
        for RepeatedError { times, examples } in repeated.into_iter().take(MOST_REPEATED_ERRORS) {
            let latest = describe(&examples[0], None);
            text.line(
                2,
                &format!("Wrong {times} times in one position, last with {latest}"),
            );
        }
    }
}

fn opening_row(opening: &OpeningRecord) -> Vec<String> {
    vec![
        opening.name.clone(),
        opening.games.to_string(),
        or_dash(opening.score.map(|score| format!("{:.0}%", 100.0 * score))),
        or_dash(opening.value_at_move_10.map(|lead| format!("{lead:+.1}"))),
    ]
}

fn add_clock(text: &mut Text, clock: &ClockUse) {
    let losses = clock.describe_losses();
    if clock.games == 0 && losses.is_none() {
        return;
    }
    text.heading("The clock");
    for (title, bands) in [
        ("Thinking time", &clock.by_thinking_time),
        ("Time left", &clock.by_time_left),
    ] {
        if !bands.is_empty() {
            let header = [&format!("{title:<15}"), "Moves", "Mistakes and blunders"];
            text.table(&table(&header, 1, bands.iter().map(band_row)));
        }
    }
    if let Some(sentence) = clock.describe_rushing() {
        text.line(2, &sentence);
    }
    for example in &clock.rushed_examples {
        let times = example.seconds.zip(example.clock);
        let remark = times
            .map(|(taken, left)| format!("{}, with {} left.", duration(taken), duration(left)));
        text.line(4, &describe(example, remark));
    }
    if let Some(sentence) = losses {
        text.line(2, &sentence);
    }
}

fn band_row(band: &Band) -> Vec<String> {
    let share = 100.0 * band.errors as f64 / band.moves as f64;
    vec![band.label(), band.moves.to_string(), format!("{share:.0}%")]
}
