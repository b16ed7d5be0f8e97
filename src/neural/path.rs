//! Which of the processor's vector instructions the networks use.

use std::sync::LazyLock;

use fearless_simd::Level;

use crate::sys::variable;

/// Names a path other than the best one, for benchmarks and tests.
const VARIABLE: &str = "GSA_VECTORS";

#[derive(Clone, Copy, Debug)]
pub enum VectorPath {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable,
}

static CHOSEN: LazyLock<VectorPath> = LazyLock::new(|| {
    let available = VectorPath::available();
    let wanted = variable(VARIABLE).unwrap_or_default();
    let mut named = available
        .iter()
        .filter(|path| wanted.eq_ignore_ascii_case(path.name()));
    *named.next().unwrap_or(&available[0])
});

impl VectorPath {
    pub fn chosen() -> VectorPath {
        *CHOSEN
    }

    /// The fastest first.
    pub fn available() -> Vec<VectorPath> {
        let mut paths = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            paths.extend(Level::new().as_avx512().map(VectorPath::Avx512));
            paths.extend(Level::new().as_avx2().map(VectorPath::Avx2));
        }
        #[cfg(target_arch = "aarch64")]
        paths.extend(Level::new().as_neon().map(VectorPath::Neon));
        paths.push(VectorPath::Portable);
        paths
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx2(_) => "AVX2",
            #[cfg(target_arch = "aarch64")]
            VectorPath::Neon(_) => "NEON",
            VectorPath::Portable => "portable",
        }
    }

    /// For `fearless_simd::dispatch!`, which compiles what it inlines anew for each level.
    pub fn level(self) -> Level {
        match self {
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx512(proof) => Level::Avx512(proof),
            #[cfg(target_arch = "x86_64")]
            VectorPath::Avx2(proof) => Level::Avx2(proof),
            #[cfg(target_arch = "aarch64")]
            VectorPath::Neon(proof) => Level::Neon(proof),
            VectorPath::Portable => Level::baseline(),
        }
    }
}
