fn main() -> std::process::ExitCode {
    foga::main()
}
