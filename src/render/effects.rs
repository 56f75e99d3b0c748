//! What a contact looks like: the flash, the sparks, the ball's squash and the court's shake.

use emath::{Rect, Vec2, vec2};

use super::impacts::{Impact, ImpactKind};
use super::marks::look;
use super::{Canvas, CourtFrame, CourtView};
use crate::params::Param;

const RETURN_FLASH_TICKS: f32 = 22.0;
const POINT_FLASH_TICKS: f32 = 50.0;
const SPARK_TICKS: f32 = 42.0;
/// How far the fastest spark of a return flies, in the court's pixels.
const SPARK_REACH: f32 = 70.0;
const SQUASH_TICKS: f32 = 12.0;
const RETURN_SHAKE_TICKS: f32 = 16.0;
const POINT_SHAKE_TICKS: f32 = 40.0;
const RETURN_SHAKE_SHARE: f32 = 0.3;

/// Which of a preset's effects a person wants to see.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effects {
    /// The strip behind the ball.
    pub trail: bool,
    /// The glow at a return and at a point.
    pub flash: bool,
    /// Sparks, squash and shake.
    pub motion: bool,
}

impl Effects {
    /// All that the preset has.
    pub const ALL: Self = Self { trail: true, flash: true, motion: true };
}

fn setting(frame: &CourtFrame, param: Param) -> f32 {
    frame.game.params().number(param) as f32
}

pub fn draw_flash(canvas: &mut impl Canvas, view: CourtView, frame: &CourtFrame, impact: &Impact) {
    let (side, strength) = (impact.side, setting(frame, Param::LookFlash) / 100.0);
    let colour = look(frame.game.params(), side.params().colour);
    if strength == 0.0 {
        return;
    }
    match impact.kind {
        ImpactKind::Return => {
            let Some(left) = impact.left_of(RETURN_FLASH_TICKS) else { return };
            let spread = 9.0 * (1.0 - left);
            let glow = view.paddle(frame.game.rules(), side, frame.paddles[side]);
            let tint = colour.gamma_multiply(0.45 * strength * left);
            canvas.rect(glow.expand(2.0 + spread), 4.0 + spread, tint);
        }
        ImpactKind::Point => {
            let Some(left) = impact.left_of(POINT_FLASH_TICKS) else { return };
            let tint = colour.gamma_multiply(0.1 * strength * left);
            let goal = [view.rect.right_center(), view.rect.left_center()][side];
            for depth in 1..=6 {
                let size = vec2(view.rect.width() * 0.015 * depth as f32, view.rect.height());
                canvas.rect(Rect::from_center_size(goal, size), 0.0, tint);
            }
        }
    }
}

/// They fan out into the court, slow down and fade.
pub fn draw_sparks(canvas: &mut impl Canvas, view: CourtView, frame: &CourtFrame, impact: &Impact) {
    let Some(left) = impact.left_of(SPARK_TICKS) else { return };
    let (size, inward) = match impact.kind {
        ImpactKind::Return => (1.0, -impact.side.direction() as f32),
        ImpactKind::Point => (2.0, impact.side.direction() as f32),
    };
    let ink = look(frame.game.params(), impact.side.params().colour).gamma_multiply(left);
    let (origin, flown) = (view.centre_of(&impact.ball), 1.0 - left * left);
    for index in 0..(setting(frame, Param::LookSparks) * size) as u32 {
        // Steps of an irrational size spread evenly, and differ from one contact to the next.
        let number = f64::from(index) + f64::from(impact.tick);
        let [turn, speed] =
            [0.754_877_666, 0.569_840_291].map(|step| (number * step).fract() as f32);
        let (sin, cos) = libm::sincosf((turn - 0.5) * 2.8);
        let way = vec2(cos * inward, sin) * SPARK_REACH * size * (0.35 + 0.65 * speed) * view.scale;
        let ends = [origin + way * flown, origin + way * (flown + 0.04 + 0.12 * left)];
        canvas.line(&ends, (2.0 * view.scale).max(1.0), ink);
    }
}

/// The factors on the ball's width and height. Its area stays the same.
pub fn squash(frame: &CourtFrame, impacts: &[Impact]) -> Vec2 {
    let flatness = |left: f32| 1.0 - setting(frame, Param::LookSquash) / 100.0 * left * left;
    let latest = impacts.first().filter(|impact| impact.kind == ImpactKind::Return);
    if let Some(left) = latest.and_then(|impact| impact.left_of(SQUASH_TICKS)) {
        return vec2(flatness(left), flatness(left).recip());
    }
    // A replay does not keep its walls, so a bounce is told from the ball's way since.
    let (state, span) = (frame.game.state(), frame.game.rules().ball_span);
    let ball = state.ball;
    if !state.in_rally() || ball.vy == 0 {
        return Vec2::ONE;
    }
    let from_wall = if ball.vy > 0 { ball.y - span.top } else { span.bottom - ball.y };
    let age = from_wall as f32 / ball.vy.abs() as f32 + frame.fraction as f32;
    let has_bounced = latest.is_none_or(|impact| age < impact.age);
    let steepness = (ball.vy as f32 / ball.vx as f32).abs().min(1.0).sqrt();
    let left = if has_bounced { (1.0 - age / SQUASH_TICKS).max(0.0) * steepness } else { 0.0 };
    vec2(flatness(left).recip(), flatness(left))
}

/// How far the court is out of its place, in its own pixels.
pub fn shake(frame: &CourtFrame, impacts: &[Impact]) -> Vec2 {
    let swing = |impact: &Impact| {
        let (ticks, share) = match impact.kind {
            ImpactKind::Return => (RETURN_SHAKE_TICKS, RETURN_SHAKE_SHARE),
            ImpactKind::Point => (POINT_SHAKE_TICKS, 1.0),
        };
        let across = libm::sinf(impact.age * 0.8) * impact.side.direction() as f32;
        Some(vec2(across, 0.5 * libm::sinf(impact.age * 1.1)) * share * impact.left_of(ticks)?)
    };
    impacts.iter().find_map(swing).unwrap_or_default() * setting(frame, Param::LookShake)
}
