//! The first layer. About one input in fifty is on, so adding rows is far cheaper than a matrix product.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor};

use super::FIRST_WIDTH;
use crate::rating::features::go_timeline::Glimpses;

type Row = [f32; FIRST_WIDTH];

/// Keeps the optimiser's averages for unused inputs from decaying into denormal numbers, which are slow.
const LEAST_GRADIENT: f32 = 1e-14;

/// For each glimpse, the sum of the weights' rows whose inputs are on.
pub(super) struct SumOfRows(pub Glimpses);

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += value);
}

impl CustomOp1 for SumOfRows {
    fn name(&self) -> &'static str {
        "sum of rows"
    }

    fn cpu_fwd(&self, weights: &CpuStorage, _: &Layout) -> Result<(CpuStorage, Shape)> {
        let rows: &[Row] = weights.as_slice()?.as_chunks().0;
        let sum = |inputs: &[u16]| {
            let mut sum = [0.0; FIRST_WIDTH];
            inputs
                .iter()
                .for_each(|&input| add(&mut sum, &rows[usize::from(input)]));
            sum
        };
        let sums: Vec<Row> = self.0.each().map(sum).collect();
        Ok((
            CpuStorage::F32(sums.into_flattened()),
            (self.0.count(), FIRST_WIDTH).into(),
        ))
    }

    fn bwd(&self, weights: &Tensor, _: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let mut rows = vec![[LEAST_GRADIENT; FIRST_WIDTH]; weights.dim(0)?];
        for (inputs, gradient) in self
            .0
            .each()
            .zip(gradient.flatten_all()?.to_vec1()?.as_chunks().0)
        {
            inputs
                .iter()
                .for_each(|&input| add(&mut rows[usize::from(input)], gradient));
        }
        Tensor::from_vec(rows.into_flattened(), weights.shape(), weights.device()).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Var};

    use super::*;
    use crate::analysis::Side;
    use crate::go::planes::Augmentation;
    use crate::rating::features::go_timeline::{INPUTS, tests::corners_timeline};

    #[test]
    fn it_equals_a_matrix_product_and_so_does_its_gradient() -> Result<()> {
        let (timeline, mut glimpses) = (corners_timeline(), Glimpses::default());
        let turns = timeline
            .turns_of(Side::White)
            .into_iter()
            .map(|turn| (turn, Augmentation::NONE));
        timeline.glimpse(turns, u8::MAX, &mut glimpses);
        let dense = |on: &[u16]| {
            (0..INPUTS as u16)
                .map(|input| f32::from(on.contains(&input)))
                .collect::<Vec<_>>()
        };
        let inputs = Tensor::new(glimpses.each().map(dense).collect::<Vec<_>>(), &Device::Cpu)?;
        let weights =
            Tensor::arange(0.0_f32, (INPUTS * FIRST_WIDTH) as f32, &Device::Cpu)?.sin()?;
        let weights = Var::from_tensor(&weights.reshape((INPUTS, FIRST_WIDTH))?)?;

        let sums = [
            weights.apply_op1(SumOfRows(glimpses))?,
            inputs.matmul(&weights)?,
        ];
        let gradient = |sums: &Tensor| {
            Ok::<_, candle_core::Error>(sums.sqr()?.backward()?.remove(&weights).unwrap())
        };
        for [ours, theirs] in [[gradient(&sums[0])?, gradient(&sums[1])?], sums] {
            assert!(theirs.abs()?.max_all()?.to_scalar::<f32>()? > 1.0);
            assert!((ours - theirs)?.abs()?.max_all()?.to_scalar::<f32>()? < 1e-3);
        }
        Ok(())
    }
}
