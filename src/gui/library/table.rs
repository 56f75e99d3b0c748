//! The table of replays. Only the rows in view are laid out.

use egui::accesskit::Role;
use egui::{Align, Button, Layout, RichText, Sense, Ui, WidgetInfo};
use egui_extras::TableBuilder;
use jiff::tz::TimeZone;

use super::LibraryAction;
use super::list::ReplayList;
use super::marks::paint_star;
use super::order::Column;
use super::row::{cells, row_ui};
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;

const ROW_HEIGHT: f32 = 26.0;
const MENU_WIDTH: f32 = 20.0;

/// Each column with its heading and width. The name takes the room that is left.
const COLUMNS: [(Column, &str, Option<f32>); 9] = [
    (Column::Favourite, "", Some(20.0)),
    (Column::Name, "Name", None),
    (Column::Date, "Date", Some(110.0)),
    (Column::Players, "Players", Some(136.0)),
    (Column::Preset, "Preset", Some(70.0)),
    (Column::Score, "Score", Some(52.0)),
    (Column::Length, "Length", Some(58.0)),
    (Column::Rally, "Rally", Some(46.0)),
    (Column::Result, "Verifies", Some(120.0)),
];

pub fn ui(ui: &mut Ui, list: &ReplayList, out: &mut Outbox<LibraryAction>) {
    let (palette, zone) = (Palette::of(ui), TimeZone::system());
    let ctx = ui.ctx().clone();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 2.0;
    let layout = Layout::left_to_right(Align::Center);
    let mut table = TableBuilder::new(ui).striped(true).sense(Sense::click()).cell_layout(layout);
    for width in COLUMNS.map(|(.., width)| width).into_iter().chain([Some(MENU_WIDTH)]) {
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
            let (entry, _) = list.row(row.index());
            row_ui(&ctx, &mut row, list, &cells(entry, &zone, palette), out);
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
    let name = match column {
        Column::Favourite => "Sort by favourites".to_owned(),
        Column::Rally => "Sort by the longest rally".to_owned(),
        _ => format!("Sort by {heading}"),
    };
    let button = if column == Column::Favourite {
        let cell = ui.max_rect();
        paint_star(ui.painter(), cell.center(), Palette::of(ui).strong, list.sort().0 == column);
        let star = ui.allocate_rect(cell, Sense::click());
        star.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        star
    } else {
        let button = Button::new(RichText::new(format!("{heading}{arrow}")).strong());
        ui.add(button.frame_when_inactive(false))
    };
    let button = button.on_hover_text(&name);
    out.on_click(&button.accessible_name(name), LibraryAction::Sort(column));
}
