use std::path::{Path, PathBuf};

use anyhow::Result;

use super::exit::Exit;
use super::files::print_each;
use super::output::{print, shown};
use crate::analysis::RallyCounter;
use crate::format::prose::rounded;
use crate::replay::{Contact, Replay};
use crate::sim::Event;
use crate::sim::units::{to_px, to_seconds};
use crate::store::is_ron;

/// Print a CSV row for each serve, return and point
///
/// `side` is who is served to, who returns, or who scores. `offset` runs from -100 at the paddle's
/// top to 100 at its bottom. `speed` (px/s) and `angle` (degrees from the horizontal, down positive)
/// are those with which the ball leaves. `rally` counts from 1 in each file, and `returns` is that
/// rally's returns so far. Replays are listed as recorded, and scenarios as they play today.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab events replays > events.csv
  ponglab events match.ron | grep hit_left

Exit codes: 0 success; 2 a file is unreadable, or a folder has no replay.")]
pub struct Events {
    /// Replays and scenarios, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

const HEADER: &str = "file,tick,seconds,event,side,offset,speed,angle,rally,returns,ball_x,ball_y,left_score,right_score";

impl Events {
    pub fn run(self) -> Result<Exit> {
        print(HEADER)?;
        print_each(&self.paths, "", |path, file| rows(&as_text(path), &file.replay))
    }
}

/// A path to the same file that a spreadsheet cannot take for a formula, a number or a date.
fn as_text(path: &Path) -> String {
    let name = shown(path);
    let starts_plainly = name.starts_with(|c: char| c.is_alphanumeric() || c == '.' || c == '_');
    if starts_plainly && is_ron(path) { name } else { shown(&Path::new(".").join(path)) }
}

fn rows(file: &str, replay: &Replay) -> Result<String> {
    // Spreadsheets in many countries also split a line at a semicolon, unless it is quoted.
    let quoting =
        if file.contains(';') { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
    let mut out = csv::WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    let (mut counter, mut rally) = (RallyCounter::starting_at(replay.opening().state()), 1_u64);
    for Contact { event, state, departure } in replay.contacts() {
        let (side, offset) = match event {
            Event::Hit { side, offset } => (side, Some(offset)),
            Event::Point(side) => (side, None),
            Event::Serve | Event::Wall => (state.ball.heading(), None),
        };
        let ended = counter.note(event);
        let returns = ended.map_or(counter.open_returns(), |rally| rally.returns);
        let number = |value: Option<f64>| value.map(|it| it.to_string()).unwrap_or_default();
        out.write_record([
            file,
            &state.tick.to_string(),
            &format!("{:.3}", to_seconds(state.tick)),
            event.name(),
            side.name(),
            &number(offset.map(f64::from)),
            &number(departure.map(|it| rounded(it.px_per_second))),
            &number(departure.map(|it| rounded(it.degrees))),
            &rally.to_string(),
            &returns.to_string(),
            &to_px(state.ball.x).to_string(),
            &to_px(state.ball.y).to_string(),
            &state.score[0].to_string(),
            &state.score[1].to_string(),
        ])?;
        rally += u64::from(ended.is_some());
    }
    Ok(String::from_utf8(out.into_inner()?)?)
}
