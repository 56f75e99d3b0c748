use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// What an export is saved as. It displays as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// An animation that carries its clip.
    Gif,
    /// One moment with its rally's path. It carries the rally as a clip.
    Png,
    /// H.264 and AAC, through `ffmpeg`.
    Mp4,
    /// VP9 and Opus, through `ffmpeg`.
    WebM,
}

impl Format {
    /// Every format, the most usual first.
    pub const ALL: [Self; 4] = [Self::Gif, Self::Png, Self::Mp4, Self::WebM];

    /// The one that `path`'s extension names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Whether it has sound, and needs `ffmpeg`.
    pub fn is_video(self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM)
    }

    /// A GIF counts in hundredths of a second, and browsers slow a frame of one hundredth to ten.
    pub(super) fn frames_a_second(self) -> u32 {
        if self.is_video() { 60 } else { 50 }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gif => "gif",
            Self::Png => "png",
            Self::Mp4 => "mp4",
            Self::WebM => "webm",
        })
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
        found.ok_or("it must be gif, png, mp4 or webm")
    }
}
