fn main() -> std::process::ExitCode {
    gridproof::bench::main()
}
