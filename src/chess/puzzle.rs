//! Whether a chess position has one clear answer, and that position as a chapter of a study.

use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use super::budget::Budget;
use super::game::{ChessGame, after_move, fen, legal_line, san_move};
use super::judgement::Change;
use super::our_tags::ROSTER;
use super::pgn::Writer;
use super::search::Search;
use super::uci::{EngineLine, Limit, Request};
use crate::coach::{Puzzle, Solution};
use crate::engine::EngineError;
use crate::record::{MoveReport, Side, WhiteScore};

/// How much deeper than the review the last search goes, and how many times its nodes.
const EXTRA_DEPTH: u32 = 4;
const NODES_FACTOR: u64 = 8;
/// The win percent by which the answer must beat every other move.
const CLEAR_GAP: f64 = 12.0;
/// With fewer chances after the answer, in percent, it saves nothing.
const WORTH_PLAYING: f64 = 30.0;
/// A mate of so many moves is the answer even where other moves win too.
const LONGEST_SHORT_MATE: u32 = 3;
/// The length of an answer whose line the review has not cut.
const USUAL_PLIES: usize = 3;
const GOOD_MOVE_NAG: u8 = 1;

pub async fn solve(
    search: &Search<'_>,
    index: usize,
    error: &MoveReport<ChessGame>,
) -> Result<Option<Solution>, EngineError> {
    if !search.pool.identity.has_option("MultiPV") {
        return Err(EngineError::Unsupported {
            engine: search.pool.identity.name.clone(),
            what: "MultiPV, which puzzles need",
        });
    }
    let position = &search.game.positions[index];
    let mut session = search.pool.session(search.turn);
    let mut solution = None;
    // Most positions fail at the first of these, which is cheap.
    for budget in [search.budget.shallower(), confirming(search.budget)] {
        let request = Request {
            lines: 2,
            ..search.request(index, budget)
        };
        solution = clear_answer(position, &session.search(request).await?.lines, error);
        if solution.is_none() {
            break;
        }
    }
    Ok(solution)
}

fn confirming(budget: Budget) -> Budget {
    let limit = match budget.for_errors().limit {
        Limit::Depth(depth) => Limit::Depth(depth + EXTRA_DEPTH),
        Limit::Nodes(nodes) => Limit::Nodes(nodes.saturating_mul(NODES_FACTOR)),
    };
    Budget::fixed(limit, budget.cap.map(|cap| 2 * cap))
}

fn clear_answer(
    position: &VariantPosition,
    lines: &[EngineLine],
    error: &MoveReport<ChessGame>,
) -> Option<Solution> {
    let [best, second, ..] = lines else {
        return None;
    };
    let mover = error.side;
    let mut line: Vec<String> = legal_line(position, &best.moves)
        .map(|step| step.san.to_string())
        .collect();
    let answer = line.first()?.clone();
    if answer == error.played || error.best.as_ref().is_some_and(|best| *best != answer) {
        return None;
    }
    let gap = Change {
        mover,
        before: best.score,
        after: second.score,
    };
    let mate = moves_to_mate(best.score, mover).filter(|&moves| moves <= LONGEST_SHORT_MATE);
    let is_only_mate = mate.is_some() && moves_to_mate(second.score, mover).is_none();
    let stands_alone = mate == Some(1) || is_only_mate || gap.win_percent_loss() >= CLEAR_GAP;
    if !stands_alone || best.score.win_percent_for(mover).0 < WORTH_PLAYING {
        return None;
    }
    match (mate, error.lines.first()) {
        (Some(_), _) => {}
        // The review has cut its line where the point is made.
        (None, Some(reviewed)) if !reviewed.moves.is_empty() => line.clone_from(&reviewed.moves),
        (None, _) => line.truncate(USUAL_PLIES),
    }
    // The solver has the last word.
    line.truncate(line.len() - usize::from(line.len().is_multiple_of(2)));
    let mut others = mates_in_one(position);
    others.retain(|other| *other != answer);
    Some(Solution {
        task: mate.map(|moves| format!("mate in {moves}")),
        line,
        others,
        punishment: error
            .refutation
            .clone()
            .map(|line| line.moves)
            .unwrap_or_default(),
    })
}

fn moves_to_mate(score: WhiteScore, winner: Side) -> Option<u32> {
    match score {
        WhiteScore::Mate(moves) if score.mating_side() == Some(winner) => {
            Some(moves.unsigned_abs())
        }
        _ => None,
    }
}

fn mates_in_one(position: &VariantPosition) -> Vec<String> {
    let mut mates = Vec::new();
    for action in position.legal_moves() {
        let next = after_move(position, action);
        if next.is_checkmate() {
            mates.push(super::game::san(position, Some(action), &next).to_string());
        }
    }
    mates
}

/// The answer is the main line, and the move that was played a variation.
pub fn pgn(game: &ChessGame, puzzle: &Puzzle) -> String {
    let start = &game.positions[puzzle.index];
    let mut writer = Writer::default();
    write_tags(&mut writer, game, puzzle);
    writer.comment(&format!("{} {}", puzzle.question(), puzzle.provenance));
    let Solution {
        line,
        others,
        punishment,
        ..
    } = &puzzle.solution;
    let mut position = start.clone();
    for (ply, san) in line.iter().enumerate() {
        let Some(action) = san_move(&position, san) else {
            break;
        };
        let next = after_move(&position, action);
        writer.ply(&position, Some(action), &next);
        if ply == 0 {
            writer.nag(GOOD_MOVE_NAG);
            for other in others {
                writer.variation(start, &format!("{other} $1 {{ As good. }}"));
            }
            let comment = puzzle.verdict().replace(['{', '}'], " ");
            let played = format!("{} $2 {{ {comment} }}", puzzle.played);
            writer.variation(start, &format!("{played} {}", punishment.join(" ")));
        }
        position = next;
    }
    writer.finish("*")
}

fn write_tags(writer: &mut Writer, game: &ChessGame, puzzle: &Puzzle) {
    let header = &game.header;
    let title = puzzle.title();
    writer.tag("Event", &title);
    for &(name, unknown) in &ROSTER[1..ROSTER.len() - 1] {
        writer.tag(name, header.tag(name).unwrap_or(unknown));
    }
    writer.tag("Result", "*");
    if game.is_chess960() {
        writer.tag("Variant", "Chess960");
    }
    writer.tag("SetUp", "1");
    writer.tag("FEN", &fen(&game.positions[puzzle.index]));
    writer.tag("Theme", puzzle.theme.tag);
    writer.tag("ChapterName", &title);
    // Lichess writes these two, but a study does not take them from an import.
    writer.tag("ChapterMode", "gamebook");
    writer.tag("Orientation", puzzle.side.pick("black", "white"));
    writer.end_tags();
}
