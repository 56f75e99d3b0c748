use anyhow::Result;

use super::setup::{Setup, why_unseen};
use super::window;
use crate::launch::Launch;

/// Open the window with a match already started
///
/// Without --preset or --set, it goes on with the tuning that the window was last closed with.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab play --set right.skill=75
  ponglab play --preset versus
  ponglab play --left mouse --set ball.speed=700 --set paddle.height=60")]
pub struct Play {
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let tuning = self.setup.tuning()?;
        let players = self.setup.players(&tuning.preset);
        self.setup.warn_of_no_effect(|param| why_unseen(&tuning.params, param, players));
        window::open(Launch::Play {
            players,
            tuning: self.setup.names_a_tuning().then_some(tuning),
            seed: self.setup.seed,
        })
    }
}
