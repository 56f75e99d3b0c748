//! One row of the table, and its menu.

use egui::accesskit::Role;
use egui::{
    Button, Color32, Context, Id, Label, Popup, Rect, RichText, Sense, TextStyle, TextWrapMode, Ui,
    WidgetInfo, WidgetText, pos2,
};
use egui_extras::TableRow;
use jiff::tz::TimeZone;

use super::LibraryAction;
use super::entry::{Entry, Summary};
use super::list::ReplayList;
use super::marks::{branch_sign, paint_star};
use crate::format::text::count;
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::one_line;
use crate::sim::units::{clock, whole_clock};

/// Those between the star and the menu's button.
const TEXT_COLUMNS: usize = 8;
/// The name and the date, which even an unreadable file has.
const FILE_COLUMNS: usize = 2;
/// For each step from parent to child, up to the deepest.
const INDENT: f32 = 12.0;
const DEEPEST_INDENT: usize = 5;

/// The text and colour of each column after the star. A file that cannot be read has the reason with its
/// name, which is how it is read out.
pub fn cells(entry: &Entry, zone: &TimeZone, palette: &Palette) -> Vec<(String, Color32)> {
    let date = entry.date.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string();
    let mut cells = vec![(entry.name.clone(), palette.strong), (date, palette.weak)];
    match entry.contents.as_deref() {
        None => {}
        Some(Err(reason)) => cells[0] = (format!("{}: {reason}", entry.name), palette.bad),
        Some(Ok(summary)) => {
            let ([left, right], about) = (summary.outcome.score, &summary.about);
            let winner_ink =
                summary.outcome.winner.map_or(palette.weak, |side| palette.sides[side]);
            let (players, verb) = if summary.is_scenario {
                ("scenario", "fails")
            } else {
                (summary.players.as_str(), "diverges")
            };
            cells.extend([
                (one_line(players, 60), palette.text),
                (one_line(&about.preset, 40), palette.text),
                (format!("{left} – {right}"), winner_ink),
                (whole_clock(summary.ticks), palette.text),
                (summary.longest_rally.to_string(), palette.text),
                match &summary.failure {
                    None => ("passes".to_owned(), palette.good),
                    Some(failure) => (format!("{verb} at {}", clock(failure.tick)), palette.bad),
                },
            ]);
        }
    }
    cells
}

pub fn row_ui(
    ctx: &Context,
    row: &mut TableRow<'_, '_>,
    list: &ReplayList,
    cells: &[(String, Color32)],
    out: &mut Outbox<LibraryAction>,
) {
    let (entry, depth) = list.row(row.index());
    let parent = list.parent_of(entry);
    // By the file and not the row, which another file may take while its menu is open.
    let [button_menu, context_menu] = ["button", "context"].map(|it| Id::unique((&entry.path, it)));
    row.set_selected(Popup::is_id_open(ctx, button_menu) || Popup::is_id_open(ctx, context_menu));
    row.col(|ui| star_ui(ui, entry, out));
    let reason = entry.contents.as_deref().and_then(|contents| contents.as_ref().err());
    let mut reason_left = 0.0;
    for index in 0..TEXT_COLUMNS {
        let (_, response) = row.col(|ui| {
            if index == 0 && depth > 0 {
                ui.add_space(INDENT * (depth.min(DEEPEST_INDENT) - 1) as f32);
                branch_sign(ui, Palette::of(ui).weak);
            }
            if index == FILE_COLUMNS {
                reason_left = ui.max_rect().left();
            }
            // From the last column, since each paints its background over those before it.
            if let Some(reason) = reason.filter(|_| index == TEXT_COLUMNS - 1) {
                paint_reason(ui, reason, reason_left);
            }
            if let Some((text, ink)) = cells.get(index) {
                let text = if index == 0 { &entry.name } else { text };
                let label = Label::new(RichText::new(text).color(*ink));
                ui.add(label.truncate().show_tooltip_when_elided(false));
            }
        });
        if index == 0 {
            response.widget_info(|| {
                let mut texts: Vec<_> = cells.iter().map(|(text, _)| text.clone()).collect();
                texts.extend(parent.map(|parent| format!("made from {}", parent.name)));
                WidgetInfo::labeled(Role::ListItem, true, texts.join(", "))
            });
        }
    }
    let response = row.response();
    // The way to the menu for a keyboard, and for a pointer with one button.
    row.col(|ui| {
        let button = ui.add(Button::new(RichText::new("…").weak()).frame_when_inactive(false));
        let button = button.accessible_name(format!("Menu of {}", entry.name));
        Popup::menu(&button).id(button_menu).show(|ui| row_menu(ui, entry, out));
    });
    Popup::context_menu(&response).id(context_menu).show(|ui| row_menu(ui, entry, out));

    // The second click of two on "Delete" would land on the row under the menu.
    if !(response.double_clicked() || response.triple_clicked()) {
        out.on_click(&response, entry.request_to_watch());
    }
    if response.hovered() {
        let detail = detail(entry, parent);
        if !detail.is_empty() {
            response.on_hover_text(detail);
        }
    }
}

/// Why a file cannot be read, across the empty columns from `left` to the end of this one.
fn paint_reason(ui: &Ui, reason: &str, left: f32) {
    let room = ui.max_rect().with_min_x(left);
    let text = WidgetText::from(one_line(reason, 200));
    let galley = text.into_galley(ui, Some(TextWrapMode::Truncate), room.width(), TextStyle::Body);
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(ui.clip_rect().with_min_x(left));
    let corner = pos2(left, room.center().y - galley.size().y / 2.0);
    painter.galley(corner, galley, Palette::of(ui).bad);
}

/// Hollow, and only under the pointer, unless the replay is a favourite.
fn star_ui(ui: &mut Ui, entry: &Entry, out: &mut Outbox<LibraryAction>) {
    let (palette, cell) = (Palette::of(ui), ui.max_rect());
    let star = ui.allocate_rect(cell, Sense::click());
    let row = Rect::from_x_y_ranges(ui.ctx().content_rect().x_range(), cell.y_range());
    let is_near = star.has_focus() || ui.ctx().rect_contains_pointer(ui.layer_id(), row);
    if entry.is_favourite || is_near {
        let ink = if entry.is_favourite { palette.changed } else { palette.weak };
        paint_star(ui.painter(), cell.center(), ink, entry.is_favourite);
    }
    star.widget_info(|| {
        let name = format!("Favourite {}", entry.name);
        WidgetInfo::selected(Role::CheckBox, true, entry.is_favourite, name)
    });
    out.on_click(&star, LibraryAction::ToggleFavourite(entry.path.clone()));
}

/// A row's tooltip.
fn detail(entry: &Entry, parent: Option<&Entry>) -> String {
    let summary = match entry.contents.as_deref() {
        None => return String::new(),
        Some(Err(reason)) => return reason.clone(),
        Some(Ok(Summary { failure: Some(failure), .. })) => return failure.report.clone(),
        Some(Ok(summary)) => summary,
    };
    let about = &summary.about;
    let mut lines = vec![one_line(&about.description, 600)];
    if let Some(source) = &about.source {
        let name = parent.map_or(&source.replay, |parent| &parent.name);
        lines.push(format!("Made from {}, at {}", one_line(name, 60), clock(source.tick)));
    }
    if !about.notes.is_empty() {
        lines.push(count(about.notes.len(), "note"));
    }
    lines.join("\n").trim().to_owned()
}

fn row_menu(ui: &mut Ui, entry: &Entry, out: &mut Outbox<LibraryAction>) {
    let path = || entry.path.clone();
    out.on_click(&ui.button("Watch"), entry.request_to_watch());
    let star = if entry.is_favourite { "Remove from favourites" } else { "Add to favourites" };
    out.on_click(&ui.button(star), LibraryAction::ToggleFavourite(path()));
    out.on_click(&ui.button("Rename…"), LibraryAction::AskToRename(path()));
    if ui.button("Copy the path").clicked() {
        ui.ctx().copy_text(entry.path.to_string_lossy().into_owned());
    }
    ui.separator();
    out.on_click(&ui.button("Delete"), LibraryAction::Delete(path()));
}
