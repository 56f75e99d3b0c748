//! Carrying out a form. One that fails stays open, with the reason and all that was typed.

use std::error::Error;
use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::files::absolute;
use crate::gui::action::Action;
use crate::gui::model::{Dialog, Form, Model, Place, Purpose};
use crate::params::Preset;
use crate::store::{self, Cause, Overwrite, StoreError};

type Outcome = Result<(), Box<dyn Error>>;

impl Model {
    pub(super) fn submit(&mut self) {
        let Some(Dialog::Form(mut form)) = self.dialog.take() else { return };
        if let Err(error) = self.carry_out(&mut form) {
            self.dialog =
                Some(Form { error: Some(error.to_string()), replace: false, ..form }.into());
        }
    }

    fn carry_out(&mut self, form: &mut Form) -> Outcome {
        match form.purpose.clone() {
            Purpose::Open => self.open(&form.typed_path()?)?,
            Purpose::SavePresetAs => self.save_preset_as(form)?,
            Purpose::RenamePreset => {
                let (name, path) =
                    (form.typed_name()?, self.preset_file().ok_or("The preset's file is gone.")?);
                if self.preset_named(&name)?.is_some_and(|other| other != path) {
                    return Err(format!("Another preset is called {name}.").into());
                }
                self.rename_preset(&path, name, form.description.trim().to_owned())?;
            }
            Purpose::RenameReplay(path) => {
                store::rename_file(&path, &form.typed_name()?)?;
                self.refresh_library();
            }
            Purpose::SaveTest => self.save_test(form)?,
            Purpose::SaveElsewhere { quitting } => {
                self.save_unsaved(&form.typed_path()?)?;
                if quitting {
                    self.ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
            Purpose::ExportCsv => {
                let (path, csv) =
                    (form.typed_path()?, self.lab.csv().ok_or("There are no results yet.")?);
                write_asking(form, &path, |overwrite| store::write_text(&path, &csv, overwrite))?;
                self.notices.tell(format!("Exported {}", path.display()));
            }
        }
        Ok(())
    }

    /// The file of the user's preset called `name`. A built-in preset's name cannot be had.
    fn preset_named(&self, name: &str) -> Result<Option<PathBuf>, String> {
        match self.shelf.named(name).map(|shelved| &shelved.place) {
            None if Preset::built_in(name).is_none() => Ok(None),
            Some(Place::File(path)) => Ok(Some(path.clone())),
            _ => Err(format!("{name} is a built-in preset; choose another name.")),
        }
    }

    fn save_preset_as(&mut self, form: &mut Form) -> Outcome {
        let name = form.typed_name()?;
        let taken = self.preset_named(&name)?;
        if taken.is_some() && !(form.replace && form.in_the_way == taken) {
            form.in_the_way = taken;
            return Err(format!("You already have a preset called {name}.").into());
        }
        let description = form.description.trim().to_owned();
        let preset = Preset {
            name,
            description,
            players: Some(self.players),
            params: self.bench.params().clone(),
        };
        Ok(self.save_preset(taken.as_deref(), &preset)?)
    }

    pub(super) fn ask_to_save_test(&mut self) {
        let project = Some(Path::new("replays"))
            .filter(|folder| folder.is_dir() && Path::new("Cargo.toml").is_file());
        let folder = project.map(absolute).or_else(|| self.settings.test_folder.clone());
        let folder = folder.unwrap_or_else(|| absolute(Path::new("replays")));
        let only_selection = self.stage().is_some_and(|stage| stage.transport().range.is_some());
        let path = folder.to_string_lossy().into_owned();
        self.show(Form { path, only_selection, ..Form::new(Purpose::SaveTest) }.into());
    }

    fn save_test(&mut self, form: &mut Form) -> Outcome {
        let (name, folder) = (form.typed_name()?, absolute(&form.typed_path()?));
        let stage = self
            .stage()
            .filter(|stage| stage.replay().ticks() > 0)
            .ok_or("Nothing has been played yet.")?;
        let source = self.shown_viewer().map_or("a match", |viewer| &viewer.name);
        let mut test = match stage.transport().range.filter(|_| form.only_selection) {
            Some((from, to)) => stage.replay().clip(source, from, to)?,
            None => stage.replay().clone().rerun()?,
        };
        let path = folder.join(format!("{}.ron", store::file_stem(&name)));
        (test.about.name, test.about.description) = (name, form.description.trim().to_owned());
        write_asking(form, &path, |overwrite| store::write_replay(&path, &test, overwrite))?;
        self.settings.test_folder = Some(folder.clone());
        self.notices.offer(
            format!("Saved {}", path.display()),
            "Verify the folder",
            Action::Open(folder),
        );
        Ok(())
    }
}

/// Writes `path`, replacing a file only if the user was told of that very file and said to.
fn write_asking(
    form: &mut Form,
    path: &Path,
    write: impl Fn(Overwrite) -> Result<(), StoreError>,
) -> Outcome {
    let agreed = form.replace && form.in_the_way.as_deref() == Some(path);
    let written = write(if agreed { Overwrite::Replace } else { Overwrite::Refuse });
    form.in_the_way =
        matches!(written, Err(StoreError { cause: Cause::Exists, .. })).then(|| path.to_owned());
    Ok(written?)
}
