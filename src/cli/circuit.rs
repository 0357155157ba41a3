//! The commands for Circuit's level designers.

use super::{Failure, Output};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(super) fn run(self, _: &mut Output) -> Result<(), Failure> {
        match self {}
    }
}
