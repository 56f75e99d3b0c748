//! The ranked chart: for each parameter, a bar for moving it down and one for moving it up.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Label, Rangef, Rect, RichText, ScrollArea, Sense, TextStyle, Ui,
    WidgetInfo, pos2, vec2,
};

use super::measurement::Measurement;
use super::metrics_ui::{STALE_OPACITY, metric_buttons, result_or_note};
use super::{BalanceAction, Tunings};
use crate::balance::{Effect, MatchBatch, Metric, Move, Ranking};
use crate::format::text::count;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::param_title;
use crate::params::Params;

const ROW_HEIGHT: f32 = 26.0;
const LABEL_WIDTH: f32 = 175.0;
/// Beyond the longest bar, for its number.
const NUMBER_WIDTH: f32 = 44.0;

pub fn show(
    ui: &mut Ui,
    metric: &mut Metric,
    measured: &Measurement<(Metric, Params, MatchBatch), Ranking>,
    tunings: &Tunings,
    out: &mut Outbox<BalanceAction>,
) {
    ui.separator();
    ui.horizontal(|ui| metric_buttons(ui, metric, tunings));
    let latest =
        measured.latest.as_ref().filter(|it| !it.as_ref().is_ok_and(|it| it.metric != *metric));
    let Some(ranking) = result_or_note(ui, latest) else { return };
    if measured.is_stale() {
        ui.multiply_opacity(STALE_OPACITY);
    }
    if ranking.metric.of(&ranking.present).is_none() {
        ui.colored_label(
            Palette::of(ui).changed,
            "No match got far enough to measure this figure.",
        );
        return;
    }
    if let Some(why) = ranking.why_none_is_distinct() {
        ui.label(why);
        return;
    }
    ui.horizontal_wrapped(|ui| caption(ui, ranking));
    let (distinct, unclear): (Vec<&Effect>, _) =
        ranking.effects.iter().partition(|effect| effect.is_distinct);
    let longest = distinct.first().map_or(0.0, |effect| effect.size());
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, effect) in distinct.into_iter().enumerate() {
            if index % 2 == 0 {
                let size = vec2(ui.available_width(), ROW_HEIGHT);
                let stripe = Rect::from_min_size(ui.cursor().min, size);
                ui.painter().rect_filled(stripe, 4.0, ui.visuals().faint_bg_color);
            }
            row(ui, effect, ranking.metric, longest, out);
        }
        ui.add_space(8.0);
        if !unclear.is_empty() {
            let titles: Vec<_> = unclear.iter().map(|effect| param_title(effect.param)).collect();
            let matches = count(ranking.present.matches as usize, "match");
            let text =
                format!("Cannot be told from luck in up to {matches}:  {}", titles.join("  ·  "));
            ui.add(Label::new(RichText::new(text).small().weak()).wrap());
        }
    });
}

/// The colours of a move down and of a move up.
fn inks(ui: &Ui) -> [Color32; 2] {
    [Palette::of(ui).weak, Palette::of(ui).accent]
}

fn caption(ui: &mut Ui, Ranking { metric, present, .. }: &Ranking) {
    let now = metric.brief(present);
    ui.small(format!("The change from {now} when a slider moves by a tenth of its range"));
    for (ink, word) in inks(ui).into_iter().zip(["down", "up"]) {
        let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 8.0), Sense::hover());
        ui.painter().rect_filled(swatch, 0.0, ink);
        ui.small(word);
    }
    ui.label(RichText::new("Click a row for its slider.").small().weak());
}

fn row(
    ui: &mut Ui,
    effect: &Effect,
    metric: Metric,
    longest: f64,
    out: &mut Outbox<BalanceAction>,
) {
    let (palette, title) = (Palette::of(ui), param_title(effect.param));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    out.on_click(&response, Request::ShowParam(effect.param));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (painter, font) = (ui.painter(), TextStyle::Body.resolve(ui.style()));
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, palette.raised);
    }
    painter.text(
        rect.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        &title,
        font,
        palette.text,
    );

    let bars = Rangef::new(rect.left() + LABEL_WIDTH, rect.right()).shrink(NUMBER_WIDTH);
    let x_of =
        |change: f64| bars.clamp(bars.center() + (change / longest) as f32 * bars.span() / 2.0);
    painter.vline(bars.center(), rect.y_range(), (1.0, palette.line));
    let changes = [effect.down, effect.up].map(|moved| moved?.change);
    // Two bars that point the same way share the row's height.
    let is_shared =
        matches!(changes, [Some(down), Some(up)] if (down.value < 0.0) == (up.value < 0.0));
    let (offsets, half_height) = if is_shared { ([-5.5, 5.5], 4.5) } else { ([0.0; 2], 7.0) };
    for ((change, ink), offset) in changes.into_iter().zip(inks(ui)).zip(offsets) {
        let Some(change) = change else { continue };
        let y = rect.center().y + offset;
        let tip = pos2(x_of(change.value), y + half_height);
        let bar = Rect::from_two_pos(pos2(bars.center(), y - half_height), tip);
        painter.rect_filled(bar, 0.0, ink);
        painter.hline(x_of(change.low)..=x_of(change.high), y, (1.0, palette.strong));
        let (x, align) = if change.value < 0.0 {
            (x_of(change.low) - 4.0, Align2::RIGHT_CENTER)
        } else {
            (x_of(change.high) + 4.0, Align2::LEFT_CENTER)
        };
        painter.text(pos2(x, y), align, metric.signed(change.value), small_font(), palette.text);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui_at_pointer(|ui| {
        let unit = effect.param.spec().unit;
        ui.strong(format!("{title} is {} {unit}", effect.value));
        for Move { value, change } in [effect.down, effect.up].into_iter().flatten() {
            ui.label(format!("At {value}: {}", metric.change_with_interval(change)));
        }
        ui.small(format!(
            "{}. In brackets, the 95% interval.",
            count(effect.matches as usize, "match")
        ));
    });
}
