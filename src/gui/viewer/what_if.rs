use crate::params::Change;
use crate::replay::limits::TooLarge;
use crate::replay::{Checkpoint, Replay};
use crate::sim::{Event, Tick};

/// What if these values had been set at this tick?
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub tick: Tick,
    pub changes: Vec<Change>,
}

#[derive(Debug)]
pub struct WhatIf {
    pub question: Question,
    pub replay: Replay,
    /// The first return or point that is not as recorded.
    pub first_difference: Option<(Tick, Event)>,
}

impl WhatIf {
    /// `name` is what `recorded` is called.
    pub fn new(recorded: &Replay, name: &str, question: Question) -> Result<Self, TooLarge> {
        let replay = recorded.what_if(name, question.tick, &question.changes)?;
        let first_difference = first_difference(recorded, &replay, question.tick);
        Ok(Self { question, replay, first_difference })
    }
}

fn first_difference(recorded: &Replay, changed: &Replay, from: Tick) -> Option<(Tick, Event)> {
    fn contacts(replay: &Replay, from: Tick) -> impl Iterator<Item = (Tick, Event)> {
        let later = &replay.checkpoints[replay.checkpoints_to(from).len()..];
        let events = later
            .iter()
            .flat_map(|Checkpoint { events, state }| events.iter().map(|e| (state.tick, *e)));
        events.filter(|(_, event)| *event != Event::Serve)
    }
    let (mut recorded, mut changed) = (contacts(recorded, from), contacts(changed, from));
    loop {
        match (changed.next(), recorded.next()) {
            (Some(one), Some(other)) if one == other => {}
            (one, other) => return one.into_iter().chain(other).min_by_key(|(tick, _)| *tick),
        }
    }
}
