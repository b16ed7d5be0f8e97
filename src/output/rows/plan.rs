//! `gsa coach`: each player's plan for the terminal, and what a class shares.

use super::text::{Text, table_of};
use crate::coach::{
    Band, BookUse, Change, ClockUse, Comparison, Example, GameName, OpeningRecord, Plan,
    RepeatedError, Trend, shared_weaknesses,
};
use crate::collection::book::Authority;
use crate::output::table::or_dash;
use crate::record::{Kind, NameKey};
use crate::words::{Phrase, all_of, counted, labelled, message, paragraph, with_aside};

/// For each colour.
const MOST_OPENINGS: usize = 6;
const MOST_REPEATED_ERRORS: usize = 5;
const MOST_GAMES_OF_A_STRENGTH: usize = 3;

pub fn plans_text(plans: &[Plan]) -> String {
    let mut parts = Vec::from_iter(plans.iter().map(plan_text));
    let shared = shared_weaknesses(plans);
    if !shared.is_empty() {
        let mut text = Text::default();
        text.line(0, &message("plan-shared"));
        for weakness in shared {
            text.line(
                1,
                &labelled(weakness.title.clone(), all_of(weakness.players)),
            );
        }
        parts.push(text.0);
    }
    parts.join("\n")
}

fn plan_text(plan: &Plan) -> String {
    let mut text = Text::default();
    text.line(0, &title(plan));
    if let Some(estimate) = plan.estimate.description() {
        text.line(1, &message("plan-plays-like").with("estimate", estimate));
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

fn title(plan: &Plan) -> Phrase {
    let mut games = plan.game.message("plan-games").with("count", plan.games);
    let is_other = |name: &String| NameKey::of(name) != NameKey::of(&plan.player);
    if plan.names.iter().any(is_other) {
        games = message("plan-games-as")
            .with("games", games)
            .with("names", all_of(&plan.names));
    }
    if let Some(score) = plan.score {
        let percent = Phrase::decimal(100.0 * score, 0);
        games = message("plan-scoring")
            .with("games", games)
            .with("percent", percent);
    }
    labelled(&plan.player, games)
}

fn add_priorities(text: &mut Text, plan: &Plan) {
    text.heading(&message("plan-priorities"));
    for (priority, number) in plan.priorities.iter().zip(1..) {
        let title = message("as-sentence").with("text", priority.title.clone());
        text.item(
            2,
            &format!("{number}. "),
            &paragraph([title, priority.text.clone()]),
        );
        text.item(
            3,
            " ",
            &labelled(message("plan-drill"), priority.drill.clone()),
        );
        for example in &priority.examples {
            text.line(4, &describe(example));
        }
    }
    let notes = plan.priorities_note.iter().chain([&plan.peers_text]);
    notes.for_each(|note| text.line(2, note));
    if let Some(strength) = &plan.strength {
        text.heading(&message("plan-strength"));
        text.line(2, &strength.text);
        for game in strength.games.iter().take(MOST_GAMES_OF_A_STRENGTH) {
            text.line(4, &in_game(message("plan-went-well"), game));
        }
    }
}

/// "`what` against Ben (games.pgn, game 3)".
fn in_game(what: Phrase, game: &GameName) -> Phrase {
    let what = match &game.opponent {
        Some(name) => message("against").with("what", what).with("opponent", name),
        None => what,
    };
    with_aside(what, game.origin.words())
}

fn describe(example: &Example) -> Phrase {
    let place = in_game(example.label.clone(), &example.game);
    match example.remark() {
        remark if remark == paragraph([]) => place,
        remark => labelled(place, remark),
    }
}

fn add_comparison(text: &mut Text, comparison: &Comparison) {
    text.heading(&message("compare-title").with("date", &comparison.date));
    let before = counted("games", comparison.games_before);
    let after = counted("games", comparison.games_after);
    if comparison.habits.is_empty() {
        let nothing = message("compare-nothing").with("before", before);
        text.line(2, &nothing.with("after", after));
    } else {
        let header = [
            message("compare-rate"),
            message("compare-before").with("games", before),
            message("compare-since").with("games", after),
            Phrase::default(),
        ];
        text.table(&table_of(
            header,
            1,
            comparison.habits.iter().map(change_row),
        ));
    }
    if comparison.games_left_out > 0 {
        let games = counted("games", comparison.games_left_out);
        text.line(2, &message("compare-left-out").with("games", games));
    }
}

fn change_row(change: &Change) -> Vec<Phrase> {
    let title = message(format!("habit-{}", change.habit));
    let title = match change.priority_before {
        Some(number) => with_aside(
            title,
            message("compare-was-priority").with("number", number),
        ),
        None => title,
    };
    let trend = match change.trend {
        Trend::Better => message("trend-better"),
        Trend::Steady => message("trend-steady"),
        Trend::Worse => message("trend-worse"),
    };
    let [before, after] = [change.before, change.after].map(|own| Phrase::decimal(own.rate, 2));
    vec![title, before, after, trend]
}

fn add_book(text: &mut Text, book: &BookUse) {
    let is_repertoire = book.source == Authority::Repertoire;
    text.heading(&match is_repertoire {
        true => message("plan-repertoire"),
        false => message("plan-joseki"),
    });
    text.line(2, &book.text);
    for place in book.forgotten.iter().take(MOST_REPEATED_ERRORS) {
        let latest = &place.examples[0];
        let lead = in_game(counted("plan-forgotten", place.times), &latest.game);
        text.line(4, &labelled(lead, latest.remark()));
    }
    if is_repertoire {
        text.line(2, &labelled(message("plan-game-by-game"), ""));
        for own in &book.games {
            let game = in_game(message("game-title"), &own.game);
            text.line(4, &labelled(game, own.text.clone()));
        }
    }
}

fn add_repeated_errors(text: &mut Text, openings: &[OpeningRecord]) {
    let mut repeated = Vec::from_iter(openings.iter().flat_map(|opening| &opening.repeated_errors));
    repeated.sort_by_key(|error| std::cmp::Reverse(error.times));
    if !repeated.is_empty() {
        text.heading(&message("plan-repeated"));
    }
    for RepeatedError { times, examples } in repeated.into_iter().take(MOST_REPEATED_ERRORS) {
        let error = counted("plan-repeated-error", *times);
        text.line(2, &error.with("example", describe(&examples[0])));
    }
}

fn add_openings(text: &mut Text, plan: &Plan) {
    for own in plan.openings.chunk_by(|a, b| a.side == b.side) {
        text.heading(
            &plan
                .game
                .message("plan-openings")
                .with("side", own[0].side.name()),
        );
        let titles = ["games-title", "score-title", "plan-lead"].map(message);
        let header = [Phrase::default()].into_iter().chain(titles);
        let rows = own.iter().take(MOST_OPENINGS).map(opening_row);
        text.table(&table_of(header, 1, rows));
        if let Some(rest) = own.get(MOST_OPENINGS..).filter(|rest| !rest.is_empty()) {
            let games = counted("games", rest.iter().map(|opening| opening.games).sum());
            text.line(
                2,
                &counted("plan-other-openings", rest.len()).with("games", games),
            );
        }
    }
}

fn opening_row(opening: &OpeningRecord) -> Vec<Phrase> {
    vec![
        opening.name.as_str().into(),
        opening.games.into(),
        or_dash(opening.score.map(|score| format!("{:.0}%", 100.0 * score))).into(),
        Phrase::figure(or_dash(
            opening.value_at_move_10.map(|lead| format!("{lead:+.1}")),
        )),
    ]
}

fn add_clock(text: &mut Text, clock: &ClockUse) {
    let losses = clock.describe_losses();
    if clock.games == 0 && losses.is_none() {
        return;
    }
    text.heading(&message("clock-title"));
    for (title, bands) in [
        ("clock-thinking-time", &clock.by_thinking_time),
        ("clock-time-left", &clock.by_time_left),
    ] {
        if !bands.is_empty() {
            let title = format!("{:<15}", message(title).for_terminal());
            let header = [
                title.into(),
                message("moves-title"),
                message("clock-errors"),
            ];
            text.table(&table_of(header, 1, bands.iter().map(band_row)));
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

fn band_row(band: &Band) -> Vec<Phrase> {
    let share = 100.0 * band.errors as f64 / band.moves as f64;
    vec![
        band.label(),
        band.moves.into(),
        format!("{share:.0}%").into(),
    ]
}
