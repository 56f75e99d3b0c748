//! The arguments that set a match up.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::output::tell;
use crate::launch::ChosenTuning;
use crate::params::{Change, Param, Params, PlayerKind, Players, Preset};
use crate::store::{Home, find_preset};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Setup")]
pub struct Setup {
    /// Start from a preset: default, arcade, blocks, smooth, pocket, angled, versus, one of your
    /// own, or a file
    #[arg(long, value_name = "NAME|FILE")]
    preset: Option<PathBuf>,

    /// Change a parameter, like ball.speed=600 or serve.angles=[15,45]; `ponglab params` lists them
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = Params::parse_change)]
    changes: Vec<Change>,

    /// Who plays on the left: keys, mouse, ai or follower [default: as the preset says, or keys;
    /// with no window, ai takes a person's seat]
    #[arg(long, value_name = "WHO")]
    left: Option<PlayerKind>,

    /// Who plays on the right [default: as the preset says, or ai]
    #[arg(long, value_name = "WHO")]
    right: Option<PlayerKind>,

    /// Decides the serves and the AI's slips [default: random in the window, otherwise 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Setup {
    /// Whether the arguments say anything about the parameters.
    pub fn names_a_tuning(&self) -> bool {
        self.preset.is_some() || !self.changes.is_empty()
    }

    pub fn sets(&self, param: Param) -> bool {
        self.changes.iter().any(|(changed, _)| *changed == param)
    }

    pub fn tuning(&self) -> Result<ChosenTuning> {
        let tuning = self.tuning_with(&[])?;
        self.warn_of_unused(|param| tuning.params.uses(param));
        Ok(tuning)
    }

    /// The tuning with `more` changes, which need only fit in the court together with `--set`.
    pub fn tuning_with(&self, more: &[Change]) -> Result<ChosenTuning> {
        refuse_conflicts("--set", &self.changes)?;
        let (preset, file) = match &self.preset {
            Some(wanted) => find_preset(&Home::locate(), wanted)?,
            None => (Preset::standard(), None),
        };
        let params = preset.params.with(self.changes.iter().chain(more))?;
        Ok(ChosenTuning { preset, file, params })
    }

    pub fn warn_of_unused(&self, is_used: impl Fn(Param) -> bool) {
        let changed = Param::ALL.iter().copied().filter(|param| self.sets(*param));
        changed.filter(|param| !is_used(*param)).for_each(warn_unused);
    }

    pub fn players(&self, preset: &Preset) -> Players {
        let usual = preset.players.unwrap_or_default();
        Players { left: self.left.unwrap_or(usual.left), right: self.right.unwrap_or(usual.right) }
    }

    /// With no window there is no chance in it: the same command plays the same match.
    pub fn headless_seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }
}

/// Says that `param` does nothing under the choice that another parameter has.
pub fn warn_unused(param: Param) {
    param.why_unused().into_iter().for_each(|why| tell("warning", why));
}

/// Changes that are made together have no order, so two values for one name cannot both be meant.
pub fn refuse_conflicts(place: &str, changes: &[Change]) -> Result<()> {
    for param in Param::ALL {
        let mut values = changes.iter().filter(|(changed, _)| changed == param);
        if let Some((_, first)) = values.next()
            && let Some((_, second)) = values.find(|(_, value)| value != first)
        {
            bail!("{place} gives {param} twice, as {first} and as {second}; keep one");
        }
    }
    Ok(())
}
