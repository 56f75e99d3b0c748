//! Finding a parameter by the words that the tuning panel uses for it.

use egui::{ComboBox, Id, Key, PopupCloseBehavior, ScrollArea, TextEdit, Ui};

use super::group_title;
use crate::params::Param;

/// Room for the longest [`param_title`].
pub const PICKER_WIDTH: f32 = 190.0;
const LIST_HEIGHT: f32 = 300.0;

/// Its group and its label, like `Paddles: Height`.
pub fn param_title(param: Param) -> String {
    format!("{}: {}", group_title(param.group()), param.spec().label)
}

/// Whether each word of `filter` is in the parameter's name, its title or its help.
pub fn param_matches(param: Param, filter: &str) -> bool {
    let words = || format!("{param} {} {}", param_title(param), param.spec().help);
    filter.is_empty() || has_words(&words(), filter)
}

fn has_words(text: &str, filter: &str) -> bool {
    let text = text.to_lowercase();
    filter.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// A drop-down list of `options` that typing narrows, and in which Enter takes the first. `name` is
/// what a screen reader calls it. True if `chosen` changed.
pub fn pick_param(
    ui: &mut Ui,
    name: &str,
    chosen: &mut Param,
    options: impl Iterator<Item = Param>,
) -> bool {
    let (before, id) = (*chosen, Id::unique((name, "search")));
    let list = ComboBox::from_id_salt(name).width(PICKER_WIDTH).selected_text(param_title(before));
    let list = list.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        let mut filter: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let field = TextEdit::singleline(&mut filter).id(id).hint_text("Search");
        let field =
            ui.add(field.desired_width(PICKER_WIDTH)).accessible_name("Search the parameters");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }

        let mut found: Vec<_> = options.filter(|param| param_matches(*param, &filter)).collect();
        // One that only mentions the words in its help comes after one that is called so.
        found.sort_by_key(|param| !has_words(&format!("{param} {}", param_title(*param)), &filter));
        let mut picked = found.first().copied().filter(|_| is_entered);
        // Of a fixed height, because a popup that has shrunk does not grow again.
        ui.set_min_height(LIST_HEIGHT);
        ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
            for &param in &found {
                let item = ui.selectable_label(param == before, param_title(param));
                if item.on_hover_text(param.spec().help).clicked() {
                    picked = Some(param);
                }
            }
            if found.is_empty() {
                ui.weak("No parameter matches.");
            }
        });
        ui.data_mut(|data| data.insert_temp(id, filter));
        if let Some(param) = picked {
            *chosen = param;
            ui.close();
        }
    });
    if list.inner.is_none() {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    list.response.accessible_name(name);
    *chosen != before
}
