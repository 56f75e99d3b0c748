//! Saving, renaming and duplicating presets.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::draft::{Draft, PresetSource};
use super::loading::from_a_replay;
use super::state::FormPurpose;
use super::{Tuning, TuningAction};
use crate::gui::choices::handicaps;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{Form, FormEvent, FormField, FormLayout};
use crate::params::{Params, Players, Preset, Side};
use crate::store::{self, StoreError};

const SAVE_AS: FormLayout = FormLayout {
    title: "Save the preset",
    verb: "Save",
    fields: &[FormField::Name, FormField::Description],
    browse: &[],
};
const RENAME: FormLayout = FormLayout { title: "Rename the preset", verb: "Rename", ..SAVE_AS };

/// What the panels are showing, which is what gets saved or copied.
pub struct ShownValues {
    pub params: Params,
    pub players: Players,
    /// Whether they are a replay's, and not the tuning in hand.
    pub is_replay: bool,
}

type Out = Outbox<TuningAction>;

impl Tuning {
    pub(super) fn shown_draft(&self, shown: &ShownValues) -> Draft {
        if shown.is_replay {
            Draft::of(PresetSource::Replay, from_a_replay(shown.params.clone()).into())
        } else {
            self.draft().clone()
        }
    }

    pub(super) fn save(&mut self, shown: &ShownValues, out: &mut Out) {
        match self.preset_file().filter(|_| !shown.is_replay).cloned() {
            // Writing it again would only lose its comments.
            Some(_) if !self.is_modified() => out.tell("There are no changes to save."),
            Some(path) => {
                let saved = self.write_preset(Some(&path), self.draft().as_preset(), out);
                out.or_warn(saved);
            }
            None => self.ask_to_save_as(shown),
        }
    }

    pub(super) fn duplicate(&mut self, out: &mut Out) {
        let copy = Preset { name: self.free_name(&self.preset().name), ..self.draft().as_preset() };
        let saved = self.write_preset(None, copy, out);
        out.or_warn(saved);
    }

    pub(super) fn ask_to_save_as(&mut self, shown: &ShownValues) {
        let draft = self.shown_draft(shown);
        let mut form = Form::new(SAVE_AS);
        form.name = self.free_name(&draft.preset.name);
        form.description.clone_from(&draft.preset.description);
        let are_other = shown.players != draft.preset.players.unwrap_or_default();
        let other_players = are_other.then(|| (shown.players, shown.params.clone()));
        self.form =
            Some((form, FormPurpose::SaveAs { draft, other_players, takes_players: false }));
    }

    pub(super) fn ask_to_rename(&mut self) {
        let Some(path) = self.preset_file().cloned() else { return };
        let mut form = Form::new(RENAME);
        form.name.clone_from(&self.preset().name);
        form.description.clone_from(&self.preset().description);
        self.form = Some((form, FormPurpose::Rename(path)));
    }

    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Out) {
        let Some((form, purpose)) = &mut self.form else { return };
        let event = form.ui(ctx, |ui| {
            if let FormPurpose::SaveAs {
                other_players: Some((players, _)), takes_players, ..
            } = purpose
            {
                ui.checkbox(takes_players, format!("Have it suggest these players: {players}"));
            }
        });
        match event {
            Some(FormEvent::Submit) => out.push(TuningAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(TuningAction::CancelForm),
            None => {}
        }
    }

    pub(super) fn submit_form(&mut self, out: &mut Out) {
        let Some((mut form, purpose)) = self.form.take() else { return };
        let done = match &purpose {
            FormPurpose::SaveAs { draft, other_players, takes_players } => {
                let mut preset = draft.as_preset();
                if let Some((players, shown)) = other_players.as_ref().filter(|_| *takes_players) {
                    let handicaps = Side::BOTH.into_iter().flat_map(handicaps);
                    let changes: Vec<_> = handicaps.map(|it| (it, shown.get(it).clone())).collect();
                    preset.params = preset.params.with(&changes).unwrap_or(preset.params);
                    preset.players = Some(*players);
                }
                self.save_as(&mut form, preset, out)
            }
            FormPurpose::Rename(path) => self.rename(&form, path),
        };
        if let Err(error) = done {
            form.show_error(error);
            self.form = Some((form, purpose));
        }
    }

    fn save_as(
        &mut self,
        form: &mut Form,
        preset: Preset,
        out: &mut Out,
    ) -> Result<(), Box<dyn Error>> {
        let name = form.typed_name()?;
        let taken = self.file_named(&name)?;
        if taken.as_ref().is_some_and(|path| !form.confirm_replacing(path)) {
            return Err(format!("You already have a preset called {name}.").into());
        }
        let preset = Preset { name, description: form.typed_description(), ..preset };
        Ok(self.write_preset(taken.as_deref(), preset, out)?)
    }

    /// Gives the saved preset a new name and description. Unsaved changes stay unsaved.
    fn rename(&mut self, form: &Form, path: &Path) -> Result<(), Box<dyn Error>> {
        let name = form.typed_name()?;
        if self.file_named(&name)?.is_some_and(|other| other != path) {
            return Err(format!("Another preset is called {name}.").into());
        }
        let preset =
            Preset { name, description: form.typed_description(), ..self.preset().clone() };
        self.home.rewrite_preset(path, &preset)?;
        // Should the new file name be taken, the old one does as well: presets go by the name inside.
        let renamed = store::rename_file(path, &preset.name).unwrap_or_else(|_| path.to_owned());
        self.catalog.include(&renamed);
        let [from, to] = [path.to_owned(), renamed].map(PresetSource::File);
        self.preset_moved(&from, &to, &preset.into());
        Ok(())
    }

    /// The file of the user's preset called `name`. A built-in preset's name cannot be had.
    fn file_named(&self, name: &str) -> Result<Option<PathBuf>, String> {
        match self.catalog.named(name).map(|entry| &entry.source) {
            None if Preset::built_in(name).is_none() => Ok(None),
            Some(PresetSource::File(path)) => Ok(Some(path.clone())),
            _ => Err(format!("{name} is a built-in preset; choose another name.")),
        }
    }

    fn free_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|name| self.catalog.named(name).is_none()).unwrap_or_default()
    }

    /// Writes `preset` over `file`, or else as a new file of the user's, and takes it up.
    fn write_preset(
        &mut self,
        file: Option<&Path>,
        preset: Preset,
        out: &mut Out,
    ) -> Result<(), StoreError> {
        let (path, was_by_hand) = match file {
            Some(path) => (path.to_owned(), self.home.rewrite_preset(path, &preset)?),
            None => (store::add_preset(&self.home.presets(), &preset)?, false),
        };
        let note = if was_by_hand { ". The file with your comments is in the trash." } else { "" };
        out.tell(format!("Saved {} as {}{note}", preset.name, path.display()));
        let (source, preset) = (PresetSource::File(path), Arc::new(preset));
        self.catalog.refresh();
        self.preset_moved(&source, &source, &preset);
        let pinned = self.draft().pinned.clone();
        self.take_up(Draft { pinned, ..Draft::of(source, preset) }, out);
        Ok(())
    }
}
