use anyhow::Result;

use crate::format::prose::listed;
use crate::launch::Launch;

/// Why the window did not open.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoWindow(String);

#[cfg(feature = "gui")]
pub fn open(launch: Launch) -> Result<()> {
    Ok(crate::gui::run(launch, crate::store::Home::locate()).map_err(NoWindow)?)
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Launch) -> Result<()> {
    let cause = "this build has no window, because it was made without the `gui` feature";
    Err(NoWindow(cause.to_owned()).into())
}

/// The commands of `cli` that work with no display, as a sentence lists them.
pub fn headless_commands(cli: &clap::Command) -> String {
    let names = cli.get_subcommands().map(clap::Command::get_name);
    listed(names.filter(|name| !["play", "watch"].contains(name)).map(str::to_owned))
}
