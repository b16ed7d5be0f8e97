//! A KataGo network, run forwards. Each normalisation that follows a layer is folded into it.

use std::path::Path;

use fearless_simd::{Simd, dispatch};
use rayon::prelude::*;

use super::features::{GLOBALS, Inputs, PLANES};
use super::network_file::{Layer, MISFIT, NetworkError, Reader, expect};
use crate::go::{Point, Size};
use crate::neural::{
    Affine, CHANNEL_STEP, Convolution, Dense, Finish, Planes, Pointwise, Scratch, VectorPath, dot,
    relu,
};

/// Win, loss and no result.
const OUTCOMES: usize = 3;
/// The place of the lead among the outputs about the score.
const LEAD: usize = 2;

pub struct Network {
    path: VectorPath,
    channels: usize,
    /// The side of the first convolution's kernel.
    stamp_side: usize,
    /// That convolution, as a stamp for each input plane.
    stamps: Vec<Vec<f32>>,
    globals: Dense,
    blocks: Vec<Block<Convolution>>,
    /// The normalisation before each block, and the one after the last.
    normalisations: Vec<Affine>,
    heads: Heads,
}

struct Block<C> {
    first: C,
    pooling: Option<Pooling>,
    second: C,
}

/// A point's channels are `kept` ones, and then those whose means and maxima shift the kept ones.
struct Pooling {
    kept: usize,
    pooled: usize,
    shifts: Dense,
}

struct Heads {
    /// The policy's channels, as `pooling` has them, and then the value's.
    entry: Pointwise,
    pooling: Pooling,
    policy: Vec<f32>,
    pass: Dense,
    value: Dense,
    outcomes: Dense,
    score: Dense,
    ownership: Vec<f32>,
}

/// What the network says, from the mover's side and before any softmax or scale.
pub struct Outputs {
    /// For each point, and then for a pass.
    pub policy: Vec<f32>,
    pub outcomes: [f32; OUTCOMES],
    pub lead: f32,
    pub ownership: Vec<f32>,
}

/// One thread's room for a batch, which it keeps while the size of the board stays.
#[derive(Default)]
pub struct Workspace {
    size: Option<Size>,
    /// What the first convolution makes of the plane that marks the board.
    empty_board: Vec<f32>,
    boards: Vec<Planes>,
    trunks: Vec<Planes>,
    scratch: Scratch,
}

impl Workspace {
    /// The trunk's last activations at a `point` of the position at `place` in the last batch.
    pub fn trunk_at(&self, place: usize, point: Point) -> &[f32] {
        self.boards[place].at(point.x.into(), point.y.into())
    }
}

impl Network {
    pub fn read(file: &Path, path: VectorPath) -> Result<Network, NetworkError> {
        let mut reader = Reader::open(file)?;
        let shape = reader.shape()?;
        let channels = shape.trunk;
        let input = reader.convolution(&[3, 5], PLANES)?;
        let globals = reader.matrix(GLOBALS)?;
        expect([input.outputs, globals.outputs] == [channels; 2], MISFIT)?;
        let mut normalisations = Vec::new();
        let mut blocks = Vec::new();
        for _ in 0..shape.blocks {
            let kind = reader.word()?;
            reader.word()?;
            normalisations.push(reader.normalisation(channels)?);
            blocks.push(read_block(&mut reader, &kind, channels)?);
        }
        normalisations.push(reader.normalisation(channels)?);
        let heads = Heads::read(&mut reader, channels)?;
        reader.finish()?;
        let convolution = |layer: Dense| Convolution::new(&layer.weights, layer.biases);
        let blocks = blocks.into_par_iter().map(|block| Block {
            first: convolution(block.first),
            pooling: block.pooling,
            second: convolution(block.second),
        });
        Ok(Network {
            path,
            channels,
            stamp_side: (input.weights.len() / (PLANES * channels)).isqrt(),
            stamps: Planes::stamps(&input.weights, PLANES, channels),
            globals: globals.dense(),
            blocks: blocks.collect(),
            normalisations,
            heads,
        })
    }

    /// For positions on boards of one `size`.
    pub fn run(&self, size: Size, batch: &[&Inputs], workspace: &mut Workspace) -> Vec<Outputs> {
        self.prepare(size, batch.len(), workspace);
        let Workspace { scratch, .. } = workspace;
        let boards = &mut workspace.boards[..batch.len()];
        let trunks = &mut workspace.trunks[..batch.len()];
        let path = self.path;
        for ((inputs, trunk), board) in batch.iter().zip(&mut *trunks).zip(&mut *boards) {
            dispatch!(path.level(), _ => self.enter(inputs, &workspace.empty_board, trunk, board));
        }
        for (block, next) in self.blocks.iter().zip(&self.normalisations[1..]) {
            match &block.pooling {
                None => block.first.apply(path, boards, Finish::Relu, scratch),
                Some(pooling) => {
                    block.first.apply(path, boards, Finish::Plain, scratch);
                    for board in &mut *boards {
                        let mut points = Vec::from_iter(board.points_mut());
                        dispatch!(path.level(), _ => pooling.apply(&mut points));
                    }
                }
            }
            let finish = Finish::Residual { trunks, next };
            block.second.apply(path, boards, finish, scratch);
        }
        let outputs = |board: &Planes| {
            let mut values = self.heads.entry.apply(path, board, scratch);
            dispatch!(path.level(), simd => self.heads.outputs(simd, &mut values))
        };
        boards.iter().map(outputs).collect()
    }

    fn prepare(&self, size: Size, count: usize, workspace: &mut Workspace) {
        let planes = || Planes::new(size.width.into(), size.height.into(), self.channels);
        if workspace.size.replace(size) != Some(size) {
            workspace.boards.clear();
            workspace.trunks.clear();
            let mut board = planes();
            for point in size.points() {
                let place = [point.x.into(), point.y.into()];
                board.add_stamp(place, self.stamp_side, &self.stamps[0]);
            }
            workspace.empty_board = Vec::from_iter(board.points()).concat();
        }
        while workspace.boards.len() < count {
            workspace.boards.push(planes());
            workspace.trunks.push(planes());
        }
    }

    /// Fills the `trunk` with the first layer's sums, and the `board` with their activations.
    #[inline(always)]
    fn enter(&self, inputs: &Inputs, empty_board: &[f32], trunk: &mut Planes, board: &mut Planes) {
        let biases = self.globals.apply(&inputs.globals);
        let empty_points = empty_board.chunks_exact(self.channels);
        for (sums, empty) in trunk.points_mut().zip(empty_points) {
            for ((sum, empty), bias) in sums.iter_mut().zip(empty).zip(&biases) {
                *sum = empty + bias;
            }
        }
        for &(point, plane) in &inputs.marks {
            let place = [point.x.into(), point.y.into()];
            trunk.add_stamp(place, self.stamp_side, &self.stamps[plane]);
        }
        let Affine { scales, biases } = &self.normalisations[0];
        for (values, sums) in board.points_mut().zip(trunk.points()) {
            for (((value, sum), scale), bias) in values.iter_mut().zip(sums).zip(scales).zip(biases)
            {
                *value = (sum * scale + bias).max(0.0);
            }
        }
    }
}

/// From after its first normalisation.
fn read_block(
    reader: &mut Reader,
    kind: &str,
    channels: usize,
) -> Result<Block<Dense>, NetworkError> {
    let first = reader.convolution(&[3], channels)?;
    let middle = first.outputs;
    let (first, pooling) = match kind {
        "ordinary_block" => (normalised(first, reader.normalisation(middle)?), None),
        "gpool_block" => {
            let (layer, pooling) = Pooling::read(reader, first, 3)?;
            (layer, Some(pooling))
        }
        _ => {
            return Err(NetworkError::Unsupported(
                "it has other kinds of block".into(),
            ));
        }
    };
    let second = reader.convolution(&[3], middle)?;
    let width = first.biases.len();
    let is_in_steps = middle.is_multiple_of(CHANNEL_STEP) && width.is_multiple_of(CHANNEL_STEP / 2);
    expect(
        second.outputs == channels && width <= channels && is_in_steps,
        MISFIT,
    )?;
    Ok(Block {
        first,
        pooling,
        second: second.dense(),
    })
}

fn normalised(layer: Layer, Affine { scales, biases }: Affine) -> Dense {
    Dense {
        weights: layer.scaled(&scales).weights,
        biases,
    }
}

/// Pooled means are also given in proportion to this, so that the network knows the board's size.
#[inline(always)]
fn size_factor(points: usize) -> f32 {
    ((points as f32).sqrt() - 14.0) / 10.0
}

impl Pooling {
    /// What follows the convolution to the `kept` channels. Returns one that gives all channels.
    fn read(
        reader: &mut Reader,
        kept: Layer,
        side: usize,
    ) -> Result<(Dense, Pooling), NetworkError> {
        let pooled = reader.convolution(&[side], kept.inputs)?;
        let pooled_norm = reader.normalisation(pooled.outputs)?;
        let shifts = reader.matrix(3 * pooled.outputs)?;
        expect(shifts.outputs == kept.outputs, MISFIT)?;
        let mut norm = reader.normalisation(kept.outputs)?;
        let pooling = Pooling {
            kept: kept.outputs,
            pooled: pooled.outputs,
            shifts: shifts.scaled(&norm.scales).dense(),
        };
        norm.scales.extend(pooled_norm.scales);
        norm.biases.extend(pooled_norm.biases);
        Ok((normalised(kept.beside(pooled), norm), pooling))
    }

    /// Shifts and activates the kept channels of the `points`, and returns what was pooled.
    #[inline(always)]
    fn apply(&self, points: &mut [&mut [f32]]) -> Vec<f32> {
        let mut means = vec![0.0; self.pooled];
        let mut maxima = vec![0.0_f32; self.pooled];
        let share = 1.0 / points.len() as f32;
        for point in &*points {
            for ((mean, maximum), value) in
                means.iter_mut().zip(&mut maxima).zip(&point[self.kept..])
            {
                *mean += share * value.max(0.0);
                *maximum = maximum.max(*value);
            }
        }
        let sized = times(&means, size_factor(points.len()));
        let pooled = [means, sized, maxima].concat();
        let shifts = self.shifts.apply(&pooled);
        for point in points {
            for (value, shift) in point.iter_mut().zip(&shifts) {
                *value = (*value + shift).max(0.0);
            }
        }
        pooled
    }
}

impl Heads {
    fn read(reader: &mut Reader, channels: usize) -> Result<Heads, NetworkError> {
        reader.word()?;
        let kept = reader.convolution(&[1], channels)?;
        let (policy_entry, pooling) = Pooling::read(reader, kept, 1)?;
        let policy = reader.convolution(&[1], pooling.kept)?;
        let pass = reader.matrix(3 * pooling.pooled)?;

        reader.word()?;
        let value_entry = reader.convolution(&[1], channels)?;
        let norm = reader.normalisation(value_entry.outputs)?;
        let value = reader.matrix_with_biases(3 * value_entry.outputs)?;
        reader.word()?;
        let outcomes = reader.matrix_with_biases(value.biases.len())?;
        let score = reader.matrix_with_biases(value.biases.len())?;
        let ownership = reader.convolution(&[1], value_entry.outputs)?;
        let widths = [policy.outputs, ownership.outputs, outcomes.biases.len()];
        expect(
            widths == [1, 1, OUTCOMES] && score.biases.len() > LEAD,
            MISFIT,
        )?;
        let is_in_lanes = |width: usize| width.is_multiple_of(CHANNEL_STEP / 2);
        expect(
            is_in_lanes(pooling.kept) && is_in_lanes(value_entry.outputs),
            MISFIT,
        )?;

        let policy_layer = Layer {
            inputs: channels,
            outputs: policy_entry.biases.len(),
            weights: policy_entry.weights,
        };
        let entry = Dense {
            weights: policy_layer
                .beside(value_entry.scaled(&norm.scales))
                .weights,
            biases: [policy_entry.biases, norm.biases].concat(),
        };
        Ok(Heads {
            entry: Pointwise::new(entry),
            pooling,
            policy: policy.weights,
            pass: pass.dense(),
            value,
            outcomes,
            score,
            ownership: ownership.weights,
        })
    }

    /// From the `values` that `entry` gives.
    #[inline(always)]
    fn outputs<S: Simd>(&self, simd: S, values: &mut [f32]) -> Outputs {
        let mut points = Vec::from_iter(values.chunks_exact_mut(self.entry.outputs()));
        let pooled = self.pooling.apply(&mut points);
        let mut policy = Vec::with_capacity(points.len() + 1);
        for point in &points {
            policy.push(dot(simd, point, &self.policy));
        }
        policy.push(self.pass.apply(&pooled)[0]);

        let (share, factor) = (1.0 / points.len() as f32, size_factor(points.len()));
        let mut means = vec![0.0; self.ownership.len()];
        let mut ownership = Vec::with_capacity(points.len());
        for point in points {
            let own = &mut point[self.pooling.kept + self.pooling.pooled..];
            relu(own);
            ownership.push(dot(simd, own, &self.ownership));
            for (mean, value) in means.iter_mut().zip(own) {
                *mean += share * *value;
            }
        }
        let pooled = [1.0, factor, factor * factor - 0.1].map(|factor| times(&means, factor));
        let mut hidden = self.value.apply(&pooled.concat());
        relu(&mut hidden);
        let outcomes = self.outcomes.apply(&hidden);
        Outputs {
            policy,
            outcomes: std::array::from_fn(|outcome| outcomes[outcome]),
            lead: self.score.apply(&hidden)[LEAD],
            ownership,
        }
    }
}

fn times(values: &[f32], factor: f32) -> Vec<f32> {
    values.iter().map(|value| value * factor).collect()
}
