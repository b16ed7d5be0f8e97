//! One board's activations.

use std::ops::Range;

use super::aligned::Aligned;

/// The side of the squares that a convolution works out at once.
pub(super) const TILE: usize = 4;

/// A point's channels lie together. Zeros surround the board, up to whole tiles and one more line.
#[derive(Clone)]
pub struct Planes {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    /// Points from one line to the next.
    pub(super) stride: usize,
    pub(super) values: Aligned<f32>,
}

impl Planes {
    pub fn new(width: usize, height: usize, channels: usize) -> Planes {
        let [stride, lines] = [width, height].map(|side| side.next_multiple_of(TILE) + 2);
        Planes {
            width,
            height,
            channels,
            stride,
            values: Aligned::zeros(stride * lines * channels),
        }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// Among the points of the board and its surroundings.
    #[inline(always)]
    pub(super) fn place(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride + x + 1
    }

    #[inline(always)]
    fn span(&self, columns: Range<usize>, y: usize) -> Range<usize> {
        self.place(columns.start, y) * self.channels..self.place(columns.end, y) * self.channels
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[self.span(x..x + 1, y)]
    }

    /// The channels of the points in these `columns` of one line.
    #[inline(always)]
    fn run_mut(&mut self, columns: Range<usize>, y: usize) -> &mut [f32] {
        let span = self.span(columns, y);
        &mut self.values[span]
    }

    /// Each point's channels, line by line.
    #[inline(always)]
    pub fn points(&self) -> impl Iterator<Item = &[f32]> {
        let line = |y| self.values[self.span(0..self.width, y)].chunks_exact(self.channels);
        (0..self.height).flat_map(line)
    }

    #[inline(always)]
    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let (width, channels) = (self.width, self.channels);
        let lines = self.values.chunks_exact_mut(self.stride * channels);
        let lines = lines.skip(1).take(self.height);
        lines.flat_map(move |line| line[channels..][..width * channels].chunks_exact_mut(channels))
    }

    /// One for each input of a convolution whose `weights` go by tap, input and output.
    pub fn stamps(weights: &[f32], inputs: usize, outputs: usize) -> Vec<Vec<f32>> {
        let taps = |input| weights.chunks_exact(outputs).skip(input).step_by(inputs);
        let stamp = |input| Vec::from_iter(taps(input).rev()).concat();
        (0..inputs).map(stamp).collect()
    }

    /// Adds what an input of 1 at one point gives every point whose kernel reaches it. Where nearly
    /// all inputs are 0, that is far cheaper than a convolution.
    #[inline(always)]
    pub fn add_stamp(&mut self, [x, y]: [usize; 2], side: usize, stamp: &[f32]) {
        let reach = side / 2;
        let columns = x.saturating_sub(reach)..self.width.min(x + reach + 1);
        for line in y.saturating_sub(reach)..self.height.min(y + reach + 1) {
            let first_tap = (line + reach - y) * side + columns.start + reach - x;
            let weights = &stamp[first_tap * self.channels..];
            for (sum, weight) in self.run_mut(columns.clone(), line).iter_mut().zip(weights) {
                *sum += weight;
            }
        }
    }
}
