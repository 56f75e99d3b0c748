//! Controls that several panels share.

mod angle_sets;
mod angles;
mod field;
mod icons;
mod param_row;
mod picker;
mod plot;

pub use field::{Field, select_all};
pub use icons::{Icon, icon_button, window_icon};
pub use param_row::{Tuned, group_title};
pub use picker::preset_picker;
pub use plot::still_plot;

use egui::{Align2, Area, Button, ComboBox, Id, Order, Pos2, Response, RichText, Ui, vec2};

use super::action::Actions;
use super::input::Command;
use super::model::Model;
use super::theme::Palette;
use crate::params::PlayerKind;

/// The field that finds a parameter.
pub fn filter_id() -> Id {
    Id::unique("parameter filter")
}

/// A card whose `pivot` corner floats at `at`.
pub fn floating(
    ui: &Ui,
    name: &str,
    pivot: Align2,
    at: Pos2,
    margin: i8,
    contents: impl FnOnce(&mut Ui),
) {
    let area =
        Area::new(Id::unique(name)).order(Order::Middle).pivot(pivot).fixed_pos(at).fade_in(false);
    area.show(ui.ctx(), |ui| Palette::of(ui).card(margin).show(ui, contents));
}

/// The one thing that a card most expects to be done, with its key.
pub fn main_button(ui: &mut Ui, label: &str, key: &str) -> Response {
    let palette = Palette::of(ui);
    let button = Button::new(RichText::new(label).size(17.0).color(palette.strong))
        .shortcut_text(RichText::new(key).color(palette.text));
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 16.0;
        ui.add(button.fill(palette.selected).min_size(vec2(170.0, 34.0))).accessible_name(label)
    })
    .inner
}

/// The word that a row begins with, padded so that the rows line up.
pub fn lead(ui: &mut Ui, word: impl Into<RichText>) {
    let start = ui.cursor().left();
    ui.label(word.into().strong());
    ui.add_space(start + 40.0 - ui.cursor().left());
}

pub fn player_title(who: PlayerKind) -> &'static str {
    match who {
        PlayerKind::KEYS => "Keys",
        PlayerKind::MOUSE => "Mouse",
        PlayerKind::Ai => "AI",
        PlayerKind::Follower => "Follower",
    }
}

/// A drop-down list of `options`. `name` is what a screen reader calls it. True if `chosen` changed.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    (name, width): (&str, f32),
    chosen: &mut T,
    options: impl IntoIterator<Item = T>,
    text: impl Fn(T) -> String,
) -> bool {
    let (before, shown) = (*chosen, text(*chosen));
    let list = ComboBox::from_id_salt(name).width(width).selected_text(&shown).show_ui(ui, |ui| {
        for option in options {
            // By its text, so that a skill between two stops marks the one that it is named after.
            let label = text(option);
            if ui.selectable_label(label == shown, label).clicked() {
                *chosen = option;
            }
        }
    });
    list.response.accessible_name(name);
    *chosen != before
}

/// A command as a plain button.
pub fn command_button(ui: &mut Ui, command: Command, model: &Model, actions: &mut Actions) {
    let button = ui.add_enabled(model.can(command), Button::new(command.label()));
    actions.on_click(&button.on_hover_text(command.tip()), command);
}

pub fn command_icon(
    ui: &mut Ui,
    icon: Icon,
    command: Command,
    model: &Model,
    actions: &mut Actions,
) {
    let button =
        ui.add_enabled_ui(model.can(command), |ui| icon_button(ui, icon, command.label())).inner;
    actions.on_click(&button.on_hover_text(command.tip()), command);
}

pub fn command_item(ui: &mut Ui, command: Command, model: &Model, actions: &mut Actions) {
    let item =
        Button::new(command.label()).shortcut_text(command.shortcuts().next().unwrap_or_default());
    actions.on_click(
        &ui.add_enabled(model.can(command), item).accessible_name(command.label()),
        command,
    );
}

/// Users' text, cut to fit where one line or two is all there is room for.
pub fn one_line(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let kept: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() { kept + "…" } else { kept }
}
