//! The list of replays. Only the rows in view are laid out.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Button, Color32, Layout, Rect, RichText, ScrollArea, Sense, TextEdit, TextStyle, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use crate::format::text::count;
use crate::gui::action::{Action, Actions};
use crate::gui::input::Command;
use crate::gui::model::{Column, Entry, Form, Health, Model, Purpose};
use crate::gui::theme::Palette;
use crate::gui::widgets::{command_button, one_line};
use crate::sim::units::{clock, whole_clock};
use crate::store;

const ROW_HEIGHT: f32 = 26.0;
const BUTTONS_WIDTH: f32 = 130.0;

/// Each column after the name, which takes the room that is left, with its heading and width.
const COLUMNS: [(Column, &str, f32); 7] = [
    (Column::Name, "Name", 0.0),
    (Column::Date, "Date", 125.0),
    (Column::Players, "Players", 125.0),
    (Column::Preset, "Preset", 110.0),
    (Column::Score, "Score", 62.0),
    (Column::Length, "Length", 68.0),
    (Column::Result, "Verifies", 130.0),
];

fn cells(row: Rect) -> [Rect; 7] {
    let name_width =
        row.width() - BUTTONS_WIDTH - COLUMNS.iter().map(|(.., width)| width).sum::<f32>();
    let mut left = row.left();
    COLUMNS.map(|(column, _, width)| {
        let from = left;
        left += if column == Column::Name { name_width } else { width };
        Rect::from_x_y_ranges(from..=left, row.y_range())
    })
}

pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let library = &model.library;
    toolbar(ui, model, actions);
    ui.add_space(4.0);
    headings(ui, model, actions);
    let rows = library.shown().len();
    if rows == 0 && !library.is_scanning() {
        ui.add_space(40.0);
        ui.vertical_centered(|ui| {
            ui.weak(match library.total() {
                0 => "No replays here yet. Every match that you play is recorded; you can also drop a file on this window.",
                _ => "No replay matches the search.",
            })
        });
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let zone = jiff::tz::TimeZone::system();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows, |ui, in_view| {
        for index in in_view {
            ui.push_id(&library.row(index).path, |ui| {
                row(ui, library.row(index), index % 2 == 0, &zone, actions);
            });
        }
    });
}

fn toolbar(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let (library, palette) = (&model.library, Palette::of(ui));
    ui.horizontal(|ui| {
        let mut search = library.search().to_owned();
        if ui
            .add(TextEdit::singleline(&mut search).hint_text("Search").desired_width(220.0))
            .accessible_name("Search")
            .changed()
        {
            actions.push(Action::Search(search));
        }
        command_button(ui, Command::Open, model, actions);
        if library.folder() != model.home.replays() {
            actions.on_click(&ui.button("My recordings"), Action::Open(model.home.replays()));
        }
        let verify = ui
            .button("Verify the folder")
            .on_hover_text("Reads every file again and re-runs it from tick 0");
        actions.on_click(&verify, Action::VerifyFolder);
        if model.can(Command::UndoDelete) {
            command_button(ui, Command::UndoDelete, model, actions);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (health, what, ink) in [
                (Health::Unread, "to read", palette.weak),
                (Health::Unreadable, "unreadable", palette.bad),
                (Health::Diverges, "diverged", palette.bad),
                (Health::Passes, "passed", palette.good),
            ] {
                if library.count(health) > 0 {
                    ui.colored_label(ink, format!("{} {what}", library.count(health)));
                }
            }
        });
    });
    let place = format!("{} in {}", count(library.total(), "replay"), library.folder().display());
    ui.add(egui::Label::new(RichText::new(place).small().weak()).truncate());
}

fn headings(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    for ((column, heading, _), cell) in COLUMNS.into_iter().zip(cells(rect)) {
        let arrow = match model.library.sort() {
            (sorted, downward) if sorted == column => [" ↑", " ↓"][usize::from(downward)],
            _ => "",
        };
        let mut cell = ui.new_child(
            UiBuilder::new().max_rect(cell).layout(Layout::left_to_right(Align::Center)),
        );
        let button = cell.add(
            Button::new(RichText::new(format!("{heading}{arrow}")).strong())
                .frame_when_inactive(false),
        );
        actions
            .on_click(&button.accessible_name(format!("Sort by {heading}")), Action::Sort(column));
    }
    ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, Palette::of(ui).line));
}

fn row(
    ui: &mut Ui,
    entry: &Entry,
    is_even: bool,
    zone: &jiff::tz::TimeZone,
    actions: &mut Actions,
) {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let fill = match (response.contains_pointer() || response.has_focus(), is_even) {
        (true, _) => palette.raised,
        (false, true) => ui.visuals().faint_bg_color,
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, 3.0, fill);

    let [name, date, players, preset, score, length, result] = cells(rect);
    let mut texts = vec![
        (name, entry.name.clone(), palette.strong),
        (
            date,
            entry.date.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
            palette.weak,
        ),
    ];
    let (mut detail, mut open) = (String::new(), Action::Open(entry.path.clone()));
    match entry.contents.as_deref() {
        None => {}
        Some(Err(reason)) => {
            texts.push((players.union(result), reason.clone(), palette.bad));
            detail.clone_from(reason);
        }
        Some(Ok(summary)) => {
            let ([left, right], about) = (summary.outcome.score, &summary.about);
            let winner_ink =
                summary.outcome.winner.map_or(palette.weak, |side| palette.sides[side]);
            texts.extend([
                (players, about.players.to_string(), palette.text),
                (preset, one_line(&about.preset, 40), palette.text),
                (score, format!("{left} – {right}"), winner_ink),
                (length, whole_clock(summary.ticks), palette.text),
            ]);
            detail = one_line(&about.description, 600);
            texts.push(match &summary.divergence {
                None => (result, "passes".to_owned(), palette.good),
                Some(divergence) => {
                    (detail, open) = (
                        divergence.to_string(),
                        Action::OpenAt(entry.path.clone(), divergence.tick),
                    );
                    (result, format!("diverges at {}", clock(divergence.tick)), palette.bad)
                }
            });
        }
    }
    response.widget_info(|| {
        let texts: Vec<_> = texts.iter().map(|(_, text, _)| text.as_str()).collect();
        WidgetInfo::labeled(Role::ListItem, true, texts.join(", "))
    });
    for (cell, text, ink) in texts {
        let mut job = LayoutJob::simple_singleline(text, TextStyle::Body.resolve(ui.style()), ink);
        job.wrap = TextWrapping::truncate_at_width(cell.width() - 10.0);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(cell.left_center() + vec2(7.0, -galley.size().y / 2.0), galley, ink);
    }
    actions
        .on_click(&if detail.is_empty() { response } else { response.on_hover_text(detail) }, open);
    row_buttons(ui, rect, entry, actions);
}

fn row_buttons(ui: &mut Ui, row: Rect, entry: &Entry, actions: &mut Actions) {
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(row.shrink2(vec2(10.0, 0.0)))
            .layout(Layout::right_to_left(Align::Center)),
    );
    let rename = Form {
        name: store::stem_of(&entry.path),
        ..Form::new(Purpose::RenameReplay(entry.path.clone()))
    };
    for (label, action) in
        [("Delete", Action::Delete(entry.path.clone())), ("Rename", Action::Show(rename.into()))]
    {
        let button =
            ui.add(Button::new(RichText::new(label).small().weak()).frame_when_inactive(false));
        actions.on_click(&button.accessible_name(format!("{label} {}", entry.name)), action);
    }
}
