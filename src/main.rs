use std::process::ExitCode;

/// One thread allocates each game and another frees it, which the system allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // SAFETY: no thread has started yet.
    unsafe { gsa::engine::environment::keep_networks_on_one_thread() };
    gsa::cli::main(std::env::args_os().collect())
}
