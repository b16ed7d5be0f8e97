use std::process::ExitCode;

fn main() -> ExitCode {
    gsa::cli::main(std::env::args_os().collect())
}
