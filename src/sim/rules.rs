use super::units::{PIXEL, from_px, from_px_per_second, from_px_per_second_squared, from_seconds};
use super::{Acceleration, Ball, Length, Mechanics, Side, Span, Speed, State, Tick, Weight};
use crate::params::{BounceModel, Param, Params, ServeToward, SpeedupWhen};

/// The tangent of 75 degrees. Nudges, spin and lively walls add up over a rally, and would stall the
/// ball if they could steepen it past this.
pub(super) const STEEPEST_SLOPE: f64 = 3.732;
/// 20,001 px/s, which no ball passes across or down. Rounding can take one a hair past the highest
/// top speed.
pub(super) const FASTEST: Speed = 1_666_750;
/// 36,000 px/s².
pub(super) const MOST_SPIN: Acceleration = 25_000;

/// The parameters in the simulation's own units, worked out once for each tuning.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What these rules were worked out from.
    pub params: Params,
    /// From goal to goal.
    pub width: Length,
    /// From wall to wall.
    pub height: Length,
    /// Half of the ball's side.
    pub radius: Length,
    /// The heights that the ball's centre can take.
    pub ball_span: Span,
    /// From a goal to its paddle's back.
    pub paddle_back: Length,
    /// From a goal to its paddle's face.
    pub paddle_face: Length,
    /// The left paddle, then the right, as large as the score has made them.
    pub paddles: [PaddleRules; 2],
    /// From a point to the next serve. Even with no delay, the serve takes a tick.
    pub countdown: Tick,
    /// How a paddle turns the ball.
    pub model: BounceModel,
    /// Down is positive.
    pub gravity: Acceleration,
    /// `ball.curve`, from 0 to 1.
    pub curve: f64,
    /// The score at the start of a match.
    pub head_starts: [u32; 2],
    /// The share of its height by which a paddle grows for each point that it is behind.
    pub(super) catch_up: f64,
    pub(super) serve_toward: ServeToward,
    pub(super) speedup_when: SpeedupWhen,
    /// The factor of one speed-up.
    pub(super) gain: f64,
    /// The factor on the vertical speed at a wall.
    pub(super) wall_gain: f64,
    /// Where none does, a flight is one step however many walls it meets.
    pub(super) walls_change_speeds: bool,
    pub(super) base_speed: f64,
    pub(super) top_speed: f64,
    /// The least that play needs, once the ball has lost any spin from earlier rules.
    pub(super) mechanics: Mechanics,
}

/// One side's paddle, with its handicaps applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaddleRules {
    /// From its centre to either end.
    pub half_height: Length,
    /// Its full speed.
    pub speed: Speed,
    /// The heights that its centre can take.
    pub span: Span,
    /// `None` if it starts and stops at once. Both paddles have one, or neither.
    pub weight: Option<Weight>,
}

/// Sizes are kept even, so that the court has an exact centre and mirrors exactly.
fn half(px: f64) -> Length {
    from_px(px / 2.0)
}

impl PaddleRules {
    /// `growth` is a factor on its height.
    fn new(params: &Params, side: Side, growth: f64) -> Self {
        let (own, number) = (side.params(), |param| params.number(param));
        let share = |whole, percent| number(whole) * number(percent) / 100.0;
        let half_court = half(number(Param::CourtHeight));
        let half_height =
            half(share(Param::PaddleHeight, own.paddle_height) * growth).min(half_court);
        let speed = from_px_per_second(share(Param::PaddleSpeed, own.paddle_speed));
        let weight =
            Weight::new(speed, number(Param::PaddleAccelTime), number(Param::PaddleStopTime));
        Self { half_height, speed, span: Span::inside(2 * half_court, half_height), weight }
    }
}

impl Rules {
    /// The rules that `params` stand for, while the score is level.
    pub fn new(params: Params) -> Self {
        let number = |param| params.number(param);
        let height = 2 * half(number(Param::CourtHeight));
        let radius = half(number(Param::BallSize));
        let paddle_back = from_px(number(Param::PaddleMargin));
        let base_speed = from_px_per_second(number(Param::BallSpeed)) as f64;
        let mut rules = Self {
            width: 2 * half(number(Param::CourtWidth)),
            height,
            radius,
            ball_span: Span::inside(height, radius),
            paddle_back,
            paddle_face: paddle_back + from_px(number(Param::PaddleWidth)),
            paddles: Side::BOTH.map(|side| PaddleRules::new(&params, side, 1.0)),
            countdown: from_seconds(number(Param::ServeDelay)).max(1),
            model: params.choice(Param::BounceModel),
            gravity: from_px_per_second_squared(number(Param::BallGravity)),
            curve: number(Param::BallCurve) / 100.0,
            head_starts: Side::BOTH.map(|side| number(side.params().head_start) as u32),
            catch_up: number(Param::PaddleCatchUp) / 100.0,
            serve_toward: params.choice(Param::ServeToward),
            speedup_when: params.choice(Param::BallSpeedupWhen),
            gain: 1.0 + number(Param::BallSpeedup) / 100.0,
            wall_gain: 1.0 + number(Param::BallWallGain) / 100.0,
            walls_change_speeds: number(Param::BallWallGain) != 0.0,
            base_speed,
            top_speed: base_speed.max(from_px_per_second(number(Param::BallMaxSpeed)) as f64),
            mechanics: Mechanics::Plain,
            params,
        };
        if rules.bends_flight() || rules.paddles[0].weight.is_some() {
            rules.mechanics = Mechanics::All;
        } else if rules.walls_change_speeds {
            rules.mechanics = Mechanics::WallGain;
        }
        rules
    }

    /// Gives the paddles their sizes at the score of `state`, and moves them off the walls to fit.
    #[inline(always)]
    pub(super) fn follow_score(&mut self, state: &mut State) {
        if self.catch_up != 0.0 {
            self.resize_paddles(state);
        }
    }

    #[inline(never)]
    fn resize_paddles(&mut self, state: &mut State) {
        for side in Side::BOTH {
            self.paddles[side] = self.paddle_at(side, state.score);
            state.paddles[side] = self.paddles[side].span.clamp(state.paddles[side]);
        }
    }

    /// The paddle that `side` has at `score`.
    pub(crate) fn paddle_at(&self, side: Side, score: [u32; 2]) -> PaddleRules {
        if self.catch_up == 0.0 {
            return self.paddles[side];
        }
        let behind = score[side.other()].saturating_sub(score[side]);
        PaddleRules::new(&self.params, side, 1.0 + self.catch_up * f64::from(behind))
    }

    /// The points of `state` that were won in play.
    #[inline]
    pub fn points_played(&self, state: &State) -> u64 {
        state.total_score().saturating_sub((self.head_starts[0] + self.head_starts[1]).into())
    }

    /// Whether gravity or curve can change the ball's speed in flight.
    #[inline(always)]
    pub fn bends_flight(&self) -> bool {
        self.gravity != 0 || self.curve != 0.0
    }

    /// No wall or return takes a ball below this, or it could be bled to a crawl.
    pub(super) fn slowest_speed(&self) -> f64 {
        self.base_speed / 2.0
    }

    /// A ball at rest in the middle of the court.
    pub fn centred_ball(&self) -> Ball {
        Ball { x: self.width / 2, y: self.height / 2, vx: 0, vy: 0, spin: 0 }
    }

    /// From the ball's leading edge to the goal that it heads for.
    #[inline]
    pub fn to_goal(&self, ball: &Ball) -> Length {
        (if ball.vx < 0 { ball.x } else { self.width - ball.x }) - self.radius
    }

    /// From the ball's leading edge to the face of the paddle that it heads for.
    #[inline]
    pub(super) fn to_face(&self, ball: &Ball) -> Length {
        self.to_goal(ball) - self.paddle_face
    }

    /// The height `y` as the whole pixel that an [`Input`](super::Input) can name.
    #[inline(always)]
    pub(crate) fn pixel(&self, y: Length) -> u16 {
        ((y.max(0).min(self.height) + PIXEL / 2) as u32 / PIXEL as u32) as u16
    }

    /// The ball is level with a paddle while [`Self::to_goal`] lies between this and `paddle_face`.
    #[inline]
    pub(super) fn past_paddle(&self) -> Length {
        self.paddle_back - 2 * self.radius
    }

    /// How far apart the centres of the ball and this paddle can be, in height, and still touch.
    #[inline]
    pub fn reach(&self, side: Side) -> Length {
        self.paddles[side].half_height + self.radius
    }

    /// Whether a point that brings this score ends the match.
    pub fn ends_at(&self, [left, right]: [u32; 2]) -> bool {
        let to_win = self.params.number(Param::ScoreToWin) as u32;
        let win_by = self.params.number(Param::ScoreWinBy) as u32;
        to_win > 0 && left.max(right) >= to_win && left.abs_diff(right) >= win_by
    }
}
