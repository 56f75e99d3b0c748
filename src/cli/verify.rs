use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;

use super::exit::Exit;
use super::files::check_each;
use super::output::{print, print_json, shown, tell};
use super::{junit, verify_json, verify_pictures};
use crate::format::prose::listed;
use crate::format::text::count;
use crate::replay::Changes;
use crate::store::{Failure, Overwrite, Pass, check_watchable, is_ron, read_watchable, write_text};

/// Check that replays still play as recorded, and scenarios as expected
///
/// Each is played again from tick 0 on its inputs alone. For one that diverges, the report names
/// the first tick and the fields that differ. Then each step is played from its own checkpoint, and
/// each that differs is blamed on a serve, a return, a wall, a flight, a paddle or a point.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab verify match.ron
  ponglab verify replays --junit report.xml --pictures failures

Exit codes: 0 all passed; 1 a replay diverged or a scenario failed; 2 a file is unreadable, or a
folder has no replay.")]
pub struct Verify {
    /// Replays and scenarios, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    #[allow(clippy::doc_markdown, reason = "this comment is the help text")]
    junit: Option<PathBuf>,

    /// Also draw each divergence, with both balls, as NAME-diverges.png in this folder
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

type FileResult = (PathBuf, Result<Pass, Failure>);

impl Verify {
    pub fn run(self) -> Result<Exit> {
        // `verify --junit *.ron` would otherwise put the report in place of the first replay.
        if let Some(path) = self.junit.as_ref().filter(|path| is_ron(path)) {
            bail!("--junit would write over {}; give it a name like report.xml", path.display());
        }
        let pictures =
            self.pictures.clone().map(|it| verify_pictures::Pictures::new(it, &self.paths));
        let mut verdicts = check_each(&self.paths, |path| {
            let watchable = read_watchable(path)?;
            let result = check_watchable(path, &watchable);
            if let (Some(pictures), Err(failure)) = (&pictures, &result) {
                pictures.draw(path, &watchable.replay, failure);
            }
            result
        });
        let changes = sum_up(&mut verdicts);
        let saved = pictures.map(|it| it.save(verdicts.iter().map(|(path, _)| path)));
        let saved = saved.unwrap_or_default();
        for (path, result) in &verdicts {
            match result {
                Err(Failure::Unreadable(error)) => tell("error", error),
                Err(failure) if !self.json => {
                    print(failure)?;
                    if let Some(picture) = saved.pictures.get(path) {
                        print(format_args!("  picture: {}", shown(picture)))?;
                    }
                }
                _ => {}
            }
        }
        let with = |exit| verdicts.iter().filter(|(_, result)| exit_for(result) == exit).count();
        let [passed, diverged, unreadable] = [Exit::Success, Exit::Failed, Exit::Refused].map(with);
        if self.json {
            let mut files = Vec::new();
            for (path, result) in &verdicts {
                let mut file = verify_json::file(path, result);
                if let Some(picture) = saved.pictures.get(path) {
                    file["picture"] = picture.to_string_lossy().into();
                }
                files.push(file);
            }
            print_json(&json!({
                "passed": passed, "diverged": diverged, "unreadable": unreadable, "files": files,
                "changes": verify_json::changes(&changes), "summary": changes.to_string(),
            }))?;
        } else {
            let all = files(&verdicts);
            print(format!("{all}: {passed} passed, {diverged} diverged, {unreadable} unreadable"))?;
            if changes.differing() > 0 {
                print(changes)?;
            }
        }
        if let Some(path) = &self.junit {
            write_text(path, &junit::report(&verdicts)?, Overwrite::Replace)?;
        }
        if let Some(error) = saved.first_error {
            return Err(error);
        }
        Ok(verdicts.iter().map(|(_, result)| exit_for(result)).max().unwrap_or(Exit::Refused))
    }
}

fn exit_for(result: &Result<Pass, Failure>) -> Exit {
    match result {
        Ok(_) => Exit::Success,
        Err(Failure::Diverged { .. } | Failure::Unmet { .. }) => Exit::Failed,
        Err(Failure::Unreadable(_)) => Exit::Refused,
    }
}

fn sum_up(verdicts: &mut [FileResult]) -> Changes {
    let mut parts = Vec::new();
    for (_, result) in verdicts {
        match result {
            Ok(Pass::Replay(changes)) => parts.push(changes),
            Err(Failure::Diverged { divergence, .. }) => parts.push(&mut divergence.changes),
            _ => {}
        }
    }
    Changes::of_suite(&mut parts)
}

/// Like `30 replays and 2 scenarios`. A file that is unreadable counts as a replay.
fn files(verdicts: &[FileResult]) -> String {
    let is_scenario = |(_, result): &&FileResult| {
        matches!(result, Ok(Pass::Scenario) | Err(Failure::Unmet { .. }))
    };
    let scenarios = verdicts.iter().filter(is_scenario).count();
    let kinds = [(verdicts.len() - scenarios, "replay"), (scenarios, "scenario")];
    listed(
        kinds
            .into_iter()
            .filter(|(number, _)| *number > 0)
            .map(|(number, noun)| count(number, noun)),
    )
}
