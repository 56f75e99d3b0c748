//! The parameter table. Sliders, presets, `--set`, sweeps, replay edits and the reference page all
//! derive from it.
//!
//! A default is part of the file formats: it is what a preset or a replay that does not name the
//! parameter gets. So a default never changes, and a new parameter's gives the earlier behaviour.

use std::fmt;

use super::{
    BallShape, BounceModel, Choice, Kind, ListOf, Range, ScorePlace, ServeToward, Side, SpeedupWhen,
};

/// One row of the parameter table.
#[derive(Debug)]
pub struct Spec {
    /// `group.field`, as files and arguments have it.
    pub name: &'static str,
    /// Its name in the tuning panel, under its group's heading.
    pub label: &'static str,
    /// Empty if it has none.
    pub unit: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// As it would be written in a file.
    pub default: &'static str,
    /// The choice under which alone this parameter has an effect.
    pub only_with: Option<(Param, &'static str)>,
    /// What it does, in a sentence or two.
    pub help: &'static str,
}

impl Spec {
    /// `None` unless it is a number.
    pub fn range(&self) -> Option<Range> {
        match self.kind {
            Kind::Number(range) | Kind::NumberOrAuto(range) => Some(range),
            _ => None,
        }
    }

    /// The values that this parameter takes, worded to follow "must be".
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number(range) => range.describe(self.unit),
            Kind::NumberOrAuto(range) => format!("Auto, or {}", range.describe(self.unit)),
            Kind::Flag => "true or false".to_owned(),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::List(list) => list.describe(),
            Kind::Colour => "a colour like \"#ff8800\"".to_owned(),
        }
    }
}

const fn range(min: i32, max: i32, playable: (i32, i32), whole: bool) -> Range {
    Range {
        min: min as f64,
        max: max as f64,
        playable: (playable.0 as f64, playable.1 as f64),
        whole,
    }
}

const fn number(min: i32, max: i32, playable: (i32, i32)) -> Kind {
    Kind::Number(range(min, max, playable, false))
}

const fn whole(min: i32, max: i32, playable: (i32, i32)) -> Kind {
    Kind::Number(range(min, max, playable, true))
}

const SKILL: Kind = number(0, 125, (0, 125));
const REACTION: Kind = Kind::NumberOrAuto(range(0, 2000, (0, 600), false));
const ERROR: Kind = Kind::NumberOrAuto(range(0, 200, (0, 50), false));
const AIM: Kind = Kind::NumberOrAuto(range(0, 100, (0, 100), false));
const HANDICAP: Kind = number(10, 400, (25, 200));
const HEAD_START: Kind = whole(0, 98, (0, 10));

const SKILL_HELP: &str = "AI difficulty. For a follower it sets the lag.";
const REACTION_HELP: &str =
    "How long the AI takes to react, or a follower's lag. Auto follows the skill.";
const ERROR_HELP: &str =
    "How far the AI misjudges the ball, as a share of its way to go. Auto follows the skill.";
const AIM_HELP: &str = "How hard the AI aims away from its opponent. Auto follows the skill.";
const HEIGHT_HELP: &str =
    "Handicap: this paddle's share of paddle.height, up to the court's height.";
const SPEED_HELP: &str = "Handicap: this paddle's share of paddle.speed.";
const HEAD_START_HELP: &str = "Handicap: the points that this side starts with, under score.to_win. A change moves its score.";

macro_rules! parameters {
    (@only) => { None };
    (@only $on:ident $option:ident) => { Some((Param::$on, stringify!($option))) };
    ($($id:ident $name:literal $label:literal $unit:literal $kind:expr, $default:literal
        $(if $on:ident is $option:ident)?, $help:expr;)+) => {
        /// Names one parameter.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Param { $(#[doc = concat!("`", $name, "`")] $id),+ }

        impl Param {
            /// In the table's order, which keeps each group together.
            pub const ALL: &[Self] = &[$(Self::$id),+];
        }

        static TABLE: &[Spec] = &[$(Spec {
            name: $name,
            label: $label,
            unit: $unit,
            kind: $kind,
            default: $default,
            only_with: parameters!(@only $($on $option)?),
            help: $help,
        }),+];
    };
}

parameters! {
    CourtWidth "court.width" "Width" "px" number(200, 4000, (400, 1600)), "800",
        "From goal to goal.";
    CourtHeight "court.height" "Height" "px" number(150, 3000, (300, 1200)), "600",
        "From wall to wall.";

    BallSpeed "ball.speed" "Speed" "px/s" number(30, 20_000, (100, 1500)), "450",
        "Along its path, at the serve. A ball in flight changes in proportion.";
    BallSize "ball.size" "Size" "px" number(2, 100, (4, 50)), "14",
        "Side or diameter. The ball collides as a square.";
    BallSpeedup "ball.speedup" "Speed-up" "%" number(0, 50, (0, 20)), "5",
        "Gain at each speed-up, which by default is each return.";
    BallMaxSpeed "ball.max_speed" "Top speed" "px/s" number(30, 20_000, (200, 3000)), "1400",
        "Caps speed-ups; never slows a serve.";
    BallSpeedupWhen "ball.speedup_when" "Speed up at" "" Kind::Choice(SpeedupWhen::NAMES), "EveryReturn",
        "When speed-ups come: at every return, at listed returns of a rally, or every few points.";
    BallSpeedupReturns "ball.speedup_returns" "Returns" "returns" Kind::List(ListOf::ReturnNumbers), "[4, 12]"
        if BallSpeedupWhen is ListedReturns, "The returns of a rally that speed the ball up.";
    BallSpeedupPoints "ball.speedup_points" "Every" "points" whole(1, 99, (1, 20)), "10"
        if BallSpeedupWhen is Points, "Serves get faster each time this many points have been played.";
    BallWallGain "ball.wall_gain" "Wall gain" "%" number(-50, 50, (-30, 30)), "0",
        "Bounciness, or restitution. The change of vertical speed at a wall: below 0 deadens the bounce, above 0 livens it.";
    BallGravity "ball.gravity" "Gravity" "px/s²" number(-5000, 5000, (-1500, 1500)), "0",
        "Pulls the ball down, or up if below 0. A ball that has all but stopped bouncing rolls.";
    BallCurve "ball.curve" "Curve" "%" number(0, 100, (0, 100)), "0",
        "How much a moving paddle spins the ball, which bends its way until the next wall or paddle.";

    PaddleHeight "paddle.height" "Height" "px" number(4, 3000, (20, 300)), "96",
        "At most the court's height.";
    PaddleSpeed "paddle.speed" "Speed" "px/s" number(0, 20_000, (100, 1500)), "600",
        "The limit for keys, mouse and AI alike.";
    PaddleAccelTime "paddle.accel_time" "Accel time" "ms" number(0, 2000, (0, 600)), "0",
        "Weight, or inertia: how long a paddle takes to accelerate from rest to full speed. 0 is at once.";
    PaddleStopTime "paddle.stop_time" "Stop time" "ms" number(0, 2000, (0, 600)), "0",
        "Weight, or low friction: how long a paddle with inertia takes to brake from full speed to rest. 0 is at once.";
    PaddleCatchUp "paddle.catch_up" "Catch-up" "%" number(0, 50, (0, 50)), "0",
        "A paddle grows by this for each point that its side is behind, up to the court's height.";
    PaddleWidth "paddle.width" "Width" "px" number(1, 100, (4, 40)), "14",
        "From its back to its face.";
    PaddleMargin "paddle.margin" "Margin" "px" number(0, 200, (0, 100)), "24",
        "From the side of the court to the paddle's back.";

    ServeAngles "serve.angles" "Angles" "degrees" Kind::List(ListOf::ServeAngles), "[10, 20, 30]",
        "One is drawn for each serve. 0 is right, 90 is down, 180 is left, -45 is up and right.";
    ServeMirror "serve.mirror" "Mirror" "" Kind::Flag, "true",
        "Each angle also stands for its three reflections. When false, the list is played as written.";
    ServeDelay "serve.delay" "Countdown" "s" number(0, 10, (0, 3)), "1",
        "Countdown before each serve, from the centre.";
    ServeToward "serve.toward" "Toward" "" Kind::Choice(ServeToward::NAMES), "Either",
        "Either leaves it to the angle. Loser and Winner turn the serve toward who lost or won the last point.";
    ServeRecentre "serve.recentre" "Recentre" "" Kind::Flag, "false",
        "The paddles go back to the middle after each point.";

    BounceModel "bounce.model" "Model" "" Kind::Choice(BounceModel::NAMES), "Aim",
        "Mirror reverses x only. Nudge adds vertical speed by the offset from the paddle's centre. \
         Aim sets the angle by that offset. Segments picks it from bounce.angles.";
    BounceAngles "bounce.angles" "Angles" "degrees" Kind::List(ListOf::BounceAngles), "[-50, -30, -12, 0, 12, 30, 50]"
        if BounceModel is Segments, "From the paddle's top to its bottom. 0 is flat and negative is up.";
    BounceMaxAngle "bounce.max_angle" "End angle" "degrees" number(0, 85, (10, 75)), "50"
        if BounceModel is Aim, "The angle of a return off the paddle's end.";
    BounceNudge "bounce.nudge" "Nudge" "px/s" number(0, 20_000, (0, 600)), "120"
        if BounceModel is Nudge, "Vertical speed added at the paddle's end.";
    BounceMaxVertical "bounce.max_vertical" "Vertical cap" "px/s" number(0, 20_000, (100, 2000)), "20000"
        if BounceModel is Nudge, "Caps the vertical speed after a nudge.";
    BounceSpin "bounce.spin" "Spin" "%" number(0, 100, (0, 100)), "0",
        "How much of the paddle's motion the ball takes; 0 is none. It turns the ball and keeps its speed.";
    BounceSteer "bounce.steer" "Steer" "" Kind::Flag, "false",
        "A moving paddle sends the ball its way, up or down.";

    ScoreToWin "score.to_win" "To win" "points" whole(0, 99, (0, 21)), "7",
        "0 is endless. A change counts from the next point.";
    ScoreWinBy "score.win_by" "Win by" "points" whole(1, 5, (1, 5)), "1",
        "The lead that the winner needs.";

    LeftSkill "left.skill" "Skill" "" SKILL, "50", SKILL_HELP;
    LeftReaction "left.reaction" "Reaction" "ms" REACTION, "Auto", REACTION_HELP;
    LeftError "left.error" "Error" "%" ERROR, "Auto", ERROR_HELP;
    LeftAim "left.aim" "Aim" "%" AIM, "Auto", AIM_HELP;
    LeftPaddleHeight "left.paddle_height" "Paddle height" "%" HANDICAP, "100", HEIGHT_HELP;
    LeftPaddleSpeed "left.paddle_speed" "Paddle speed" "%" HANDICAP, "100", SPEED_HELP;
    LeftHeadStart "left.head_start" "Head start" "points" HEAD_START, "0", HEAD_START_HELP;

    RightSkill "right.skill" "Skill" "" SKILL, "50", SKILL_HELP;
    RightReaction "right.reaction" "Reaction" "ms" REACTION, "Auto", REACTION_HELP;
    RightError "right.error" "Error" "%" ERROR, "Auto", ERROR_HELP;
    RightAim "right.aim" "Aim" "%" AIM, "Auto", AIM_HELP;
    RightPaddleHeight "right.paddle_height" "Paddle height" "%" HANDICAP, "100", HEIGHT_HELP;
    RightPaddleSpeed "right.paddle_speed" "Paddle speed" "%" HANDICAP, "100", SPEED_HELP;
    RightHeadStart "right.head_start" "Head start" "points" HEAD_START, "0", HEAD_START_HELP;

    LookBallShape "look.ball_shape" "Ball shape" "" Kind::Choice(BallShape::NAMES), "Round",
        "How the ball is drawn. A round ball also rounds the paddles' corners.";
    LookCourt "look.court" "Court" "" Kind::Colour, "#0e1420", "The court's colour.";
    LookBall "look.ball" "Ball" "" Kind::Colour, "#f5f7fa", "The ball's colour.";
    LookLeft "look.left" "Left paddle" "" Kind::Colour, "#4cc2ff", "The left paddle's colour.";
    LookRight "look.right" "Right paddle" "" Kind::Colour, "#ff9f5a", "The right paddle's colour.";
    LookScore "look.score" "Score" "" Kind::Colour, "#66748c", "The score's colour.";
    LookScorePlace "look.score_place" "Score at" "" Kind::Choice(ScorePlace::NAMES), "Top",
        "Where along the net the score stands.";
    LookNet "look.net" "Net" "" Kind::Colour, "#2a3548", "The net's colour.";
    LookNetWidth "look.net_width" "Net width" "px" number(0, 100, (0, 30)), "3", "0 hides the net.";
    LookNetDash "look.net_dash" "Net dash" "px" number(2, 200, (2, 60)), "16", "The length of each dash.";
    LookNetGap "look.net_gap" "Net gap" "px" number(0, 200, (0, 60)), "14",
        "Between dashes; 0 draws a solid line.";
    LookTrail "look.trail" "Trail" "ms" number(0, 1000, (0, 500)), "117",
        "Feel: how much of the ball's latest flight shows behind it.";
    LookFlash "look.flash" "Flash" "%" number(0, 200, (0, 200)), "100",
        "Feel: how brightly a paddle glows at a return, and a goal at a point.";
    LookSparks "look.sparks" "Sparks" "" whole(0, 60, (0, 30)), "0",
        "Feel: how many particles fly from a return. A point throws twice as many.";
    LookSquash "look.squash" "Squash" "%" number(0, 70, (0, 70)), "0",
        "Feel: how far the ball flattens against a paddle or a wall.";
    LookShake "look.shake" "Shake" "px" number(0, 40, (0, 20)), "0",
        "Feel: screenshake, or how far the court shakes at a point. A return shakes it less.";
    LookHitStop "look.hit_stop" "Hit stop" "ms" number(0, 250, (0, 120)), "0",
        "Feel: hitstop, or how long the picture freezes at a return. No tick passes meanwhile.";
    LookPitchRise "look.pitch_rise" "Pitch rise" "cents" number(0, 200, (0, 100)), "0",
        "Feel: how much higher each return of a rally sounds, up to an octave. 100 are a semitone.";
}

/// The parameters that each side has for itself.
#[derive(Clone, Copy, Debug)]
pub struct SideParams {
    /// `left.skill` or `right.skill`.
    pub skill: Param,
    /// The AI's reaction time.
    pub reaction: Param,
    /// The AI's error.
    pub error: Param,
    /// How hard the AI aims.
    pub aim: Param,
    /// The handicap on the paddle's height.
    pub paddle_height: Param,
    /// The handicap on its speed.
    pub paddle_speed: Param,
    /// The points that it starts with.
    pub head_start: Param,
    /// The paddle's colour.
    pub colour: Param,
}

impl Side {
    /// This side's own parameters.
    pub fn params(self) -> SideParams {
        let pick = |left, right| [left, right][self];
        SideParams {
            skill: pick(Param::LeftSkill, Param::RightSkill),
            reaction: pick(Param::LeftReaction, Param::RightReaction),
            error: pick(Param::LeftError, Param::RightError),
            aim: pick(Param::LeftAim, Param::RightAim),
            paddle_height: pick(Param::LeftPaddleHeight, Param::RightPaddleHeight),
            paddle_speed: pick(Param::LeftPaddleSpeed, Param::RightPaddleSpeed),
            head_start: pick(Param::LeftHeadStart, Param::RightHeadStart),
            colour: pick(Param::LookLeft, Param::LookRight),
        }
    }
}

impl Param {
    /// Its row of the table.
    pub fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// Like `ball.speed`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The name's part before the dot.
    pub fn group(self) -> &'static str {
        self.name().split_once('.').map_or("", |(group, _)| group)
    }

    /// The name's part after the dot.
    pub fn field(self) -> &'static str {
        &self.name()[self.group().len() + 1..]
    }

    /// False for the look, which changes no match.
    pub fn bears_on_play(self) -> bool {
        self.group() != "look"
    }

    /// Each group's parameters, in the table's order.
    pub fn groups() -> impl Iterator<Item = &'static [Self]> {
        Self::ALL.chunk_by(|a, b| a.group() == b.group())
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
