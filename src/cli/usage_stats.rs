//! What `--stats` prints.

use std::io::Write;
use std::time::Duration;

use crate::engine::Usage;

/// CPU seconds and peak megabytes, of this process or of its ended children.
fn resources(whose: libc::c_int) -> (f64, f64) {
    // SAFETY: a zeroed rusage is valid, and getrusage only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(whose, &raw mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    (
        seconds(usage.ru_utime) + seconds(usage.ru_stime),
        usage.ru_maxrss as f64 * unit / 1e6,
    )
}

/// It was asked for, so `--quiet` does not hide it.
pub fn print(usage: &Usage, wall_time: Duration) {
    let ((own_cpu, memory), (engine_cpu, _)) = (
        resources(libc::RUSAGE_SELF),
        resources(libc::RUSAGE_CHILDREN),
    );
    let (searched, hits) = (usage.searched.get(), usage.cache_hits.get());
    let lines = [
        format!("positions: {}", searched + hits),
        format!("cache hits: {hits}"),
        format!("wall time: {:.2} s", wall_time.as_secs_f64()),
        format!(
            "engine time: {:.2} s",
            usage.engine_time.get().as_secs_f64()
        ),
        format!("engine CPU time: {engine_cpu:.2} s"),
        format!("gsa CPU time: {own_cpu:.2} s"),
        format!("gsa peak memory: {memory:.1} MB"),
    ];
    writeln!(std::io::stderr(), "{}", lines.join("\n")).ok();
}
