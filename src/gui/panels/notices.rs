//! Messages that float over the window, and the bar for a match that is not safe.

use egui::{Align2, Area, Id, Label, Order, Rect, RichText, Ui, vec2};

use crate::gui::action::{Action, Actions};
use crate::gui::model::{Form, Model, Purpose};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Icon, icon_button, one_line};

pub fn show(ui: &Ui, centre: Rect, model: &Model, actions: &mut Actions) {
    let palette = Palette::of(ui);
    // Over the court they keep to the top, clear of the pause bar; over a list, clear of its headings.
    let (pivot, mut at, step) = match model.stage() {
        Some(_) => (Align2::CENTER_TOP, centre.center_top() + vec2(0.0, 8.0), 1.0),
        None => (Align2::CENTER_BOTTOM, centre.center_bottom() - vec2(0.0, 8.0), -1.0),
    };
    for notice in model.notices.shown() {
        let area = Area::new(Id::unique(("notice", &notice.text)))
            .order(Order::Foreground)
            .pivot(pivot)
            .fixed_pos(at)
            .fade_in(false);
        let shown = area.show(ui.ctx(), |ui| {
            palette.card(8).show(ui, |ui| {
                ui.horizontal(|ui| {
                    let ink = if notice.is_warning { palette.bad } else { palette.text };
                    let font = egui::TextStyle::Body.resolve(ui.style());
                    let text = ui.painter().layout(
                        one_line(&notice.text, 500),
                        font,
                        ink,
                        (centre.width() - 190.0).min(560.0),
                    );
                    ui.label(text);
                    let mut is_done = false;
                    if let Some((label, action)) = &notice.button {
                        let button = ui.button(*label).accessible_name(format!("{label} that"));
                        actions.on_click(&button, action.clone());
                        is_done = button.clicked();
                    }
                    if icon_button(ui, Icon::Cross, "Dismiss").clicked() || is_done {
                        actions.push(Action::Dismiss(notice.text.clone()));
                    }
                });
            });
        });
        at.y += step * (shown.response.rect.height() + 4.0);
    }
}

pub fn recording_failure(ui: &mut Ui, failure: &str, model: &Model, actions: &mut Actions) {
    let what = if model.unsaved.is_empty() {
        "This match is not being saved"
    } else {
        "A match is not saved"
    };
    let text = RichText::new(format!("{what}: {failure}")).color(Palette::of(ui).bad);
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.add(Label::new(text)),
        |ui| {
            let form = Form::new(Purpose::SaveElsewhere { quitting: false });
            actions.on_click(&ui.button("Save elsewhere…"), Action::Show(form.into()));
            actions.on_click(&ui.button("Try again"), Action::SaveAgain);
        },
    );
}
