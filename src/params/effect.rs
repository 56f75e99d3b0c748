//! Why a parameter cannot bear on play.

use std::fmt;

use super::{BounceModel, Param, Params, PlayerKind, Players, Side, Value};

/// A parameter that changes no match, whatever its value. It displays as a sentence that says why,
/// with no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoEffect {
    param: Param,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Look,
    OnlyWith(Param, &'static str),
    Zero(Param),
    AtTopSpeed,
    Person(Side),
    Follower(Side),
    Profile(Side),
    Overridden,
    SameBounceEverywhere,
    FillsCourt(Side),
    BothFillCourt,
}

impl Params {
    /// Why no value of `param` changes a match between `players`, with the rest as it is here.
    ///
    /// `None` does not promise an effect: a top speed that no rally reaches has none either, but
    /// only play can show that. Where the ball keeps one speed throughout, the speed-up's settings
    /// can still change how it is rounded, and so a single match, but no long-run figure.
    pub fn why_no_effect(&self, param: Param, players: Players) -> Option<NoEffect> {
        Some(NoEffect { param, cause: self.cause(param, players)? })
    }

    fn cause(&self, param: Param, players: Players) -> Option<Cause> {
        if !param.bears_on_play() {
            return Some(Cause::Look);
        }
        if let Some((other, option)) = param.spec().only_with
            && !self.uses(param)
        {
            return Some(Cause::OnlyWith(other, option));
        }
        for side in Side::BOTH {
            let own = side.params();
            if [own.skill, own.reaction, own.error, own.aim].contains(&param) {
                return self.unread_trait(param, side, players.of(side)).or(self.stuck(side));
            }
            if param == own.paddle_speed {
                return self.stuck(side);
            }
        }
        let both_fill = Side::BOTH.into_iter().all(|side| self.fills_court(side));
        let both_fill = both_fill.then_some(Cause::BothFillCourt);
        match param {
            Param::BallSpeedup => self.at_top_speed(),
            Param::BallSpeedupWhen | Param::BallSpeedupReturns | Param::BallSpeedupPoints => {
                self.zero(Param::BallSpeedup).or(self.at_top_speed())
            }
            Param::BallMaxSpeed if self.bounces_keep_speed() => self.zero(Param::BallSpeedup),
            Param::PaddleSpeed | Param::PaddleCatchUp => both_fill,
            Param::BounceSpin
            | Param::BounceSteer
            | Param::ServeRecentre
            | Param::PaddleAccelTime
            | Param::PaddleStopTime
            | Param::BallCurve => self.zero(Param::PaddleSpeed).or(both_fill),
            Param::ScoreWinBy => self.zero(Param::ScoreToWin),
            _ => None,
        }
    }

    /// `param` is the skill of `side`, or one of its traits.
    fn unread_trait(&self, param: Param, side: Side, kind: PlayerKind) -> Option<Cause> {
        let own = side.params();
        if kind.is_person() {
            return Some(Cause::Person(side));
        }
        if !kind.has_skill() {
            return Some(Cause::Profile(side));
        }
        if param == own.skill {
            let follows_skill = |part| {
                *self.get(part) == Value::Auto && self.unread_trait(part, side, kind).is_none()
            };
            let is_read = [own.reaction, own.error, own.aim].into_iter().any(follows_skill);
            return (!is_read).then_some(Cause::Overridden);
        }
        if kind == PlayerKind::Follower && param != own.reaction {
            return Some(Cause::Follower(side));
        }
        let can_aim = match self.choice(Param::BounceModel) {
            BounceModel::Mirror => false,
            BounceModel::Segments => self.list(Param::BounceAngles).len() > 1,
            BounceModel::Nudge | BounceModel::Aim => true,
        };
        let can_curve = self.number(Param::BallCurve) != 0.0;
        (param == own.aim && !can_aim && !can_curve).then_some(Cause::SameBounceEverywhere)
    }

    fn stuck(&self, side: Side) -> Option<Cause> {
        self.zero(Param::PaddleSpeed).or(self.fills_court(side).then_some(Cause::FillsCourt(side)))
    }

    fn fills_court(&self, side: Side) -> bool {
        let share = self.number(side.params().paddle_height) / 100.0;
        self.number(Param::PaddleHeight) * share >= self.number(Param::CourtHeight)
    }

    fn at_top_speed(&self) -> Option<Cause> {
        let starts_at_top = self.number(Param::BallSpeed) >= self.number(Param::BallMaxSpeed);
        (starts_at_top && self.bounces_keep_speed()).then_some(Cause::AtTopSpeed)
    }

    /// A nudge, a wall's gain or a bent flight can take the ball to its top speed, or leave it room
    /// to speed up.
    fn bounces_keep_speed(&self) -> bool {
        self.choice::<BounceModel>(Param::BounceModel) != BounceModel::Nudge
            && [Param::BallWallGain, Param::BallGravity, Param::BallCurve]
                .into_iter()
                .all(|param| self.number(param) == 0.0)
    }

    fn zero(&self, param: Param) -> Option<Cause> {
        (self.number(param) == 0.0).then_some(Cause::Zero(param))
    }
}

impl fmt::Display for NoEffect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no effect ", self.param)?;
        match self.cause {
            Cause::Look => f.write_str("on play, because it only changes the look"),
            Cause::OnlyWith(other, option) => write!(f, "unless {other} is {option}"),
            Cause::Zero(other) => write!(f, "while {other} is 0"),
            Cause::AtTopSpeed => f.write_str("unless ball.max_speed is above ball.speed"),
            Cause::Person(side) => write!(f, "while a person plays on the {}", side.name()),
            Cause::Profile(side) => {
                write!(f, "while a profile plays on the {}: it has traits of its own", side.name())
            }
            Cause::Follower(side) => {
                write!(f, "while a follower plays on the {}: only the AI has it", side.name())
            }
            Cause::Overridden => {
                f.write_str("while every trait that this player uses is set, and none is Auto")
            }
            Cause::SameBounceEverywhere => f.write_str(
                "under Mirror or a single segment, where all of the paddle returns the ball alike",
            ),
            Cause::FillsCourt(side) => {
                write!(f, "while the {} paddle is as tall as the court", side.name())
            }
            Cause::BothFillCourt => f.write_str("while both paddles are as tall as the court"),
        }
    }
}
