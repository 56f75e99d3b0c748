use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::exit::Exit;
use super::files::check_each;
use super::output::{print, say, shown, tell};
use crate::format::text::count;
use crate::replay::Replay;
use crate::replay::limits::MAX_BYTES;
use crate::store::{Cause, Failure, Overwrite, Stamp, read_replay_text, verify_file, write_text};

/// Accept today's results for replays that have diverged
///
/// It shows each change and asks. Only the checkpoints are rewritten: inputs, edits, descriptions
/// and the comments outside the checkpoints stay, and a replay that passes is not touched.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab bless replays
  ponglab bless match.ron --yes

Exit codes: 0 all pass now; 1 a change was declined; 2 a file is unreadable, or --yes is needed.")]
pub struct Bless {
    /// Replays, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Accept every change without asking; needed when there is no terminal
    #[arg(short, long)]
    yes: bool,
}

/// What became of one file.
#[derive(Clone, Copy)]
enum Fate {
    Blessed,
    Unchanged,
    Declined,
    Failed,
}

impl Bless {
    pub fn run(self) -> Result<Exit> {
        let check = |path: &Path| {
            let stamp = Stamp::of(path);
            match verify_file(path) {
                Err(Failure::Unreadable(error)) => Err(error),
                result => Ok(result.err().map(|divergence| (divergence, stamp))),
            }
        };
        let mut counts = [0; 4];
        for (path, checked) in check_each(&self.paths, check) {
            let fate = match checked {
                Ok(None) => Ok(Fate::Unchanged),
                Ok(Some((divergence, stamp))) => self.review(&path, &divergence, stamp),
                Err(error) => Err(error.into()),
            };
            let fate = fate.inspect_err(|error| tell("error", error)).unwrap_or(Fate::Failed);
            counts[fate as usize] += 1;
        }
        let [blessed, unchanged, declined, failed] = counts;
        print(format_args!(
            "{}: {blessed} blessed, {unchanged} unchanged, {declined} left diverging, {failed} failed",
            count(counts.iter().sum(), "replay")
        ))?;
        match (failed, declined) {
            (_, 1..) if !io::stdin().is_terminal() => {
                bail!("there is no terminal to ask on, so nothing was written; --yes accepts all")
            }
            (1.., _) => Ok(Exit::Refused),
            (0, 1..) => Ok(Exit::Failed),
            (0, 0) => Ok(Exit::Success),
        }
    }

    fn review(&self, path: &Path, divergence: &Failure, stamp: Option<Stamp>) -> Result<Fate> {
        print(divergence)?;
        if self.yes || io::stdin().is_terminal() && ask(path) {
            return rewrite(path, stamp).map(|()| Fate::Blessed);
        }
        Ok(Fate::Declined)
    }
}

fn ask(path: &Path) -> bool {
    say(format_args!("Accept today's results for {}? [y/N]", shown(path)));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}

/// Puts today's results in the file, which must still be as it was when its change was shown.
fn rewrite(path: &Path, shown_at: Option<Stamp>) -> Result<()> {
    let name = path.display();
    let (replay, mut text) = read_replay_text(path)?;
    ensure!(Stamp::of(path) == shown_at, "{name}: it has changed since it was checked");
    let mut results = replay.rerun().map_err(|error| anyhow!("{name}: {error}"))?.results_to_ron();
    if text.contains("\r\n") {
        results = results.replace('\n', "\r\n");
    }
    let place = Replay::results_in(&text).map_err(|error| Cause::Parse(error).at(path))?;
    text.replace_range(place, &results);
    ensure!(text.len() <= MAX_BYTES, Cause::TooLarge(MAX_BYTES).at(path));
    Ok(write_text(path, &text, Overwrite::Replace)?)
}
