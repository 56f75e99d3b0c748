//! How a profile plays.

use ponglab::params::{
    BUILT_IN, Device, NamedProfile, Params, PlayerKind, Players, Profile, Side, Trait,
};
use ponglab::session::Session;
use ponglab::sim::{Game, Input};
use proptest::prelude::*;

use super::people::TUNED_TO;
use super::support::{profile_rally, with};
use crate::support::arbitrary::{cases, fitted, profile, script};
use crate::support::{HOUR, changed, preset, tuned};

const DEVICES: [Device; 2] = [Device::Keys, Device::Mouse];

fn both(profile: Profile) -> Players {
    Players { left: PlayerKind::Profile(profile), right: PlayerKind::Profile(profile) }
}

fn rally(profile: Profile, words: &str) -> f64 {
    profile_rally(profile, &tuned(words), 60)
}

#[test]
fn it_gives_only_the_inputs_of_its_device() {
    for device in DEVICES {
        let mut session = Session::recorded(preset("ice"), 1, both(Profile::usual(device)));
        session.play_to(HOUR);
        let replay = session.into_replay().unwrap();
        let is_own = |(_, input): &(_, Input)| match device {
            Device::Keys => matches!(input, Input::Up | Input::Down | Input::Stay),
            Device::Mouse => matches!(input, Input::To(_)),
        };
        let inputs = replay.inputs[Side::Left].changes();
        assert!(inputs.len() > 30 && inputs.iter().all(is_own), "{device:?}");
    }
}

#[test]
fn a_match_is_the_same_recorded_or_not() {
    let [keys, mouse] = DEVICES.map(|device| PlayerKind::Profile(Profile::usual(device)));
    let players = Players { left: keys, right: mouse };
    for (id, _) in BUILT_IN {
        let mut sessions = [
            Session::recorded(preset(id), 2, players),
            Session::new(Game::new(preset(id), 2), players),
        ];
        for session in &mut sessions {
            session.play_to(HOUR / 6);
        }
        assert_eq!(sessions[0].game().state(), sessions[1].game().state(), "{id}");
    }
}

#[test]
fn a_very_fast_paddle_overshoots_with_keys_and_not_with_a_mouse() {
    let [keys, mouse] =
        DEVICES.map(Profile::usual).map(|it| rally(it, "paddle.speed=2500") / rally(it, ""));
    assert!(keys < 0.5 && mouse > 0.95, "{keys}, {mouse}");
}

#[test]
fn each_weakness_shortens_its_rallies() {
    let usual = Profile::usual(Device::Keys);
    let usual_rally = rally(usual, "");
    for weakness in [
        (Trait::Reaction, 500.0),
        (Trait::Lapses, 60.0),
        (Trait::Misjudging, 120.0),
        (Trait::SpeedPenalty, 300.0),
        (Trait::WallPenalty, 600.0),
        (Trait::Blunders, 40.0),
        (Trait::Blur, 30.0),
        (Trait::Chasing, 100.0),
        (Trait::WallBlindness, 100.0),
        (Trait::Aim, 70.0),
        (Trait::Tolerance, 120.0),
        (Trait::Pause, 700.0),
        (Trait::Scatter, 60.0),
        (Trait::Overshoot, 70.0),
        (Trait::Timing, 90.0),
        (Trait::LateRelease, 100.0),
        (Trait::ShortestPress, 180.0),
        (Trait::LongestPress, 60.0),
        (Trait::Recentring, 0.0),
    ] {
        let weaker = rally(with(usual, &[weakness]), "");
        assert!(weaker < 0.93 * usual_rally, "{weakness:?}: {weaker} against {usual_rally}");
    }
}

#[test]
fn bends_weight_and_handicaps_make_it_worse_and_not_helpless() {
    for profile in DEVICES.map(Profile::usual) {
        let usual = rally(profile, "");
        for words in [
            "ball.gravity=700",
            "ball.gravity=-700",
            "ball.curve=80",
            "paddle.accel_time=300 paddle.stop_time=300",
            "left.paddle_height=60",
            "right.paddle_speed=50",
        ] {
            let share = rally(profile, words) / usual;
            assert!((0.3..0.97).contains(&share), "{profile:?}, {words}: {share}");
        }
    }
}

#[test]
fn it_plays_as_well_when_everything_is_three_times_as_large() {
    let large = "court.width=2400 court.height=1800 ball.speed=1350 ball.max_speed=4200 ball.size=42 \
                 paddle.height=288 paddle.speed=1800 paddle.width=42 paddle.margin=72";
    for profile in DEVICES.map(Profile::usual) {
        let share = rally(profile, large) / rally(profile, "");
        assert!((0.9..1.1).contains(&share), "{share}");
    }
}

#[test]
fn it_plays_on_while_a_slider_is_dragged() {
    for profile in DEVICES.map(Profile::usual) {
        let params = tuned("score.to_win=0");
        let sizes = ["paddle.height=96", "paddle.height=97"].map(|words| changed(&params, words));
        let (mut session, mut returns) = (Session::new(Game::new(params, 1), both(profile)), 0);
        for step in 0..20_000 {
            session.retune(sizes[step as usize % 2].clone());
            session.play_to_with(4 * step + 4, &mut |event| returns += u64::from(event.is_hit()));
        }
        let points = session.game().points_played();
        assert!(returns > 7 * points, "{returns} returns for {points} points");
    }
}

#[test]
fn the_ready_made_ones_are_in_order_and_a_casual_one_finishes_a_match_of_every_preset() {
    let rallies: Vec<_> = NamedProfile::all_ready_made().map(|it| rally(it.profile, "")).collect();
    assert!(rallies.is_sorted_by(|a, b| a * 1.3 < *b), "{rallies:?}");
    for named in NamedProfile::all_ready_made().take(2) {
        for (id, _) in BUILT_IN {
            let params = changed(&preset(id), "score.to_win=5");
            let mut session = Session::new(Game::new(params, 1), both(named.profile));
            session.play_to(HOUR);
            assert!(session.is_over(), "{} at {id}", named.name);
        }
    }
}

#[test]
fn a_master_beats_the_sharpest_players_and_an_expert_does_not() {
    let sharp = PlayerKind::Profile(NamedProfile::ready_made("sharp").unwrap().profile);
    let seats: [&dyn Fn(&mut Session); 2] =
        [&|session| session.seat(Side::Left, sharp), &|session| {
            TUNED_TO[2].sit(session, Side::Left);
        }];
    for seat in seats {
        let losses = |params: Params| {
            let is_lost = |seed: &u64| {
                let mut session = Session::new(Game::new(params.clone(), *seed), Players::AI);
                seat(&mut session);
                session.play_to(HOUR);
                session.game().state().winner() == Some(Side::Right)
            };
            (0..40).filter(is_lost).count()
        };
        let [expert, master] = ["right.skill=100", "right.skill=125"].map(tuned).map(losses);
        assert!(expert < 20 && master >= 26, "of 40, Expert wins {expert} and Master {master}");
    }
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn any_profiles_play_the_same_in_leaps_and_tick_by_tick(script in script(), left in profile(), right in profile()) {
        let players = both(left).with(Side::Right, PlayerKind::Profile(right));
        let [leaps, ticks] = [u32::MAX, 1].map(|stride| {
            let mut session = Session::new(Game::new(script.params.clone(), script.seed), players);
            for step in &script.steps {
                session.retune(fitted(session.game().params(), &step.edit));
                let now = session.game().state().tick;
                for tick in (now..now + step.ticks).step_by(stride as usize) {
                    session.play_to(tick.saturating_add(stride).min(now + step.ticks));
                }
            }
            *session.game().state()
        });
        prop_assert_eq!(leaps, ticks);
    }
}
