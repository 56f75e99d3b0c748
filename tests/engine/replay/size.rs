//! How large replays are, and what happens at their limits.

use ponglab::params::{BUILT_IN, Param, Params, PlayerKind, Players, Preset};
use ponglab::replay::Replay;
use ponglab::replay::limits::{MAX_BYTES, MAX_EDITS, MAX_TICKS, TooLarge};
use ponglab::session::Session;
use ponglab::sim::random::Stream;
use ponglab::sim::{Input, Side, Tick};

use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, recording};
use crate::support::{STILL, changed, play, preset, tuned};

const MINUTES: Tick = 5;
const TICKS: Tick = MINUTES * 60 * 120;

/// Up to 16 returns a tick, for ever.
const PINBALL: &str = "court.width=200 paddle.margin=74 paddle.height=600 ball.speed=20000 \
                       bounce.model=Mirror serve.angles=[5]";

fn endless(id: &str, players: Players) -> Session {
    Session::recorded(changed(&preset(id), "score.to_win=0"), 1, players)
}

#[track_caller]
fn assert_kb_a_minute(what: &str, session: &Session, most: f64) {
    assert_eq!(session.replay().unwrap().ticks(), TICKS);
    let kb = session.replay().unwrap().to_ron().len() as f64 / 1000.0 / f64::from(MINUTES);
    println!("{what}: {kb:.1} KB a minute");
    assert!(kb <= most, "{what}: {kb:.1} KB a minute");
}

#[test]
fn computer_players_take_at_most_15_kb_a_minute_on_every_preset() {
    for (id, _) in BUILT_IN {
        for who in [PlayerKind::Ai, PlayerKind::Follower] {
            for skill in [0, 50, 100] {
                let mut session = endless(id, Players { left: who, right: PlayerKind::Ai });
                let skills = format!("left.skill={skill} right.skill={skill}");
                session.retune(changed(session.game().params(), &skills));
                session.play_to(TICKS);
                assert_kb_a_minute(&format!("{id}, {who:?} at {skill}"), &session, 15.0);
            }
        }
    }
}

#[test]
fn people_who_each_change_keys_four_times_a_second_take_at_most_15_kb_a_minute() {
    for (id, _) in BUILT_IN {
        let mut session = endless(id, Preset::built_in(id).unwrap().players.unwrap());
        for beat in 0..TICKS / 30 {
            let state = *session.game().state();
            for side in Side::BOTH {
                let key = if state.ball.y < state.paddles[side] { Input::Up } else { Input::Down };
                session.hold(side, if beat % 2 == 0 { key } else { Input::Stay });
            }
            session.play_to(state.tick + 30);
        }
        assert_kb_a_minute(&format!("{id}, keys"), &session, 15.0);
    }
}

#[test]
fn a_mouse_that_never_rests_takes_at_most_60_kb_a_minute() {
    for (id, _) in BUILT_IN {
        for ticks_a_move in [1, 2, 4] {
            let (mut session, mut random) =
                (endless(id, Players::default()), Stream::for_player(1, Side::Left));
            for end in (1..=TICKS / ticks_a_move).map(|count| count * ticks_a_move) {
                session.hold(Side::Left, Input::To(100 + random.below(900) as u16));
                session.play_to(end);
            }
            assert_kb_a_minute(&format!("{id}, mouse every {ticks_a_move}"), &session, 60.0);
        }
    }
}

#[track_caller]
fn assert_stopped_with_a_file_that_loads(mut session: Session) {
    let full = *session.game().state();
    assert!(session.is_over() && !full.is_over());
    play(&mut session, STILL, 1);
    assert_eq!(*session.game().state(), full);
    assert!(session.replay().unwrap().to_ron().len() <= MAX_BYTES);
    assert_sound(session.replay().unwrap());
}

#[test]
fn a_recording_stops_after_24_hours_with_a_file_that_loads() {
    let mut session = recording(tuned("score.to_win=0 ball.speed=30 serve.delay=10"), 1);
    play(&mut session, [Input::Up; 2], MAX_TICKS + 1000);
    assert_eq!(session.replay().unwrap().ticks(), 24 * 3600 * 120);
    assert_stopped_with_a_file_that_loads(session);
}

#[test]
#[ignore = "writes and reads 200 MB"]
fn a_recording_stops_at_the_size_limit_with_a_file_that_loads() {
    let mut session = recording(tuned(PINBALL), 1);
    play(&mut session, STILL, MAX_TICKS);
    assert!(session.replay().unwrap().ticks() < MAX_TICKS);
    assert_stopped_with_a_file_that_loads(session);
}

#[test]
#[ignore = "writes and reads a million edits"]
fn a_recording_stops_at_the_edit_limit_with_a_file_that_loads() {
    let tunings: [Params; 2] = ["blocks", "smooth"].map(preset);
    let mut session = recording(tuned(""), 1);
    for params in tunings.iter().cycle().take(MAX_EDITS) {
        session.retune(params.clone());
        play(&mut session, STILL, 1);
    }
    assert!(session.replay().unwrap().tuning.change_count() > MAX_EDITS - Param::ALL.len());
    assert_stopped_with_a_file_that_loads(session);
}

#[test]
#[ignore = "plays 15 million returns"]
fn a_small_file_whose_inputs_would_give_too_large_a_one_fails_and_is_not_rerun() {
    let mut replay: Replay = ai_match(tuned(PINBALL), 1, 100);
    replay.end.tick = MAX_TICKS;
    assert!(replay.verify().is_err());
    assert_eq!(replay.rerun().err(), Some(TooLarge));
}
