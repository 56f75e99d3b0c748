//! Every replay and scenario under `replays/` is a test of its own name.

use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use ponglab::store::{find_replays, verify_file};

fn main() {
    let files = find_replays(Path::new("replays"));
    assert!(!files.is_empty(), "there is nothing to verify in replays/");
    let trials = files.into_iter().map(|file| match file {
        Ok(path) => Trial::test(path.display().to_string(), move || Ok(verify_file(&path)?)),
        Err(error) => Trial::test(error.path.display().to_string(), move || Err(error.into())),
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
