//! The clip inside a GIF or a PNG. It is the picture's comment, which editors keep more often than
//! any other metadata.

mod clip;
mod comments;

pub use clip::{MAX_CLIP_BYTES, clip_comment, read_clip};
pub use comments::{COMMENT_KEYWORD, SIGNATURE_BYTES, is_picture};
