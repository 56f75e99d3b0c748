//! A replay's text as a comment: a line for people, then the text in zlib and Base64.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::comments::find_comment;
use crate::store::error::Cause;

/// The size of the replay's text that a picture may carry.
pub const MAX_CLIP_BYTES: usize = 8 << 20;
/// How far into a picture its clip is looked for. Pong Lab puts it at the start.
const MAX_SEARCHED_BYTES: usize = 64 << 20;
const MARK: &str = "Pong Lab clip; open this file with ponglab: ";

/// The comment that carries `text`. `None` if that is too long.
pub fn clip_comment(text: &str) -> Option<String> {
    if text.len() > MAX_CLIP_BYTES {
        return None;
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    Some(MARK.to_owned() + &BASE64_STANDARD.encode(packed.expect("a vector takes any bytes")))
}

/// The text of the replay that a GIF or a PNG carries. No pixel is decoded.
pub fn read_clip(picture: impl Read) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    picture.take(MAX_SEARCHED_BYTES as u64).read_to_end(&mut bytes).map_err(Cause::Read)?;
    match find_comment(&bytes, MARK, MAX_CLIP_BYTES) {
        Ok(Some(comment)) => unpack(&comment),
        Ok(None) => Err(Cause::NoClip),
        Err(_) if bytes.len() == MAX_SEARCHED_BYTES => Err(Cause::TooLarge(MAX_SEARCHED_BYTES)),
        Err(why) => Err(Cause::DamagedPicture(why)),
    }
}

/// `comment` is what follows the mark. An editor may have added lines after it.
fn unpack(comment: &str) -> Result<String, Cause> {
    let damaged = || Cause::DamagedPicture("the clip has been changed or cut short".to_owned());
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || "+/=".contains(c);
    let encoded = comment.split(|c| !is_base64(c)).next().unwrap_or_default();
    let packed = BASE64_STANDARD.decode(encoded).map_err(|_| damaged())?;
    let mut text = Vec::new();
    let mut decoder = ZlibDecoder::new(&packed[..]).take(MAX_CLIP_BYTES as u64 + 1);
    decoder.read_to_end(&mut text).map_err(|_| damaged())?;
    if text.len() > MAX_CLIP_BYTES {
        return Err(Cause::ClipTooLarge(MAX_CLIP_BYTES));
    }
    String::from_utf8(text).map_err(|_| damaged())
}
