//! The `twigged` terminal program.

fn main() -> std::process::ExitCode {
    twigged::cli::main()
}
