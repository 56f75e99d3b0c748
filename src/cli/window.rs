use anyhow::Result;

use crate::launch::Launch;

#[cfg(feature = "gui")]
pub fn open(launch: Launch) -> Result<()> {
    crate::gui::run(launch, crate::store::Home::locate()).map_err(anyhow::Error::msg)
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Launch) -> Result<()> {
    anyhow::bail!(
        "this build has no window, because it was made without the `gui` feature; record, verify, \
         bless, info, trace, sweep, aim and params need none"
    )
}
