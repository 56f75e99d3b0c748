use std::fmt::{self, Write};

use super::model::Scenario;
use super::start;
use crate::format::{FORMAT_VERSION, quoted};
use crate::params::{Params, Side, grouped};
use crate::replay::write::{write_edits, write_inputs};

const NEW_ROW: &str = "\n        ";

impl Scenario {
    /// The text of its file, which names only what differs from the defaults.
    pub fn to_ron(&self) -> String {
        let mut out = String::new();
        self.write_ron(&mut out).expect("a string takes any text");
        out
    }

    fn write_ron(&self, out: &mut String) -> fmt::Result {
        let (setup, params) = (&self.setup, self.setup.tuning.initial());
        writeln!(out, "(\n    version: {FORMAT_VERSION},")?;
        for (field, text) in [("name", &self.name), ("description", &self.description)] {
            if !text.is_empty() {
                writeln!(out, "    {field}: {},", quoted(text))?;
            }
        }
        if setup.seed != 0 {
            writeln!(out, "    seed: {},", setup.seed)?;
        }
        let changes = params.changes_from(&Params::default());
        if !changes.is_empty() {
            writeln!(out, "    params: (")?;
            grouped::write(out, "        ", &changes);
            writeln!(out, "    ),")?;
        }
        let start = start::write(setup.opening().state(), params);
        if !start.is_empty() {
            writeln!(out, "    start: ({start}),")?;
        }
        if !setup.tuning.edits().is_empty() {
            write!(out, "    edits: [")?;
            write_edits(out, setup.tuning.edits(), NEW_ROW)?;
            writeln!(out, "\n    ],")?;
        }
        for side in Side::BOTH.into_iter().filter(|side| !setup.inputs[*side].changes().is_empty())
        {
            write!(out, "    {}: [", side.name())?;
            write_inputs(out, setup.inputs[side].changes(), NEW_ROW)?;
            writeln!(out, "\n    ],")?;
        }
        let expect: Vec<_> = self.expect.iter().map(ToString::to_string).collect();
        writeln!(out, "    ticks: {},\n    expect: [{}],\n)", setup.ticks(), expect.join(", "))
    }
}
