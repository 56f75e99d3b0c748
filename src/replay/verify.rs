//! Re-runs a replay from tick 0 on its inputs alone, and names the first thing that differs.

use super::difference::{differences, names};
use super::size::MAX_EVENTS;
use super::{Changes, Divergence, Outcome, Playback, Replay};
use crate::sim::Event;

impl Replay {
    /// Checks that the inputs alone still give every checkpoint, and no others.
    pub fn verify(&self) -> Result<(), Box<Divergence>> {
        self.check().map(drop)
    }

    /// [`Self::verify`], which also counts what was checked in a replay that passes.
    pub fn check(&self) -> Result<Changes, Box<Divergence>> {
        let (mut playback, mut events) = (Playback::new(self), Vec::new());
        let (mut changes, opening) = (Changes::default(), *playback.game().state());
        let mut start = &opening;
        for (index, (recorded_events, recorded)) in self.steps().enumerate() {
            let mut meets_wall = false;
            events.clear();
            playback.leap(recorded.tick, &mut |event| match event {
                Event::Wall => meets_wall = true,
                _ => events.push(event),
            });
            if playback.game().state() != recorded || events != recorded_events {
                return Err(Box::new(self.divergence(index, playback, &events)));
            }
            changes.add_agreeing(start, meets_wall, recorded_events);
            start = recorded;
        }
        Ok(changes)
    }

    /// `playback` has just given `events`, in place of the checkpoint at `index` or of the end.
    #[cold]
    fn divergence(&self, index: usize, mut playback: Playback<'_>, events: &[Event]) -> Divergence {
        let (recorded_events, recorded) = self.steps().nth(index).unwrap_or((&[], &self.end));
        let now = *playback.game().state();
        let differences = if now.tick < recorded.tick && !events.is_empty() {
            // Something happens now, on a tick on which the recording has nothing.
            differences((&[], self.seek(now.tick).state()), (events, &now))
        } else {
            differences((recorded_events, recorded), (events, &now))
        };
        let event = match (now.tick == recorded.tick, recorded_events, events) {
            (true, [_, ..], _) => names(recorded_events),
            (_, _, [_, ..]) => format!("{}, which was not recorded", names(events)),
            _ => "the end".to_owned(),
        };

        let mut story = Story { recorded: self.events(), events: 0, returns: 0, differs: false };
        let agreed = self.checkpoints[..index].iter().flat_map(|checkpoint| &checkpoint.events);
        for &event in agreed.chain(events) {
            story.note(event);
        }
        // Inputs that give more events than a recording can hold have no outcome worth waiting for.
        while story.events < MAX_EVENTS && playback.leap(self.ticks(), &mut |it| story.note(it)) {}
        Divergence {
            tick: now.tick,
            event,
            differences,
            recorded: Outcome::of(&self.end),
            now: Outcome::of(playback.game().state()),
            recorded_returns: self.returns(),
            returns_now: story.returns,
            rallies_changed: story.differs || story.recorded.next().is_some(),
            changes: Changes::of(self),
        }
    }
}

/// Today's serves, returns and points, followed beside the recorded ones.
struct Story<I> {
    recorded: I,
    events: usize,
    returns: usize,
    differs: bool,
}

impl<I: Iterator<Item = Event>> Story<I> {
    fn note(&mut self, event: Event) {
        if event != Event::Wall {
            self.events += 1;
            self.returns += usize::from(event.is_hit());
            self.differs |= self.recorded.next().map(Event::name) != Some(event.name());
        }
    }
}
