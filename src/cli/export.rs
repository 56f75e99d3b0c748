use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use super::destination::{Destination, with_advice};
use super::interruption::Interruption;
use super::output::{say, shown, tell};
use super::ticks::{TickRange, check_within};
use crate::export::{self, ExportError, Format, Ghost, Options, rally_ticks};
use crate::replay::Replay;
use crate::sim::Tick;
use crate::sim::units::clock;
use crate::store::{is_stdout, read_watchable};

/// An export that is over within this time shows no progress.
const QUIET: Duration = Duration::from_secs(1);
/// Where there is no terminal for a bar, a line is printed this often.
const LINE_EVERY: Duration = Duration::from_secs(3);

/// Draw a replay as a GIF, a PNG or a video
///
/// OUT's extension gives the format. A .gif is an animation, and a .png is one moment with its
/// rally's path. Both carry the clip inside, so any command that reads a replay reads them too. An
/// .mp4 or a .webm has sound, and needs ffmpeg on the path.
///
/// A PNG shows --tick, or else --to, or else --from, or else the end.
#[derive(Debug, clap::Args)]
#[command(mut_arg("path", |arg| arg.help("Where to save it: a .gif, .png, .mp4 or .webm")))]
#[command(after_help = "\
Examples:
  ponglab export match.ron -o opening.gif --to 1200
  ponglab export match.ron -o rally.gif --tick 900 --width 480
  ponglab export match.ron -o moment.png --tick 900
  ponglab export after.ron -o both.mp4 --ghost before.ron")]
pub struct Export {
    /// The replay, or a scenario as it plays today
    file: PathBuf,

    #[command(flatten)]
    output: Destination,

    #[command(flatten)]
    range: TickRange,

    /// The rally that this tick lies in; for a PNG, this moment
    #[arg(long, value_name = "TICK", conflicts_with_all = ["from", "to"])]
    tick: Option<Tick>,

    /// The picture's width; its height follows from the court [default: 800 on the longer side]
    #[arg(long, value_name = "PX")]
    width: Option<u32>,

    /// Draw this replay too, in outline, from where the two part
    #[arg(long, value_name = "OTHER")]
    ghost: Option<PathBuf>,

    /// gif, png, mp4 or webm, for an OUT with no extension, such as - for standard output
    #[arg(long)]
    format: Option<Format>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let (format, path) = (self.format()?, &self.output.path);
        ensure!(
            !(is_stdout(path) && io::stdout().is_terminal()),
            "a terminal cannot show it; send standard output to a file or a pipe"
        );
        let replay = read_watchable(&self.file)?.replay;
        let other = self.ghost.as_deref().map(read_watchable).transpose()?;
        let (from, to) = self.ticks(format, &replay)?;
        let ghosts = other.iter().filter_map(|it| Ghost::other(&replay, &it.replay)).collect();
        let options = Options { width: self.width, ghosts, ..Options::new(format, from, to) };
        let export = export::Export::new(&replay, options)?;
        if let (Some(path), Some(other)) = (&self.ghost, &other)
            && !export.shows_a_ghost()
        {
            let why = why_no_ghost(&replay, &other.replay, from, to);
            tell("warning", format_args!("{} is not drawn: {why}", shown(path)));
        }

        let bytes = self.save(&export)?;
        let ([width, height], size) = (export.size(), HumanBytes(bytes));
        let what = match format {
            Format::Png => format!("tick {to} ({})", clock(to)),
            _ => format!("ticks {from} to {to}, which is {}", clock(to - from)),
        };
        self.output.report(format_args!("{what}, at {width} x {height} px, in {size}"))
    }

    fn format(&self) -> Result<Format> {
        let (path, name) = (&self.output.path, shown(&self.output.path));
        match (Format::of_path(path), self.format) {
            (Some(format), None) => Ok(format),
            (None, None) => bail!(
                "{name}: its extension must be .gif, .png, .mp4 or .webm; a stream needs --format"
            ),
            (named, Some(format)) if named == Some(format) || path.extension().is_none() => {
                Ok(format)
            }
            (_, Some(format)) => bail!("{name}: its extension is not that of --format {format}"),
        }
    }

    fn ticks(&self, format: Format, replay: &Replay) -> Result<(Tick, Tick)> {
        if let Some(tick) = self.tick {
            check_within("--tick", tick, &self.file, replay)?;
            return Ok(if format == Format::Png {
                (tick, tick)
            } else {
                rally_ticks(replay, tick)
            });
        }
        let (from, to) = self.range.within(&self.file, replay)?;
        let moment = self.range.last_named().map_or(to, |tick| tick.min(to));
        Ok(if format == Format::Png { (moment, moment) } else { (from, to) })
    }

    /// Shows progress. Ctrl+C ends the process only once the drafts have been removed.
    fn save(&self, export: &export::Export<'_>) -> Result<u64> {
        let interruption = Interruption::catch()?;
        let bar = ProgressBar::new(100);
        bar.set_style(ProgressStyle::with_template("{bar:30} {pos}%, {eta} left")?);
        let mut next_line = QUIET;
        let saved = export.save(&self.output.path, self.output.overwrite(), &mut |share| {
            let (percent, elapsed) = ((share * 100.0) as u64, bar.elapsed());
            if elapsed > QUIET {
                bar.set_position(percent);
            }
            if bar.is_hidden() && elapsed > next_line {
                say(format_args!("exported {percent}%"));
                next_line = elapsed + LINE_EVERY;
            }
            if interruption.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        bar.finish_and_clear();
        interruption.pass_on()?;
        saved.map_err(|error| match error {
            ExportError::Store(error) => with_advice(error),
            _ => error.into(),
        })
    }
}

/// Why `other` is in no frame of `from..to`.
fn why_no_ghost(replay: &Replay, other: &Replay, from: Tick, to: Tick) -> &'static str {
    match Ghost::other(replay, other).filter(|ghost| ghost.from <= to) {
        _ if other.ticks() < from => "it has ended by then",
        None => "it is the same match this far",
        Some(ghost) if other.ticks() < ghost.from => "it is the same match until it ends",
        Some(_) => "its court has another size",
    }
}
