//! Files as editors and people save them give the same result as clean ones.

use std::fs;
use std::path::Path;

use ponglab::params::Preset;
use ponglab::replay::Replay;
use ponglab::replay::limits::MAX_BYTES;
use ponglab::store::{MAX_PRESET_BYTES, read_preset, read_replay};

use super::{PRESET, REPLAY};

fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let replaced = |from: &str, to: &str| {
        assert!(text.contains(from));
        text.replace(from, to).into_bytes()
    };
    vec![
        ("byte-order mark and CRLF", windows.clone().into_bytes()),
        ("UTF-16 little-endian", utf16(u16::to_le_bytes)),
        ("UTF-16 big-endian", utf16(u16::to_be_bytes)),
        ("no last line break", text.trim_end().into()),
        ("tabs", replaced("    ", "\t")),
        ("line comments", replaced(",\n", ", // 速い (1,5)\n")),
        ("block comments", replaced(",\n", " /* (\" */,\n")),
        ("trailing commas", replaced("0),\n", "0,),\n")),
        ("no trailing comma", replaced(",\n)", "\n)")),
        ("decimals for whole numbers", replaced("speed: 600,", "speed: 600.0,")),
        ("choices in any case", text.replace("Nudge", "nudge").replace("false", "FALSE").into()),
    ]
}

fn for_each_variant(text: &str, check: impl Fn(&str, &Path)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my file, 第一.RON");
    for (name, bytes) in variants(text) {
        fs::write(&path, bytes).unwrap();
        check(name, &path);
    }
}

#[test]
fn a_preset_reads_the_same_however_it_is_saved() {
    let clean = Preset::from_ron(PRESET).unwrap();
    for_each_variant(PRESET, |name, path| {
        assert_eq!(read_preset(path).expect(name), clean, "{name}");
    });
}

#[test]
fn a_replay_reads_the_same_however_it_is_saved() {
    let clean = Replay::from_ron(REPLAY).unwrap();
    for_each_variant(REPLAY, |name, path| {
        assert!(read_replay(path).expect(name) == clean, "{name}");
    });
}

#[test]
fn what_cannot_be_read_as_text_is_refused_with_its_path_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let refusal = |path: &Path| {
        let message = read_preset(path).unwrap_err().to_string();
        message.strip_prefix(&format!("{}: ", path.display())).unwrap().to_owned()
    };
    assert!(refusal(&path).starts_with("cannot read it"));
    assert_eq!(refusal(folder.path()), "it is a folder or a device, not a file");
    fs::write(&path, b"(name: \"Caf\xe9\")").unwrap();
    assert_eq!(refusal(&path), "it is not text; save it as UTF-8");

    let file = fs::File::create(&path).unwrap();
    file.set_len(MAX_PRESET_BYTES as u64 + 1).unwrap();
    assert_eq!(refusal(&path), "it is larger than the limit of 1 MiB");
    file.set_len(MAX_BYTES as u64 + 1).unwrap();
    assert!(read_replay(&path).unwrap_err().to_string().ends_with("the limit of 256 MiB"));
}
