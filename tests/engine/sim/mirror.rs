//! A match seen in a mirror is played the same, so no side and no wall is favoured.

use ponglab::params::{Change, Param, Params, Value};
use ponglab::sim::units::PIXEL;
use ponglab::sim::{Event, Game, Input, Inputs, Phase, Side, State};
use proptest::prelude::*;

use crate::support::arbitrary::{Script, cases, fitted, script};
use crate::support::hold;
use crate::typed::Typed;

#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    UpDown,
}

fn each_angle(params: &Params, param: Param, turn: impl Fn(f64) -> f64) -> Vec<f64> {
    params.list(param).iter().copied().map(turn).collect()
}

/// `params` without what has no mirror image: serves reflected by the seed, a court that whole-pixel
/// targets cannot measure from both ends, and two middle segments that a dead-centre hit picks from.
fn mirrorable(params: &Params) -> Params {
    let mut segments = params.list(Param::BounceAngles).to_vec();
    let count = segments.len();
    segments[count / 2] = segments[(count - 1) / 2];
    let changes = [
        (Param::ServeMirror, Value::Flag(false)),
        (Param::CourtHeight, params.number(Param::CourtHeight).ceil().into()),
        (Param::BounceAngles, segments.into()),
    ];
    params.with(&changes).unwrap()
}

impl Mirror {
    fn params(self, params: &Params) -> Params {
        let mut changes: Vec<Change> = Vec::new();
        match self {
            Self::LeftRight => {
                let across = |angle: f64| 180.0_f64.copysign(angle) - angle;
                let serves = each_angle(params, Param::ServeAngles, across);
                changes.push((Param::ServeAngles, serves.into()));
                for (own, other) in Side::BOTH.map(|side| (side.params(), side.other().params())) {
                    changes.push((own.paddle_height, params.get(other.paddle_height).clone()));
                    changes.push((own.paddle_speed, params.get(other.paddle_speed).clone()));
                    changes.push((own.head_start, params.get(other.head_start).clone()));
                }
            }
            Self::UpDown => {
                let [serves, mut segments] = [Param::ServeAngles, Param::BounceAngles]
                    .map(|param| each_angle(params, param, |angle| -angle));
                segments.reverse();
                changes.push((Param::ServeAngles, serves.into()));
                changes.push((Param::BounceAngles, segments.into()));
                changes.push((Param::BallGravity, (-params.number(Param::BallGravity)).into()));
            }
        }
        params.with(&changes).unwrap()
    }

    fn inputs(self, [left, right]: Inputs, game: &Game) -> Inputs {
        let flip = |y: u16| ((game.rules().height / PIXEL) as u16).saturating_sub(y);
        match self {
            Self::LeftRight => [right, left],
            Self::UpDown => [left, right].map(|input| match input {
                Input::Stay => Input::Stay,
                Input::Up => Input::Down,
                Input::Down => Input::Up,
                Input::To(y) => Input::To(flip(y)),
                Input::Glide { y, px_per_second } => Input::Glide { y: flip(y), px_per_second },
            }),
        }
    }

    fn event(self, event: Event) -> Event {
        match (self, event) {
            (Self::LeftRight, Event::Point(side)) => Event::Point(side.other()),
            (Self::LeftRight, Event::Hit { side, offset }) => {
                Event::Hit { side: side.other(), offset }
            }
            (Self::UpDown, Event::Hit { side, offset }) => Event::Hit { side, offset: -offset },
            _ => event,
        }
    }

    fn state(self, game: &Game) -> State {
        let (mut state, rules) = (*game.state(), game.rules());
        match self {
            Self::LeftRight => {
                (state.ball.x, state.ball.vx) = (rules.width - state.ball.x, -state.ball.vx);
                state.paddles.reverse();
                state.paddle_speeds.reverse();
                state.score.reverse();
                if let Phase::Countdown { loser, .. } = &mut state.phase {
                    *loser = loser.map(Side::other);
                }
            }
            Self::UpDown => {
                (state.ball.y, state.ball.vy) = (rules.height - state.ball.y, -state.ball.vy);
                state.paddles = state.paddles.map(|y| rules.height - y);
                state.ball.spin = -state.ball.spin;
                state.paddle_speeds = state.paddle_speeds.map(|speed| -speed);
            }
        }
        state
    }

    fn check(self, script: Script) {
        let mut game = Game::new(mirrorable(&script.params), script.seed);
        let mut image = Game::new(self.params(game.params()), script.seed);
        for step in script.steps {
            game.retune(mirrorable(&fitted(game.params(), &step.edit)));
            image.retune(self.params(game.params()));
            let events = hold(&mut game, step.inputs, step.ticks);
            let expected: Vec<_> = events.into_iter().map(|event| self.event(event)).collect();
            assert_eq!(hold(&mut image, self.inputs(step.inputs, &game), step.ticks), expected);
            assert_eq!(*image.state(), self.state(&game));
        }
    }
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn a_match_mirrored_left_to_right_gives_the_mirrored_result(script in script()) {
        Mirror::LeftRight.check(script);
    }

    #[test]
    fn a_match_mirrored_top_to_bottom_gives_the_mirrored_result(script in script()) {
        Mirror::UpDown.check(script);
    }
}
