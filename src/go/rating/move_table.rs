//! A row of numbers for each move: what the network's trunk holds at the played point, and what its
//! heads make of the move.
//!
//! Stored models depend on the order of the columns and on each number here.

use super::evals::LEAST_PRIOR;
use crate::go::GoGame;
use crate::go::review::values::Glance;
use crate::record::{MoveTable, Side};

/// `glances` belong to the rated moves. Missing unless the engine has shown its trunk.
pub fn table(game: &GoGame, glances: &[Glance], side: Side) -> Option<MoveTable> {
    let mut table = MoveTable::new(0);
    let played = &game.moves[game.placements..];
    for (number, (glance, step)) in glances.iter().zip(played).enumerate() {
        if step.side == side && step.point.is_some() {
            let mut row = head_columns(game, glance, side, number)?.to_vec();
            row.extend(glance.before.trunk_bytes()?.into_iter().map(f32::from));
            table.push(&row);
        }
    }
    Some(table)
}

fn head_columns(game: &GoGame, glance: &Glance, side: Side, number: usize) -> Option<[f32; 10]> {
    let policy = glance.before.policy.as_ref()?;
    let before = glance.before.value.for_mover(side).lead.0;
    let loss = before - glance.after.value.for_mover(side).lead.0;
    let area = game.size.area() as f64;
    let columns = [
        (policy.played_prior + LEAST_PRIOR).ln(),
        policy.played_prior,
        policy.favourite_prior,
        (policy.played_rank as f64).ln_1p(),
        policy.entropy,
        loss.abs().ln_1p().copysign(loss),
        (before / area.sqrt()).tanh(),
        (number as f64).ln_1p(),
        number as f64 / area,
        area.ln(),
    ];
    Some(columns.map(|column| column as f32))
}
