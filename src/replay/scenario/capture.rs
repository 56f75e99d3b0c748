//! A scenario made from one contact of a replay.

use super::expected::{Bound, Expected, Measure, name_of};
use super::model::Scenario;
use crate::params::{Change, Param, Params, Side};
use crate::replay::limits::{MAX_TICKS, MOST_RETURNS_AT_START};
use crate::replay::{Contact, Edit, ParamTimeline, Replay};
use crate::sim::{Event, Phase, State, TICKS_PER_SECOND, Tick};

const TICKS_BEFORE: Tick = TICKS_PER_SECOND / 2;
/// Time for the contact to come a little later under other rules.
const TICKS_AFTER: Tick = TICKS_PER_SECOND / 10;
const DEGREES_EITHER_WAY: f64 = 2.0;
const SPEED_SHARE_EITHER_WAY: f64 = 0.02;

/// Why no scenario could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoContact {
    /// The replay has none.
    #[error("the replay has no serve, return or point to make a scenario from")]
    InReplay,
    /// The replay diverges, and nothing happens around this tick any more.
    #[error("today's rules give no serve, return or point around tick {0}")]
    UnderTodaysRules(Tick),
}

impl Scenario {
    /// A scenario of the serve, return or point that is nearest to `tick`, with no name yet.
    ///
    /// It starts up to half a second earlier, and has the inputs, edits and parameters that bear on
    /// that stretch. It expects what today's rules give there, so it passes. A return or a serve is
    /// held to about 2 degrees and 2% of its speed.
    pub fn from_contact(replay: &Replay, tick: Tick) -> Result<Self, NoContact> {
        let ticks: Vec<_> = replay.checkpoints.iter().map(|it| it.state.tick).collect();
        let tick = replay.nearest_checkpoint(tick).ok_or(NoContact::InReplay)?.state.tick;
        let previous = ticks.iter().rfind(|at| **at < tick).map_or(0, |at| *at);
        let next = ticks.iter().find(|at| **at > tick).map_or(Tick::MAX, |at| *at);
        let from = previous.max(tick.saturating_sub(TICKS_BEFORE));
        let to = tick.saturating_add(TICKS_AFTER.min((next - tick) / 2));

        let stretch = replay.stretch(replay.seek(from).state(), to);
        let mut setup = Replay::unplayed(Params::default(), replay.seed);
        setup.tuning = rules_only(&stretch.tuning);
        setup.start = Some(as_written(&stretch));
        (setup.inputs, setup.end.tick) = (stretch.inputs.clone(), stretch.ticks());
        let (name, description) = Default::default();
        let mut scenario = Self { name, description, setup, expect: Vec::new() };

        let (played, _) = scenario.play();
        scenario.expect = played.contacts().map(|contact| expectation(&contact)).collect();
        if scenario.expect.is_empty() {
            return Err(NoContact::UnderTodaysRules(tick));
        }
        if !played.events().any(|event| event == Event::Serve) {
            scenario.setup.seed = 0;
        }
        Ok(scenario)
    }
}

/// The start of `stretch`, within what a scenario's file can hold.
fn as_written(stretch: &Replay) -> State {
    let game = stretch.opening();
    let mut state = *game.state();
    match &mut state.phase {
        Phase::Rally { returns } => *returns = (*returns).min(MOST_RETURNS_AT_START - 1),
        Phase::Countdown { waited, .. } => {
            *waited = (*waited).min(MAX_TICKS);
            state.ball = game.rules().centred_ball();
        }
        Phase::Over => {}
    }
    state
}

/// `tuning` without the look and the computer players' traits, which a scenario has no use for.
fn rules_only(tuning: &ParamTimeline) -> ParamTimeline {
    let is_trait = |param: Param| {
        let traits =
            Side::BOTH.map(Side::params).map(|it| [it.skill, it.reaction, it.error, it.aim]);
        traits.as_flattened().contains(&param)
    };
    let kept = |changes: &[Change]| {
        let is_rule = |(param, _): &&Change| param.bears_on_play() && !is_trait(*param);
        changes.iter().filter(is_rule).cloned().collect::<Vec<_>>()
    };
    const FITS: &str = "what is left out has no part in whether values fit";
    let initial = kept(&tuning.initial().changes_from(&Params::default()));
    let mut rules = ParamTimeline::new(Params::default().with(&initial).expect(FITS));
    for edit in tuning.edits() {
        rules.push(Edit { tick: edit.tick, changes: kept(&edit.changes) }).expect(FITS);
    }
    rules
}

fn expectation(contact: &Contact) -> Expected {
    let around = |measure, value: f64, room: f64| {
        Bound::within_range(measure, (value - room).floor(), (value + room).ceil())
    };
    let mut bounds = Vec::new();
    if let Some(departure) = contact.departure {
        let speed = departure.px_per_second;
        bounds.push(around(Measure::Angle, departure.degrees, DEGREES_EITHER_WAY));
        bounds.push(around(Measure::Speed, speed, speed * SPEED_SHARE_EITHER_WAY));
    }
    Expected { name: name_of(contact.event), bounds }
}
