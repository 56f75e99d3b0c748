//! Any GIF or PNG is refused, or gives a text within the limit. The `replay` target takes it from there.

#![no_main]

use ponglab::store::{MAX_CLIP_BYTES, read_clip};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With each signature too, so that the fuzzer need not find them.
    for signature in [&b""[..], b"GIF89a", b"\x89PNG\r\n\x1a\n"] {
        match read_clip(&[signature, bytes].concat()[..]) {
            Ok(text) => assert!(text.len() <= MAX_CLIP_BYTES),
            Err(cause) => assert!(!cause.to_string().is_empty()),
        }
    }
});
