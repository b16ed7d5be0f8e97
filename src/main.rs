use std::process::ExitCode;

/// One thread allocates each game and another frees it, which the system allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    gsa::cli::main(std::env::args_os().collect())
}
