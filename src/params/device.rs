use serde::{Deserialize, Serialize};

/// What a person moves a paddle with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Device {
    /// Up and down, at the paddle's full speed.
    Keys,
    /// The paddle goes to the pointer's height.
    Mouse,
}

impl Device {
    /// As arguments have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Mouse => "mouse",
        }
    }
}
