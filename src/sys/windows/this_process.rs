//! Ctrl-C, priority, the console and what has been used.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::os::windows::io::{AsRawHandle, BorrowedHandle};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetCurrentThread, GetProcessTimes, SetThreadPriority,
    THREAD_PRIORITY_BELOW_NORMAL,
};

use crate::sys::Resources;

/// What a Unix shell reports after Ctrl-C.
const INTERRUPTED: i32 = 130;
const NANOSECONDS_A_TICK: u64 = 100;

/// The system keeps no such sum.
static CHILDREN: Mutex<Resources> = Mutex::new(Resources {
    cpu: Duration::ZERO,
    peak_bytes: 0,
});

thread_local! {
    pub(super) static GIVES_WAY: Cell<bool> = const { Cell::new(false) };
}

/// On Ctrl-C or Ctrl-Break, runs `tidy_up` and exits, whatever the main thread is waiting for.
pub fn exit_on_signals(tidy_up: fn()) -> io::Result<()> {
    ctrlc::set_handler(move || {
        tidy_up();
        std::process::exit(INTERRUPTED);
    })
    .map_err(io::Error::other)
}

/// Lowers the priority of this thread and of the children that it starts.
pub fn give_way_to_other_threads() {
    GIVES_WAY.set(true);
    // SAFETY: both take numbers and touch no memory.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL) };
}

/// Then no shell shares the console, which closes when gsa ends.
pub fn is_started_by_a_click() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the buffer has the length that is given.
    let sharers = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) };
    sharers == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// An older console must be asked to.
pub fn terminal_takes_colours() -> bool {
    ratatui::crossterm::ansi_support::supports_ansi()
}

pub fn own_resources() -> io::Result<Resources> {
    // SAFETY: it only returns a constant.
    resources(unsafe { GetCurrentProcess() })
}

/// Of those that have ended.
pub fn childrens_resources() -> io::Result<Resources> {
    Ok(*CHILDREN.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(super) fn count_child(process: BorrowedHandle<'_>) {
    let used = resources(process.as_raw_handle()).unwrap_or_default();
    let mut all = CHILDREN.lock().unwrap_or_else(PoisonError::into_inner);
    all.cpu += used.cpu;
    all.peak_bytes = all.peak_bytes.max(used.peak_bytes);
}

fn resources(process: HANDLE) -> io::Result<Resources> {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and each pointer is to a value of the type that is asked for.
    let is_known = unsafe {
        K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32);
        GetProcessTimes(process, &mut start, &mut end, &mut kernel, &mut user) != 0
    };
    if !is_known {
        return Err(io::Error::last_os_error());
    }
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Ok(Resources {
        cpu: Duration::from_nanos((ticks(kernel) + ticks(user)) * NANOSECONDS_A_TICK),
        peak_bytes: memory.PeakWorkingSetSize as u64,
    })
}
