use egui::text::LayoutJob;
use egui::{Button, ComboBox, RichText, TextFormat, TextStyle, Ui};

use super::one_line;
use crate::gui::action::{Action, Actions};
use crate::gui::model::{Model, Place, Shelved};
use crate::gui::theme::{Palette, small_font};

const LIST_WIDTH: f32 = 380.0;

/// Built-in presets and the user's own in one list. `name` is what a screen reader calls it.
pub fn preset_picker(ui: &mut Ui, name: &str, width: f32, model: &Model, actions: &mut Actions) {
    let draft = model.bench.draft();
    let is_gone = matches!(draft.place, Place::File(_)) && model.shelf.get(&draft.place).is_none();
    let state = match (is_gone, draft.is_modified()) {
        (true, _) => " (deleted)",
        (false, true) => " *",
        (false, false) => "",
    };
    let selected = one_line(&draft.preset.name, (width / 8.5) as usize) + state;
    let combo = ComboBox::from_id_salt(name)
        .width(width)
        .height(480.0)
        .truncate()
        .selected_text(selected)
        .show_ui(ui, |ui| {
            ui.set_width(LIST_WIDTH);
            let is_file = |shelved: &Shelved| matches!(shelved.place, Place::File(_));
            for group in model.shelf.presets().chunk_by(|a, b| is_file(a) == is_file(b)).rev() {
                ui.label(
                    RichText::new(if is_file(&group[0]) { "YOURS" } else { "BUILT IN" })
                        .small()
                        .weak(),
                );
                for shelved in group {
                    let item =
                        Button::selectable(shelved.place == draft.place, entry(ui, shelved)).wrap();
                    actions.on_click(
                        &ui.add(item).accessible_name(shelved.name()),
                        Action::LoadPreset(shelved.place.clone()),
                    );
                }
            }
        });
    combo.response.accessible_name(name);
}

fn entry(ui: &Ui, shelved: &Shelved) -> LayoutJob {
    let (palette, mut job) = (Palette::of(ui), LayoutJob::default());
    job.append(
        &one_line(&shelved.name(), 60),
        0.0,
        TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette.strong),
    );
    let (detail, ink) = match &shelved.preset {
        Ok(preset) => (&preset.description, palette.weak),
        Err(error) => (error, palette.bad),
    };
    if !detail.is_empty() {
        job.append(
            &format!("\n{}", one_line(detail, 240)),
            0.0,
            TextFormat::simple(small_font(), ink),
        );
    }
    job
}
