use egui::text::LayoutJob;
use egui::{Button, ComboBox, RichText, TextFormat, TextStyle, Ui};

use super::catalog::CatalogEntry;
use super::draft::PresetSource;
use super::{Tuning, TuningAction};
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::one_line;

const LIST_WIDTH: f32 = 380.0;

impl Tuning {
    /// Built-in presets and the user's own in one list. `name` is what a screen reader calls it.
    pub fn picker_ui(&self, ui: &mut Ui, name: &str, width: f32, out: &mut Outbox<TuningAction>) {
        let draft = self.draft();
        let is_gone = matches!(draft.source, PresetSource::File(_))
            && self.catalog.get(&draft.source).is_none();
        let state = match (is_gone, draft.is_modified()) {
            (true, _) => " (deleted)",
            (false, true) => " *",
            (false, false) => "",
        };
        let selected = one_line(&draft.preset.name, (width / 8.5) as usize) + state;
        let combo = ComboBox::from_id_salt(name)
            .width(width)
            .height(ui.ctx().content_rect().height() - 80.0)
            .truncate()
            .selected_text(selected)
            .show_ui(ui, |ui| {
                ui.set_width(LIST_WIDTH);
                let is_file = |entry: &CatalogEntry| matches!(entry.source, PresetSource::File(_));
                for group in self.catalog.presets().chunk_by(|a, b| is_file(a) == is_file(b)).rev()
                {
                    ui.label(
                        RichText::new(if is_file(&group[0]) { "YOURS" } else { "BUILT IN" })
                            .small()
                            .weak(),
                    );
                    for entry in group {
                        let item =
                            Button::selectable(entry.source == draft.source, entry_text(ui, entry))
                                .wrap();
                        out.on_click(
                            &ui.add(item).accessible_name(entry.name()),
                            TuningAction::Load(entry.source.clone()),
                        );
                    }
                }
            });
        combo.response.accessible_name(name);
    }
}

fn entry_text(ui: &Ui, entry: &CatalogEntry) -> LayoutJob {
    let (palette, mut job) = (Palette::of(ui), LayoutJob::default());
    job.append(
        &one_line(&entry.name(), 60),
        0.0,
        TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette.strong),
    );
    let (detail, ink) = match &entry.preset {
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
