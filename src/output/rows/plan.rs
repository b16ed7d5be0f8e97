//! `gsa coach`: each player's plan for the terminal, and what a class shares.

use super::text::Text;
use crate::coach::{
    Band, BookUse, Change, ClockUse, Comparison, Example, GameName, OpeningRecord, Plan,
    RepeatedError, Trend, shared_weaknesses,
};
use crate::collection::book::Authority;
use crate::output::table::{or_dash, table};
use crate::record::{Kind, NameKey};
use crate::text::{counted, listed};

/// For each colour.
const MOST_OPENINGS: usize = 6;
const MOST_REPEATED_ERRORS: usize = 5;
const MOST_GAMES_OF_A_STRENGTH: usize = 3;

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
    if let Some(comparison) = &plan.comparison {
        add_comparison(&mut text, comparison);
    }
    if let Some(book) = &plan.repertoire {
        add_book(&mut text, book);
    }
    // A Go opening has no name to go by, and its corners are in the joseki.
    if plan.game == Kind::Chess {
        add_openings(&mut text, plan);
    }
    add_repeated_errors(&mut text, &plan.openings);
    add_clock(&mut text, &plan.clock);
    text.0
}

fn add_priorities(text: &mut Text, plan: &Plan) {
    text.heading("Priorities");
    for (priority, number) in plan.priorities.iter().zip(1..) {
        text.line(
            2,
            &format!("{number}. {}. {}", priority.title, priority.text),
        );
        text.line(3, &format!(" Drill: {}", priority.drill));
        for example in &priority.examples {
            text.line(4, &describe(example));
        }
    }
    let notes = plan.priorities_note.iter().chain([&plan.peers_text]);
    notes.for_each(|note| text.line(2, note));
    if let Some(strength) = &plan.strength {
        text.heading("A strength");
        text.line(2, &strength.text);
        for game in strength.games.iter().take(MOST_GAMES_OF_A_STRENGTH) {
            text.line(4, &format!("It went well{}", against(game)));
        }
    }
}

/// " against Ben (games.pgn, game 3)".
fn against(game: &GameName) -> String {
    match &game.opponent {
        Some(name) => format!(" against {name} ({})", game.origin),
        None => format!(" ({})", game.origin),
    }
}

fn describe(example: &Example) -> String {
    let text = format!(
        "{}{}: {}",
        example.label,
        against(&example.game),
        example.remark()
    );
    text.trim_end_matches([':', ' ']).into()
}

fn add_comparison(text: &mut Text, comparison: &Comparison) {
    let Comparison {
        date,
        games_before,
        games_after,
        games_left_out,
        habits,
    } = comparison;
    text.heading(&format!("Before {date}, and since"));
    let (before, after) = (
        counted(*games_before, "game"),
        counted(*games_after, "game"),
    );
    if habits.is_empty() {
        text.line(
            2,
            &format!("There is nothing to compare in {before} before and {after} since."),
        );
    } else {
        let header = [
            "Times a game",
            &format!("{before} before"),
            &format!("{after} since"),
            "",
        ];
        text.table(&table(&header, 1, habits.iter().map(change_row)));
    }
    if *games_left_out > 0 {
        text.line(
            2,
            &format!(
                "This leaves out {} without a clear date.",
                counted(*games_left_out, "game")
            ),
        );
    }
}

fn change_row(change: &Change) -> Vec<String> {
    let title = match change.priority_before {
        Some(number) => format!("{} (was priority {number})", change.title),
        None => change.title.clone(),
    };
    let trend = match change.trend {
        Trend::Better => "better",
        Trend::Steady => "no clear change",
        Trend::Worse => "worse",
    };
    vec![
        title,
        format!("{:.2}", change.before.rate),
        format!("{:.2}", change.after.rate),
        trend.into(),
    ]
}

fn add_book(text: &mut Text, book: &BookUse) {
    let is_repertoire = book.source == Authority::Repertoire;
    text.heading(if is_repertoire {
        "The repertoire"
    } else {
        "Joseki"
    });
    text.line(2, &book.text);
    for place in book.forgotten.iter().take(MOST_REPEATED_ERRORS) {
        let lead = match place.times {
            1 => "Once".into(),
            times => format!("{times} times in one position, last"),
        };
        let latest = &place.examples[0];
        text.line(
            4,
            &format!("{lead}{}: {}", against(&latest.game), latest.remark()),
        );
    }
    if is_repertoire {
        text.line(2, "Game by game:");
        for own in &book.games {
            text.line(4, &format!("Game{}: {}", against(&own.game), own.text));
        }
    }
}

fn add_repeated_errors(text: &mut Text, openings: &[OpeningRecord]) {
    let mut repeated = Vec::from_iter(openings.iter().flat_map(|opening| &opening.repeated_errors));
    repeated.sort_by_key(|error| std::cmp::Reverse(error.times));
    if !repeated.is_empty() {
        text.heading("Repeated errors");
    }
    for RepeatedError { times, examples } in repeated.into_iter().take(MOST_REPEATED_ERRORS) {
        let latest = describe(&examples[0]);
        text.line(
            2,
            &format!("Wrong {times} times in one position, last with {latest}"),
        );
    }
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
        text.line(4, &describe(example));
    }
    if let Some(sentence) = losses {
        text.line(2, &sentence);
    }
}

fn band_row(band: &Band) -> Vec<String> {
    let share = 100.0 * band.errors as f64 / band.moves as f64;
    vec![band.label(), band.moves.to_string(), format!("{share:.0}%")]
}
