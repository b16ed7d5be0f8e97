//! The one environment variable that gsa sets for itself, and hides from its children.

use std::ffi::OsString;
use std::sync::OnceLock;

use tokio::process::Command;

const THREADS: &str = "RAYON_NUM_THREADS";

static USERS_VALUE: OnceLock<Option<OsString>> = OnceLock::new();

/// candle has no other switch for its threads. On matrices as small as ours they only spin, on the engines' cores.
///
/// # Safety
/// No other thread may be running.
pub unsafe fn keep_networks_on_one_thread() {
    USERS_VALUE.get_or_init(|| std::env::var_os(THREADS));
    // SAFETY: the caller has no other thread.
    unsafe { std::env::set_var(THREADS, "1") };
}

pub(super) fn restore_for(child: &mut Command) -> &mut Command {
    match USERS_VALUE.get() {
        Some(Some(value)) => child.env(THREADS, value),
        Some(None) => child.env_remove(THREADS),
        None => child,
    }
}
