//! The `ponglab` program.

fn main() -> std::process::ExitCode {
    ponglab::cli::run()
}
