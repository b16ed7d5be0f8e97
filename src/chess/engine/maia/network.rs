//! One of Maia's networks, run forwards.

use std::io::Read;

use anyhow::Result;
use fearless_simd::{Simd, dispatch};
use rayon::prelude::*;
use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position};

use super::file;
use super::planes::{MOVE_KINDS, MovePlace, PLANES, planes};
use crate::neural::{
    Convolution, Dense, Finish, Planes, Pointwise, Scratch, VectorPath, dot, log_sum_exp, relu,
};

/// So many positions share each layer's trip from memory, and still fit a core's own cache.
const BATCH: usize = 10;
const SIDE: usize = 8;
const SQUARES: usize = SIDE * SIDE;
const CHANNELS: usize = 64;
const KERNEL_SIDE: usize = 3;
const TAPS: usize = KERNEL_SIDE * KERNEL_SIDE;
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
    squeeze: Dense,
    excite: Dense,
}

pub struct Network {
    /// For each plane, what a square that holds 1 adds to the squares around it.
    stamps: Vec<Vec<f32>>,
    input_biases: Vec<f32>,
    blocks: Vec<Block>,
    policy_hidden: Convolution,
    /// For each kind of move, a weight for each channel of the squares around its start.
    policy: Vec<Vec<f32>>,
    policy_biases: Vec<f32>,
    value: Pointwise,
    value_hidden: Dense,
    outcomes: Dense,
}

impl Network {
    pub fn read(gzipped: impl Read) -> Result<Network> {
        let file = file::read(gzipped)?;
        let input = file.input.layer(PLANES * TAPS, CHANNELS)?.transposed(TAPS);
        let policy = file
            .policy
            .layer(CHANNELS * TAPS, MOVE_KINDS)?
            .transposed(TAPS);
        let of_kind = |kind| {
            policy.weights[kind..]
                .iter()
                .step_by(MOVE_KINDS)
                .copied()
                .collect()
        };
        let value = file.value.layer(CHANNELS, VALUE_CHANNELS)?;
        let hidden_biases = &file.value_hidden_biases;
        let hidden =
            file.value_hidden
                .layer(hidden_biases, VALUE_CHANNELS * SQUARES, VALUE_WIDTH)?;
        let outcomes = file.outcomes.layer(&file.outcome_biases, VALUE_WIDTH, 3)?;
        Ok(Network {
            stamps: Planes::stamps(&input.weights, PLANES, CHANNELS),
            input_biases: input.biases,
            blocks: file.blocks.iter().map(Block::read).collect::<Result<_>>()?,
            policy_hidden: convolution(&file.policy_hidden)?,
            policy: (0..MOVE_KINDS).map(of_kind).collect(),
            policy_biases: policy.biases,
            value: Pointwise::new(value.transposed(1)),
            value_hidden: hidden.transposed(SQUARES),
            outcomes: outcomes.transposed(1),
        })
    }

    /// An opinion on the last position of each of `histories`, none of which is empty.
    pub fn opinions(&self, histories: &[&[VariantPosition]]) -> Vec<Opinion> {
        let batches = histories.par_chunks(BATCH);
        let opinions =
            batches.map_init(Scratch::default, |scratch, batch| self.run(batch, scratch));
        opinions.flatten_iter().collect()
    }

    fn run(&self, histories: &[&[VariantPosition]], scratch: &mut Scratch) -> Vec<Opinion> {
        let path = VectorPath::chosen();
        let first_layer = |history| dispatch!(path.level(), _ => self.first_layer(history));
        let mut trunks = Vec::from_iter(histories.iter().copied().map(first_layer));
        let mut boards = trunks.clone();
        for block in &self.blocks {
            block.first.apply(path, &mut boards, Finish::Relu, scratch);
            block
                .second
                .apply(path, &mut boards, Finish::Plain, scratch);
            for (board, trunk) in boards.iter_mut().zip(&mut trunks) {
                dispatch!(path.level(), _ => block.join(board, trunk));
            }
        }
        self.policy_hidden
            .apply(path, &mut boards, Finish::Relu, scratch);

        let mut opinions = Vec::with_capacity(histories.len());
        for ((history, hidden), trunk) in histories.iter().zip(&boards).zip(&trunks) {
            let value = self.value.apply(path, trunk, scratch);
            opinions.push(dispatch!(path.level(), simd => Opinion {
                choices: self.choices(simd, &history[history.len() - 1], hidden),
                outcomes: self.outcomes(value),
            }));
        }
        opinions
    }

    #[inline(always)]
    fn first_layer(&self, history: &[VariantPosition]) -> Planes {
        let mut board = Planes::new(SIDE, SIDE, CHANNELS);
        let place = |square: usize| [square % SIDE, square / SIDE];
        let mut from_every_square = [0.0; TAPS * CHANNELS];
        for (plane, stamp) in planes(history).into_iter().zip(&self.stamps) {
            for square in plane.squares {
                board.add_stamp(place(square.into()), KERNEL_SIDE, stamp);
            }
            if plane.everywhere != 0.0 {
                for (sum, weight) in from_every_square.iter_mut().zip(stamp) {
                    *sum += plane.everywhere * weight;
                }
            }
        }
        for square in 0..SQUARES {
            board.add_stamp(place(square), KERNEL_SIDE, &from_every_square);
        }
        for channels in board.points_mut() {
            for (value, bias) in channels.iter_mut().zip(&self.input_biases) {
                *value = (*value + bias).max(0.0);
            }
        }
        board
    }

    /// The last convolution is worked out for the legal moves alone.
    #[inline(always)]
    fn choices<S: Simd>(
        &self,
        simd: S,
        position: &VariantPosition,
        hidden: &Planes,
    ) -> Vec<Choice> {
        let moves = position.legal_moves();
        let mut logits = Vec::with_capacity(moves.len());
        for &action in &moves {
            let MovePlace { from, kind } = MovePlace::of(action, position.turn());
            let mut logit = self.policy_biases[kind];
            for (tap, weights) in self.policy[kind].chunks_exact(CHANNELS).enumerate() {
                let file = (from % SIDE + tap % KERNEL_SIDE).wrapping_sub(1);
                let rank = (from / SIDE + tap / KERNEL_SIDE).wrapping_sub(1);
                if file < SIDE && rank < SIDE {
                    logit += dot(simd, weights, hidden.at(file, rank));
                }
            }
            logits.push(logit);
        }
        let total = log_sum_exp(&logits);
        let choices = moves.into_iter().zip(logits);
        choices
            .map(|(action, logit)| Choice {
                action,
                log_chance: logit - total,
            })
            .collect()
    }

    /// From the sums of the value head's first layer.
    #[inline(always)]
    fn outcomes(&self, mut value: Vec<f32>) -> [f32; 3] {
        relu(&mut value);
        let mut hidden = self.value_hidden.apply(&value);
        relu(&mut hidden);
        let logits = self.outcomes.apply(&hidden);
        let total = log_sum_exp(&logits);
        std::array::from_fn(|outcome| (logits[outcome] - total).exp())
    }
}

impl Block {
    fn read(
        file::Block {
            first,
            second,
            gate,
        }: &file::Block,
    ) -> Result<Block> {
        let squeeze = gate
            .squeeze
            .layer(&gate.squeeze_biases, CHANNELS, GATE_WIDTH)?;
        let excite = gate
            .excite
            .layer(&gate.excite_biases, GATE_WIDTH, 2 * CHANNELS)?;
        Ok(Block {
            first: convolution(first)?,
            second: convolution(second)?,
            squeeze: squeeze.transposed(1),
            excite: excite.transposed(1),
        })
    }

    /// Gates `board` by its own means and adds it to `trunk`. Both then hold the block's output.
    #[inline(always)]
    fn join(&self, board: &mut Planes, trunk: &mut Planes) {
        let mut means = [0.0; CHANNELS];
        for channels in board.points() {
            for (mean, value) in means.iter_mut().zip(&channels[..CHANNELS]) {
                *mean += value / SQUARES as f32;
            }
        }
        let mut squeezed = self.squeeze.apply(&means);
        relu(&mut squeezed);
        let excited = self.excite.apply(&squeezed);
        let gates: [f32; CHANNELS] = std::array::from_fn(|at| 1.0 / (1.0 + (-excited[at]).exp()));
        let shifts = &excited[CHANNELS..][..CHANNELS];
        for (channels, sums) in board.points_mut().zip(trunk.points_mut()) {
            let (channels, sums) = (&mut channels[..CHANNELS], &mut sums[..CHANNELS]);
            for at in 0..CHANNELS {
                sums[at] = (sums[at] + gates[at] * channels[at] + shifts[at]).max(0.0);
            }
            channels.copy_from_slice(sums);
        }
    }
}

fn convolution(stored: &file::Convolution) -> Result<Convolution> {
    let Dense { weights, biases } = stored.layer(CHANNELS * TAPS, CHANNELS)?.transposed(TAPS);
    Ok(Convolution::new(&weights, biases))
}
