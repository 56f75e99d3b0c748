//! The table of replays. Only the rows in view are laid out.

use egui::accesskit::Role;
use egui::{Align, Button, Color32, Label, Layout, RichText, Sense, Ui, WidgetInfo};
use egui_extras::{TableBuilder, TableRow};
use jiff::tz::TimeZone;

use super::LibraryAction;
use super::entry::Entry;
use super::list::{Column, ReplayList};
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::one_line;
use crate::sim::units::{clock, whole_clock};

const ROW_HEIGHT: f32 = 26.0;
const BUTTONS_WIDTH: f32 = 112.0;

/// Each column with its heading and width. The name takes the room that is left.
const COLUMNS: [(Column, &str, Option<f32>); 7] = [
    (Column::Name, "Name", None),
    (Column::Date, "Date", Some(110.0)),
    (Column::Players, "Players", Some(110.0)),
    (Column::Preset, "Preset", Some(84.0)),
    (Column::Score, "Score", Some(56.0)),
    (Column::Length, "Length", Some(62.0)),
    (Column::Result, "Verifies", Some(124.0)),
];

pub fn ui(ui: &mut Ui, list: &ReplayList, out: &mut Outbox<LibraryAction>) {
    let (palette, zone) = (Palette::of(ui), TimeZone::system());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 2.0;
    let layout = Layout::left_to_right(Align::Center);
    let mut table = TableBuilder::new(ui).striped(true).sense(Sense::click()).cell_layout(layout);
    for width in COLUMNS.map(|(.., width)| width).into_iter().chain([Some(BUTTONS_WIDTH)]) {
        let column = width.map_or_else(egui_extras::Column::remainder, egui_extras::Column::exact);
        table = table.column(column.clip(true));
    }
    let table = table.auto_shrink(false).header(ROW_HEIGHT, |mut row| {
        for (column, heading, _) in COLUMNS {
            row.col(|ui| heading_ui(ui, list, column, heading, out));
        }
    });
    table.body(|body| {
        body.rows(ROW_HEIGHT, list.rows(), |mut row| {
            let entry = list.row(row.index());
            row_ui(&mut row, entry, &cells(entry, &zone, palette), out);
        });
    });
}

fn heading_ui(
    ui: &mut Ui,
    list: &ReplayList,
    column: Column,
    heading: &str,
    out: &mut Outbox<LibraryAction>,
) {
    let arrow = match list.sort() {
        (sorted, true) if sorted == column => " ↓",
        (sorted, false) if sorted == column => " ↑",
        _ => "",
    };
    let button = Button::new(RichText::new(format!("{heading}{arrow}")).strong());
    let button = ui.add(button.frame_when_inactive(false));
    out.on_click(
        &button.accessible_name(format!("Sort by {heading}")),
        LibraryAction::Sort(column),
    );
}

/// The text and colour of each of [`COLUMNS`]. A file that cannot be read has the reason beside its
/// name, where there is most room.
fn cells(entry: &Entry, zone: &TimeZone, palette: &Palette) -> Vec<(String, Color32)> {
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
                ("scenario".to_owned(), "fails")
            } else {
                (about.players.to_string(), "diverges")
            };
            cells.extend([
                (one_line(&players, 60), palette.text),
                (one_line(&about.preset, 40), palette.text),
                (format!("{left} – {right}"), winner_ink),
                (whole_clock(summary.ticks), palette.text),
                match &summary.failure {
                    None => ("passes".to_owned(), palette.good),
                    Some(failure) => (format!("{verb} at {}", clock(failure.tick)), palette.bad),
                },
            ]);
        }
    }
    cells
}

fn row_ui(
    row: &mut TableRow<'_, '_>,
    entry: &Entry,
    cells: &[(String, Color32)],
    out: &mut Outbox<LibraryAction>,
) {
    for index in 0..COLUMNS.len() {
        let (_, response) = row.col(|ui| {
            if let Some((text, ink)) = cells.get(index) {
                ui.add(
                    Label::new(RichText::new(text).color(*ink))
                        .truncate()
                        .show_tooltip_when_elided(false),
                );
            }
        });
        if index == 0 {
            let texts: Vec<_> = cells.iter().map(|(text, _)| text.as_str()).collect();
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, texts.join(", ")));
        }
    }
    let response = row.response();
    row.col(|ui| {
        for (label, action) in [
            ("Rename", LibraryAction::AskToRename(entry.path.clone())),
            ("Delete", LibraryAction::Delete(entry.path.clone())),
        ] {
            let button =
                ui.add(Button::new(RichText::new(label).small().weak()).frame_when_inactive(false));
            // The second click of two would land on the row that has moved up.
            if !(button.double_clicked() || button.triple_clicked()) {
                out.on_click(&button, action);
            }
            button.accessible_name(format!("{label} {}", entry.name));
        }
    });

    let failure = entry.summary().and_then(|summary| summary.failure.as_ref());
    out.on_click(&response, Request::OpenReplay(entry.path.clone(), failure.map(|it| it.tick)));
    let detail = match (entry.contents.as_deref(), failure) {
        (_, Some(failure)) => failure.report.clone(),
        (Some(Ok(summary)), None) => one_line(&summary.about.description, 600),
        (Some(Err(reason)), None) => reason.clone(),
        (None, None) => String::new(),
    };
    if !detail.is_empty() {
        response.on_hover_text(detail);
    }
}
