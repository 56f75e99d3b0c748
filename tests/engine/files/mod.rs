mod as_saved;
mod formats;
mod messages;
mod valid_ron;
mod writing;

const PRESET: &str = include_str!("../../formats/preset-1.ron");
pub const REPLAY: &str = include_str!("../../formats/replay-1.ron");
