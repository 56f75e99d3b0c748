//! Blessing moves a note with its moment.

use ponglab::params::Players;
use ponglab::reenact::reenact;

use super::matches::{MINUTE, blessed, play, with};
use crate::support::recording::noted;
use crate::support::tuned;

#[test]
fn a_note_stays_on_its_contact_or_as_far_along_its_flight() {
    let plain = play(tuned("serve.delay=1"), 1, Players::AI, MINUTE / 2);
    let contacts: Vec<_> = plain.checkpoints.iter().map(|it| it.state.tick).collect();
    let halfway = contacts.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let replay = noted(plain, contacts.iter().copied().chain(halfway));
    for change in ["ball.speed=400", "ball.speed=480 serve.delay=2"] {
        let again = blessed(&replay, change);
        let now: Vec<_> = again.checkpoints.iter().map(|it| it.state.tick).collect();
        assert!(now != contacts && again.about.notes.len() == 2 * now.len() - 1);
        for (index, note) in again.about.notes.iter().enumerate() {
            let expected = now[index / 2].midpoint(now[index.div_ceil(2)]);
            let slack = 2 * (index as u32 % 2);
            assert!(note.tick.abs_diff(expected) <= slack, "{change}: {note:?}, not {expected}");
            assert_eq!(note.text, replay.about.notes[index].text);
        }
    }
}

#[test]
fn no_note_is_lost_with_a_story_that_is() {
    let plain = play(tuned("score.to_win=3"), 1, Players::AI, 2 * MINUTE);
    let replay = noted(plain.clone(), (0..=plain.ticks()).step_by(40));
    for change in ["paddle.speed=40", "score.to_win=1", "paddle.height=590"] {
        let again = reenact(&with(&replay, change)).unwrap();
        let notes = &again.replay.about.notes;
        assert!(!again.losses.is_empty(), "{change}");
        assert!(notes.iter().map(|it| &it.text).eq(replay.about.notes.iter().map(|it| &it.text)));
        assert!(notes.iter().all(|note| note.tick <= again.replay.ticks()), "{change}");
    }
}
