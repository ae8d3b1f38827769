//! `foga node`.

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        match self {}
    }
}
