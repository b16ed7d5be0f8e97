//! The builds that this processor can run, by their makers' names for them, the fastest first.

/// Stockfish's `bmi2` is left out, since it is slow on some processors that have it.
#[cfg(target_arch = "x86_64")]
pub fn stockfish_builds() -> Vec<&'static str> {
    use std::arch::is_x86_feature_detected as has;
    let avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
    let builds = [
        ("x86-64-vnni512", avx512 && has!("avx512vnni")),
        ("x86-64-avx512", avx512),
        ("x86-64-avxvnni", has!("avxvnni")),
        ("x86-64-avx2", has_avx2()),
        ("x86-64-sse41-popcnt", has!("sse4.1") && has!("popcnt")),
        ("x86-64", true),
    ];
    builds
        .into_iter()
        .filter_map(|(name, runs)| runs.then_some(name))
        .collect()
}

#[cfg(not(target_arch = "x86_64"))]
pub fn stockfish_builds() -> Vec<&'static str> {
    Vec::from_iter(cfg!(target_os = "macos").then_some("m1-apple-silicon"))
}

#[cfg(target_arch = "x86_64")]
pub fn katago_builds() -> Vec<&'static str> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let faster = has_avx2().then_some("eigenavx2-linux-x64");
    faster.into_iter().chain(["eigen-linux-x64"]).collect()
}

#[cfg(not(target_arch = "x86_64"))]
pub fn katago_builds() -> Vec<&'static str> {
    Vec::new()
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    use std::arch::is_x86_feature_detected as has;
    has!("avx2") && has!("fma") && has!("bmi1")
}
