//! The innermost loop: a few rows of 16-bit numbers times 64 columns, for each vector path.
//!
//! A 32-bit lane holds two neighbouring terms of a sum, which one instruction multiplies and adds.
//! All paths give the same integers.

use super::path::VectorPath;
use super::{LANES, Lanes};

/// So many rows share each weight that is loaded. A 19x19 board has five times as many tiles.
pub const ROWS: usize = 5;
pub const GROUPS: usize = 4;
pub const COLUMNS: usize = GROUPS * LANES;

/// One number, or one pair of them, for each column.
pub type Columns<T> = [Lanes<T>; GROUPS];

pub struct Operands<'a> {
    pub rows: [&'a [Lanes<i32>]; ROWS],
    /// For each pair of a row, a pair for each column.
    pub weights: &'a [Lanes<Columns<i32>>],
    /// A cache line for each pair of a row, which a later call will need.
    pub ahead: &'a [Lanes<Lanes<i32>>],
    pub row_scales: [f32; ROWS],
    pub column_scales: &'a Columns<f32>,
}

pub type Products<'a> = [&'a mut Columns<f32>; ROWS];

#[inline(always)]
pub fn multiply(path: VectorPath, operands: &Operands, products: Products) {
    match path {
        #[cfg(target_arch = "x86_64")]
        VectorPath::Avx512(proof) => x86::with_avx512(proof, operands, products),
        #[cfg(target_arch = "x86_64")]
        VectorPath::Avx2(proof) => x86::with_avx2(proof, operands, products),
        #[cfg(target_arch = "aarch64")]
        VectorPath::Neon(proof) => arm::with_neon(proof, operands, products),
        VectorPath::Portable => portably(operands, products),
    }
}

fn portably(operands: &Operands, products: Products) {
    use fearless_simd::prelude::*;
    use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};
    dispatch!(Level::baseline(), simd => {
        for (row, products) in products.into_iter().enumerate() {
            for (group, products) in products.iter_mut().enumerate() {
                let mut sums = i32x16::splat(simd, 0);
                let weights = operands.weights.as_flattened();
                for (&pair, weights) in operands.rows[row].as_flattened().iter().zip(weights) {
                    let pairs: i16x32<_> = i32x16::splat(simd, pair).bitcast();
                    let weights = i32x16::load_array_ref(simd, &weights[group]).bitcast();
                    sums += simd.pairwise_dot_product_i16x32(pairs, weights);
                }
                let scales = f32x16::load_array_ref(simd, &operands.column_scales[group]);
                let sums: f32x16<_> = sums.to_float();
                (sums * scales * operands.row_scales[row]).store_array(products);
            }
        }
    })
}

/// Runs the body for each of a few constants. A loop would keep its sums in memory, and not in
/// registers, unless the compiler chose to unroll it.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })+
    };
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{f32x8, f32x16, i32x8, i32x16, kernel};

    use super::{GROUPS, LANES, Operands, Products, ROWS};

    kernel!(
        #[inline]
        pub fn with_avx512(simd: Avx512, operands: &Operands, products: Products) {
            let mut sums = [[_mm512_setzero_si512(); GROUPS]; ROWS];
            let mut loaded = [_mm512_setzero_si512(); GROUPS];
            for (step, (weights, ahead)) in operands.weights.iter().zip(operands.ahead).enumerate()
            {
                let [a, b, c, d, e] = operands.rows;
                let rows = [&a[step], &b[step], &c[step], &d[step], &e[step]];
                for lane in 0..LANES {
                    _mm_prefetch::<_MM_HINT_T1>(ahead[lane].as_ptr().cast());
                    unrolled!(group in [0, 1, 2, 3] {
                        loaded[group] = i32x16::load_array_ref(simd, &weights[lane][group]).into();
                    });
                    unrolled!(row in [0, 1, 2, 3, 4] {
                        let pair = _mm512_set1_epi32(rows[row][lane]);
                        // No sum saturates, but the compiler would split the plain form in two.
                        unrolled!(group in [0, 1, 2, 3] {
                            sums[row][group] =
                                _mm512_dpwssds_epi32(sums[row][group], pair, loaded[group]);
                        });
                    });
                }
            }
            unrolled!(row in [0, 1, 2, 3, 4] {
                unrolled!(group in [0, 1, 2, 3] {
                    let sums: f32x16<_> = _mm512_cvtepi32_ps(sums[row][group]).simd_into(simd);
                    let scales = f32x16::load_array_ref(simd, &operands.column_scales[group]);
                    (sums * scales * operands.row_scales[row])
                        .store_array(&mut products[row][group]);
                });
            });
        }
    );

    kernel!(
        #[inline]
        pub fn with_avx2(simd: Avx2, operands: &Operands, products: Products) {
            const HALF: usize = LANES / 2;
            for group in 0..GROUPS {
                let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
                let steps = operands.weights.iter().zip(operands.ahead);
                for (step, (weights, ahead)) in steps.enumerate() {
                    let [a, b, c, d, e] = operands.rows;
                    let rows = [&a[step], &b[step], &c[step], &d[step], &e[step]];
                    unrolled!(line in [0, 1, 2, 3] {
                        _mm_prefetch::<_MM_HINT_T1>(ahead[4 * group + line].as_ptr().cast());
                    });
                    for lane in 0..LANES {
                        let weights = &weights[lane][group];
                        let left = i32x8::from_slice(simd, &weights[..HALF]).into();
                        let right = i32x8::from_slice(simd, &weights[HALF..]).into();
                        unrolled!(row in [0, 1, 2, 3, 4] {
                            let pair = _mm256_set1_epi32(rows[row][lane]);
                            let [one, other] = &mut sums[row];
                            *one = _mm256_add_epi32(*one, _mm256_madd_epi16(pair, left));
                            *other = _mm256_add_epi32(*other, _mm256_madd_epi16(pair, right));
                        });
                    }
                }
                unrolled!(row in [0, 1, 2, 3, 4] {
                    unrolled!(half in [0, 1] {
                        let sums: f32x8<_> = _mm256_cvtepi32_ps(sums[row][half]).simd_into(simd);
                        let scales = &operands.column_scales[group][half * HALF..][..HALF];
                        (sums * f32x8::from_slice(simd, scales) * operands.row_scales[row])
                            .store_slice(&mut products[row][group][half * HALF..][..HALF]);
                    });
                });
            }
        }
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{f32x4, i32x4, kernel};

    use super::{COLUMNS, LANES, Operands, Products, ROWS};

    kernel!(
        /// NEON widens without adding neighbours, so a pair's two sums meet only at the end.
        #[inline]
        pub fn with_neon(simd: Neon, operands: &Operands, products: Products) {
            for start in (0..COLUMNS).step_by(8) {
                let mut sums = [[[vdupq_n_s32(0); 2]; 2]; ROWS];
                let mut loaded = [vdupq_n_s16(0); 2];
                for (step, (weights, _)) in operands.weights.iter().zip(operands.ahead).enumerate()
                {
                    let [a, b, c, d, e] = operands.rows;
                    let rows = [&a[step], &b[step], &c[step], &d[step], &e[step]];
                    for lane in 0..LANES {
                        unrolled!(half in [0, 1] {
                            let weights = &weights[lane].as_flattened()[start + 4 * half..][..4];
                            loaded[half] =
                                vreinterpretq_s16_s32(i32x4::from_slice(simd, weights).into());
                        });
                        unrolled!(row in [0, 1, 2, 3, 4] {
                            let pair = vreinterpretq_s16_s32(vdupq_n_s32(rows[row][lane]));
                            unrolled!(half in [0, 1] {
                                let [low, high] = &mut sums[row][half];
                                *low =
                                    vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(loaded[half]));
                                *high = vmlal_high_s16(*high, pair, loaded[half]);
                            });
                        });
                    }
                }
                unrolled!(row in [0, 1, 2, 3, 4] {
                    unrolled!(half in [0, 1] {
                        let [low, high] = sums[row][half];
                        let sums: f32x4<_> = vcvtq_f32_s32(vpaddq_s32(low, high)).simd_into(simd);
                        let first = start + 4 * half;
                        let scales = &operands.column_scales.as_flattened()[first..][..4];
                        (sums * f32x4::from_slice(simd, scales) * operands.row_scales[row])
                            .store_slice(&mut products[row].as_flattened_mut()[first..][..4]);
                    });
                });
            }
        }
    );
}
