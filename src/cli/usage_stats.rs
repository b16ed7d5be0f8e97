//! What `--stats` prints.

use std::io::Write;
use std::time::Duration;

use crate::engine::Usage;
use crate::sys::os;

/// It was asked for, so `--quiet` does not hide it.
pub fn print(usage: &Usage, wall_time: Duration) -> anyhow::Result<()> {
    let (own, engines) = (os::own_resources()?, os::childrens_resources()?);
    let hits = usage.cache_hits.get();
    let lines = [
        format!("positions: {}", usage.searched.get() + hits),
        format!("cache hits: {hits}"),
        format!("wall time: {:.2} s", wall_time.as_secs_f64()),
        format!(
            "engine time: {:.2} s",
            usage.engine_time.get().as_secs_f64()
        ),
        format!("engine CPU time: {:.2} s", engines.cpu.as_secs_f64()),
        format!("gsa CPU time: {:.2} s", own.cpu.as_secs_f64()),
        format!("gsa peak memory: {:.1} MB", own.peak_bytes as f64 / 1e6),
        format!(
            "engine peak memory: {:.1} MB",
            engines.peak_bytes as f64 / 1e6
        ),
    ];
    writeln!(std::io::stderr(), "{}", lines.join("\n")).ok();
    Ok(())
}
