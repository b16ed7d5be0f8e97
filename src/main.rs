use std::process::ExitCode;

/// One thread allocates each game and another frees it, which the system allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Windows's shells leave patterns such as `*.sgf` to the program.
    gsa::cli::main(wild::args_os().collect())
}
