use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Key, RichText, TextEdit, Ui};

/// A text field that shows a value and writes nothing until it has been typed in and left.
pub struct Field<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub shown: String,
    pub unit: &'a str,
    pub width: f32,
    pub align: Align2,
}

impl Field<'_> {
    /// The text that was typed, once Enter or a click elsewhere has confirmed it. Esc takes it back.
    pub fn show(self, ui: &mut Ui) -> Option<String> {
        // What the field began with is kept too, since the value may move on while a person types.
        let typing: Option<(String, String)> = ui.data(|data| data.get_temp(self.id));
        let (began_with, mut text) = typing.unwrap_or_else(|| (self.shown.clone(), self.shown));
        let edit =
            TextEdit::singleline(&mut text).id(self.id).desired_width(self.width).align(self.align);
        let edit = if self.unit.is_empty() {
            edit
        } else {
            edit.suffix(RichText::new(self.unit).small().weak())
        };
        let response = ui.add(edit).accessible_name(self.name);

        if response.gained_focus() {
            select_all(ui, self.id, &text);
        }
        if ui.memory(|memory| memory.has_focus(self.id)) {
            ui.data_mut(|data| data.insert_temp(self.id, (began_with, text)));
            return None;
        }
        ui.data_mut(|data| data.remove::<(String, String)>(self.id));
        let is_confirmed =
            response.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape));
        (is_confirmed && text != began_with).then_some(text)
    }
}

/// Selects the whole of a field's `text`, so that typing replaces it.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
}
