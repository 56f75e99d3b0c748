//! How large an export may be. One past a limit is refused before anything is drawn.

/// In pixels.
pub const MIN_WIDTH: u32 = 64;
/// The width or the height, in pixels.
pub const MAX_SIDE: u32 = 3840;
/// The length of a GIF or a video of up to 1920 x 1440 pixels. A larger one must be shorter in
/// proportion.
pub const MAX_SECONDS: u32 = 600;
const MOST_PIXELS_AT_FULL_LENGTH: u64 = 1920 * 1440;

/// The longest that a GIF or a video of this size may be.
pub(super) fn max_seconds([width, height]: [u32; 2]) -> u32 {
    let pixels = (u64::from(width) * u64::from(height)).max(MOST_PIXELS_AT_FULL_LENGTH);
    (u64::from(MAX_SECONDS) * MOST_PIXELS_AT_FULL_LENGTH / pixels) as u32
}
