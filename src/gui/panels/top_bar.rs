//! Tabs, the preset, undo, A and B, and the menus.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align, Button, Grid, Layout, PopupCloseBehavior, ScrollArea, Ui};

use crate::format::text::count;
use crate::gui::action::{Action, Actions};
use crate::gui::input::Command;
use crate::gui::model::{Model, Tab};
use crate::gui::widgets::{
    Icon, command_button, command_icon, command_item, one_line, preset_picker,
};

pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    ui.horizontal(|ui| {
        for (tab, command) in [
            (Tab::Play, Command::PlayTab),
            (Tab::Replays, Command::ReplaysTab),
            (Tab::Balance, Command::BalanceTab),
        ] {
            actions.on_click(
                &ui.selectable_label(model.tab == tab, command.label())
                    .on_hover_text(command.tip()),
                command,
            );
        }
        ui.separator();
        match (model.shown_viewer(), model.tab) {
            (Some(viewer), tab) => {
                let back = match tab {
                    Tab::Play => "← Back to the match",
                    _ if viewer.is_from_lab => "← Back to the sweep",
                    _ => "← All replays",
                };
                actions.on_click(&ui.button(back).on_hover_text("Esc"), Command::Menu);
                let about = &viewer.replay.about;
                ui.strong(one_line(&viewer.name, 40))
                    .on_hover_text(one_line(&format!("{} {}", about.name, about.description), 600));
                if let Some(source) = &about.source {
                    ui.weak(format!(
                        "from {} at tick {}",
                        one_line(&source.replay, 24),
                        source.tick
                    ));
                }
            }
            (None, Tab::Replays) => {}
            (None, _) => tuning_controls(ui, model, actions),
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            command_button(ui, Command::Help, model, actions);
            command_button(ui, Command::Settings, model, actions);
            staying_menu("View").ui(ui, |ui| view_menu(ui, model, actions));
        });
    });
}

/// A menu that stays open while boxes in it are ticked.
fn staying_menu(label: &str) -> MenuButton<'_> {
    MenuButton::new(label)
        .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside))
}

fn tuning_controls(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    use Command::*;
    preset_picker(ui, "Preset in hand", 170.0, model, actions);
    ui.menu_button("Presets", |ui| {
        let groups: [&[Command]; 3] = [
            &[SavePreset, SavePresetAs, RenamePreset, DuplicatePreset],
            &[Open, CopyPreset, ResetAll],
            &[DeletePreset, UndoDelete],
        ];
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|command| command_item(ui, *command, model, actions));
        }
    });
    if model.bench.draft().is_modified() {
        actions.on_click(&ui.button("Save preset").on_hover_text(SavePreset.tip()), SavePreset);
    }
    ui.separator();
    command_icon(ui, Icon::Curl(false), Undo, model, actions);
    command_icon(ui, Icon::Curl(true), Redo, model, actions);
    ui.separator();

    let desk = model.bench.desk();
    for (label, is_b) in [("A", false), ("B", true)] {
        let button = ui
            .selectable_label(desk.on_b == is_b, label)
            .accessible_name(format!("Tuning {label}"));
        if button.on_hover_text(format!("Keep two tunings to compare. {}", FlipAb.tip())).clicked()
            && desk.on_b != is_b
        {
            actions.push(FlipAb);
        }
    }
    if let Some((params, [a, b])) = desk.differences() {
        staying_menu(&count(params.len(), "difference")).ui(ui, |ui| {
            ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
                Grid::new("differences").spacing([18.0, 2.0]).show(ui, |ui| {
                    ["Parameter", "A", "B"].into_iter().for_each(|heading| _ = ui.weak(heading));
                    ui.end_row();
                    for param in params {
                        ui.monospace(param.name());
                        [a, b].into_iter().for_each(|side| {
                            _ = ui.label(one_line(
                                &format!("{} {}", side.get(param), param.spec().unit),
                                40,
                            ));
                        });
                        ui.end_row();
                    }
                });
            });
            ui.separator();
            actions.on_click(
                &ui.add(Button::new(if desk.on_b { "Copy B to A" } else { "Copy A to B" })),
                Action::CopyToSpare,
            );
        });
    }
}

fn view_menu(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let mut edited = model.settings.clone();
    ui.checkbox(&mut edited.overlays.path, "The ball's path and each paddle's reach")
        .on_hover_text(Command::ShowPath.tip());
    ui.checkbox(&mut edited.overlays.hit_boxes, "Hit boxes");
    ui.checkbox(&mut edited.overlays.targets, "The AI's target");
    ui.separator();
    ui.checkbox(&mut edited.trail, "Ball trail");
    ui.checkbox(&mut edited.flash, "Flash on contact");
    actions.settings(&model.settings, edited);
    ui.separator();
    command_item(ui, Command::HidePanels, model, actions);
    command_item(ui, Command::FullScreen, model, actions);
}
