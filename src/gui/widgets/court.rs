//! The central panel's court, with a line of hints under it.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, Context, FontId, Mesh, Painter, Pos2, Rect, Response, Sense, Shape,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::gui::theme::{Palette, small_font};
use crate::render::{Canvas, CourtFrame, CourtView, DrawOptions, Text, draw_court};
use crate::replay::Replay;

const MARGIN: f32 = 10.0;
const HINT_HEIGHT: f32 = 24.0;
const NEWS_SIZE: f32 = 15.0;

pub struct Court<'a> {
    pub replay: &'a Replay,
    pub frame: CourtFrame,
    pub options: DrawOptions<'a>,
    /// The most needed first. Those that do not fit are left out.
    pub hints: Vec<String>,
    /// Goes before the hints, and stands out.
    pub news: Option<(String, Color32)>,
}

/// Where a court was drawn.
#[derive(Clone, Copy, Debug)]
pub struct CourtPanel {
    /// The whole panel, in which the pointer steers a paddle.
    pub area: Rect,
    pub view: CourtView,
}

impl Court<'_> {
    pub fn ui(mut self, ui: &mut Ui) -> (CourtPanel, Response) {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        let room = Rect::from_min_max(
            area.min + vec2(MARGIN, MARGIN),
            area.max - vec2(MARGIN, HINT_HEIGHT),
        );
        let view = CourtView::fit(room, self.frame.game.rules(), ui.pixels_per_point());
        let palette = Palette::of(ui);
        draw_court(&mut ui.painter_at(view.rect), view, self.replay, &self.frame, &self.options);
        ui.painter().rect_stroke(view.rect, 0.0, (1.0, palette.line), StrokeKind::Outside);

        self.line_ui(ui, view.rect.center_bottom() + vec2(0.0, HINT_HEIGHT / 2.0), room.width());
        let [left, right] = self.frame.game.state().score;
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, format!("Court, {left} to {right}"))
        });
        (CourtPanel { area, view }, response)
    }

    fn line_ui(&mut self, ui: &Ui, centre: Pos2, width: f32) {
        let weak = TextFormat::simple(small_font(), Palette::of(ui).weak);
        let line = loop {
            let mut job = LayoutJob::default();
            if let Some((news, ink)) = &self.news {
                job.append(news, 0.0, TextFormat::simple(FontId::proportional(NEWS_SIZE), *ink));
            }
            for hint in &self.hints {
                let gap = if job.is_empty() { "" } else { "   ·   " };
                job.append(
                    &format!("{gap}{hint}"),
                    0.0,
                    TextFormat { valign: Align::Center, ..weak.clone() },
                );
            }
            let line = ui.painter().layout_job(job);
            if line.size().x <= width || self.hints.pop().is_none() {
                break line;
            }
        };
        let place = Rect::from_center_size(centre, line.size());
        if self.news.is_some() {
            let label = ui.interact(place, ui.scope_id().with("news"), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, line.text()));
        }
        ui.painter().galley(place.min, line, weak.color);
    }
}

impl CourtPanel {
    /// The court's height at the pointer, unless the pointer is elsewhere or busy with a widget.
    pub fn pointer_height(&self, ctx: &Context) -> Option<u16> {
        let at = ctx.input(|input| input.pointer.latest_pos())?;
        let pressed_at = ctx.input(|input| input.pointer.press_origin()).unwrap_or(at);
        (self.area.contains(at) && self.area.contains(pressed_at))
            .then(|| self.view.height_at(at.y))
    }
}

impl Canvas for Painter {
    fn rect(&mut self, rect: Rect, corner_radius: f32, fill: Color32) {
        self.rect_filled(rect, corner_radius, fill);
    }

    fn outline(&mut self, rect: Rect, corner_radius: f32, width: f32, ink: Color32) {
        self.rect_stroke(rect, corner_radius, (width, ink), StrokeKind::Outside);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        self.circle_filled(centre, radius, fill);
    }

    fn ellipse(&mut self, centre: Pos2, radii: Vec2, fill: Color32) {
        self.add(Shape::ellipse_filled(centre, radii, fill));
    }

    fn ring(&mut self, centre: Pos2, radius: f32, width: f32, ink: Color32) {
        self.circle_stroke(centre, radius, (width, ink));
    }

    fn line(&mut self, points: &[Pos2], width: f32, ink: Color32) {
        self.add(Shape::line(points.to_vec(), (width, ink)));
    }

    fn triangle_strip(&mut self, corners: &[(Pos2, Color32)]) {
        let mut mesh = Mesh::default();
        for &(at, colour) in corners {
            mesh.colored_vertex(at, colour);
        }
        for last in 2..corners.len() as u32 {
            mesh.add_triangle(last - 2, last - 1, last);
        }
        self.add(mesh);
    }

    fn text(&mut self, text: &Text<'_>) {
        let galley =
            self.layout_no_wrap(text.text.to_owned(), FontId::proportional(text.size), text.ink);
        let place = Align2::anchor_size(text.anchor, text.at, galley.size());
        if let Some(fill) = text.backing {
            self.rect_filled(place.expand(Text::BACKING_MARGIN), Text::BACKING_MARGIN, fill);
        }
        self.galley(place.min, galley, text.ink);
    }
}
