//! A file is written whole or not at all.

use std::fs;

use ponglab::replay::limits::MAX_BYTES;
use ponglab::store::{Cause, Overwrite, read_replay, write_replay, write_text};

use crate::support::recording::{recording, sample};
use crate::support::tuned;

#[test]
fn a_refused_replay_leaves_the_earlier_file_whole_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, earlier) = (folder.path().join("match.ron"), sample());
    write_replay(&path, &earlier, Overwrite::Refuse).unwrap();

    let mut other = earlier.clone();
    other.about.name = "other".to_owned();
    let error = write_replay(&path, &other, Overwrite::Refuse).unwrap_err();
    assert!(matches!(error.cause, Cause::Exists));
    let unplayed = recording(tuned(""), 1).into_replay().unwrap();
    write_replay(&path, &unplayed, Overwrite::Replace).unwrap_err();

    assert!(read_replay(&path).unwrap() == earlier);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[ignore = "makes 256 MiB of text"]
fn a_replay_too_large_to_read_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut replay = sample();
    replay.about.description = "x".repeat(MAX_BYTES);
    let error =
        write_replay(&folder.path().join("a.ron"), &replay, Overwrite::Replace).unwrap_err();
    assert!(matches!(error.cause, Cause::TooLarge(_)));
}

/// The system stops the write half way, as a full disk would. The limit is on the whole process, so
/// the test runs itself again in a process of its own.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_earlier_file_whole_and_nothing_beside_it() {
    const TARGET: &str = "PONGLAB_TEST_WRITE_TO";
    if let Some(path) = std::env::var_os(TARGET) {
        let error = write_text(path.as_ref(), &"new".repeat(9000), Overwrite::Replace).unwrap_err();
        return assert!(matches!(error.cause, Cause::Write(_)));
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.ron");
    fs::write(&path, "earlier").unwrap();
    let child = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" a_write_that_fails_half_way"])
        .arg(std::env::current_exe().unwrap())
        .env(TARGET, &path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&child.stdout).contains("ok. 1 passed"), "{child:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
