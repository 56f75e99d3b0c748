//! A second replay, shown as a ghost of the one that is open.

use std::path::Path;

use crate::gui::widgets::{Browse, Form, FormField, FormLayout};
use crate::replay::{Parting, Replay};
use crate::store;

const LAYOUT: FormLayout = FormLayout {
    title: "Compare with another replay",
    verb: "Compare",
    fields: &[FormField::Path("Replay")],
    browse: &[Browse::File],
};

#[derive(Debug)]
pub struct Comparison {
    pub replay: Replay,
    pub name: String,
    /// `None` if the two hold the same match.
    pub parting: Option<Parting>,
}

impl Comparison {
    /// `other` was read from `path`.
    pub fn new(shown: &Replay, path: &Path, other: Replay) -> Self {
        Self { parting: shown.parting(&other), name: store::stem_of(path), replay: other }
    }

    /// Asks for the file. It suggests the replay that `shown` branched from, if that is in `folder`.
    pub fn form(shown: &Replay, folder: &Path) -> Form {
        let source = shown.about.source.as_ref().and_then(|it| Path::new(&it.replay).file_name());
        let source = source.map(|name| folder.join(name)).filter(|path| path.is_file());
        let mut form = Form::new(LAYOUT);
        form.path = source.unwrap_or_else(|| folder.join("")).to_string_lossy().into_owned();
        form
    }
}
