use anyhow::Result;
use clap_complete::Shell;

use super::output;

/// Print a script that completes these commands in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(ponglab completions bash)
  ponglab completions fish > ~/.config/fish/completions/ponglab.fish")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut commands: clap::Command) -> Result<()> {
        // Given standard output itself, the generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut commands, "ponglab", &mut script);
        output::write(&script)
    }
}
