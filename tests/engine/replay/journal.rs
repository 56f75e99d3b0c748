//! A journal gives back the match as far as its last whole line.

use ponglab::params::{PlayerKind, Side};
use ponglab::replay::Replay;
use ponglab::replay::journal::{Written, first_line, recover};
use ponglab::session::Session;
use proptest::prelude::*;

use crate::support::PEOPLE;
use crate::support::arbitrary::{cases, script, steps};
use crate::support::exercise::assert_sound;
use crate::support::recording::{play_sample, play_steps, record};

/// A journal, with the replay as it stood at the end of each line.
struct Journal {
    text: String,
    written: Written,
    stages: Vec<(usize, Replay)>,
}

impl Journal {
    fn new(replay: &Replay) -> Self {
        let text = first_line(replay);
        Self { stages: vec![(text.len(), replay.clone())], text, written: Written::all_of(replay) }
    }

    fn add(&mut self, replay: &Replay) {
        self.text += &self.written.next_line(replay);
        self.stages.push((self.text.len(), replay.clone()));
    }

    fn of_sample() -> Self {
        let mut journal: Option<Self> = None;
        play_sample(|replay| journal.get_or_insert_with(|| Self::new(replay)).add(replay));
        journal.unwrap()
    }
}

#[test]
fn a_journal_cut_at_any_byte_recovers_up_to_its_last_whole_line() {
    let journal = Journal::of_sample();
    for cut in 0..=journal.text.len() {
        // A line is whole even without its line break.
        let expected =
            journal.stages.iter().rfind(|(end, _)| end - 1 <= cut).map(|(_, replay)| replay);
        assert!(recover(&journal.text[..cut]).ok().as_ref() == expected, "cut at byte {cut}");
    }
}

#[test]
fn a_damaged_line_ends_the_recovery_there() {
    let journal = Journal::of_sample();
    let (end, expected) = &journal.stages[5];
    let (whole, rest) = journal.text.split_at(*end);
    let damaged = [
        format!("\0\0\0\0{rest}"),
        rest.replacen("(500, \"paddle.height\", 140)", "(500, \"paddle.height\", 1)", 1),
        rest.replacen("(500, \"paddle.height\"", "(501, \"paddle\"", 1),
    ];
    for rest in damaged {
        assert!(recover(&format!("{whole}{rest}")).unwrap() == *expected, "{rest}");
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_journal_of_any_take_over_recovers_the_whole_match(script in script(), steps in steps(12)) {
        let parent = record(&script);
        let mut session: Session = Session::take_over(&parent, "parent", parent.ticks() / 2, PEOPLE).unwrap();
        let mut journal = Journal::new(session.replay().unwrap());
        for (steps, kind) in steps.chunks(3).zip(PlayerKind::ALL) {
            session.seat(Side::Left, kind);
            play_steps(&mut session, steps);
            journal.add(session.replay().unwrap());
        }
        let recovered = recover(&journal.text).unwrap();
        assert_sound(&recovered);
        prop_assert!(recovered == *session.replay().unwrap());
    }
}
