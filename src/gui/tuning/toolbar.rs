//! The top bar's part for the tuning: the preset, undo, and A and B.

use egui::{Button, Grid, RichText, ScrollArea, Ui};

use super::{Tuning, TuningAction};
use crate::format::text::count;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Icon, command_icon, command_item, one_line, staying_menu};

const MENU: [&[Command]; 3] = [
    &[Command::SavePreset, Command::SavePresetAs, Command::RenamePreset, Command::DuplicatePreset],
    &[Command::Open, Command::CopyPreset, Command::ResetAll],
    &[Command::DeletePreset, Command::UndoDelete],
];

impl Tuning {
    pub fn toolbar_ui(&self, ui: &mut Ui, out: &mut Outbox<TuningAction>) {
        let width = if ui.available_width() < 560.0 { 120.0 } else { 170.0 };
        self.picker_ui(ui, "Preset in hand", width, out);
        ui.menu_button("Presets", |ui| {
            for (index, group) in MENU.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for &command in group {
                    command_item(ui, command, out);
                }
            }
        });
        // It is there even with nothing to save, because a number may be half typed.
        let ink = if self.is_modified() { Palette::of(ui).changed } else { Palette::of(ui).weak };
        let save = ui.button(RichText::new("Save").color(ink)).accessible_name("Save preset");
        out.on_click(
            &save.on_hover_text(out.commands.tip(Command::SavePreset)),
            Command::SavePreset,
        );
        ui.separator();
        command_icon(ui, Icon::Curl(false), Command::Undo, out);
        command_icon(ui, Icon::Curl(true), Command::Redo, out);
        ui.separator();

        let slots = self.history.current();
        for (label, is_b) in [("A", false), ("B", true)] {
            let button = ui.selectable_label(slots.on_b == is_b, label);
            let tip = format!("Keep two tunings to compare. {}", out.commands.tip(Command::FlipAb));
            let button = button.accessible_name(format!("Tuning {label}")).on_hover_text(tip);
            if slots.on_b != is_b {
                out.on_click(&button, TuningAction::FlipAb);
            }
        }
        self.differences_ui(ui, out);
    }

    fn differences_ui(&self, ui: &mut Ui, out: &mut Outbox<TuningAction>) {
        let slots = self.history.current();
        let Some((differing, a_and_b)) = slots.differences() else { return };
        let table = |ui: &mut Ui| {
            for heading in ["Parameter", "A", "B"] {
                ui.weak(heading);
            }
            ui.end_row();
            for &param in &differing {
                ui.monospace(param.name());
                for params in a_and_b {
                    ui.label(one_line(&format!("{} {}", params.get(param), param.spec().unit), 40));
                }
                ui.end_row();
            }
        };
        staying_menu(&count(differing.len(), "difference")).ui(ui, |ui| {
            ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
                Grid::new("differences").spacing([18.0, 2.0]).show(ui, table);
            });
            ui.separator();
            let copy = Button::new(if slots.on_b { "Copy B to A" } else { "Copy A to B" });
            out.on_click(&ui.add(copy), TuningAction::CopyToSpare);
        });
    }
}
