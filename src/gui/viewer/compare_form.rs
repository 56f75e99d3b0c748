//! Asks which replay to compare with.

use std::path::{Path, PathBuf};

use egui::{Context, Label, RichText};

use super::ViewerAction;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{Browse, Form, FormEvent, FormField, FormLayout, one_line};
use crate::replay::Replay;
use crate::store;

const LAYOUT: FormLayout = FormLayout {
    title: "Compare with another replay",
    verb: "Compare",
    fields: &[FormField::Path("Replay")],
    browse: &[Browse::File],
};
const MOST_LISTED: usize = 6;

pub struct CompareForm {
    pub form: Form,
    /// The other files in the folder. Recordings are named by their date, so the newest is first.
    neighbours: Vec<String>,
}

impl CompareForm {
    /// `shown` is called `name`, and is in `folder`. If it is a branch, its source is suggested.
    pub fn new(shown: &Replay, name: &str, folder: &Path) -> Self {
        let name_of = |path: PathBuf| Some(path.file_name()?.to_str()?.to_owned());
        let files = store::ron_files_in(folder).into_iter().rev().filter_map(name_of);
        let neighbours: Vec<_> = files.filter(|file| file != name).collect();
        let source = shown.about.source.as_ref().map(|source| &source.replay);
        let mut form = Form::new(LAYOUT);
        form.path = source.filter(|it| neighbours.contains(it)).cloned().unwrap_or_default();
        folder.clone_into(&mut form.folder);
        Self { form, neighbours }
    }

    pub fn ui(&mut self, ctx: &Context, out: &mut Outbox<ViewerAction>) {
        let (typed, folder) = (self.form.path.to_lowercase(), self.form.folder.clone());
        let listed = self.neighbours.iter().filter(|name| name.to_lowercase().contains(&typed));
        let mut picked = None;
        let mut event = self.form.ui(ctx, |ui| {
            let place = format!("Type a path, or a name in {}", folder.display());
            ui.add(Label::new(RichText::new(place).small().weak()).truncate());
            for name in listed.take(MOST_LISTED) {
                if ui.link(one_line(name, 60)).clicked() {
                    picked = Some(name);
                }
            }
        });
        if let Some(name) = picked {
            self.form.path.clone_from(name);
            event = Some(FormEvent::Submit);
        }
        match event {
            Some(FormEvent::Submit) => out.push(ViewerAction::SubmitCompareForm),
            Some(FormEvent::Cancel) => out.push(ViewerAction::CancelCompareForm),
            None => {}
        }
    }
}
