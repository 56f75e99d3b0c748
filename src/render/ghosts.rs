//! Another replay, drawn in outline beside the one that is showing.

use ecolor::Color32;
use emath::{Align2, vec2};

use super::path::{TICKS_A_DOT, draw_dotted};
use super::{Canvas, CourtFrame, CourtView, Marks, Text};
use crate::params::Side;
use crate::replay::Replay;
use crate::sim::{Game, TICKS_PER_SECOND, Tick};

const PATH_TICKS: Tick = 2 * TICKS_PER_SECOND;
const TICKS_A_CORNER: Tick = 3;
const LABEL_SIZE: f32 = 11.5;

/// Another replay, drawn in outline beside the one that is showing, tick for tick.
#[derive(Clone, Copy, Debug)]
pub struct Ghost<'a> {
    /// The other replay.
    pub replay: &'a Replay,
    /// Gives its label and its colour.
    pub kind: GhostKind,
    /// The first tick at which it is drawn.
    pub from: Tick,
}

/// What a [`Ghost`] is to the replay that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostKind {
    /// The same inputs under today's rules.
    Today,
    /// The same match with other values.
    WhatIf,
    /// A second recording.
    Other,
}

impl<'a> Ghost<'a> {
    /// `other` as a second recording, from where it parts from `shown`. `None` if it never does.
    pub fn other(shown: &Replay, other: &'a Replay) -> Option<Self> {
        let from = shown.parting(other)?.tick;
        Some(Self { replay: other, kind: GhostKind::Other, from })
    }

    pub(crate) fn shows_beside(&self, shown: &Game) -> bool {
        self.from <= shown.state().tick
            && (self.kind != GhostKind::Other || why_not_drawn(self.replay, shown).is_none())
    }

    fn label(&self) -> &'static str {
        match self.kind {
            GhostKind::Today => "today",
            GhostKind::WhatIf => "what if",
            GhostKind::Other => "other",
        }
    }

    pub(super) fn ink(&self, shown: &Game) -> Color32 {
        let marks = Marks::on_court(shown.params());
        match self.kind {
            GhostKind::Today => marks.bad,
            GhostKind::WhatIf => marks.changed,
            GhostKind::Other => marks.accent,
        }
    }
}

/// Why a second recording cannot be drawn on the court of `shown` at that game's tick, if it cannot.
pub fn why_not_drawn(other: &Replay, shown: &Game) -> Option<&'static str> {
    let tick = shown.state().tick;
    let size = |game: &Game| (game.rules().width, game.rules().height);
    if tick > other.ticks() {
        Some("It has ended by now.")
    } else if size(&other.seek(tick)) == size(shown) {
        None
    } else {
        Some("Its court has another size, so it is not drawn.")
    }
}

pub fn draw_pieces(
    canvas: &mut impl Canvas,
    view: CourtView,
    frame: &CourtFrame,
    ghost: &Ghost<'_>,
) {
    let (shown, ink) = (&frame.game, ghost.ink(&frame.game));
    let other = CourtFrame::recorded(ghost.replay, shown.state().tick, frame.fraction);
    let rules = other.game.rules();
    for side in Side::BOTH {
        let paddle = view.paddle(rules, side, other.paddles[side]);
        if paddle != view.paddle(shown.rules(), side, frame.paddles[side]) {
            canvas.outline(paddle, 2.0, 1.5, ink);
        }
    }
    let ball = view.ball(rules, other.ball);
    canvas.disc(ball.center(), ball.width() / 2.0 + 3.0, ink.gamma_multiply(0.3));
    canvas.ring(ball.center(), ball.width() / 2.0 + 3.0, 1.5, ink);

    let mut label = ghost.label().to_owned();
    if let score @ [left, right] = other.game.state().score
        && score != shown.state().score
    {
        label += &format!("  {left}-{right}");
    }
    let at = view.rect.shrink2(vec2(36.0, 16.0)).clamp(ball.center_top() - vec2(0.0, 6.0));
    let anchor = Align2::CENTER_BOTTOM;
    canvas.text(&Text { text: &label, at, anchor, size: LABEL_SIZE, ink, backing: None });
}

/// Where the ball goes from here to the next point, in `replay` and in the ghost.
pub fn draw_paths(
    canvas: &mut impl Canvas,
    view: CourtView,
    replay: &Replay,
    frame: &CourtFrame,
    ghost: &Ghost<'_>,
) {
    let (now, weak) = (frame.game.state().tick, Marks::on_court(frame.game.params()).weak);
    for (replay, ink) in [(replay, weak), (ghost.replay, ghost.ink(&frame.game))] {
        let last = (now + PATH_TICKS).min(replay.ticks());
        let point = replay.checkpoints_between(now, last).iter().find(|it| it.has_point());
        let ticks = (now..point.map_or(last, |it| it.state.tick)).step_by(TICKS_A_CORNER as usize);
        let corners: Vec<_> = ticks.map(|tick| replay.seek(tick).state().ball).collect();
        let dots = corners.iter().step_by((TICKS_A_DOT / TICKS_A_CORNER) as usize);
        draw_dotted(canvas, view, &corners, dots, ink);
    }
}
