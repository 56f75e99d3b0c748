use std::path::{Path, PathBuf};

/// The folder with the user's recordings, presets and settings. Nothing is made until it is needed.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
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

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn presets(&self) -> PathBuf {
        self.0.join("presets")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn trash(&self) -> PathBuf {
        self.0.join("trash")
    }

    /// Matches that are being played, or were when a window crashed.
    pub(super) fn journals(&self) -> PathBuf {
        self.0.join("playing")
    }
}
