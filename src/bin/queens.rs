use std::process::ExitCode;

fn main() -> ExitCode {
    queens::program::run(std::env::args_os(), std::env::current_exe().ok()).into()
}
