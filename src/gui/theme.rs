//! Every colour and size of the window's own. The court's colours come from the preset.

use egui::{
    Color32, Context, CornerRadius, FontDefinitions, FontFamily, FontId, Frame, Margin, Shadow,
    Stroke, TextStyle, Theme, Ui, Vec2, Visuals, vec2,
};

use crate::render::{Marks, rgb};

pub const SMALLEST_WINDOW: Vec2 = vec2(900.0, 500.0);
/// In a narrower window the right panel folds away, so that the court does not shrink.
pub const NARROWEST_WITH_BOTH_PANELS: f32 = 1024.0;
pub const PLAYERS_WIDTH: f32 = 236.0;
pub const ROW_HEIGHT: f32 = 20.0;

/// A larger window gives the sliders more length, and so a finer touch.
pub fn tuning_width(window_width: f32) -> f32 {
    (window_width * 0.24).clamp(296.0, 420.0).round()
}

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub panel: Color32,
    /// Round the court.
    pub surround: Color32,
    /// Inside fields and plots.
    pub well: Color32,
    pub raised: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub strong: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub selected: Color32,
    /// Anything that was tuned: changed values, edits on the timeline, what-ifs.
    pub changed: Color32,
    /// Notes on the timeline.
    pub note: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub sides: [Color32; 2],
    /// From short to long, in a heat map.
    pub length_scale: [Color32; 3],
}

pub const DARK: Palette = Palette {
    panel: rgb(0x171b23),
    surround: rgb(0x0a0d12),
    well: rgb(0x0a0d12),
    raised: rgb(0x272e3a),
    hovered: rgb(0x353e4e),
    line: rgb(0x2e3644),
    text: rgb(0xd3d9e3),
    strong: rgb(0xffffff),
    weak: Marks::ON_DARK.weak,
    accent: Marks::ON_DARK.accent,
    selected: rgb(0x24558f),
    changed: Marks::ON_DARK.changed,
    note: rgb(0xcfa9ff),
    good: Marks::ON_DARK.good,
    bad: Marks::ON_DARK.bad,
    sides: Marks::ON_DARK.sides,
    length_scale: [rgb(0x1b2447), rgb(0x21918c), rgb(0xf4e35c)],
};

const LIGHT: Palette = Palette {
    panel: rgb(0xf2f4f7),
    surround: rgb(0xdde2e9),
    well: rgb(0xffffff),
    raised: rgb(0xdfe4eb),
    hovered: rgb(0xcdd5e0),
    line: rgb(0xccd3dd),
    text: rgb(0x1c232e),
    strong: rgb(0x000000),
    weak: Marks::ON_LIGHT.weak,
    accent: Marks::ON_LIGHT.accent,
    selected: rgb(0xaed1fb),
    changed: Marks::ON_LIGHT.changed,
    note: rgb(0x7132b8),
    good: Marks::ON_LIGHT.good,
    bad: Marks::ON_LIGHT.bad,
    sides: Marks::ON_LIGHT.sides,
    length_scale: [rgb(0xf7f6d5), rgb(0x52b8bf), rgb(0x1d2f83)],
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// The palette whose marks show up on `background`.
    pub fn over(background: Color32) -> &'static Self {
        if background.intensity() < 0.5 { &DARK } else { &LIGHT }
    }

    /// For what floats over the court: the title, the pause bar, notices.
    pub fn card(&self, margin: i8) -> Frame {
        let frame = Frame::new().fill(self.panel.gamma_multiply(0.95)).corner_radius(10);
        frame.stroke(Stroke::new(1.0, self.line)).inner_margin(margin)
    }

    pub fn bar(&self) -> Frame {
        Frame::new().fill(self.panel).inner_margin(Margin::symmetric(10, 6))
    }

    fn apply_to(&self, visuals: &mut Visuals) {
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.window_corner_radius = CornerRadius::same(10);
        visuals.popup_shadow =
            Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(70) };
        visuals.extreme_bg_color = self.well;
        visuals.faint_bg_color = self.raised.gamma_multiply(0.35);
        visuals.weak_text_color = Some(self.weak);
        visuals.hyperlink_color = self.accent;
        visuals.warn_fg_color = self.changed;
        visuals.error_fg_color = self.bad;
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.strong);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Circle;

        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, self.line);
        widgets.noninteractive.fg_stroke.color = self.text;
        for (widget, fill, text) in [
            (&mut widgets.inactive, self.raised, self.text),
            (&mut widgets.hovered, self.hovered, self.strong),
            (&mut widgets.active, self.hovered, self.strong),
            (&mut widgets.open, self.hovered, self.strong),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, text);
            widget.corner_radius = CornerRadius::same(4);
            widget.expansion = 0.0;
        }
    }
}

/// The colour that lies `share` of the way along `scale`.
pub fn heat([low, middle, high]: [Color32; 3], share: f64) -> Color32 {
    let along = 2.0 * share as f32 - 1.0;
    middle.lerp_to_gamma(if along < 0.0 { low } else { high }, along.abs().min(1.0))
}

pub fn small_font() -> FontId {
    FontId::proportional(11.5)
}

pub fn install(ctx: &Context) {
    // The text font has no arrows, and the system may have no fonts at all.
    let mut fonts = FontDefinitions::default();
    let monospace =
        fonts.families.get(&FontFamily::Monospace).and_then(|names| names.first()).cloned();
    fonts.families.entry(FontFamily::Proportional).or_default().extend(monospace);
    ctx.set_fonts(fonts);

    for (theme, palette) in [(Theme::Dark, &DARK), (Theme::Light, &LIGHT)] {
        ctx.style_mut_of(theme, |style| {
            palette.apply_to(&mut style.visuals);
            style.spacing.item_spacing = vec2(6.0, 4.0);
            style.spacing.button_padding = vec2(7.0, 2.0);
            // No list grows taller than this, and the one of presets needs most of it.
            style.spacing.default_area_size.y = 640.0;
            style.spacing.interact_size = vec2(24.0, ROW_HEIGHT);
            style.spacing.slider_rail_height = 4.0;
            style.spacing.tooltip_width = 340.0;
            style.spacing.combo_height = 400.0;
            style.interaction.selectable_labels = false;
            style.text_styles.insert(TextStyle::Small, small_font());
            style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
        });
    }
}
