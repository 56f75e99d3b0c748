use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Result;

use super::output::{tell, write};
use super::ticks::TickRange;
use crate::replay::Playback;
use crate::sim::fields::{FIELDS, Field};
use crate::sim::{Event, State};
use crate::store::read_watchable;

/// Print a CSV row for each tick of a replay or a scenario
///
/// A row is the state after that many ticks, from 0. Positions are centres in pixels, velocities are
/// in pixels a second, and `event` holds that tick's events. The inputs are played under today's
/// rules, with a warning if that differs from the recording.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab trace match.ron > match.csv
  ponglab trace match.ron | grep hit_left
  ponglab trace match.ron --from 1200 --to 1320")]
pub struct Trace {
    /// The replay or scenario
    file: PathBuf,

    #[command(flatten)]
    range: TickRange,
}

const BATCH_BYTES: usize = 1 << 16;

impl Trace {
    pub fn run(self) -> Result<()> {
        let replay = read_watchable(&self.file)?.replay;
        let (from, to) = self.range.within(&self.file, &replay)?;
        if let Err(divergence) = replay.verify() {
            let (name, tick) = (self.file.display(), divergence.tick);
            let message =
                format!("{name} diverges at tick {tick}; these rows follow today's rules");
            tell("warning", message);
        }
        let (mut playback, mut events) = (Playback::new(&replay), Vec::new());
        while playback.leap(from.saturating_sub(1), &mut |_| {}) {}
        let mut rows = header();
        loop {
            let state = *playback.game().state();
            if state.tick >= from {
                write_row(&mut rows, &state, &events)?;
            }
            if rows.len() >= BATCH_BYTES {
                write(rows.as_bytes())?;
                rows.clear();
            }
            events.clear();
            if !playback.leap(to.min(state.tick + 1), &mut |event| events.push(event)) {
                if state.tick < to {
                    let message =
                        format!("under today's rules the match ends at tick {}", state.tick);
                    tell("warning", message);
                }
                return write(rows.as_bytes());
            }
        }
    }
}

/// Fields that version 1 lacked follow `event`, so that its columns keep their places.
fn fields(after_event: bool) -> impl Iterator<Item = &'static Field> {
    FIELDS.iter().filter(move |field| field.is_optional() == after_event)
}

fn header() -> String {
    let names = |after_event| fields(after_event).map(|field| field.name);
    let columns = ["tick"].into_iter().chain(names(false)).chain(["event"]).chain(names(true));
    columns.collect::<Vec<_>>().join(",") + "\n"
}

/// Every field is a number or a fixed word, so none needs quoting.
fn write_row(out: &mut String, state: &State, events: &[Event]) -> std::fmt::Result {
    write!(out, "{},", state.tick)?;
    for field in fields(false) {
        write!(out, "{},", field.show(state))?;
    }
    for (index, event) in events.iter().enumerate() {
        out.extend([if index > 0 { " " } else { "" }, event.name()]);
    }
    for field in fields(true) {
        write!(out, ",{}", field.show(state))?;
    }
    out.write_char('\n')
}
