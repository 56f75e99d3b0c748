use egui::{Button, Grid, RichText, Slider, Ui};

use super::state::KeySlot;
use super::values::ThemeChoice;
use super::window::SCALES;
use super::{Settings, SettingsAction};
use crate::gui::input::Control;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::choose;

const KEYS_A_CONTROL: usize = 2;

pub fn ui(
    ui: &mut Ui,
    settings: &Settings,
    awaited: Option<KeySlot>,
    out: &mut Outbox<SettingsAction>,
) {
    let mut edited = settings.clone();
    Grid::new("settings").spacing([16.0, 8.0]).show(ui, |ui| {
        ui.label("Theme");
        ui.horizontal(|ui| {
            for theme in [ThemeChoice::System, ThemeChoice::Dark, ThemeChoice::Light] {
                ui.selectable_value(&mut edited.theme, theme, format!("{theme:?}"));
            }
        });
        ui.end_row();

        ui.label("Size");
        ui.horizontal(|ui| {
            choose(ui, "Interface size", 70.0, &mut edited.scale, SCALES.step_by(10), |it| {
                format!("{it}%")
            });
            let shown = (ui.ctx().zoom_factor() * 100.0).round() as u16;
            if shown < settings.scale {
                ui.weak(format!("This window has room for {shown}%"));
            }
        });
        ui.end_row();

        ui.label("Sound");
        ui.horizontal(|ui| {
            ui.add(Slider::new(&mut edited.volume, 0..=100).show_value(false))
                .accessible_name("Volume");
            ui.label(format!("{}%", edited.volume));
            ui.checkbox(&mut edited.muted, "Mute");
        });
        ui.end_row();

        ui.label("Effects");
        ui.horizontal(|ui| {
            ui.checkbox(&mut edited.less_motion, "Less motion")
                .on_hover_text("No trail, flash, sparks, squash, shake or stop, in any preset");
            ui.add_enabled_ui(!edited.less_motion, |ui| {
                ui.checkbox(&mut edited.trail, "Trail");
                ui.checkbox(&mut edited.flash, "Flash");
            });
        });
        ui.end_row();

        ui.label("Misses");
        ui.checkbox(&mut edited.explain_misses, "Say why a point was lost");
        ui.end_row();

        for control in Control::ALL {
            let name =
                format!("{:?} {}", control.side, format!("{:?}", control.direction).to_lowercase());
            ui.label(&name);
            ui.horizontal(|ui| {
                for slot in 0..KEYS_A_CONTROL {
                    let is_waiting = awaited == Some(KeySlot { control, slot });
                    let key = settings.keys.keys(control).nth(slot);
                    let key = key.map_or("–", |place| settings.keys.label(place));
                    let button = Button::new(if is_waiting { "Press a key" } else { key });
                    let button = ui.add(button.selected(is_waiting).min_size([90.0, 0.0].into()));
                    out.on_click(
                        &button.accessible_name(format!("{name}, key {}", slot + 1)),
                        SettingsAction::AwaitKey(
                            (!is_waiting).then_some(KeySlot { control, slot }),
                        ),
                    );
                }
            });
            ui.end_row();
        }
        ui.label("");
        if ui
            .add_enabled(settings.keys != settings.keys.reset(), Button::new("Default keys"))
            .clicked()
        {
            edited.keys = settings.keys.reset();
        }
    });
    ui.add_space(6.0);
    let note = "A key is bound by its place, so the key above S moves up on every layout. If a \
                paddle has a command's key, Shift with that key gives the command.";
    ui.label(RichText::new(note).small().weak());
    if edited != *settings {
        out.push(SettingsAction::Change(Box::new(edited)));
    }
}
