//! File names made from users' text.

use std::path::{Path, PathBuf};

use super::{Cause, StoreError};

/// `name` as a file's stem that is safe on every platform and in a shell. Any script is kept, with
/// the marks and joiners that follow its letters.
pub fn file_stem(name: &str) -> String {
    stem_with(name, unicode_ident::is_xid_continue)
}

/// The stem that version 1 made, which broke a word at most marks.
pub(super) fn version_1_file_stem(name: &str) -> String {
    stem_with(name, |_| false)
}

fn stem_with(name: &str, continues_a_word: fn(char) -> bool) -> String {
    const LONGEST_BYTES: usize = 100;
    let lower = name.to_lowercase();
    let starts_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let runs = lower.split(|c| !starts_a_word(c) && !continues_a_word(c));
    let words = runs.map(|run| run.trim_start_matches(|c| !starts_a_word(c)));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-");
    stem.truncate(stem.floor_char_boundary(LONGEST_BYTES));
    // Windows keeps these for devices, whatever the extension.
    let device = stem.trim_end_matches(char::is_numeric);
    match device {
        _ if stem.is_empty() => "untitled".to_owned(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "_",
        _ => stem,
    }
}

/// Calls `claim` with `NAME.ron`, then `NAME-2.ron` and so on, until it finds one free.
pub(super) fn claim_free(
    folder: &Path,
    name: &str,
    mut claim: impl FnMut(&Path) -> Result<(), StoreError>,
) -> Result<PathBuf, StoreError> {
    let stem = file_stem(name);
    let (mut path, mut number) = (folder.join(format!("{stem}.ron")), 1);
    loop {
        // A pipe or a link would be written through, so anything with this name takes it.
        if path.symlink_metadata().is_err() {
            match claim(&path) {
                Err(StoreError { cause: Cause::Exists, .. }) => {}
                result => return result.map(|()| path),
            }
        }
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Overwrite, write_text};

    #[test]
    fn a_stem_keeps_the_marks_on_its_letters_and_no_others() {
        for (name, stem) in [
            ("नमस्ते", "नमस्ते"),
            ("İstanbul", "i\u{307}stanbul"),
            ("Cafe\u{301} 2", "cafe\u{301}-2"),
            ("น้ำ ไม้", "น้ำ-ไม้"),
            ("❤\u{fe0f} fast", "fast"),
            ("../\u{301}a/\u{202e}b.", "a-b"),
            ("\u{301}", "untitled"),
            ("COM1", "com1_"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_does_not_go_through_a_link_that_has_its_name() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/dev/null", folder.path().join("a.ron")).unwrap();
        let write = |path: &Path| write_text(path, "text", Overwrite::Refuse);
        let path = claim_free(folder.path(), "a", write).unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), "text");
    }
}
