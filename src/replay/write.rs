//! Lays a replay out for people and for diffs: a row for each edit and checkpoint, and a line for
//! each few seconds of input.

use std::fmt::{self, Write};

use super::rows::{COLUMNS, Label, RowText};
use super::{Edit, PersonNumber, Replay};
use crate::format::{FORMAT_VERSION, quoted};
use crate::params::{Param, grouped};
use crate::sim::{Input, Side, TICKS_PER_SECOND, Tick};

/// Targets this close together are shorter as one height for each tick.
const TRACK_GAP: Tick = 3;
const TRACK_TICKS: Tick = 20;
/// Lines break at fixed ticks, so that one input more or less changes one line.
const LINE_TICKS: Tick = 2 * TICKS_PER_SECOND;

pub(super) const NEW_ROW: &str = "\n        ";

/// The lists of a replay's file that hold ticks.
#[derive(Clone, Copy, Debug)]
pub(super) enum List {
    EarlierPlayers,
    Notes,
    Edits,
    Inputs(Side),
    Checkpoints,
}

impl List {
    pub const ALL: [Self; 6] = [
        Self::EarlierPlayers,
        Self::Notes,
        Self::Edits,
        Self::Inputs(Side::Left),
        Self::Inputs(Side::Right),
        Self::Checkpoints,
    ];

    /// The name of its field.
    pub fn name(self) -> &'static str {
        match self {
            Self::EarlierPlayers => "earlier_players",
            Self::Notes => "notes",
            Self::Edits => "edits",
            Self::Inputs(side) => side.name(),
            Self::Checkpoints => "checkpoints",
        }
    }
}

impl Replay {
    /// The text of its file.
    pub fn to_ron(&self) -> String {
        let mut out = String::new();
        self.write_ron(&mut out).expect("a string takes any text");
        out
    }

    /// The `checkpoints` list as [`Self::to_ron`] has it, from `[` to `]`.
    pub fn results_to_ron(&self) -> String {
        self.list_to_ron(List::Checkpoints)
    }

    /// One list as [`Self::to_ron`] has it, from `[` to `]`.
    pub(super) fn list_to_ron(&self, list: List) -> String {
        let mut out = String::new();
        self.write_list(&mut out, list).expect("a string takes any text");
        out
    }

    fn write_list(&self, out: &mut String, list: List) -> fmt::Result {
        out.push('[');
        match list {
            List::EarlierPlayers => {
                for earlier in &self.about.earlier_players {
                    write!(out, "{NEW_ROW}{},", earlier.to_ron())?;
                }
            }
            List::Notes => {
                for note in self.about.notes.iter() {
                    write!(out, "{NEW_ROW}{},", note.to_ron())?;
                }
            }
            List::Edits => write_edits(out, self.tuning.edits(), NEW_ROW)?,
            List::Inputs(side) => write_inputs(out, self.inputs[side].changes(), NEW_ROW)?,
            List::Checkpoints => {
                write!(out, "{NEW_ROW}// {COLUMNS}")?;
                let checkpoints =
                    self.checkpoints.iter().map(|c| RowText(Label::Events(&c.events), &c.state));
                for row in checkpoints.chain([RowText(Label::End, &self.end)]) {
                    write!(out, "{NEW_ROW}{row},")?;
                }
            }
        }
        out.write_str(if out.ends_with('[') { "]" } else { "\n    ]" })
    }

    fn write_field(&self, out: &mut String, list: List) -> fmt::Result {
        write!(out, "    {}: ", list.name())?;
        self.write_list(out, list)?;
        writeln!(out, ",")
    }

    fn write_ron(&self, out: &mut String) -> fmt::Result {
        let about = &self.about;
        writeln!(out, "// A Pong Lab replay. 120 ticks make a second; units are px and px/s.")?;
        writeln!(out, "(\n    version: {FORMAT_VERSION},")?;
        let recorded = about.recorded.map(|time| time.to_string()).unwrap_or_default();
        let texts = [
            ("name", &about.name),
            ("description", &about.description),
            ("recorded", &recorded),
            ("preset", &about.preset),
        ];
        for (field, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            writeln!(out, "    {field}: {},", quoted(text))?;
        }
        writeln!(out, "    players: {},", about.players.to_ron())?;
        if !about.earlier_players.is_empty() {
            self.write_field(out, List::EarlierPlayers)?;
        }
        if about.persons != [PersonNumber::default(); 2] {
            let [PersonNumber(left), PersonNumber(right)] = about.persons;
            writeln!(out, "    persons: ({left}, {right}),")?;
        }
        if about.slowed {
            writeln!(out, "    slowed: true,")?;
        }
        if let Some(source) = &about.source {
            writeln!(
                out,
                "    source: (replay: {}, tick: {}),",
                quoted(&source.replay),
                source.tick
            )?;
        }
        if !about.notes.is_empty() {
            self.write_field(out, List::Notes)?;
        }
        writeln!(out, "    seed: {},\n    params: (", self.seed)?;
        let value = |&param: &Param| (param, self.tuning.initial().get(param).clone());
        grouped::write(out, "        ", &Param::ALL.iter().map(value).collect::<Vec<_>>());
        writeln!(out, "    ),")?;
        if let Some(start) = &self.start {
            writeln!(out, "    start: {},", RowText(Label::Start, start))?;
        }
        self.write_field(out, List::Edits)?;
        for side in Side::BOTH {
            self.write_field(out, List::Inputs(side))?;
        }
        self.write_field(out, List::Checkpoints)?;
        writeln!(out, ")")
    }
}

pub(super) fn write_edits(out: &mut String, edits: &[Edit], new_row: &str) -> fmt::Result {
    for Edit { tick, changes } in edits {
        for (param, value) in changes {
            write!(out, "{new_row}({tick}, \"{param}\", {value}),")?;
        }
    }
    Ok(())
}

/// Whether two inputs that follow each other are written in one `Track`.
pub(super) fn share_a_track(a: &(Tick, Input), b: &(Tick, Input)) -> bool {
    matches!((a.1, b.1), (Input::To(_), Input::To(_)))
        && b.0 - a.0 <= TRACK_GAP
        && a.0 / TRACK_TICKS == b.0 / TRACK_TICKS
}

pub(super) fn write_inputs(
    out: &mut String,
    changes: &[(Tick, Input)],
    new_row: &str,
) -> fmt::Result {
    let mut line = None;
    for run in changes.chunk_by(share_a_track) {
        let (tick, input) = run[0];
        let own_line = (run.len() == 1).then_some(tick / LINE_TICKS);
        out.push_str(if own_line.is_some() && own_line == line { " " } else { new_row });
        line = own_line;
        match input {
            Input::To(_) if run.len() > 1 => write_track(out, run)?,
            Input::To(y) => write!(out, "To({tick},{y}),")?,
            Input::Glide { y, px_per_second } => write!(out, "Glide({tick},{y},{px_per_second}),")?,
            Input::Stay | Input::Up | Input::Down => write!(out, "{input:?}({tick}),")?,
        }
    }
    Ok(())
}

fn write_track(out: &mut String, run: &[(Tick, Input)]) -> fmt::Result {
    write!(out, "Track({},[", run[0].0)?;
    for (index, &(tick, input)) in run.iter().enumerate() {
        let until = run.get(index + 1).map_or(tick + 1, |next| next.0);
        if let Input::To(y) = input {
            (tick..until).try_for_each(|_| write!(out, "{y},"))?;
        }
    }
    out.pop();
    out.write_str("]),")
}
