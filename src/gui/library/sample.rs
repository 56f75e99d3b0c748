//! A match for someone who has not played one yet.

use crate::analysis::MatchStats;
use crate::params::{Players, Preset};
use crate::replay::{Note, Replay};
use crate::session::Session;
use crate::sim::Tick;

const SEED: u64 = 7;
const RULES: [&str; 3] = ["score.to_win=3", "left.skill=75", "right.skill=75"];
/// They go on the first and the third serve.
const NOTES: [&str; 2] =
    ["Press N to add a note like this one.", "Press Enter to take over from here."];

/// A short match between two computer players, with notes that say what to try.
pub fn sample() -> Replay {
    let preset = Preset::standard();
    let params = preset.params.with_text(&RULES).expect("these values are allowed");
    let mut session = Session::recorded(params, SEED, Players::AI);
    session.play_to(Tick::MAX);
    let mut replay = session.into_replay().expect("it was recorded");
    (replay.about.name, replay.about.preset) = ("Sample".to_owned(), preset.name);
    replay.about.description = "A match to try the viewer on.".to_owned();
    let stats = MatchStats::of(&replay);
    for (rally, text) in stats.rallies.iter().step_by(2).zip(NOTES) {
        let note = Note { tick: rally.served, text: text.to_owned() };
        replay.about.notes.add(note).expect("these notes are within the limits");
    }
    replay
}
