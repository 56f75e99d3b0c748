//! Where a paddle has to be as the ball comes level with it, and how it has to be moving.

use super::forecast::Meeting;
use crate::sim::units::PIXEL;
use crate::sim::{Length, Span, Speed};

/// How far from its recorded place on the paddle a return may be, in hundredths of half a paddle.
/// It is half of what a key moves the default paddle in a tick, so keys can come this near.
pub const OFFSET_TOLERANCE: u8 = 5;
/// A paddle moves alike if it goes the same way, and its speed differs by at most its full speed
/// over this.
const MOTION_PARTS: Speed = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// The paddle's centre.
    pub y: Length,
    /// `None` for a miss, where any will do.
    pub motion: Option<Speed>,
}

impl Goal {
    /// The nearest that the walls allow to a return at `offset` by a paddle with `motion`.
    pub fn to_return(meeting: &Meeting, offset: f64, motion: Speed) -> Self {
        let half_height = meeting.paddle.half_height;
        // All from the paddle's end to the ball's far edge counts as 100. The middle of it is safest.
        let past_end = if offset.abs() >= 100.0 { meeting.radius / 2 } else { 0 };
        let below_centre = (offset.clamp(-100.0, 100.0) / 100.0 * half_height as f64) as Length;
        let wanted = meeting.y - below_centre - past_end * below_centre.signum();

        let at = |motion| Self { y: room(meeting, motion).clamp(wanted), motion: Some(motion) };
        let goal = at(motion);
        if (meeting.y - goal.y).abs() < half_height + meeting.radius {
            return goal;
        }
        // A whole step from the wall, a small paddle would miss a ball that runs along it.
        at(motion.clamp(-PIXEL / 4, PIXEL / 4))
    }

    /// Places from which to let the ball pass above (-1) or below (1), the nearest first.
    pub fn to_miss(meeting: &Meeting, ball_passes: i64) -> Vec<Self> {
        let reach = meeting.paddle.half_height + meeting.radius;
        // The ball goes on rising or falling while it passes, so the nearest may not be far enough.
        let gaps = [3 * PIXEL, reach / 4, reach / 2, reach, 3 * reach, meeting.paddle.span.bottom];
        let mut heights = gaps
            .map(|gap| meeting.paddle.span.clamp(meeting.y - ball_passes * (reach + gap)))
            .to_vec();
        heights.dedup();
        heights.retain(|y| (y - meeting.y).abs() > reach);
        heights.into_iter().map(|y| Self { y, motion: None }).collect()
    }

    /// Where on the paddle it has the ball.
    pub fn offset(&self, meeting: &Meeting) -> f64 {
        let offset = 100.0 * (meeting.y - self.y) as f64 / meeting.paddle.half_height as f64;
        offset.clamp(-100.0, 100.0)
    }

    pub fn allows_motion(&self, meeting: &Meeting, motion: Speed) -> bool {
        self.motion.is_none_or(|wanted| {
            wanted.signum() == motion.signum()
                && (wanted - motion).abs() * MOTION_PARTS <= meeting.paddle.speed
        })
    }
}

/// Where a paddle can be at the meeting if it has `motion` for the whole of that tick.
fn room(meeting: &Meeting, motion: Speed) -> Span {
    let done = (motion as f64 * meeting.fraction) as Length;
    let (span, to_come) = (meeting.paddle.span, motion - done);
    Span { top: span.top + done.max(-to_come), bottom: span.bottom + done.min(-to_come) }
}
