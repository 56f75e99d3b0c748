//! The ball's path through a whole rally, for a picture that stands still.

use ecolor::Color32;

use super::marks::look;
use super::path::TICKS_A_DOT;
use super::{Canvas, CourtFrame, CourtView, Ghost};
use crate::params::Param;
use crate::replay::Replay;
use crate::sim::{TICKS_PER_SECOND, Tick};

/// A rally that goes on for longer, either way, would only fill the court with lines.
const MOST_TICKS_EACH_WAY: Tick = 30 * TICKS_PER_SECOND;
/// The path behind the ball has faded as far as it will in this time.
const FADE_TICKS: f32 = 6.0 * TICKS_PER_SECOND as f32;

/// [`Replay::rally_at`], as far as it lies within half a minute of `tick`.
pub fn rally_around(replay: &Replay, tick: Tick) -> (Tick, Tick) {
    let (from, to) = replay.rally_at(tick);
    let furthest = tick.saturating_add(MOST_TICKS_EACH_WAY);
    (from.max(tick.saturating_sub(MOST_TICKS_EACH_WAY)), to.min(furthest))
}

pub fn draw(
    canvas: &mut impl Canvas,
    view: CourtView,
    replay: &Replay,
    frame: &CourtFrame,
    ghosts: &[Ghost<'_>],
) {
    let (shown, now) = (&frame.game, frame.game.state().tick);
    let (from, to) = rally_around(replay, now);
    RallyPath { replay, from, to, now, ink: look(shown.params(), Param::LookBall) }
        .draw(canvas, view);
    for ghost in ghosts.iter().filter(|ghost| ghost.shows_beside(shown)) {
        let (replay, ink) = (ghost.replay, ghost.ink(shown));
        let (from, to) = rally_around(replay, now);
        RallyPath { replay, from: from.max(ghost.from), to, now, ink }.draw(canvas, view);
    }
}

struct RallyPath<'a> {
    replay: &'a Replay,
    from: Tick,
    to: Tick,
    now: Tick,
    ink: Color32,
}

impl RallyPath<'_> {
    /// A line that fades behind the ball, and only dots for what is still to come.
    fn draw(&self, canvas: &mut impl Canvas, view: CourtView) {
        let mut corners = Vec::new();
        for tick in self.from..=self.to {
            let state = *self.replay.seek(tick).state();
            // The tick of the point has the ball at the goal.
            if !state.in_rally() && (tick < self.to || tick == self.from) {
                continue;
            }
            let (at, is_dot) = (view.centre_of(&state.ball), tick.is_multiple_of(TICKS_A_DOT));
            if tick > self.now {
                if tick.is_multiple_of(TICKS_A_DOT / 3) {
                    canvas.disc(at, 1.5, self.ink.gamma_multiply(0.6));
                }
                continue;
            }
            corners.push(at);
            if is_dot || tick == self.now.min(self.to) {
                let freshness = (1.0 - (self.now - tick) as f32 / FADE_TICKS).max(0.0);
                let ink = self.ink.gamma_multiply(0.15 + 0.55 * freshness);
                canvas.line(&corners, 1.5, ink);
                if is_dot {
                    canvas.disc(at, 2.2, ink);
                }
                corners = vec![at];
            }
        }
    }
}
