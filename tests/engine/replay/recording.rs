//! What is recorded is what was played, and comes back whole.

use ponglab::params::{Param, PlayerKind, Players};
use ponglab::replay::{About, EarlierLineup, Lineup, Origin, PersonNumber, PlayerId, Replay};
use ponglab::sim::{Game, Input};
use proptest::prelude::*;

use crate::support::arbitrary::{cases, fitted, script};
use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, fresh_run, record, recording, sample};
use crate::support::{HOUR, STILL, autoplay, changed, play, tuned};
use crate::typed::Typed;

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn any_recording_is_the_match_that_was_played_and_reads_back_the_same(script in script()) {
        let replay = record(&script);
        assert_sound(&replay);
        let mut game = Game::new(script.params, script.seed);
        for step in script.steps {
            if !game.state().is_over() {
                game.retune(fitted(game.params(), &step.edit));
                game.advance(step.inputs, step.ticks);
            }
        }
        prop_assert_eq!(&replay.end, game.state());
        prop_assert_eq!(replay.tuning.latest(), game.params());
    }

    #[test]
    fn seeking_to_any_tick_equals_playing_to_it(script in script()) {
        let replay = record(&script);
        for state in fresh_run(&replay) {
            prop_assert_eq!(*replay.seek(state.tick).state(), state);
        }
    }

    #[test]
    fn any_text_about_a_replay_reads_back_the_same(texts in any::<[Vec<char>; 5]>()) {
        let [name, description, preset, source, bot] = texts.map(String::from_iter);
        let players = Lineup { left: PlayerId::Bot(bot), right: PlayerKind::KEYS.into() };
        let about = About {
            name,
            description,
            recorded: "2027-01-02T18:04:10.25Z".parse().ok(),
            preset,
            players: Players { left: PlayerKind::MOUSE, right: PlayerKind::Follower }.into(),
            earlier_players: vec![EarlierLineup { until: 9, players }],
            persons: [PersonNumber(0), PersonNumber(u32::MAX)],
            slowed: true,
            source: Some(Origin { replay: source, tick: 7 }),
            notes: Default::default(),
        };
        assert_sound(&Replay { about, ..ai_match(tuned(""), u64::MAX, 200) });
    }
}

#[test]
fn recording_does_not_change_a_match() {
    let mut game = Game::new(tuned(""), 9);
    let returns = autoplay(&mut game, Players::AI, HOUR).iter().filter(|e| e.is_hit()).count();
    let replay = ai_match(tuned(""), 9, HOUR);
    assert_eq!((replay.end, replay.returns()), (*game.state(), returns));
}

#[test]
fn edits_between_two_ticks_count_as_their_sum() {
    let [direct, roundabout] = [&["ball.size=20"][..], &["paddle.height=600", "", "ball.size=20"]]
        .map(|edits| {
            let mut session = recording(tuned(""), 1);
            play(&mut session, [Input::Up; 2], 150);
            edits.iter().for_each(|words| session.retune(tuned(words)));
            play(&mut session, STILL, 10);
            session.into_replay().unwrap()
        });
    assert_eq!(direct.tuning.change_count(), 1);
    assert_eq!(direct, roundabout);
}

#[test]
fn an_edit_that_no_tick_follows_is_not_recorded() {
    let mut session = recording(tuned(""), 1);
    play(&mut session, STILL, 150);
    session.retune(tuned("court.width=1000"));
    assert_eq!(session.replay().unwrap().tuning.edits(), []);
    assert_sound(session.replay().unwrap());
}

#[test]
fn a_seek_has_the_values_of_its_tick_through_a_long_drag() {
    let mut session = recording(tuned(""), 1);
    for tick in 0..400 {
        session.retune(changed(session.game().params(), &format!("ball.speed={}", 501 + tick)));
        play(&mut session, STILL, 1);
    }
    let replay = session.into_replay().unwrap();
    for state in &fresh_run(&replay)[1..] {
        let game = replay.seek(state.tick);
        assert_eq!(game.params().number(Param::BallSpeed), f64::from(500 + state.tick));
        assert_eq!(game.state(), state);
    }
}

#[test]
fn the_results_can_be_replaced_with_all_else_in_the_file_kept() {
    let replay = sample();
    let text = replay.to_ron().replace("    edits:", "    // checkpoints: [mine]\n    edits:");
    assert_eq!(text[Replay::results_in(&text).unwrap()], replay.results_to_ron());
}
