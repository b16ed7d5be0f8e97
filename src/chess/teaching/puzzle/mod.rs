//! A chess error as a puzzle: the threat that it allowed, and the better move with its line.

mod chapter;
mod goals;
mod guesses;

pub use chapter::pgn;
use goals::Aim;
use guesses::{Choice, Examiner, moves_to_mate};

use super::fact::{Fact, Stance};
use crate::chess::ChessGame;
use crate::chess::drawing::page::position_data;
use crate::chess::engine::uci::Request;
use crate::chess::review::search::Search;
use crate::coach::homework::{Grade, Latitude, Solution, Stage};
use crate::engine::EngineError;
use crate::game::Lapse;

/// With fewer chances after the answer, in percent, it saves nothing.
const WORTH_PLAYING: f64 = 30.0;
/// The same for the habit that a student most needs puzzles on.
const WORTH_TRYING: f64 = 15.0;
/// Where several moves are good, one more than may be is searched.
const MOST_GOOD_MOVES: usize = 3;

pub async fn solve(
    search: &Search<'_>,
    lapse: &Lapse<'_, ChessGame>,
) -> Result<Option<Solution>, EngineError> {
    if !search.pool.identity.has_option("MultiPV") {
        return Err(EngineError::Unsupported {
            engine: search.pool.identity.name.clone(),
            what: "MultiPV, which puzzles need",
        });
    }
    let error = lapse.error;
    let mut examiner = Examiner::new(search);
    let start = search.request(lapse.index, search.budget);
    let only_move = examiner
        .only_move(&start)
        .await?
        .filter(|choice| is_answer(choice, lapse));
    if only_move.is_none() && lapse.latitude == Latitude::OneAnswer {
        return Ok(None);
    }
    let allowed = goals::allowed(lapse);
    let threat = match allowed {
        Some(fact) => threat(&mut examiner, search.game, lapse, fact, start.clone()).await?,
        None => None,
    };
    let has_one_answer = only_move.is_some();
    let choice = match only_move {
        Some(choice) => choice,
        None if threat.is_none() && lapse.latitude < Latitude::FewGoodMoves => return Ok(None),
        None => {
            let choice = examiner
                .good_moves(&start, MOST_GOOD_MOVES + 1, error.best.as_deref())
                .await?;
            let is_fair = |own: &Choice| threat.is_some() || own.equals.len() < MOST_GOOD_MOVES;
            match choice.filter(|own| is_answer(own, lapse) && is_fair(own)) {
                Some(choice) => choice,
                None => return Ok(None),
            }
        }
    };
    let Aim { goal, line } = goals::aim(lapse, &choice, allowed);
    let near_miss = match (has_one_answer, &threat) {
        (true, _) => Grade::Wrong,
        (false, Some(_)) => Grade::Safe,
        (false, None) => Grade::Fair,
    };
    let mut asks = examiner.asks(start, &line, &choice, near_miss).await?;
    asks[0].guesses.remove(&error.played);
    let punishment = allowed
        .map(|fact| &fact.line)
        .or(error.refutation.as_ref().map(|line| &line.moves));
    Ok(Some(Solution {
        goal,
        threat,
        main: Stage {
            start: position_data(search.game, lapse.index),
            window: None,
            question: goal.question(error.side),
            line,
            asks,
        },
        punishment: punishment.cloned().unwrap_or_default(),
    }))
}

/// The review's words are about its own better move, so the key has to be the same.
fn is_answer(choice: &Choice, lapse: &Lapse<'_, ChessGame>) -> bool {
    let error = lapse.error;
    let least = if lapse.latitude == Latitude::FewGoodMoves {
        WORTH_TRYING
    } else {
        WORTH_PLAYING
    };
    let mut missed = error
        .facts
        .iter()
        .filter(|fact| fact.tag.stance == Stance::Misses);
    let told_mate = missed.find_map(|fact| fact.mate_in);
    let found_mate = moves_to_mate(choice.score, error.side).map(|moves| moves as usize);
    choice.line[0] != error.played
        && (told_mate.is_none() || told_mate == found_mate)
        && !choice.passable.contains(&error.played)
        && error
            .best
            .as_ref()
            .is_none_or(|best| *best == choice.line[0])
        && choice.score.win_percent_for(error.side).0 >= least
}

/// The position after the error, if the punishment that the review tells of is the one to find.
async fn threat(
    examiner: &mut Examiner<'_>,
    game: &ChessGame,
    lapse: &Lapse<'_, ChessGame>,
    fact: &Fact,
    mut request: Request,
) -> Result<Option<Stage>, EngineError> {
    let Some(action) = game.plies[lapse.index].action else {
        return Ok(None);
    };
    request.play(action);
    let Some(choice) = examiner.next_move(&request, &fact.line[0]).await? else {
        return Ok(None);
    };
    let side = !lapse.error.side;
    let Some(Aim { goal, line }) = goals::mate(&choice, side).or_else(|| goals::of_fact(fact))
    else {
        return Ok(None);
    };
    Ok(Some(Stage {
        start: position_data(game, lapse.index + 1),
        window: None,
        question: goal.question(side),
        asks: examiner.asks(request, &line, &choice, Grade::Wrong).await?,
        line,
    }))
}
