fn main() -> std::process::ExitCode {
    gridproof::site::main()
}
