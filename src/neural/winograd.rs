//! A 3x3 convolution by Winograd's F(4x4, 3x3), which takes a quarter of the multiplications.
//!
//! Each tile of 4x4 points, with its border, becomes 6x6 coefficients. There the convolution is one
//! matrix product for each coefficient. See Lavin and Gray, <https://arxiv.org/abs/1509.09308>.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::kernels::{Columns, GROUPS};
use super::path::VectorPath;
use super::planes::{Planes, TILE};
use super::products::{Matrices, Scratch, columns};
use super::{LANES, Lanes};

const TAPS: usize = 9;
const SPAN: usize = TILE + 2;
const COEFFICIENTS: usize = SPAN * SPAN;
/// The polynomials are sampled at 0, at infinity, and at plus and minus these. The usual 1 and 2
/// would magnify the rounding more.
const NEAR: f32 = 0.625;
const FAR: f32 = 1.5;

pub struct Convolution {
    matrices: Matrices,
    biases: Vec<f32>,
}

/// A scale and a bias for each channel.
#[derive(Clone)]
pub struct Affine {
    pub scales: Vec<f32>,
    pub biases: Vec<f32>,
}

/// What becomes of a convolution's sums while they are still in registers.
pub enum Finish<'a> {
    Plain,
    Relu,
    /// They are added to each board's trunk, and the board gets that after `next` and a ReLU.
    Residual {
        trunks: &'a mut [Planes],
        next: &'a Affine,
    },
}

impl Convolution {
    /// `weights` go by tap, input and output, and the taps line by line.
    pub fn new(weights: &[f32], biases: Vec<f32>) -> Convolution {
        let length = weights.len() / TAPS;
        let shares: [[f32; 3]; SPAN] = kernel_shares();
        let mut spectrum = vec![0.0; COEFFICIENTS * length];
        for (coefficient, matrix) in spectrum.chunks_exact_mut(length).enumerate() {
            for (tap, weights) in weights.chunks_exact(length).enumerate() {
                let share =
                    shares[coefficient / SPAN][tap / 3] * shares[coefficient % SPAN][tap % 3];
                if share != 0.0 {
                    for (sum, weight) in matrix.iter_mut().zip(weights) {
                        *sum += share * weight;
                    }
                }
            }
        }
        Convolution {
            matrices: Matrices::new(&spectrum, length / biases.len(), biases.len()),
            biases,
        }
    }

    /// Convolves the first channels of each of `boards` in place. They have one size.
    pub fn apply(
        &self,
        path: VectorPath,
        boards: &mut [Planes],
        mut finish: Finish,
        scratch: &mut Scratch,
    ) {
        let tiles = tiles(boards);
        self.matrices.prepare(tiles.len(), scratch);
        dispatch!(path.level(), simd => self.transform(simd, boards, &tiles, scratch));
        for block in 0..self.matrices.blocks() {
            self.matrices.multiply(path, block, scratch);
            let spectra = columns(&scratch.products).as_chunks().0;
            dispatch!(path.level(), simd => {
                for (tile, spectrum) in tiles.iter().zip(spectra) {
                    let board = &mut boards[tile.board];
                    self.transform_back(simd, spectrum, block, tile, board, &mut finish);
                }
            });
        }
    }

    #[inline(always)]
    fn transform<S: Simd>(
        &self,
        simd: S,
        boards: &[Planes],
        tiles: &[Tile],
        scratch: &mut Scratch,
    ) {
        let groups = self.matrices.inputs / LANES;
        for (index, tile) in tiles.iter().enumerate() {
            let board = &boards[tile.board];
            let (values, _) = board.values.as_chunks::<LANES>();
            let (spectrum, _) = scratch.floats.as_chunks_mut::<LANES>();
            let across = board.channels / LANES;
            let down = board.stride * across;
            let mut lines = [[f32x16::splat(simd, 0.0); SPAN]; SPAN];
            for group in 0..groups {
                let corner = tile.y * down + tile.x * across + group;
                for (y, line) in lines.iter_mut().enumerate() {
                    *line = spread(load_six(simd, &values[corner + y * down..], across));
                }
                for x in 0..SPAN {
                    for (y, value) in spread(column(&lines, x)).iter().enumerate() {
                        value.store_array(&mut spectrum[(y * SPAN + x) * groups + group]);
                    }
                }
            }
            self.matrices
                .set_row(simd, &mut scratch.rows, index, &scratch.floats);
        }
    }

    #[inline(always)]
    fn transform_back<S: Simd>(
        &self,
        simd: S,
        spectrum: &[Columns<f32>; COEFFICIENTS],
        block: usize,
        tile: &Tile,
        board: &mut Planes,
        finish: &mut Finish,
    ) {
        let zero = f32x16::splat(simd, 0.0);
        let across = board.channels / LANES;
        let width = TILE.min(board.width - tile.x);
        let height = TILE.min(board.height - tile.y);
        let (corner, down) = (board.place(tile.x, tile.y) * across, board.stride * across);
        let (values, _) = board.values.as_chunks_mut::<LANES>();
        let groups = block * GROUPS..(self.biases.len() / LANES).min((block + 1) * GROUPS);
        let mut lines = [[zero; TILE]; SPAN];
        for group in groups {
            let lanes = |all: &[f32]| f32x16::from_slice(simd, &all[group * LANES..][..LANES]);
            for (y, line) in lines.iter_mut().enumerate() {
                let coefficients = &spectrum.as_flattened()[y * SPAN * GROUPS + group % GROUPS..];
                *line = gather(load_six(simd, coefficients, GROUPS));
            }
            let bias = lanes(&self.biases);
            for x in 0..width {
                let sums = gather(column(&lines, x));
                let top = corner + x * across + group;
                let sums = sums[..height].iter().enumerate();
                match finish {
                    Finish::Plain => {
                        for (y, &sum) in sums {
                            (sum + bias).store_array(&mut values[top + y * down]);
                        }
                    }
                    Finish::Relu => {
                        for (y, &sum) in sums {
                            (sum + bias)
                                .max(zero)
                                .store_array(&mut values[top + y * down]);
                        }
                    }
                    Finish::Residual { trunks, next } => {
                        let (trunk, _) = trunks[tile.board].values.as_chunks_mut::<LANES>();
                        let (scale, shift) = (lanes(&next.scales), lanes(&next.biases));
                        for (y, &sum) in sums {
                            let place = top + y * down;
                            let total = f32x16::load_array_ref(simd, &trunk[place]) + sum + bias;
                            total.store_array(&mut trunk[place]);
                            let active = total.mul_add(scale, shift).max(zero);
                            active.store_array(&mut values[place]);
                        }
                    }
                }
            }
        }
    }
}

/// By its first point.
struct Tile {
    board: usize,
    x: usize,
    y: usize,
}

fn tiles(boards: &[Planes]) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (board, planes) in boards.iter().enumerate() {
        for y in (0..planes.height).step_by(TILE) {
            tiles.extend(
                (0..planes.width)
                    .step_by(TILE)
                    .map(|x| Tile { board, x, y }),
            );
        }
    }
    tiles
}

#[inline(always)]
fn load_six<S: Simd>(simd: S, values: &[Lanes<f32>], step: usize) -> [f32x16<S>; SPAN] {
    [
        f32x16::load_array_ref(simd, &values[0]),
        f32x16::load_array_ref(simd, &values[step]),
        f32x16::load_array_ref(simd, &values[2 * step]),
        f32x16::load_array_ref(simd, &values[3 * step]),
        f32x16::load_array_ref(simd, &values[4 * step]),
        f32x16::load_array_ref(simd, &values[5 * step]),
    ]
}

#[inline(always)]
fn column<T: Copy, const N: usize>([a, b, c, d, e, f]: &[[T; N]; SPAN], x: usize) -> [T; SPAN] {
    [a[x], b[x], c[x], d[x], e[x], f[x]]
}

/// What each of a line's three weights gives each coefficient.
fn kernel_shares() -> [[f32; 3]; SPAN] {
    let at = |point: f32, other: f32| {
        let divisor = 2.0 * point * point * (point * point - other * other);
        [1.0, point, point * point].map(|power| power / divisor)
    };
    [
        [(NEAR * FAR).powi(-2), 0.0, 0.0],
        at(NEAR, FAR),
        at(-NEAR, FAR),
        at(FAR, NEAR),
        at(-FAR, NEAR),
        [0.0, 0.0, 1.0],
    ]
}

/// The coefficients of a line of six points.
#[inline(always)]
fn spread<S: Simd>([a, b, c, d, e, f]: [f32x16<S>; SPAN]) -> [f32x16<S>; SPAN] {
    let (near, far) = (NEAR * NEAR, FAR * FAR);
    let (near_even, near_odd) = (c.mul_add(-far, e), b.mul_add(-far, d));
    let (far_even, far_odd) = (c.mul_add(-near, e), b.mul_add(-near, d));
    [
        a.mul_add(near * far, c.mul_add(-near - far, e)),
        near_odd.mul_add(NEAR, near_even),
        near_odd.mul_add(-NEAR, near_even),
        far_odd.mul_add(FAR, far_even),
        far_odd.mul_add(-FAR, far_even),
        b.mul_add(near * far, d.mul_add(-near - far, f)),
    ]
}

/// The four points that a line of coefficients stands for.
#[inline(always)]
fn gather<S: Simd>([a, b, c, d, e, f]: [f32x16<S>; SPAN]) -> [f32x16<S>; TILE] {
    let (near_even, near_odd) = (b + c, (b - c) * NEAR);
    let (far_even, far_odd) = (d + e, d - e);
    [
        a + near_even + far_even,
        far_odd.mul_add(FAR, near_odd),
        far_even.mul_add(FAR * FAR, near_even * (NEAR * NEAR)),
        far_odd.mul_add(FAR * FAR * FAR, near_odd.mul_add(NEAR * NEAR, f)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    const INPUTS: usize = 96;
    const OUTPUTS: usize = 80;

    fn board(seed: u64, [width, height]: [usize; 2]) -> Planes {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut board = Planes::new(width, height, 128);
        for point in board.points_mut() {
            point.fill_with(|| random.f32());
        }
        board
    }

    fn by_definition(weights: &[f32], board: &Planes, point: usize, output: usize) -> f32 {
        let mut sum = 0.0;
        for tap in 0..TAPS {
            let x = (point % board.width + tap % 3).wrapping_sub(1);
            let y = (point / board.width + tap / 3).wrapping_sub(1);
            if x < board.width && y < board.height {
                for (input, value) in board.at(x, y)[..INPUTS].iter().enumerate() {
                    sum += value * weights[(tap * INPUTS + input) * OUTPUTS + output];
                }
            }
        }
        sum
    }

    #[test]
    fn it_is_a_convolution_on_every_path_whatever_else_is_in_the_batch() {
        let mut random = fastrand::Rng::with_seed(1);
        let weights = Vec::from_iter((0..TAPS * INPUTS * OUTPUTS).map(|_| random.f32() - 0.5));
        let convolution = Convolution::new(&weights, vec![0.5; OUTPUTS]);
        let mut scratch = Scratch::default();
        for size in [[8, 8], [19, 19], [2, 7]] {
            for path in VectorPath::available() {
                let (mut alone, mut batch) = ([board(1, size)], [2, 1, 3].map(|n| board(n, size)));
                convolution.apply(path, &mut alone, Finish::Plain, &mut scratch);
                convolution.apply(path, &mut batch, Finish::Plain, &mut scratch);
                assert!(alone[0].points().eq(batch[1].points()));
                let input = board(1, size);
                for (point, sums) in alone[0].points().enumerate() {
                    for (output, sum) in sums[..OUTPUTS].iter().enumerate() {
                        let error = sum - 0.5 - by_definition(&weights, &input, point, output);
                        assert!(error.abs() < 0.03, "{path:?} {size:?}: {error}");
                    }
                }
            }
        }
    }
}
