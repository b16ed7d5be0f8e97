//! A Go error as a problem: the threat that it allowed, and the better move with its line.

mod goals;
mod guesses;
mod problem;
mod view;

use guesses::{Choice, Examiner};
pub use problem::sgf;
use view::View;

use super::Fact;
use crate::coach::homework::{Goal, Latitude, Solution, Stage};
use crate::collection::book::Departure;
use crate::engine::EngineError;
use crate::game::Lapse;
use crate::go::drawing::page::position_data;
use crate::go::engine::katago::{Lease, Position};
use crate::go::review::DEFAULT_THRESHOLDS;
use crate::go::review::search::Budget;
use crate::go::{GoGame, Point};

/// The last search has at least these visits, and so many times the review's.
const LEAST_VISITS: u32 = 128;
const VISITS_FACTOR: u32 = 4;

pub async fn solve(
    game: &GoGame,
    lapse: &Lapse<'_, GoGame>,
    lease: &Lease<'_>,
    budget: Budget,
) -> Result<Option<Solution>, EngineError> {
    let &Lapse { index, error, .. } = lapse;
    let Some(best) = error.best.as_deref().filter(|_| !has_open_ko(game, index)) else {
        return Ok(None);
    };
    let doubtful = budget.least_visits().on(game.size).doubtful;
    let visits = doubtful.saturating_mul(VISITS_FACTOR).max(LEAST_VISITS);
    let examiner = Examiner {
        game,
        lease,
        visits,
    };
    let position = Position::of_game(game).swap_remove(index);
    let is_lenient = lapse.latitude == Latitude::FewGoodMoves;
    let choice = examiner.confirm(&position, best, is_lenient).await?;
    let Some(mut choice) = choice.filter(|own| !own.equals.contains(&error.played)) else {
        return Ok(None);
    };
    let played = game.moves[index].point;
    let after_error = examiner.glance(&position.after(played)).await?;
    if choice.lead - after_error.value.for_mover(error.side).lead.0 < DEFAULT_THRESHOLDS.inaccuracy
    {
        return Ok(None);
    }
    let aim = goals::of_answer(lapse, game.size);
    let mut view = View::new(game.size);
    match aim.goal {
        // A part of the board would give the biggest move away.
        Goal::Biggest => view.include(game.size.points()),
        // The solver has to weigh the game's move against the answer.
        Goal::Improve => view.include(played),
        _ => choice.keep_local(game.size),
    }
    show(&mut view, game, &choice, aim.fact);
    let threat = threat(&examiner, lapse, position.after(played), &mut view).await?;
    if threat.is_none() && !goals::serves_its_title(lapse, &aim, game.size) {
        return Ok(None);
    }
    let mut main = examiner
        .stage(index, position, &choice, aim.goal, &view)
        .await?;
    main.asks[0].guesses.remove(&error.played);
    // The words about the game's move are the review's, so the line has to start as they say.
    let told = error.refutation.as_ref().map(|line| line.moves.clone());
    let told = told.filter(|told| told.first() != after_error.line().first());
    let punishment = threat.as_ref().map(|stage| stage.line.clone()).or(told);
    let punishment = punishment.unwrap_or_else(|| after_error.line());
    Ok(Some(Solution {
        punishment: view.cut(&punishment),
        goal: aim.goal,
        threat,
        main,
    }))
}

/// A diagram cannot show that a ko may not be retaken.
fn has_open_ko(game: &GoGame, index: usize) -> bool {
    game.board_after(index).ko_point().is_some()
}

/// It adds to the `view`, so that both parts of a problem show the same points.
async fn threat(
    examiner: &Examiner<'_>,
    lapse: &Lapse<'_, GoGame>,
    position: Position,
    view: &mut View,
) -> Result<Option<Stage>, EngineError> {
    let (game, index) = (examiner.game, lapse.index + 1);
    let is_fair = !has_open_ko(game, index) && game.mover_at(index) != lapse.error.side;
    let Some((goal, fact)) = goals::of_threat(lapse).filter(|_| is_fair) else {
        return Ok(None);
    };
    let Some(mut choice) = examiner.confirm(&position, &fact.line[0], false).await? else {
        return Ok(None);
    };
    choice.keep_local(game.size);
    show(view, game, &choice, Some(fact));
    view.include(game.moves[lapse.index].point);
    Ok(Some(
        examiner.stage(index, position, &choice, goal, view).await?,
    ))
}

fn points<'a>(game: &GoGame, names: impl IntoIterator<Item = &'a String>) -> Vec<Point> {
    names
        .into_iter()
        .filter_map(|name| game.size.parse_point(name))
        .collect()
}

fn show(view: &mut View, game: &GoGame, choice: &Choice, fact: Option<&Fact>) {
    view.include(points(
        game,
        choice.line.iter().take(1).chain(&choice.equals),
    ));
    view.include(points(game, fact.iter().flat_map(|fact| &fact.stones)));
    view.follow(&points(game, &choice.line));
    if fact.is_some_and(goals::is_a_ladder) {
        view.include(game.size.points());
    }
}

pub fn recall(game: &GoGame, departure: &Departure) -> Stage {
    let question = Goal::Recall.question(departure.side);
    let mut view = View::new(game.size);
    view.include(points(
        game,
        departure.answers.iter().chain([&departure.played]),
    ));
    view.include_nearest_corner();
    Stage {
        window: view.window(),
        ..Stage::of_answers(
            position_data(game, departure.index),
            question,
            &departure.answers,
        )
    }
}
