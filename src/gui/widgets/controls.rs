use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Align2, Area, Button, ComboBox, Id, Order, PopupCloseBehavior, Pos2, Response, RichText, Ui,
    vec2,
};

use crate::gui::theme::Palette;
use crate::params::{PlayerKind, Side};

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

/// The word that begins a row about one side.
pub fn side_lead(ui: &mut Ui, side: Side) {
    lead(ui, RichText::new(side.label()).size(14.0).color(Palette::of(ui).sides[side]));
}

pub fn player_title(kind: PlayerKind) -> &'static str {
    match kind {
        PlayerKind::KEYS => "Keys",
        PlayerKind::MOUSE => "Mouse",
        PlayerKind::Ai => "AI",
        PlayerKind::Follower => "Follower",
        PlayerKind::Profile(_) => "Profile",
    }
}

/// A drop-down list of `options`. `name` is what a screen reader calls it. True if `chosen` changed.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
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

/// A menu that stays open while boxes in it are ticked.
pub fn staying_menu(label: &str) -> MenuButton<'_> {
    MenuButton::new(label)
        .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside))
}

/// Users' text, cut to fit where one line or two is all there is room for.
pub fn one_line(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let kept: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() { kept + "…" } else { kept }
}
