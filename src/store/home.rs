use std::path::{Path, PathBuf};

/// The folder with the user's recordings, presets and settings. Nothing is made until it is needed.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// A home in `folder`.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// `$PONGLAB_HOME`, or else `ponglab` in the platform's data folder.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("PONGLAB_HOME").filter(|folder| !folder.is_empty());
        Self(
            chosen.map_or_else(
                || dirs::data_dir().unwrap_or_default().join("ponglab"),
                PathBuf::from,
            ),
        )
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The folder of recorded matches.
    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    /// The folder of the user's presets.
    pub fn presets(&self) -> PathBuf {
        self.0.join("presets")
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub(crate) fn favourites(&self) -> PathBuf {
        self.0.join("favourites.ron")
    }

    pub(crate) fn trash(&self) -> PathBuf {
        self.0.join("trash")
    }

    /// Matches that are being played, or were when a window crashed.
    pub(super) fn journals(&self) -> PathBuf {
        self.0.join("playing")
    }
}
