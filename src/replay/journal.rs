//! A recording as lines that are only ever added to, so that a crash loses at most the last one.
//!
//! The first line is the replay as it began. Each later one holds the inputs and edits since the
//! line before; the checkpoints follow from those.

use std::fmt::Write;

use serde::Deserialize;

use super::lists::{EditRows, Gathered, Moves};
use super::rows::FileTick;
use super::write::{write_edits, write_inputs};
use super::{EarlierLineup, Lineup, Replay};
use crate::format::{ParseError, Source, quoted};
use crate::params::Side;
use crate::sim::Tick;

/// How much of a replay its journal holds.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    tick: Tick,
    inputs: [usize; 2],
    edits: usize,
}

impl Written {
    /// A journal that holds the whole of `replay`.
    pub fn all_of(replay: &Replay) -> Self {
        Self {
            tick: replay.ticks(),
            inputs: replay.inputs.each_ref().map(|stream| stream.changes().len()),
            edits: replay.tuning.edits().len(),
        }
    }

    /// The tick that it has reached.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The line that brings the journal up to the end of `replay`. Its cost is that of the new part.
    pub fn next_line(&mut self, replay: &Replay) -> String {
        let players = replay.about.players.to_ron();
        let mut line = format!("(until: {}, players: {players}, ", replay.ticks());
        let earlier = &replay.about.earlier_players;
        let recent = &earlier[earlier.partition_point(|it| it.until < self.tick)..];
        if !recent.is_empty() {
            let rows: Vec<_> = recent.iter().map(EarlierLineup::to_ron).collect();
            let _ = write!(line, "earlier_players: [{}], ", rows.join(", "));
        }
        if replay.about.slowed {
            line += "slowed: true, ";
        }
        line += "edits: [";
        let _ =
            write_edits(&mut line, replay.tuning.edits().get(self.edits..).unwrap_or_default(), "");
        for side in Side::BOTH {
            let _ = write!(line, "], {}: [", side.name());
            // The input held from before goes first, which makes each line a stream of its own.
            let from = self.inputs[side].saturating_sub(1);
            let _ = write_inputs(
                &mut line,
                replay.inputs[side].changes().get(from..).unwrap_or_default(),
                "",
            );
        }
        *self = Self::all_of(replay);
        line + "])\n"
    }
}

/// The line that a journal of `replay` begins with.
pub fn first_line(replay: &Replay) -> String {
    quoted(&replay.to_ron()) + "\n"
}

#[derive(Deserialize)]
struct Line<'a> {
    until: FileTick,
    players: Lineup,
    /// The changes of seat since the line before.
    #[serde(default)]
    earlier_players: Vec<EarlierLineup>,
    #[serde(default)]
    slowed: bool,
    #[serde(borrow)]
    edits: Gathered<EditRows<'a>>,
    left: Gathered<Moves>,
    right: Gathered<Moves>,
}

/// The match that a journal holds, up to its first damaged line.
pub fn recover(text: &str) -> Result<Replay, ParseError> {
    let (source, mut lines) = (Source(text), text.lines());
    let opening: String = source.parse(lines.next().unwrap_or(text))?;
    let mut replay = Replay::from_ron_of_any_length(&opening)?;
    for text_of_line in lines {
        let Ok(line) = source.parse::<Line<'_>>(text_of_line) else { break };
        let known = replay.input_ticks();
        if line.edits.0.add_to(&mut replay.tuning, source).is_err() {
            // Some of the line's edits may be in by now, so begin again without it.
            return recover(&text[..source.offset_of(text_of_line)]);
        }
        for (stream, moves) in replay.inputs.iter_mut().zip([line.left.0, line.right.0]) {
            for &(tick, input) in moves.stream.changes().iter().filter(|(tick, _)| *tick >= known) {
                stream.push(tick, input);
            }
        }
        replay.about.players = line.players;
        replay.about.earlier_players.extend(line.earlier_players);
        replay.about.slowed |= line.slowed;
        replay.end.tick = line.until.0.max(known);
    }
    replay.rerun().map_err(|error| source.error_at_end(error))
}
