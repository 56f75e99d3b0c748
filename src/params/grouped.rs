//! Parameters as presets and replays write them: `ball: (speed: 900, size: 10)`.

use std::fmt::Write as _;

use ron::value::RawValue;

use super::{Change, Param, ParamError, Params};
use crate::format::text::{given_twice, unknown};
use crate::format::{Fields, ParseError, Source};

/// One group's fields, with values still as text.
pub(crate) type Group<'a> = Fields<'a, &'a RawValue>;

/// Changes read from a file, each with its place, to be made together.
pub(crate) struct Changes<'a> {
    source: Source<'a>,
    changes: Vec<Change>,
    places: Vec<&'a str>,
}

impl<'a> Changes<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, changes: Vec::new(), places: Vec::new() }
    }

    /// The parameters of the group called `name`. A slip may also have been for one of `others`.
    pub fn group(&self, name: &str, others: &[&str]) -> Result<&'static [Param], ParseError> {
        Param::groups().find(|group| group[0].group() == name).ok_or_else(|| {
            let groups = Param::groups().map(|group| group[0].group());
            let known: Vec<_> = groups.chain(others.iter().copied()).collect();
            self.source.error(name, unknown("group", name, &known))
        })
    }

    pub fn read_group(&mut self, group: &[Param], fields: Group<'a>) -> Result<(), ParseError> {
        for (name, value) in fields.0 {
            let Some(&param) = group.iter().find(|param| param.field() == name) else {
                let known: Vec<_> = group.iter().map(|param| param.field()).collect();
                let what = format!("{} parameter", group[0].group());
                return Err(self.source.error(name, unknown(&what, name, &known)));
            };
            self.read(param, name, value)?;
        }
        Ok(())
    }

    pub fn read(
        &mut self,
        param: Param,
        name: &str,
        value: &'a RawValue,
    ) -> Result<(), ParseError> {
        if self.changes.iter().any(|(earlier, _)| *earlier == param) {
            return Err(self.source.error(name, given_twice(param.name())));
        }
        let text = value.trim().get_ron();
        let value = param.parse(text).map_err(|error| self.source.error(text, error))?;
        self.changes.push((param, value));
        self.places.push(text);
        Ok(())
    }

    pub fn list(&self) -> &[Change] {
        &self.changes
    }

    /// The defaults with the changes made.
    pub fn apply(self) -> Result<Params, ParseError> {
        Params::default().with(&self.changes).map_err(|error| self.blame(&error))
    }

    /// `error`, which came of making these changes, at the last one that has a part in it.
    pub fn blame(&self, error: &ParamError) -> ParseError {
        let has_a_part = |(param, _): &Change| match error {
            ParamError::DoesNotFit { involved, .. } => involved.contains(param),
            _ => true,
        };
        let place = self.changes.iter().rposition(has_a_part);
        self.source.error(place.map_or(self.source.0, |at| self.places[at]), error)
    }
}

/// Writes `changes`, which are in the table's order, a group to a line where it fits.
pub(crate) fn write(out: &mut String, indent: &str, changes: &[Change]) {
    const LINE_WIDTH: usize = 100;
    for group in changes.chunk_by(|a, b| a.0.group() == b.0.group()) {
        let name = group[0].0.group();
        let fields: Vec<_> =
            group.iter().map(|(p, value)| format!("{}: {value}", p.field())).collect();
        let mut line = format!("{indent}{name}: ({}),", fields.join(", "));
        if line.len() > LINE_WIDTH {
            let inner = format!("\n{indent}    ");
            let fields = fields.join(&format!(",{inner}"));
            line = format!("{indent}{name}: ({inner}{fields},\n{indent}),");
        }
        let _ = writeln!(out, "{line}");
    }
}
