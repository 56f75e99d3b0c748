//! The menu of a match's highlights and notes.

use egui::{Button, RichText, ScrollArea, Ui};

use super::{ShownMatch, TimelineAction};
use crate::analysis::{Highlight, highlights};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, ROW_HEIGHT};
use crate::gui::widgets::{command_item, one_line};
use crate::replay::Note;
use crate::sim::units::whole_clock;

const WIDTH: f32 = 380.0;
/// More than these scroll.
const MOST_NOTES_IN_VIEW: usize = 7;

type Out = Outbox<TimelineAction>;

pub fn moments_menu(ui: &mut Ui, shown: &ShownMatch<'_>, out: &mut Out) {
    ui.set_width(WIDTH);
    let highlights = highlights(shown.replay, shown.stats);
    if highlights.is_empty() {
        ui.weak("Highlights come with the first serve.");
    }
    for highlight in &highlights {
        highlight_ui(ui, highlight, out);
    }
    ui.separator();
    notes_ui(ui, &shown.replay.about.notes, out);
    command_item(ui, Command::WriteNote, out);
    for command in [Command::RemoveNote, Command::RestoreNote] {
        if out.commands.is_enabled(command) {
            command_item(ui, command, out);
        }
    }
}

fn highlight_ui(ui: &mut Ui, highlight: &Highlight, out: &mut Out) {
    let (title, time) = (highlight.title(), whole_clock(highlight.tick));
    let text = (title, RichText::new(highlight.to_string()).small().weak());
    let row = ui.add(Button::new(text).shortcut_text(&time).truncate());
    let row = row.accessible_name(format!("{title}: {highlight}, at {time}"));
    out.on_click(&row, TimelineAction::PlayFrom(highlight.lead_in()));
}

fn notes_ui(ui: &mut Ui, notes: &[Note], out: &mut Out) {
    if notes.is_empty() {
        return;
    }
    let ink = Palette::of(ui).note;
    let height = MOST_NOTES_IN_VIEW as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y);
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.show_rows(ui, ROW_HEIGHT, notes.len(), |ui, rows| {
        for note in &notes[rows] {
            let (text, time) = (one_line(&note.text, 80), whole_clock(note.tick));
            let row = Button::new(RichText::new(&text).color(ink)).shortcut_text(&time).truncate();
            let row = ui.add(row).accessible_name(format!("{text}, at {time}"));
            out.on_click(&row, TimelineAction::Seek(note.tick));
        }
    });
}
