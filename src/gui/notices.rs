//! The notices that float over the window.

use egui::{Align2, Area, Context, Id, Order, Pos2, Rect, TextStyle, vec2};

use super::outbox::{Notice, NoticeKind, Outbox};
use super::theme::Palette;
use super::widgets::{Icon, icon_button, one_line};

const MOST_SHOWN: usize = 3;
const SECONDS_SHOWN: f64 = 5.0;

/// `A` is the action type of their buttons.
#[derive(Debug)]
pub struct Notices<A> {
    /// Oldest first, with the time at which each fades, once it has been shown.
    notices: Vec<(Notice<A>, Option<f64>)>,
}

impl<A> Default for Notices<A> {
    fn default() -> Self {
        Self { notices: Vec::new() }
    }
}

impl<A: Clone> Notices<A> {
    /// Old news makes room for it. A warning or a question waits its turn, and is never dropped.
    pub fn add(&mut self, notice: Notice<A>) {
        self.withdraw(&notice.text);
        let oldest_news = self.notices.iter().position(|(it, _)| it.kind == NoticeKind::News);
        if let Some(index) = oldest_news.filter(|_| self.notices.len() >= MOST_SHOWN) {
            self.notices.remove(index);
        }
        self.notices.push((notice, None));
    }

    /// Takes down the notice with this text, which no longer holds.
    pub fn withdraw(&mut self, text: &str) {
        self.notices.retain(|(notice, _)| notice.text != text);
    }

    /// Drops the news that has been up long enough, and gives the seconds until more is due to go.
    pub fn expire(&mut self, now: f64) -> Option<f64> {
        for (notice, expires) in &mut self.notices {
            if notice.kind == NoticeKind::News {
                let reading_time =
                    if notice.buttons.is_empty() { 1.0 } else { 2.0 } * SECONDS_SHOWN;
                expires.get_or_insert(now + reading_time);
            }
        }
        self.notices.retain(|(_, expires)| expires.is_none_or(|time| time > now));
        self.notices
            .iter()
            .filter_map(|(_, expires)| Some((*expires)? - now))
            .min_by(f64::total_cmp)
    }

    /// Stacks the newest inward from the middle of `area`'s top or bottom edge.
    pub fn ui(&mut self, ctx: &Context, area: Rect, pivot: Align2, out: &mut Outbox<A>) {
        let step = -pivot.y().to_sign();
        let mut at = pivot.pos_in_rect(&area) + vec2(0.0, step * 8.0);
        let mut index = self.notices.len().saturating_sub(MOST_SHOWN);
        while let Some((notice, _)) = self.notices.get(index) {
            let shown = card(ctx, notice, pivot, at, area.width(), out);
            at.y += step * (shown.response.rect.height() + 4.0);
            if shown.inner {
                self.notices.remove(index);
                ctx.request_repaint();
            } else {
                index += 1;
            }
        }
    }
}

/// True once it has been answered or dismissed.
fn card<A: Clone>(
    ctx: &Context,
    notice: &Notice<A>,
    pivot: Align2,
    at: Pos2,
    room: f32,
    out: &mut Outbox<A>,
) -> egui::InnerResponse<bool> {
    let area = Area::new(Id::unique(("notice", &notice.text))).order(Order::Foreground);
    area.pivot(pivot).fixed_pos(at).fade_in(false).show(ctx, |ui| {
        let palette = Palette::of(ui);
        let ink = if notice.kind == NoticeKind::Warning { palette.bad } else { palette.text };
        let width = (room - 90.0 - 100.0 * notice.buttons.len() as f32).clamp(160.0, 560.0);
        let font = TextStyle::Body.resolve(ui.style());
        let text = ui.painter().layout(one_line(&notice.text, 500), font, ink, width);
        let mut is_done = false;
        palette.card(8).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(text);
                for (label, message) in &notice.buttons {
                    let button = ui.button(*label).accessible_name(format!("{label} that"));
                    out.on_click(&button, message.clone());
                    is_done |= button.clicked();
                }
                is_done |= icon_button(ui, Icon::Cross, "Dismiss").clicked();
            });
        });
        is_done
    })
}
