use egui::{Button, Grid, RichText, Slider, Ui};

use crate::gui::action::Actions;
use crate::gui::input::{Bindings, Control, key_label};
use crate::gui::model::{Settings, ThemeChoice};

const KEYS_A_CONTROL: usize = 2;

pub fn show(
    ui: &mut Ui,
    waiting: &mut Option<(Control, usize)>,
    settings: &Settings,
    actions: &mut Actions,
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
            ui.checkbox(&mut edited.trail, "Ball trail");
            ui.checkbox(&mut edited.flash, "Flash on contact");
        });
        ui.end_row();

        for control in Control::ALL {
            let name =
                format!("{:?} {}", control.side, format!("{:?}", control.direction).to_lowercase());
            ui.label(&name);
            ui.horizontal(|ui| {
                for slot in 0..KEYS_A_CONTROL {
                    let is_waiting = *waiting == Some((control, slot));
                    let key = settings.keys.keys(control).nth(slot).map_or("–", key_label);
                    let button = Button::new(if is_waiting { "Press a key" } else { key })
                        .selected(is_waiting)
                        .min_size([90.0, 0.0].into());
                    if ui.add(button).accessible_name(format!("{name}, key {}", slot + 1)).clicked()
                    {
                        *waiting = (!is_waiting).then_some((control, slot));
                    }
                }
            });
            ui.end_row();
        }
        ui.label("");
        if ui
            .add_enabled(settings.keys != Bindings::default(), Button::new("Default keys"))
            .clicked()
        {
            edited.keys = Bindings::default();
        }
    });
    ui.add_space(6.0);
    let note = "Keys are named by their place on a US keyboard, so W is the key above S on every layout. \
                During a match, a paddle's key comes before any command on the same key.";
    ui.label(RichText::new(note).small().weak());
    actions.settings(settings, edited);
}
