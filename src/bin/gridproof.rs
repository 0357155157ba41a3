fn main() -> std::process::ExitCode {
    gridproof::cli::main()
}
