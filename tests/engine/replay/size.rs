//! How large replays are, and what happens at their limits.

use ponglab::ai::Seats;
use ponglab::params::{BUILT_IN, Param, Params, Players, Preset, Who};
use ponglab::replay::limits::{MAX_BYTES, MAX_EDITS, MAX_TICKS, TooLarge};
use ponglab::replay::{Recorder, Replay};
use ponglab::sim::random::Stream;
use ponglab::sim::{Advance, Input, Side, Tick};

use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, recorder};
use crate::support::{STILL, autoplay, changed, hold, preset, tuned};

const MINUTES: Tick = 5;
const TICKS: Tick = MINUTES * 60 * 120;

/// Up to 16 returns a tick, for ever.
const PINBALL: &str = "court.width=200 paddle.margin=74 paddle.height=600 ball.speed=20000 \
                       bounce.model=Mirror serve.angles=[5]";

fn endless(id: &str) -> Recorder {
    recorder(changed(&preset(id), "score.to_win=0"), 1)
}

#[track_caller]
fn assert_kb_a_minute(what: &str, recorder: &Recorder, most: f64) {
    assert_eq!(recorder.replay().ticks(), TICKS);
    let kb = recorder.replay().to_ron().len() as f64 / 1000.0 / f64::from(MINUTES);
    println!("{what}: {kb:.1} KB a minute");
    assert!(kb <= most, "{what}: {kb:.1} KB a minute");
}

#[test]
fn computer_players_take_at_most_15_kb_a_minute_on_every_preset() {
    for (id, _) in BUILT_IN {
        for who in [Who::Ai, Who::Follower] {
            for skill in [0, 50, 100] {
                let mut recorder = endless(id);
                let skills = format!("left.skill={skill} right.skill={skill}");
                recorder.retune(changed(recorder.game().params(), &skills));
                autoplay(&mut recorder, Players { left: who, right: Who::Ai }, TICKS);
                assert_kb_a_minute(&format!("{id}, {who:?} at {skill}"), &recorder, 15.0);
            }
        }
    }
}

#[test]
fn people_who_each_change_keys_four_times_a_second_take_at_most_15_kb_a_minute() {
    for (id, _) in BUILT_IN {
        let mut recorder = endless(id);
        let mut seats = Seats::new(Preset::built_in(id).unwrap().players.unwrap(), recorder.game());
        for beat in 0..TICKS / 30 {
            let state = *recorder.game().state();
            for side in Side::BOTH {
                let key = if state.ball.y < state.paddles[side] { Input::Up } else { Input::Down };
                seats.hold(side, if beat % 2 == 0 { key } else { Input::Stay });
            }
            seats.play(&mut recorder, state.tick + 30, &mut |_| {});
        }
        assert_kb_a_minute(&format!("{id}, keys"), &recorder, 15.0);
    }
}

#[test]
fn a_mouse_that_never_rests_takes_at_most_60_kb_a_minute() {
    for (id, _) in BUILT_IN {
        for ticks_a_move in [1, 2, 4] {
            let (mut recorder, mut random) = (endless(id), Stream::for_player(1, Side::Left));
            let mut seats = Seats::new(Players::default(), recorder.game());
            for end in (1..=TICKS / ticks_a_move).map(|count| count * ticks_a_move) {
                seats.hold(Side::Left, Input::To(100 + random.below(900) as u16));
                seats.play(&mut recorder, end, &mut |_| {});
            }
            assert_kb_a_minute(&format!("{id}, mouse every {ticks_a_move}"), &recorder, 60.0);
        }
    }
}

#[track_caller]
fn assert_stopped_with_a_file_that_loads(mut recorder: Recorder) {
    assert!(recorder.is_full());
    assert_eq!(recorder.leap(&STILL, 1, &mut |_| {}), 0);
    assert!(recorder.replay().to_ron().len() <= MAX_BYTES);
    assert_sound(recorder.replay());
}

#[test]
fn a_recording_stops_after_24_hours_with_a_file_that_loads() {
    let mut recorder = recorder(tuned("score.to_win=0 ball.speed=30 serve.delay=10"), 1);
    hold(&mut recorder, [Input::Up; 2], MAX_TICKS + 1000);
    assert_eq!(recorder.replay().ticks(), 24 * 3600 * 120);
    assert_stopped_with_a_file_that_loads(recorder);
}

#[test]
#[ignore = "writes and reads 200 MB"]
fn a_recording_stops_at_the_size_limit_with_a_file_that_loads() {
    let mut recorder = recorder(tuned(PINBALL), 1);
    while recorder.leap(&STILL, MAX_TICKS, &mut |_| {}) > 0 {}
    assert!(recorder.replay().ticks() < MAX_TICKS);
    assert_stopped_with_a_file_that_loads(recorder);
}

#[test]
#[ignore = "writes and reads a million edits"]
fn a_recording_stops_at_the_edit_limit_with_a_file_that_loads() {
    let tunings: [Params; 2] = ["blocks", "smooth"].map(preset);
    let mut recorder = recorder(tuned(""), 1);
    for params in tunings.iter().cycle().take(MAX_EDITS) {
        recorder.retune(params.clone());
        hold(&mut recorder, STILL, 1);
    }
    assert!(recorder.replay().tuning.change_count() > MAX_EDITS - Param::ALL.len());
    assert_stopped_with_a_file_that_loads(recorder);
}

#[test]
#[ignore = "plays 15 million returns"]
fn a_small_file_whose_inputs_would_give_too_large_a_one_fails_and_is_not_rerun() {
    let mut replay: Replay = ai_match(tuned(PINBALL), 1, 100);
    replay.end.tick = MAX_TICKS;
    assert!(replay.verify().is_err());
    assert_eq!(replay.rerun().err(), Some(TooLarge));
}
