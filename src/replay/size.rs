//! Upper bounds on what each part of a replay takes in a file, so that a recording knows when it is
//! full without writing itself out.

use super::limits::MAX_BYTES;
use super::write::share_a_track;
use super::{Checkpoint, Edit, Lineup, Replay};
use crate::sim::fields::{FIELDS, Field};
use crate::sim::{Input, Tick};

/// What the inputs, edits and checkpoints may take. The rest is room for the header and descriptions.
pub(super) const MAX_BODY_BYTES: usize = MAX_BYTES - (4 << 20);

const EVENT_BYTES: usize = "HitRight(-100),".len();
/// More serves, returns and points than a recording can hold.
pub(crate) const MAX_EVENTS: usize = MAX_BODY_BYTES / EVENT_BYTES;

pub(super) fn checkpoint_bytes(checkpoint: &Checkpoint) -> usize {
    const FIELD_BYTES: usize = "-20000.01,".len();
    let may_be_written =
        |field: &&Field| !field.is_optional() || (field.get)(&checkpoint.state) != 0;
    let fields = FIELDS.iter().filter(may_be_written).count();
    56 + FIELD_BYTES * fields + EVENT_BYTES * checkpoint.events.len()
}

pub(super) fn input_bytes(input: Input, previous: Option<(Tick, Input)>, tick: Tick) -> usize {
    match previous {
        Some(last) if share_a_track(&last, &(tick, input)) => 6 * (tick - last.0) as usize,
        _ => 38,
    }
}

pub(super) fn edit_bytes(edit: &Edit) -> usize {
    edit.changes.iter().map(|(_, value)| 50 + value.to_string().len()).sum()
}

pub(super) fn lineup_bytes(players: &Lineup) -> usize {
    40 + players.to_ron().len()
}

pub(super) fn body_bytes(replay: &Replay) -> usize {
    let inputs = replay.inputs.iter().flat_map(|stream| {
        let changes = stream.changes();
        let previous = std::iter::once(None).chain(changes.iter().copied().map(Some));
        changes.iter().zip(previous).map(|(&(tick, input), last)| input_bytes(input, last, tick))
    });
    let edits = replay.tuning.edits().iter().map(edit_bytes);
    let lineups = replay.about.earlier_players.iter().map(|it| lineup_bytes(&it.players));
    inputs.chain(edits).chain(lineups).chain(replay.checkpoints.iter().map(checkpoint_bytes)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::{Kind, Param, Params, Value};
    use crate::replay::limits::MAX_TICKS;
    use crate::sim::{Ball, Event, Phase, Side, State};

    /// Checks that what `fill` adds to an empty replay takes no more in the file than it is charged.
    #[track_caller]
    fn assert_bounded(fill: impl Fn(&mut Replay)) {
        let mut replay = Replay::unplayed(Params::default(), 1);
        let empty = replay.to_ron().len();
        fill(&mut replay);
        // A list that is no longer empty closes on a line of its own.
        let written = replay.to_ron().len() - empty - "\n    ".len();
        assert!(written <= body_bytes(&replay), "{written} bytes:\n{}", replay.to_ron());
    }

    #[test]
    fn the_longest_checkpoints_take_no_more_than_their_bound() {
        let (place, speed) = (39_999_999, -1_666_666);
        let state = State {
            tick: MAX_TICKS,
            ball: Ball { x: place, y: place, vx: speed, vy: speed, spin: -24_999 },
            paddle_speeds: [-6_666_666; 2],
            paddles: [place; 2],
            score: [u32::MAX; 2],
            phase: Phase::Countdown { waited: 0, loser: None },
        };
        for (phase, hits) in [(state.phase, 1), (Phase::Rally { returns: u32::MAX }, 17)] {
            let events = vec![Event::Hit { side: Side::Right, offset: -100 }; hits];
            let checkpoint = Checkpoint { events, state: State { phase, ..state } };
            assert_bounded(|replay| replay.checkpoints = vec![checkpoint.clone(); 50]);
        }
    }

    #[test]
    fn inputs_in_any_rhythm_take_no_more_than_their_bound() {
        let kinds = [Input::To, |y| Input::Glide { y, px_per_second: u16::MAX }];
        // Each bit of a rhythm is a tick on which the input changes. It straddles a track's end.
        for (rhythm, kind) in (1..256).flat_map(|rhythm| kinds.map(|kind| (rhythm, kind))) {
            assert_bounded(|replay| {
                for tick in (0..2400).filter(|tick| rhythm >> ((tick + 4) % 240).min(8) & 1 == 1) {
                    replay.inputs[0].push(10_000_080 + tick, kind(u16::MAX - tick as u16));
                }
            });
        }
    }

    #[test]
    fn an_edit_of_any_parameter_takes_no_more_than_its_bound() {
        for &param in Param::ALL {
            let value = match param.spec().kind {
                Kind::List(_) => Value::from(vec![12.0; 64]),
                _ => Params::default().get(param).clone(),
            };
            let edit = Edit { tick: MAX_TICKS - 1, changes: vec![(param, value)] };
            assert_bounded(|replay| replay.tuning.push(edit.clone()).unwrap());
        }
    }
}
