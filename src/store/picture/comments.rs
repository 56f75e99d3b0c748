//! Finding a comment in a GIF or a PNG.

use std::io::Cursor;

use gif::streaming_decoder::{Block, Decoded, OutputBuffer, StreamingDecoder};

/// Enough of a file to tell whether it is a picture.
pub const SIGNATURE_BYTES: u64 = 8;
/// That of the PNG text chunk which holds a comment.
pub const COMMENT_KEYWORD: &str = "Comment";
/// Each compressed comment of a PNG could be a bomb, so only a few are unpacked.
const MOST_PACKED_COMMENTS: usize = 4;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Whether a file that starts with `head` is a GIF or a PNG.
pub fn is_picture(head: &[u8]) -> bool {
    [PNG_SIGNATURE, b"GIF87a", b"GIF89a"].iter().any(|signature| head.starts_with(signature))
}

/// What follows `mark` in the first comment that has it. Damage after that comment does not matter;
/// the error says what is wrong before it. No comment is unpacked beyond `max_bytes`.
pub fn find_comment(
    picture: &[u8],
    mark: &str,
    max_bytes: usize,
) -> Result<Option<String>, String> {
    if picture.starts_with(PNG_SIGNATURE) {
        find_in_png(picture, mark, max_bytes).map_err(|error| error.to_string())
    } else {
        find_in_gif(picture, mark).map_err(|error| error.to_string())
    }
}

fn after(mark: &str, comment: &str) -> Option<String> {
    comment.split_once(mark).map(|(_, rest)| rest.to_owned())
}

fn find_in_gif(mut picture: &[u8], mark: &str) -> Result<Option<String>, gif::DecodingError> {
    let (mut decoder, mut comment) = (StreamingDecoder::new(), Vec::new());
    while !picture.is_empty() {
        let (taken, decoded) = decoder.update(picture, &mut OutputBuffer::None)?;
        picture = &picture[taken..];
        match decoded {
            Decoded::SubBlock { ext, is_last } if ext == gif::Extension::Comment.into() => {
                comment.extend_from_slice(decoder.last_ext_sub_block());
                if is_last {
                    if let Some(found) = after(mark, &String::from_utf8_lossy(&comment)) {
                        return Ok(Some(found));
                    }
                    comment.clear();
                }
            }
            Decoded::BlockStart(Block::Trailer) => return Ok(None),
            _ => {}
        }
    }
    Err(gif::DecodingError::UnexpectedEof)
}

fn find_in_png(
    picture: &[u8],
    mark: &str,
    max_bytes: usize,
) -> Result<Option<String>, png::DecodingError> {
    let mut options = png::DecodeOptions::default();
    options.set_ignore_iccp_chunk(true);
    options.set_skip_ancillary_crc_failures(false);
    let mut reader = png::Decoder::new_with_options(Cursor::new(picture), options).read_info()?;
    // An editor may have moved the comment to after the pixels, and compressed it.
    let ended = reader.finish();
    let info = reader.info();
    if let Some(found) = info.uncompressed_latin1_text.iter().find_map(|it| after(mark, &it.text)) {
        return Ok(Some(found));
    }
    let is_comment = |keyword: &str| keyword.eq_ignore_ascii_case(COMMENT_KEYWORD);
    let latin1 = info.compressed_latin1_text.iter().filter(|it| is_comment(&it.keyword));
    let latin1 = latin1.cloned().map(|mut chunk| {
        chunk.decompress_text_with_limit(max_bytes).and_then(|()| chunk.get_text())
    });
    let utf8 = info.utf8_text.iter().filter(|it| is_comment(&it.keyword));
    let utf8 = utf8.cloned().map(|mut chunk| {
        chunk.decompress_text_with_limit(max_bytes).and_then(|()| chunk.get_text())
    });
    for comment in latin1.chain(utf8).take(MOST_PACKED_COMMENTS) {
        if let Some(found) = after(mark, &comment?) {
            return Ok(Some(found));
        }
    }
    ended.map(|()| None)
}
