//! One of Maia's networks, run forwards.

use std::io::Read;

use anyhow::Result;
use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;
use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position};

use super::file::{self, Layer};
use super::lanes::{Activations, CHANNELS, Channels, SQUARES, TAPS, add_scaled, dot};
use super::planes::{MOVE_KINDS, MovePlace, PLANES, planes};
use super::winograd::{Convolution, EMPTY_SPECTRUM};

/// So many positions share each layer's trip from memory, and still fit a core's own cache.
const BATCH: usize = 8;
const GATE_WIDTH: usize = 8;
const VALUE_CHANNELS: usize = 32;
const VALUE_WIDTH: usize = 128;

/// What a network makes of a position.
pub struct Opinion {
    /// Each legal move.
    pub choices: Vec<Choice>,
    /// The mover's chances of a win, a draw and a loss.
    pub outcomes: [f32; 3],
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub action: Move,
    pub log_chance: f32,
}

impl Opinion {
    pub fn favourite(&self) -> Option<Choice> {
        let choices = self.choices.iter().copied();
        choices.max_by(|a, b| a.log_chance.total_cmp(&b.log_chance))
    }

    /// The mean of `measure` over the moves that people of the network's rating play.
    pub fn expected(&self, measure: impl Fn(Choice) -> f32) -> f32 {
        let choices = self.choices.iter();
        choices
            .map(|&choice| choice.log_chance.exp() * measure(choice))
            .sum()
    }

    /// How often people of the network's rating play `action`.
    pub fn chance(&self, action: Move) -> f32 {
        let choice = self.choices.iter().find(|choice| choice.action == action);
        choice.map_or(0.0, |choice| choice.log_chance.exp())
    }
}

struct Block {
    first: Convolution,
    second: Convolution,
    squeeze: Layer,
    excite: Layer,
}

pub struct Network {
    /// For each plane, what a square that holds 1 adds to the squares around it.
    input: Vec<[Channels; TAPS]>,
    input_biases: Channels,
    blocks: Vec<Block>,
    policy_hidden: Convolution,
    /// For each kind of move, a weight for each channel of the squares around its start.
    policy: Vec<[Channels; TAPS]>,
    policy_biases: Vec<f32>,
    value: Layer,
    value_hidden: Layer,
    outcomes: Layer,
}

impl Network {
    pub fn read(gzipped: impl Read) -> Result<Network> {
        let file = file::read(gzipped)?;
        let mut blocks = Vec::new();
        for file::Block {
            first,
            second,
            gate,
        } in &file.blocks
        {
            blocks.push(Block {
                first: convolution(first)?,
                second: convolution(second)?,
                squeeze: gate
                    .squeeze
                    .layer(&gate.squeeze_biases, CHANNELS, GATE_WIDTH)?,
                excite: gate
                    .excite
                    .layer(&gate.excite_biases, GATE_WIDTH, 2 * CHANNELS)?,
            });
        }
        let input = file.input.layer(PLANES * TAPS, CHANNELS)?;
        let policy = file.policy.layer(CHANNELS * TAPS, MOVE_KINDS)?;
        let value_inputs = VALUE_CHANNELS * SQUARES;
        Ok(Network {
            input: (0..PLANES)
                .map(|plane| by_tap(&input.weights[plane * TAPS..], PLANES * TAPS))
                .collect(),
            input_biases: std::array::from_fn(|channel| input.biases[channel]),
            blocks,
            policy_hidden: convolution(&file.policy_hidden)?,
            policy: policy
                .weights
                .chunks(CHANNELS * TAPS)
                .map(|row| by_tap(row, TAPS))
                .collect(),
            policy_biases: policy.biases,
            value: file.value.layer(CHANNELS, VALUE_CHANNELS)?,
            value_hidden: file.value_hidden.layer(
                &file.value_hidden_biases,
                value_inputs,
                VALUE_WIDTH,
            )?,
            outcomes: file.outcomes.layer(&file.outcome_biases, VALUE_WIDTH, 3)?,
        })
    }

    /// An opinion on the last position of each of `histories`, none of which is empty.
    pub fn opinions(&self, histories: &[&[VariantPosition]]) -> Vec<Opinion> {
        let level = Level::new();
        histories
            .par_chunks(BATCH)
            .flat_map_iter(|batch| dispatch!(level, simd => self.run(simd, batch)))
            .collect()
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, histories: &[&[VariantPosition]]) -> Vec<Opinion> {
        let mut trunks = Vec::with_capacity(histories.len());
        for history in histories {
            trunks.push(self.first_layer(history));
        }
        let mut spectra = vec![EMPTY_SPECTRUM; trunks.len()];
        let mut boards = trunks.clone();
        for block in &self.blocks {
            block.first.apply(simd, &mut boards, &mut spectra);
            relu(boards.as_flattened_mut().as_flattened_mut());
            block.second.apply(simd, &mut boards, &mut spectra);
            for (board, trunk) in boards.iter_mut().zip(&mut trunks) {
                block.join(board, trunk);
            }
        }
        self.policy_hidden.apply(simd, &mut boards, &mut spectra);
        relu(boards.as_flattened_mut().as_flattened_mut());

        let mut opinions = Vec::with_capacity(histories.len());
        for ((history, hidden), trunk) in histories.iter().zip(&boards).zip(&trunks) {
            opinions.push(Opinion {
                choices: self.choices(simd, &history[history.len() - 1], hidden),
                outcomes: self.outcomes(simd, trunk),
            });
        }
        opinions
    }

    /// Nearly all inputs are 0, so adding rows is far cheaper than a convolution.
    #[inline(always)]
    fn first_layer(&self, history: &[VariantPosition]) -> Activations {
        let mut board = [self.input_biases; SQUARES];
        let mut from_every_square = [[0.0; CHANNELS]; TAPS];
        for (plane, kernel) in planes(history).into_iter().zip(&self.input) {
            for square in plane.squares {
                radiate(&mut board, square.into(), kernel);
            }
            if plane.everywhere != 0.0 {
                for (sum, weights) in from_every_square.iter_mut().zip(kernel) {
                    add_scaled(sum, plane.everywhere, weights);
                }
            }
        }
        for square in 0..SQUARES {
            radiate(&mut board, square, &from_every_square);
        }
        relu(board.as_flattened_mut());
        board
    }

    /// The last convolution is worked out for the legal moves alone.
    #[inline(always)]
    fn choices<S: Simd>(
        &self,
        simd: S,
        position: &VariantPosition,
        hidden: &Activations,
    ) -> Vec<Choice> {
        let moves = position.legal_moves();
        let mut logits = Vec::with_capacity(moves.len());
        for &action in &moves {
            let MovePlace { from, kind } = MovePlace::of(action, position.turn());
            let mut logit = self.policy_biases[kind];
            for (tap, weights) in self.policy[kind].iter().enumerate() {
                if let Some(square) = neighbour(from, tap) {
                    logit += dot(simd, weights, &hidden[square]);
                }
            }
            logits.push(logit);
        }
        let total = log_total(&logits);
        let choices = moves.into_iter().zip(logits);
        choices
            .map(|(action, logit)| Choice {
                action,
                log_chance: logit - total,
            })
            .collect()
    }

    #[inline(always)]
    fn outcomes<S: Simd>(&self, simd: S, trunk: &Activations) -> [f32; 3] {
        let mut planes = Vec::with_capacity(VALUE_CHANNELS * SQUARES);
        for (weights, bias) in self.value.rows() {
            for channels in trunk {
                planes.push((bias + dot(simd, weights, channels)).max(0.0));
            }
        }
        let mut hidden = Vec::with_capacity(VALUE_WIDTH);
        for (weights, bias) in self.value_hidden.rows() {
            hidden.push((bias + dot(simd, weights, &planes)).max(0.0));
        }
        let logits = self.outcomes.apply(&hidden);
        let total = log_total(&logits);
        std::array::from_fn(|outcome| (logits[outcome] - total).exp())
    }
}

impl Block {
    /// Gates `board` by its own means and adds it to `trunk`. Both then hold the block's output.
    #[inline(always)]
    fn join(&self, board: &mut Activations, trunk: &mut Activations) {
        let mut means = [0.0; CHANNELS];
        for channels in &*board {
            add_scaled(&mut means, 1.0 / SQUARES as f32, channels);
        }
        let mut squeezed = self.squeeze.apply(&means);
        relu(&mut squeezed);
        let excited = self.excite.apply(&squeezed);
        let gates: Channels = std::array::from_fn(|at| 1.0 / (1.0 + (-excited[at]).exp()));
        let shifts: Channels = std::array::from_fn(|at| excited[CHANNELS + at]);
        for (channels, sums) in board.iter_mut().zip(trunk) {
            for at in 0..CHANNELS {
                sums[at] = (sums[at] + gates[at] * channels[at] + shifts[at]).max(0.0);
            }
            *channels = *sums;
        }
    }
}

fn convolution(stored: &file::Convolution) -> Result<Convolution> {
    Ok(Convolution::new(stored.layer(CHANNELS * TAPS, CHANNELS)?))
}

/// The kernels that start at every `stride` of `weights`, with their taps as the rows.
fn by_tap(weights: &[f32], stride: usize) -> [Channels; TAPS] {
    std::array::from_fn(|tap| std::array::from_fn(|channel| weights[channel * stride + tap]))
}

/// The square under `tap` of a kernel that is centred on `square`.
#[inline(always)]
fn neighbour(square: usize, tap: usize) -> Option<usize> {
    let rank = (square / 8 + tap / 3).wrapping_sub(1);
    let file = (square % 8 + tap % 3).wrapping_sub(1);
    (rank < 8 && file < 8).then(|| 8 * rank + file)
}

/// Adds what an input of 1 on `square` gives each square whose kernel reaches it.
#[inline(always)]
fn radiate(board: &mut Activations, square: usize, kernel: &[Channels; TAPS]) {
    for (tap, weights) in kernel.iter().rev().enumerate() {
        if let Some(centre) = neighbour(square, tap) {
            add_scaled(&mut board[centre], 1.0, weights);
        }
    }
}

#[inline(always)]
fn relu(values: &mut [f32]) {
    for value in values {
        *value = value.max(0.0);
    }
}

/// The logarithm of the sum of the exponentials.
fn log_total(logits: &[f32]) -> f32 {
    let peak = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - peak).exp()).sum();
    peak + total.ln()
}
