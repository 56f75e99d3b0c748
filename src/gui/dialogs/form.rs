use egui::{Align, Button, Key, Layout, RichText, TextEdit, Ui};

use crate::gui::action::{Action, Actions};
use crate::gui::model::{Browse, Form, Model, Purpose};
use crate::gui::theme::Palette;
use crate::gui::widgets::select_all;
use crate::sim::units::clock;

pub fn title(purpose: &Purpose) -> &'static str {
    match purpose {
        Purpose::SavePresetAs => "Save the preset",
        Purpose::RenamePreset => "Rename the preset",
        Purpose::RenameReplay(_) => "Rename the replay",
        Purpose::Open => "Open a replay, a preset or a folder",
        Purpose::SaveTest => "Save as a test",
        Purpose::SaveElsewhere { .. } => "Save the match elsewhere",
        Purpose::ExportCsv => "Export as CSV",
    }
}

pub fn show(ui: &mut Ui, form: &mut Form, model: &Model, actions: &mut Actions) {
    let (name, description, path) =
        (("Name", &mut form.name), ("Description", &mut form.description), &mut form.path);
    let (fields, browse, verb): (Vec<_>, &[_], _) = match form.purpose {
        Purpose::SavePresetAs => (vec![name, description], &[], "Save"),
        Purpose::RenamePreset => (vec![name, description], &[], "Rename"),
        Purpose::RenameReplay(_) => (vec![name], &[], "Rename"),
        Purpose::Open => (vec![("Path", path)], &[Browse::File, Browse::Folder], "Open"),
        Purpose::SaveTest => (vec![name, description, ("Folder", path)], &[Browse::Folder], "Save"),
        Purpose::SaveElsewhere { .. } => (vec![("Folder", path)], &[Browse::Folder], "Save"),
        Purpose::ExportCsv => (vec![("File", path)], &[], "Export"),
    };
    let mut is_submitted = false;
    for (index, (label, text)) in fields.into_iter().enumerate() {
        ui.weak(label);
        let field = ui
            .add(TextEdit::singleline(text).char_limit(2000).desired_width(f32::INFINITY))
            .accessible_name(format!("{label} field"));
        if field.changed() {
            (form.error, form.in_the_way) = (None, None);
        }
        is_submitted |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_idle = ui.input(|input| !input.pointer.any_down() && input.events.is_empty());
        if index == 0 && is_idle && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
            select_all(ui, field.id, text);
        }
    }
    context(ui, form, model);
    if let Some(error) = &form.error {
        ui.colored_label(Palette::of(ui).bad, error);
    }
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        for &what in browse {
            let label = if what == Browse::File { "Pick a file…" } else { "Pick a folder…" };
            actions.on_click(&ui.button(label), Action::Browse(what));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_submitted |= ui.add(Button::new(verb).fill(Palette::of(ui).selected)).clicked();
            if form.in_the_way.is_some() && ui.button("Replace it").clicked() {
                (form.replace, is_submitted) = (true, true);
            }
            match form.purpose {
                Purpose::SaveElsewhere { quitting: true } => {
                    actions.on_click(&ui.button("Quit without it"), Action::QuitAnyway);
                }
                _ => actions.on_click(&ui.button("Cancel"), Action::CloseDialog),
            }
        });
    });
    if is_submitted {
        actions.push(Action::Submit);
    }
}

/// What else there is to know or choose for this purpose.
fn context(ui: &mut Ui, form: &mut Form, model: &Model) {
    let note = match (&form.purpose, model.stage()) {
        (Purpose::SaveTest, Some(stage)) => {
            if let Some((from, to)) = stage.transport().range {
                let (from, to) = stage.replay().whole_rallies(from, to);
                ui.checkbox(
                    &mut form.only_selection,
                    format!("Only the selected rallies, {} to {}", clock(from), clock(to)),
                );
            }
            match model.shown_viewer().is_some_and(|viewer| viewer.divergence.is_some()) {
                true => "This replay diverges. The test gets its inputs with today's results.",
                false if stage.transport().range.is_some() => {
                    "In a project, cargo test verifies every file in replays/."
                }
                false => {
                    "In a project, cargo test verifies every file in replays/. To save only some rallies, first Shift-drag over them on the timeline."
                }
            }
        }
        (Purpose::SaveElsewhere { .. }, _) => model.recording_failure().unwrap_or_default(),
        (Purpose::Open, _) => "You can also drop a file or a folder on the window.",
        _ => return,
    };
    ui.label(RichText::new(note).small().weak());
}
