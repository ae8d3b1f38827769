//! The `foga` command: the FOGA agent node inside a declarative conformance harness.
//!
//! The work is done in `crates/`. This package reads arguments and prints (`cli`), carries the built-in files
//! (`builtin`), and hands the harness our node (`own_node`).

mod builtin;
mod cli;
mod own_node;

use std::io::IsTerminal;

/// A run makes millions of small values, on which the system's allocator takes a seventh of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    foga_chain::builtin::install(builtin::files());
    if std::io::stdin().is_terminal() {
        foga_chain::key_file::install_prompt(|question| rpassword::prompt_password(question));
    }
    cli::main()
}
