//! The `devinette` binary.

fn main() -> std::process::ExitCode {
    devinette::main()
}
