//! A row of numbers for each move: what it does on the board, what Maia's weakest and strongest
//! network make of it, and the time that it took.
//!
//! Stored models depend on the order of the columns and on each number here.

use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, Board, Move, Position, Role, Square};

use super::clock::{has_clocks, log_time, unrounded};
use super::exposure::exposed_men;
use super::style::earlier_move;
use crate::chess::engine::maia::{Choice, Maia, Opinion};
use crate::chess::rules::material::{material, value};
use crate::chess::{ChessGame, TimeControl};
use crate::record::{BySide, MoveTable};

const MOST_PLIES: usize = 120;
const WEAK: u16 = 1100;
const STRONG: u16 = 1900;
const CLOCK_COLUMNS: usize = 4;
/// Below this, Maia has seen too few such moves to tell their chances apart.
const LEAST_LOG_CHANCE: f32 = -10.0;
const MOST_LOG_RATIO: f32 = 3.0;
/// In seconds. Beyond these, more or less time makes no difference that Lichess games could show.
const SHORTEST_DURATION: f64 = 30.0;
const LONGEST_DURATION: f64 = 1800.0;

pub fn tables(game: &ChessGame, maia: &Maia) -> BySide<MoveTable> {
    let plies = game.plies.len().min(MOST_PLIES);
    let histories: Vec<&[VariantPosition]> =
        (0..plies).map(|index| &game.positions[..=index]).collect();
    let weak = maia.opinions(WEAK, &histories);
    let strong = maia.opinions(STRONG, &histories);
    let control = &game.control.clone().unwrap_or_default();
    let has_clocks = has_clocks(game);

    let mut tables = BySide::from_fn(|_| MoveTable::new(CLOCK_COLUMNS));
    for index in 0..plies {
        let Some(action) = game.plies[index].action else {
            continue;
        };
        let mut row = move_columns(game, index, action);
        row.extend(material_columns(game, index, action));
        for opinions in [&weak, &strong] {
            row.extend(opinion_columns(
                &opinions[index],
                opinions.get(index + 1),
                action,
            ));
        }
        row.extend(contrast_columns(&weak[index], &strong[index], action));
        row.extend(offer_columns(&strong[index]));
        row.extend(control_columns(control));
        let clock = clock_columns(game, index, control).filter(|_| has_clocks);
        row.extend(clock.unwrap_or_default());
        tables[game.mover(index)].push(&row);
    }
    tables
}

fn move_columns(game: &ChessGame, index: usize, action: Move) -> Vec<f32> {
    let before = &game.positions[index];
    let mover = before.turn();
    let ply = 2.0 * (game.number(index) - 1) as f32 + f32::from(mover.is_black());
    let rank = |square: Square| f32::from(mover.relative_rank(square.rank()) as u8);
    let last = earlier_move(game, index, 1);
    let own_last = earlier_move(game, index, 2);
    let mut columns = vec![
        ply.ln_1p(),
        ply,
        action.from().map_or(0.0, rank),
        rank(action.to()),
    ];
    columns.extend(Role::ALL.map(|role| f32::from(action.role() == role)));
    let facts = [
        mover.is_white(),
        before.is_check(),
        game.positions[index + 1].is_check(),
        action.is_castle(),
        last.is_some_and(Move::is_capture),
        last.is_some_and(|last| last.to() == action.to()),
        own_last.is_some_and(|last| Some(last.to()) == action.from()),
    ];
    columns.extend(facts.map(f32::from));
    columns
}

fn material_columns(game: &ChessGame, index: usize, action: Move) -> [f32; 9] {
    let mover = game.positions[index].turn();
    let before = game.positions[index].board();
    let after = game.positions[index + 1].board();
    let exposed_before = exposed_men(before);
    let exposed_after = exposed_men(after);
    let own = material(before, mover) as f32;
    let other = material(before, !mover) as f32;
    [
        ((own - other) / 4.0).tanh(),
        own + other,
        prize(action.capture()),
        f32::from(
            action
                .from()
                .is_some_and(|from| exposed_before.contains(from)),
        ),
        f32::from(exposed_after.contains(action.to())),
        best_prize(before, exposed_before & before.by_color(mover)),
        best_prize(after, exposed_after & after.by_color(mover)),
        best_prize(before, exposed_before & before.by_color(!mover)),
        best_prize(after, exposed_after & after.by_color(!mover)),
    ]
}

/// The root of a man's worth, so that a queen does not dwarf the others.
fn prize(role: Option<Role>) -> f32 {
    (role.map_or(0, value) as f32).sqrt()
}

fn best_prize(board: &Board, men: Bitboard) -> f32 {
    let prizes = men.into_iter().map(|square| prize(board.role_at(square)));
    prizes.fold(0.0, f32::max)
}

/// How likely the move was, how clear the choice, and what it did to the prospects. `next` is the
/// opinion on the position after it.
fn opinion_columns(opinion: &Opinion, next: Option<&Opinion>, action: Move) -> [f32; 10] {
    let chance = opinion.chance(action);
    let likelier = opinion
        .choices
        .iter()
        .filter(|choice| choice.log_chance.exp() > chance)
        .count();
    let [win, draw, loss] = opinion.outcomes;
    let gain = next.map_or(0.0, |next| {
        let [lost, _, won] = next.outcomes;
        (won - lost) - (win - loss)
    });
    [
        chance.ln().max(LEAST_LOG_CHANCE),
        chance,
        f32::from(likelier == 0),
        (likelier as f32).ln_1p(),
        opinion.expected(|choice| -choice.log_chance),
        opinion
            .favourite()
            .map_or(0.0, |best| best.log_chance.exp()),
        win - loss,
        draw,
        gain,
        (20.0 * gain.abs()).ln_1p().copysign(gain),
    ]
}

/// How much more the strong like the move than the weak, and how much that is for each one's moves.
fn contrast_columns(weak: &Opinion, strong: &Opinion, action: Move) -> [f32; 3] {
    let mut columns = [0.0; 3];
    let [played, of_weak, of_strong] = &mut columns;
    for (weak, strong) in weak.choices.iter().zip(&strong.choices) {
        let ratio = (strong.log_chance - weak.log_chance).clamp(-MOST_LOG_RATIO, MOST_LOG_RATIO);
        if strong.action == action {
            *played = ratio;
        }
        *of_weak += weak.log_chance.exp() * ratio;
        *of_strong += strong.log_chance.exp() * ratio;
    }
    columns
}

/// What the position invited.
fn offer_columns(opinion: &Opinion) -> [f32; 3] {
    let is_by_a_pawn = |choice: Choice| f32::from(choice.action.role() == Role::Pawn);
    [
        (opinion.choices.len() as f32).ln(),
        opinion.expected(|choice| prize(choice.action.capture())),
        opinion.expected(is_by_a_pawn),
    ]
}

fn control_columns(control: &TimeControl) -> [f32; 2] {
    let duration = control
        .duration()
        .clamp(SHORTEST_DURATION, LONGEST_DURATION);
    [duration.ln() as f32, f32::from(control.increment(1) > 0.0)]
}

/// The first says that the others are known.
fn clock_columns(
    game: &ChessGame,
    index: usize,
    control: &TimeControl,
) -> Option<[f32; CLOCK_COLUMNS]> {
    let before = game.plies[index.checked_sub(2)?].timing.left?;
    let took = game.plies[index].timing.taken?;
    let share_left = (before / control.duration()).clamp(0.0, 1.5);
    let columns = [
        1.0,
        log_time(control, took),
        unrounded(took).ln() - 1.0,
        share_left.sqrt() - 0.7,
    ];
    Some(columns.map(|column| column as f32))
}
