//! A dialog of a few text fields. One that fails stays open, with the reason and all that was typed.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use egui::{Align, Button, Context, Key, Layout, TextEdit, Ui};

use super::Dialog;
use super::field::select_all;
use crate::gui::job::Task;
use crate::gui::theme::Palette;
use crate::store::{Cause, Overwrite, StoreError};

#[derive(Clone, Copy, Debug)]
pub enum FormField {
    Name,
    Description,
    /// In the place of a description.
    Note,
    /// With its label.
    Path(&'static str),
}

/// What to pick in the system's file dialog.
#[derive(Clone, Copy, Debug)]
pub enum Browse {
    File,
    Folder,
}

#[derive(Clone, Copy, Debug)]
pub struct FormLayout {
    pub title: &'static str,
    /// The main button.
    pub verb: &'static str,
    pub fields: &'static [FormField],
    pub browse: &'static [Browse],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormEvent {
    Submit,
    Cancel,
}

#[derive(Debug)]
pub struct Form {
    layout: FormLayout,
    pub name: String,
    pub description: String,
    pub path: String,
    /// What a relative path starts from. Empty is the working folder.
    pub folder: PathBuf,
    error: Option<String>,
    /// The file in the way, once the user has been told of it. Only then can they replace it.
    in_the_way: Option<PathBuf>,
    may_replace: bool,
    picking: Task<Option<PathBuf>>,
}

impl Form {
    pub fn new(layout: FormLayout) -> Self {
        Self {
            layout,
            name: String::new(),
            description: String::new(),
            path: String::new(),
            folder: PathBuf::new(),
            error: None,
            in_the_way: None,
            may_replace: false,
            picking: Task::default(),
        }
    }

    /// The typed path, without the quotes that a file manager copies with it, and with `~` as home.
    pub fn typed_path(&self) -> Result<PathBuf, String> {
        let text = self.path.trim().trim_matches(['"', '\'']);
        match (text.strip_prefix("~/"), dirs::home_dir()) {
            _ if text.is_empty() => Err("Type a path.".to_owned()),
            (Some(rest), Some(home)) => Ok(home.join(rest)),
            _ => std::path::absolute(self.folder.join(text)).map_err(|error| error.to_string()),
        }
    }

    pub fn typed_name(&self) -> Result<String, String> {
        match self.name.trim() {
            "" => Err("Type a name.".to_owned()),
            name => Ok(name.to_owned()),
        }
    }

    pub fn typed_description(&self) -> String {
        self.description.trim().to_owned()
    }

    /// Whether the user has been told of this very file and said to replace it. If not, the form
    /// offers that.
    pub fn confirm_replacing(&mut self, path: &Path) -> bool {
        let was_told = self.in_the_way.replace(path.to_owned()).is_some_and(|told| told == path);
        std::mem::take(&mut self.may_replace) && was_told
    }

    /// Writes `path`, replacing a file only once that has been confirmed.
    pub fn write_asking<T>(
        &mut self,
        path: &Path,
        write: impl Fn(Overwrite) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match write(Overwrite::Refuse) {
            Err(StoreError { cause: Cause::Exists, .. }) if self.confirm_replacing(path) => {
                write(Overwrite::Replace)
            }
            written => written,
        }
    }

    pub fn show_error(&mut self, error: impl Display) {
        (self.error, self.may_replace) = (Some(error.to_string()), false);
    }

    /// `more` adds what else there is to know or choose.
    pub fn ui(&mut self, ctx: &Context, more: impl FnOnce(&mut Ui)) -> Option<FormEvent> {
        let mut event = self.take_picked_path();
        let dialog =
            Dialog { title: self.layout.title, width: 440.0, closes_on_click_outside: false };
        let is_closed = dialog.show(ctx, |ui| {
            event = self.fields_ui(ui).or(event);
            more(ui);
            if let Some(error) = &self.error {
                ui.colored_label(Palette::of(ui).bad, error);
            }
            ui.add_space(8.0);
            event = ui.horizontal(|ui| self.buttons_ui(ui)).inner.or(event);
        });
        if is_closed { Some(FormEvent::Cancel) } else { event }
    }

    fn fields_ui(&mut self, ui: &mut Ui) -> Option<FormEvent> {
        let mut event = None;
        for (index, field) in self.layout.fields.iter().enumerate() {
            let (label, text) = match *field {
                FormField::Name => ("Name", &mut self.name),
                FormField::Description => ("Description", &mut self.description),
                FormField::Note => ("Note", &mut self.description),
                FormField::Path(label) => (label, &mut self.path),
            };
            ui.weak(label);
            let edit = TextEdit::singleline(text).desired_width(f32::INFINITY);
            let field = ui.add(edit).accessible_name(format!("{label} field"));
            if field.changed() {
                (self.error, self.in_the_way) = (None, None);
            }
            if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                event = Some(FormEvent::Submit);
            }
            let is_idle = ui.input(|input| !input.pointer.any_down() && input.events.is_empty());
            if index == 0 && is_idle && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
                select_all(ui, field.id, text);
            }
        }
        event
    }

    fn buttons_ui(&mut self, ui: &mut Ui) -> Option<FormEvent> {
        for &what in self.layout.browse {
            let label = match what {
                Browse::File => "Pick a file…",
                Browse::Folder => "Pick a folder…",
            };
            if ui.button(label).clicked() {
                self.browse(ui.ctx(), what);
            }
        }
        let mut event = None;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::new(self.layout.verb).fill(Palette::of(ui).selected)).clicked() {
                event = Some(FormEvent::Submit);
            }
            if self.in_the_way.is_some() && ui.button("Replace it").clicked() {
                (self.may_replace, event) = (true, Some(FormEvent::Submit));
            }
            if ui.button("Cancel").clicked() {
                event = Some(FormEvent::Cancel);
            }
        });
        event
    }

    fn browse(&mut self, ctx: &Context, what: Browse) {
        let start = self.typed_path().unwrap_or_else(|_| self.folder.clone());
        self.picking.start(ctx, move |_| {
            let dialog = rfd::FileDialog::new().set_directory(start);
            match what {
                Browse::File => {
                    dialog.add_filter("Replays and presets", &["ron", "gif", "png"]).pick_file()
                }
                Browse::Folder => dialog.pick_folder(),
            }
        });
    }

    /// A form that asks for nothing but a path is done once one is picked.
    fn take_picked_path(&mut self) -> Option<FormEvent> {
        // A desktop without a file dialog answers just as one does that was cancelled.
        let Ok(Some(path)) = self.picking.poll()? else {
            self.show_error("Nothing was picked. If no dialog came up, type the path.");
            return None;
        };
        (self.path, self.error) = (path.to_string_lossy().into_owned(), None);
        (self.layout.fields.len() == 1).then_some(FormEvent::Submit)
    }
}
