//! A second Pong that shares no arithmetic with the first: floating point, pixels, and steps so
//! small that nothing can pass through anything. It plays one approach to a goal.

use ponglab::params::{Param, Params};
use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Input, Side, Tick};

use super::invariants::paddle_height;
use crate::support::{next_event, velocity};
use crate::typed::Typed;

/// The most that the ball and the paddle move against each other in one step.
const STEP_PX: f64 = 0.04;
/// Each bounce of a bent flight multiplies the rounding before it.
const MOST_BENT_WALLS: u32 = 4;

/// How an approach ends.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    /// `offset` is from -100 at the paddle's top to 100 at its bottom.
    Touch {
        tick: Tick,
        offset: f64,
    },
    Goal {
        tick: Tick,
    },
    /// After too many bounces to tell.
    Unknown,
}

/// Plays the approach with the paddle larger all round by `slack` times the error that steps and
/// fixed-point rounding can have made by then.
fn approach(game: &Game, input: Input, slack: f64) -> Ending {
    let (params, state) = (game.params(), game.state());
    let (side, number) = (state.ball.heading(), |param| params.number(param));
    let (height, radius) = (number(Param::CourtHeight), number(Param::BallSize) / 2.0);
    let half_width = number(Param::PaddleWidth) / 2.0;
    let half_height = paddle_height(params, side, state.score) / 2.0;
    let paddle_x = number(Param::PaddleMargin) + half_width;

    let full_speed = number(Param::PaddleSpeed) * number(side.params().paddle_speed) / 100.0;
    let (target, paddle_speed) = match input {
        Input::Stay => (0.0, 0.0),
        Input::Up => (0.0, full_speed),
        Input::Down => (height, full_speed),
        Input::To(y) => (y.into(), full_speed),
        Input::Glide { y, px_per_second } => (y.into(), full_speed.min(px_per_second.into())),
    };
    let (highest, lowest) = (half_height, height - half_height);
    let target = match input {
        Input::Up => -1e6,
        Input::Down => 1e6,
        _ => target.clamp(highest, lowest),
    };
    let times = [Param::PaddleAccelTime, Param::PaddleStopTime].map(number);
    let [gain, braking] = times.map(|ms| full_speed / 120.0 / (ms * 0.12).max(1.0));
    let paddle = Paddle { target, limit: paddle_speed / 120.0, gain, braking, stop_ms: times[1] };
    let mut travel = to_px(state.paddle_speeds[side]);
    // Gravity comes in steps of 1.44 px/s², which is a ten-thousandth of a pixel a tick squared.
    let gravity = (number(Param::BallGravity) / 1.44).round() * 1e-4;
    let (mut spin, mut bent_walls, mut drift) = (to_px(state.ball.spin), 0, 0.0);

    // x is measured from the goal that the ball heads for.
    let mut x = [to_px(state.ball.x), number(Param::CourtWidth) - to_px(state.ball.x)][side];
    let (mut y, mut paddle_y) = (to_px(state.ball.y), to_px(state.paddles[side]));
    let [vx, mut vy] = velocity(game).map(|px_per_second| px_per_second / 120.0);
    for tick in 1.. {
        travel = if times == [0.0; 2] {
            (target - paddle_y).clamp(-paddle.limit, paddle.limit)
        } else {
            // Its changes of speed are rounded up.
            drift += f64::from(if tick < 500 { tick } else { 0 }) * 2e-4;
            let is_at_wall = paddle_y < highest + 1e-4 && travel < 0.0
                || paddle_y > lowest - 1e-4 && travel > 0.0;
            paddle.travel(paddle_y, if is_at_wall { 0.0 } else { travel })
        };
        travel = (paddle_y + travel).clamp(highest, lowest) - paddle_y;

        let floor = if gravity < 0.0 { radius } else { height - radius };
        let is_rolling = spin == 0.0 && vy == 0.0 && (y - floor).abs() < 1e-4;
        let pull = if is_rolling { 0.0 } else { gravity + spin };
        let (y_before, vy_before) = (y, vy);
        vy += pull / 2.0;
        drift += if pull == 0.0 && bent_walls == 0 {
            0.0
        } else {
            1e-4 * f64::from(8_u32.pow(bent_walls))
        };
        let steps = ((vx.abs() + vy.abs() + travel.abs()) / STEP_PX).ceil();
        let error = slack * (2.0 * STEP_PX + f64::from(tick) * 1e-4 + drift);
        let mut walls = 0;
        for _ in 0..steps as u32 {
            if (x - paddle_x).abs() <= half_width + radius + error
                && (y - paddle_y).abs() <= half_height + radius + error
            {
                let offset = ((y - paddle_y) / half_height).clamp(-1.0, 1.0) * 100.0;
                return Ending::Touch { tick, offset };
            }
            (x, y, paddle_y) = (x - vx.abs() / steps, y + vy / steps, paddle_y + travel / steps);
            if y < radius || y > height - radius {
                (y, vy) = (2.0 * y.clamp(radius, height - radius) - y, -vy);
                walls += 1;
            }
            if x <= radius - error {
                return Ending::Goal { tick };
            }
        }
        vy += pull / 2.0;
        if walls > 0 && pull != 0.0 {
            let energy = vy_before * vy_before / 2.0 + pull * (y - y_before);
            vy = (2.0 * energy.max(0.0)).sqrt().copysign(vy - pull / 2.0);
            bent_walls += 1;
        }
        vy = vy.clamp(-20_001.0 / 120.0, 20_001.0 / 120.0);
        for _ in 0..walls {
            (vy, spin) = (off_wall(params, vx, vy), 0.0);
        }
        // A hop of a tenth of a second is the least.
        let hop_height = (floor - y).abs() + vy * vy / (2.0 * gravity.abs());
        if walls > 0 && gravity != 0.0 && hop_height <= gravity.abs() * 18.0 {
            (y, vy) = (floor, 0.0);
        }
        if bent_walls > MOST_BENT_WALLS {
            return Ending::Unknown;
        }
    }
    unreachable!("the ball always reaches the goal")
}

/// A paddle with weight, in pixels and ticks.
struct Paddle {
    target: f64,
    limit: f64,
    gain: f64,
    braking: f64,
    stop_ms: f64,
}

impl Paddle {
    /// How far it goes from `y` in the tick after one in which it went `last`.
    fn travel(&self, y: f64, last: f64) -> f64 {
        let (way, distance) = ((self.target - y).signum(), (self.target - y).abs());
        let mut speed = last * way;
        if speed < 0.0 && self.stop_ms * 0.12 > 1.0 {
            return (speed + self.braking).min(0.0) * way;
        }
        speed = speed.max(0.0);
        let can_stop = |speed: f64| {
            let later = (0..250).map(|tick| speed - self.braking * f64::from(tick));
            later.take_while(|speed| *speed > 0.0).sum::<f64>() <= distance
        };
        let (mut low, mut high) = (0.0, self.limit.min(speed + self.gain));
        if distance == 0.0 || can_stop(high) {
            low = high.min(distance);
        }
        while high - low > 1e-7 && distance > 0.0 {
            let middle = (low + high) / 2.0;
            (low, high) = if can_stop(middle) { (middle, high) } else { (low, middle) };
        }
        low.max(speed - self.braking) * way
    }
}

/// The vertical speed after a wall, in px a tick. The wall's gain counts as far as the path stays
/// within 75 degrees, and the speed between half of the serve's and the top speed.
fn off_wall(params: &Params, vx: f64, vy: f64) -> f64 {
    let serve = params.number(Param::BallSpeed) / 120.0;
    let top = serve.max(params.number(Param::BallMaxSpeed) / 120.0);
    let leg =
        |speed: f64| if speed > vx.abs() { ((speed - vx) * (speed + vx)).sqrt() } else { 0.0 };
    let wanted = vy.abs() * (100.0 + params.number(Param::BallWallGain)) / 100.0;
    let allowed = if wanted > vy.abs() {
        wanted.min(leg(top)).min(3.732 * vx.abs()).max(vy.abs())
    } else {
        wanted.max(leg(serve / 2.0)).min(vy.abs())
    };
    allowed.copysign(vy)
}

/// Checks the approach that `game`, at tick 0, is in. Gives what came of it, unless it grazes the
/// paddle too finely for the reference to judge.
#[track_caller]
pub fn check_approach(mut game: Game, input: Input) -> Option<Event> {
    let (generous, strict) = (approach(&game, input, 1.0), approach(&game, input, -1.0));
    let side = game.state().ball.heading();
    let event = next_event(&mut game, [input; 2]);
    let now = game.state().tick;
    let agrees = match (generous, strict) {
        (Ending::Touch { tick: first, offset: a }, Ending::Touch { tick: last, offset: b }) => {
            // Between the two instants the ball may turn at a wall, which moves it a little more.
            let (least, most) =
                (a.min(b) - 100.0 * wobble(&game), a.max(b) + 100.0 * wobble(&game));
            let place = |offset: i8| (least - 0.5..=most + 0.5).contains(&offset.into());
            (first..=last + 1).contains(&now)
                && matches!(event, Event::Hit { side: s, offset } if s == side && place(offset))
        }
        (Ending::Goal { tick: last }, Ending::Goal { tick: first }) => {
            (first..=last).contains(&now) && event == Event::Point(side.other())
        }
        _ => return None,
    };
    assert!(agrees, "{event:?} at tick {now}, but expected {generous:?} to {strict:?}");
    Some(event)
}

/// Two pixels, as a share of half of the shorter paddle.
fn wobble(game: &Game) -> f64 {
    let [left, right] =
        Side::BOTH.map(|side| paddle_height(game.params(), side, game.state().score));
    4.0 / left.min(right)
}
