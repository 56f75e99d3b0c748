use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::exit::Exit;
use super::files::check_each;
use super::junit;
use super::output::{print, print_json, tell};
use crate::format::text::count;
use crate::replay::{Difference, Outcome};
use crate::sim::{Side, units};
use crate::store::{Failure, Overwrite, is_ron, verify_file, watch_command, write_text};

/// Re-run replays and check that they still play as recorded
///
/// Each is played again from tick 0 on its inputs alone. For one that diverges, the report names
/// the first tick and the fields that differ.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab verify match.ron
  ponglab verify replays --junit report.xml

Exit codes: 0 all passed; 1 a replay diverged; 2 a file is unreadable, or a folder has no replay.")]
pub struct Verify {
    /// Replays, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    #[allow(clippy::doc_markdown, reason = "this comment is the help text")]
    junit: Option<PathBuf>,
}

/// How many files came to each end.
struct Counts {
    passed: usize,
    diverged: usize,
    unreadable: usize,
}

impl Counts {
    fn of(verdicts: &[(PathBuf, Result<(), Failure>)]) -> Self {
        let with = |exit| verdicts.iter().filter(|(_, result)| exit_for(result) == exit).count();
        Self {
            passed: with(Exit::Success),
            diverged: with(Exit::Failed),
            unreadable: with(Exit::Refused),
        }
    }
}

fn exit_for(result: &Result<(), Failure>) -> Exit {
    match result {
        Ok(()) => Exit::Success,
        Err(Failure::Diverged { .. }) => Exit::Failed,
        Err(Failure::Unreadable(_)) => Exit::Refused,
    }
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        // `verify --junit *.ron` would otherwise put the report in place of the first replay.
        if let Some(path) = self.junit.as_ref().filter(|path| is_ron(path)) {
            bail!("--junit would write over {}; give it a name like report.xml", path.display());
        }
        let verdicts = check_each(&self.paths, |path| verify_file(path));
        for (_, result) in &verdicts {
            match result {
                Err(Failure::Unreadable(error)) => tell("error", error),
                Err(divergence) if !self.json => print(divergence)?,
                _ => {}
            }
        }
        let Counts { passed, diverged, unreadable } = Counts::of(&verdicts);
        if self.json {
            let files: Vec<_> =
                verdicts.iter().map(|(path, result)| to_json(path, result)).collect();
            print_json(&json!({
                "passed": passed, "diverged": diverged, "unreadable": unreadable, "files": files,
            }))?;
        } else {
            let all = count(verdicts.len(), "replay");
            print(format!("{all}: {passed} passed, {diverged} diverged, {unreadable} unreadable"))?;
        }
        if let Some(path) = &self.junit {
            write_text(path, &junit::report(&verdicts)?, Overwrite::Replace)?;
        }
        Ok(verdicts.iter().map(|(_, result)| exit_for(result)).max().unwrap_or(Exit::Refused))
    }
}

fn to_json(path: &Path, result: &Result<(), Failure>) -> Value {
    let name = path.to_string_lossy();
    let outcome = |it: Outcome| json!({ "score": it.score, "winner": it.winner.map(Side::name) });
    let difference = |Difference { field, recorded, now }: &Difference| json!({ "field": field, "recorded": recorded, "now": now });
    match result {
        Ok(()) => json!({ "path": name, "status": "passed" }),
        Err(Failure::Unreadable(error)) => {
            json!({ "path": name, "status": "unreadable", "error": error.to_string() })
        }
        Err(Failure::Diverged { divergence, .. }) => json!({
            "path": name,
            "status": "diverged",
            "tick": divergence.tick,
            "seconds": units::to_seconds(divergence.tick),
            "event": divergence.event,
            "differences": divergence.differences.iter().map(difference).collect::<Vec<_>>(),
            "outcome_changed": divergence.outcome_changed(),
            "recorded": outcome(divergence.recorded),
            "now": outcome(divergence.now),
            "watch": watch_command(path, divergence.tick),
        }),
    }
}
