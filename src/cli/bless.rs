use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::exit::Exit;
use super::files::check_each;
use super::output::{print, say, shown, tell};
use crate::format::text::count;
use crate::reenact::{Reenactment, WallMove, reenact};
use crate::replay::limits::MAX_BYTES;
use crate::replay::{Outcome, Replay};
use crate::sim::units;
use crate::store::{
    Cause, Failure, Overwrite, Stamp, holds_picture, read_unless_scenario, verify_file,
    watch_command, write_text,
};

/// The losses of one file that are listed. The rest are counted.
const MOST_LOSSES_SHOWN: usize = 10;

/// Make replays that have diverged pass again, with the same story
///
/// Each is played again under today's rules, with its inputs corrected where they no longer give
/// the recorded serves, returns and points. It shows each change and asks. A replay whose story
/// cannot be kept is left as it is, and one that passes is not touched.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab bless replays
  ponglab bless match.ron --yes
  ponglab bless match.ron --yes --force

Exit codes: 0 all pass now; 1 a story cannot be kept, or a change was declined; 2 a file is \
unreadable, or --yes is needed.")]
pub struct Bless {
    /// Replays, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Accept every change without asking; needed when there is no terminal
    #[arg(short, long)]
    yes: bool,

    /// Also bless replays that lose part of their story, and say what they lose
    #[arg(long)]
    force: bool,
}

/// What blessing a file that has diverged would do.
struct Proposal {
    /// The file as it was read.
    stamp: Option<Stamp>,
    report: String,
    /// `None` for a scenario, or if the story is lost and that is not accepted.
    text: Option<String>,
    before: Totals,
    after: Totals,
    moved_by_walls: usize,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    returns: usize,
    points: usize,
}

impl Totals {
    fn of(replay: &Replay) -> Self {
        let points = replay.events().filter(|event| event.is_point()).count();
        Self { returns: replay.returns(), points }
    }

    fn add(&mut self, other: Self) {
        self.returns += other.returns;
        self.points += other.points;
    }

    fn compared_with(self, after: Self) -> String {
        format!(
            "returns: {} before, {} after; points: {} before, {} after",
            self.returns, after.returns, self.points, after.points
        )
    }
}

/// What became of the files.
#[derive(Default)]
struct Summary {
    blessed: usize,
    unchanged: usize,
    /// Left as they are because they are scenarios, or would lose their story.
    refused: usize,
    declined: usize,
    failed: usize,
    /// Of the blessed files.
    before: Totals,
    after: Totals,
    moved_by_walls: usize,
}

impl Bless {
    pub fn run(self) -> Result<Exit> {
        let mut summary = Summary::default();
        let proposals = check_each(&self.paths, |path| self.propose(path));
        let files = count(proposals.len(), "replay");
        for (path, proposal) in proposals {
            if let Err(error) = proposal.and_then(|it| self.review(&path, it, &mut summary)) {
                tell("error", error);
                summary.failed += 1;
            }
        }
        let Summary {
            blessed,
            unchanged,
            refused,
            declined,
            failed,
            before,
            after,
            moved_by_walls,
        } = summary;
        if blessed > 1 {
            let moved = match moved_by_walls {
                0 => String::new(),
                moved => format!("; walls move {} along the paddle", count(moved, "return")),
            };
            print(format_args!(
                "Over all that were blessed, {}{moved}",
                before.compared_with(after)
            ))?;
        }
        let diverging = refused + declined;
        print(format_args!(
            "{files}: {blessed} blessed, {unchanged} unchanged, {diverging} left diverging, {failed} failed"
        ))?;
        if declined > 0 && !io::stdin().is_terminal() {
            bail!("there is no terminal to ask on, so nothing was written; --yes accepts all");
        }
        Ok(match (failed, diverging) {
            (1.., _) => Exit::Refused,
            (0, 1..) => Exit::Failed,
            (0, 0) => Exit::Success,
        })
    }

    /// Reads a file and works out what blessing it would do. `None` if it is not to be blessed.
    fn propose(&self, path: &Path) -> Result<Option<Proposal>> {
        let stamp = Stamp::of(path);
        let Some((recorded, text)) = read_unless_scenario(path)? else { return scenario(path) };
        let Err(divergence) = recorded.verify() else { return Ok(None) };
        ensure!(!holds_picture(path), Cause::Picture.at(path));

        let name = shown(path);
        let again = reenact(&recorded).map_err(|error| anyhow!("{name}: {error}"))?;
        let (before, after) = (Totals::of(&recorded), Totals::of(&again.replay));
        let (tick, time, event) =
            (divergence.tick, units::clock(divergence.tick), divergence.event);
        let mut lines = vec![format!("{name}: diverges at tick {tick} ({time}), at {event}")];
        lines.extend(story_lines(&again));
        let text = match again.losses.first() {
            Some(loss) if !self.force => {
                lines.push(format!("left as it is; with --force, {}", before.compared_with(after)));
                lines.push(format!("see it: {}", watch_command(path, loss.tick)));
                None
            }
            _ => {
                lines.push(before.compared_with(after));
                let [was, is] = [&recorded, &again.replay].map(|it| Outcome::of(&it.end));
                if was != is {
                    lines.push(format!("the outcome was {was}, and is now {is}"));
                }
                let text = again.replay.rewrite(&recorded, &text);
                let text = text.map_err(|error| Cause::Parse(error).at(path))?;
                ensure!(text.len() <= MAX_BYTES, Cause::TooLarge(MAX_BYTES).at(path));
                if let Err(error) = Replay::from_ron(&text) {
                    let why = error.message;
                    bail!("{name}: left as it is, because no replay can hold the result: {why}");
                }
                Some(text)
            }
        };
        let (report, moved_by_walls) = (lines.join("\n  "), again.moved_by_walls.len());
        Ok(Some(Proposal { stamp, report, text, before, after, moved_by_walls }))
    }

    fn review(&self, path: &Path, proposal: Option<Proposal>, summary: &mut Summary) -> Result<()> {
        let Some(Proposal { stamp, report, text, before, after, moved_by_walls }) = proposal else {
            summary.unchanged += 1;
            return Ok(());
        };
        print(report)?;
        match text {
            None => summary.refused += 1,
            Some(text) if self.yes || io::stdin().is_terminal() && ask(path) => {
                let name = path.display();
                ensure!(Stamp::of(path) == stamp, "{name}: it has changed since it was checked");
                write_text(path, &text, Overwrite::Replace)?;
                summary.blessed += 1;
                summary.before.add(before);
                summary.after.add(after);
                summary.moved_by_walls += moved_by_walls;
            }
            Some(_) => summary.declined += 1,
        }
        Ok(())
    }
}

/// A scenario is never blessed, so one that fails is only reported.
fn scenario(path: &Path) -> Result<Option<Proposal>> {
    match verify_file(path) {
        Ok(()) => Ok(None),
        Err(Failure::Unreadable(error)) => Err(error.into()),
        Err(failure) => {
            let report = format!("{failure}\n  left as it is: a scenario is never blessed");
            let (before, after) = Default::default();
            Ok(Some(Proposal { stamp: None, report, text: None, before, after, moved_by_walls: 0 }))
        }
    }
}

/// Says whether the story is kept, and else what is lost.
fn story_lines(again: &Reenactment) -> Vec<String> {
    let mut lines = Vec::new();
    if again.losses.is_empty() {
        lines.push(format!("keeps its story, with {}", count(again.corrections, "correction")));
    }
    for loss in again.losses.iter().take(MOST_LOSSES_SHOWN) {
        lines.push(match loss.returns {
            0 => format!("loses {loss}"),
            returns => format!("loses {loss} ({} lost)", count(returns, "return")),
        });
    }
    if again.losses.len() > MOST_LOSSES_SHOWN {
        lines.push(format!("and loses {} more", again.losses.len() - MOST_LOSSES_SHOWN));
    }
    if let Some(furthest) = again.moved_by_walls.iter().map(|moved| moved.distance()).max() {
        lines.push(format!(
            "walls move {} along the paddle, by at most {furthest}% of half its height",
            count(again.moved_by_walls.len(), "return")
        ));
    }
    let far = again.moved_by_walls.iter().filter(|moved| moved.distance() > WallMove::FAR);
    for WallMove { tick, recorded, now } in far.take(MOST_LOSSES_SHOWN) {
        lines
            .push(format!("  from {recorded}% to {now}% at tick {tick} ({})", units::clock(*tick)));
    }
    lines
}

fn ask(path: &Path) -> bool {
    say(format_args!("Bless {}? [y/N]", shown(path)));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}
