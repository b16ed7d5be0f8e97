//! What `--stats` prints.

use std::io::Write;
use std::time::Duration;

use crate::engine::Usage;
use crate::sys::unix;

/// It was asked for, so `--quiet` does not hide it.
pub fn print(usage: &Usage, wall_time: Duration) -> anyhow::Result<()> {
    let used = unix::resources()?;
    let hits = usage.cache_hits.get();
    let lines = [
        format!("positions: {}", usage.searched.get() + hits),
        format!("cache hits: {hits}"),
        format!("wall time: {:.2} s", wall_time.as_secs_f64()),
        format!(
            "engine time: {:.2} s",
            usage.engine_time.get().as_secs_f64()
        ),
        format!("engine CPU time: {:.2} s", used.children_cpu.as_secs_f64()),
        format!("gsa CPU time: {:.2} s", used.own_cpu.as_secs_f64()),
        format!("gsa peak memory: {:.1} MB", used.peak_bytes as f64 / 1e6),
        format!(
            "engine peak memory: {:.1} MB",
            used.largest_child_bytes as f64 / 1e6
        ),
    ];
    writeln!(std::io::stderr(), "{}", lines.join("\n")).ok();
    Ok(())
}
