//! Where a command saves what it makes.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use super::output::{print, shown};
use crate::export::Format;
use crate::params::NamedProfile;
use crate::replay::Replay;
use crate::store::{self, Cause, Overwrite, StoreError};

#[derive(Debug, clap::Args)]
pub struct Destination {
    /// Where to save the replay
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    pub path: PathBuf,

    /// Replace OUT if it exists
    #[arg(short, long)]
    force: bool,
}

impl Destination {
    /// Gives the refusal that [`Self::write`] would, before any work is done.
    pub fn check(&self) -> Result<()> {
        store::check_writable(&self.path, self.overwrite()).map_err(with_advice)?;
        if let Some(format) = Format::of_path(&self.path) {
            bail!(
                "{}: this command writes text, so name it .ron; `ponglab export` makes a .{format}",
                shown(&self.path)
            );
        }
        Ok(())
    }

    pub fn write(&self, replay: &Replay) -> Result<()> {
        self.check()?;
        store::write_replay(&self.path, replay, self.overwrite()).map_err(with_advice)
    }

    pub fn write_profile(&self, profile: &NamedProfile) -> Result<()> {
        self.check()?;
        store::write_profile(&self.path, profile, self.overwrite()).map_err(with_advice)
    }

    /// Prints a line about what was written, unless that would end up in the replay.
    pub fn report(&self, summary: fmt::Arguments<'_>) -> Result<()> {
        if store::is_stdout(&self.path) {
            return Ok(());
        }
        print(format_args!("{}: {summary}", shown(&self.path)))
    }

    pub fn overwrite(&self) -> Overwrite {
        if self.force { Overwrite::Replace } else { Overwrite::Refuse }
    }
}

pub fn with_advice(error: StoreError) -> anyhow::Error {
    match error.cause {
        Cause::Exists => anyhow!("{error}; --force replaces it"),
        _ => error.into(),
    }
}
