//! A session plays the same match however it is driven, and says truly who played it.

use ponglab::params::{Change, Param, Params, PlayerKind, Players};
use ponglab::player::{Cue, Decision, Observation, Player};
use ponglab::replay::{Lineup, PlayerId, Replay};
use ponglab::session::Session;
use ponglab::sim::{Game, Input, Side, Tick};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::arbitrary::{cases, change, fitted, params, script};
use crate::support::exercise::assert_sound;
use crate::support::{HOUR, changed, tuned};

/// Goes to where the ball will arrive, and otherwise stays.
struct Interceptor;

impl Player for Interceptor {
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        let target = seen.incoming().map(|flight| Input::To(seen.pixel(flight.arrival().y)));
        Decision::until_event(target.unwrap_or(Input::Stay))
    }
}

fn bot(name: &str) -> PlayerId {
    PlayerId::Bot(name.to_owned())
}

/// Whether `change` is one that neither the game nor these `players` ever read.
fn is_idle(session: &Session, players: Players, (param, _): &Change) -> bool {
    let is_unread_by = |side: Side| {
        let own = side.params();
        match players.of(side) {
            PlayerKind::Person(_) | PlayerKind::Profile(_) => {
                [own.skill, own.reaction, own.error, own.aim].contains(param)
            }
            PlayerKind::Follower => [own.error, own.aim].contains(param),
            PlayerKind::Ai => false,
        }
    };
    !param.bears_on_play()
        || !session.game().params().uses(*param)
        || Side::BOTH.into_iter().any(is_unread_by)
}

/// Compares them at a few ticks up to `end`, which may fall anywhere in a rally.
fn assert_same_recorded_or_not(params: &Params, seed: u64, players: Players, end: Tick) {
    let recorded = Session::recorded(params.clone(), seed, players);
    let unrecorded = Session::new(Game::new(params.clone(), seed), players);
    let [recorded, unrecorded] = [recorded, unrecorded].map(|mut session| {
        [end / 7, end / 2, end].map(|tick| {
            let mut events = Vec::new();
            session.play_to_with(tick, &mut |event| events.push(event));
            (*session.game().state(), session.inputs(), events)
        })
    });
    assert_eq!(recorded, unrecorded);
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn players_play_the_same_in_leaps_and_tick_by_tick(
        script in script(),
        left in select(&PlayerKind::ALL[..]),
        right in select(&PlayerKind::ALL[1..]),
    ) {
        let [leaps, ticks] = [u32::MAX, 1].map(|stride| {
            let game = Game::new(script.params.clone(), script.seed);
            let mut session = Session::new(game, Players { left, right });
            let (mut states, mut events) = (Vec::new(), Vec::new());
            for step in &script.steps {
                session.retune(fitted(session.game().params(), &step.edit));
                Side::BOTH.into_iter().for_each(|side| session.hold(side, step.inputs[side]));
                let stride = stride.min(step.ticks);
                for _ in 0..step.ticks / stride {
                    let end = session.game().state().tick + stride;
                    session.play_to_with(end, &mut |event| events.push(event));
                }
                states.push(*session.game().state());
            }
            (states, events)
        });
        prop_assert_eq!(leaps, ticks);
    }

    /// Only a session that is not recorded plays a whole approach at once.
    #[test]
    fn a_match_is_the_same_recorded_or_not(
        params in params(),
        seed: u64,
        left in select(&PlayerKind::ALL[..]),
    ) {
        assert_same_recorded_or_not(&params, seed, Players { left, right: PlayerKind::Ai }, 2000);
    }

    #[test]
    fn an_edit_that_does_not_bear_on_play_leaves_the_match_as_it_was(
        params in params(),
        left in select(&PlayerKind::ALL[..]),
        right in select(&PlayerKind::ALL[2..]),
        edits in proptest::collection::vec((1..200_u32, change()), 40),
    ) {
        let players = Players { left, right };
        let [mut plain, mut edited] = [(); 2].map(|()| Session::recorded(params.clone(), 3, players));
        let mut tick = 0;
        for (ticks, change) in edits {
            tick += ticks;
            edited.play_to(tick);
            let (before, is_idle) = (edited.game().params().clone(), is_idle(&edited, players, &change));
            edited.retune(fitted(&before, &[change]));
            if !is_idle {
                edited.retune(before);
            }
        }
        plain.play_to(tick);
        let [plain, edited] = [plain, edited].map(|session| session.into_replay().unwrap());
        prop_assert_eq!((plain.inputs, plain.checkpoints), (edited.inputs, edited.checkpoints));
    }
}

#[test]
fn long_rallies_under_each_mechanic_are_the_same_recorded_or_not() {
    for words in [
        "",
        "left.skill=100 right.skill=100 ball.speed=120",
        "ball.wall_gain=-20",
        "ball.gravity=500 ball.wall_gain=-50",
        "ball.curve=80 left.aim=100 right.aim=100",
        "ball.gravity=500 ball.curve=50 paddle.accel_time=150 paddle.stop_time=150",
        // Each serve comes to the face just as a tick ends.
        "serve.angles=[0] ball.speed=600",
    ] {
        let params = tuned(&format!("score.to_win=0 {words}"));
        assert_same_recorded_or_not(&params, 5, Players::AI, HOUR / 6);
    }
}

#[test]
fn an_edit_that_this_match_never_feels_leaves_it_as_it_was() {
    let play = |words: &str, tick: Tick| {
        let mut session = Session::recorded(tuned("bounce.model=Mirror"), 4, Players::AI);
        session.play_to(tick);
        session.retune(changed(session.game().params(), words));
        session.play_to(1500);
        session.into_replay().unwrap().checkpoints
    };
    for words in ["ball.max_speed=9000", "score.to_win=20", "left.aim=100"] {
        assert!((130..700).step_by(20).all(|tick| play(words, tick) == play("", 0)), "{words}");
    }
    assert_ne!(play("ball.speed=500", 300), play("", 0));
}

#[test]
fn only_a_persons_seat_takes_an_input() {
    let mut session = Session::new(Game::new(tuned(""), 1), Players::default());
    Side::BOTH.into_iter().for_each(|side| session.hold(side, Input::Up));
    assert_eq!(session.inputs(), [Input::Up, Input::Stay]);
}

#[test]
fn a_bot_plays_through_the_trait_and_its_replay_names_it() {
    let mut session = Session::recorded(tuned(""), 1, Players::AI);
    session.seat_bot(Side::Left, "Interceptor", Interceptor);
    session.play_to(HOUR);
    let replay = session.into_replay().unwrap();
    assert_eq!(replay.end.winner(), Some(Side::Left));
    assert_eq!(replay.about.players.to_string(), "bot:Interceptor v ai");
    assert_eq!(replay.about.earlier_players, []);
    assert_sound(&replay);
}

#[test]
fn a_bot_follows_an_edit_that_changes_the_balls_flight() {
    let mut session =
        Session::recorded(tuned("serve.mirror=false serve.angles=[170]"), 1, Players::AI);
    session.seat_bot(Side::Left, "Interceptor", Interceptor);
    session.play_to(125);
    session.retune(changed(session.game().params(), "court.width=1600"));
    session.play_to(400);
    let first_return = session.replay().unwrap().events().nth(1).unwrap();
    assert_eq!(first_return, ponglab::sim::Event::Hit { side: Side::Left, offset: 0 });
}

#[test]
fn a_bot_is_asked_when_it_sits_down_at_each_event_and_when_its_time_runs_out() {
    struct Logger(std::sync::mpsc::Sender<(Tick, Cue)>);

    impl Player for Logger {
        fn decide(&mut self, seen: &Observation<'_>) -> Decision {
            self.0.send((seen.state.tick, seen.cue)).unwrap();
            Decision::wait(50)
        }
    }

    let (sender, asked) = std::sync::mpsc::channel();
    let mut session = Session::new(Game::new(tuned(""), 1), Players::AI);
    session.seat_bot(Side::Right, "Logger", Logger(sender));
    session.play_to(180);
    let expected = [
        (0, Cue::Event),
        (50, Cue::Timer),
        (100, Cue::Timer),
        (120, Cue::Event),
        (170, Cue::Timer),
    ];
    assert_eq!(asked.try_iter().collect::<Vec<_>>(), expected);
}

/// The keys until tick 300, a bot until 2,000, and then the follower.
fn match_of_three_players() -> Replay {
    let mut session = Session::recorded(tuned(""), 1, Players::default());
    session.play_to(300);
    session.seat(Side::Left, PlayerKind::MOUSE);
    session.seat_bot(Side::Left, "Second", Interceptor);
    session.play_to(2000);
    session.seat(Side::Left, PlayerKind::Follower);
    session.play_to(2500);
    session.seat(Side::Left, PlayerKind::MOUSE);
    session.into_replay().unwrap()
}

#[test]
fn a_replay_names_everyone_who_played_a_tick_and_no_one_else() {
    let replay = match_of_three_players();
    let lefts =
        [0, 299, 300, 1999, 2000, 2499].map(|tick| replay.about.players_at(tick).left.clone());
    let (keys, follower) = (PlayerId::from(PlayerKind::KEYS), PlayerId::from(PlayerKind::Follower));
    assert_eq!(
        lefts,
        [keys.clone(), keys, bot("Second"), bot("Second"), follower.clone(), follower]
    );
    assert_eq!(replay.about.earlier_players.len(), 2);
    assert_sound(&replay);
}

#[test]
fn branches_and_clips_keep_who_played_each_tick() {
    let parent = match_of_three_players();
    let mut session = Session::take_over(&parent, "parent", 1000, Players::AI).unwrap();
    session.play_to(1500);
    let about = session.into_replay().unwrap().about;
    assert!((0..1000).all(|tick| about.players_at(tick) == parent.about.players_at(tick)));
    assert_eq!(*about.players_at(1000), Lineup::from(Players::AI));

    let (from, _) = parent.whole_rallies(2400, 2400);
    let clip = parent.clip("parent", 2400, 2400).unwrap();
    let is_same = |tick| clip.about.players_at(tick) == parent.about.players_at(from + tick);
    assert!(from > 0 && (0..clip.ticks()).all(is_same));

    let what_if = parent.what_if("parent", 0, &[(Param::BallSize, 15.0.into())]).unwrap();
    assert_eq!(what_if.about.earlier_players, parent.about.earlier_players);
}

#[test]
fn a_new_player_on_one_side_leaves_the_other_as_it_was() {
    let rights = [PlayerKind::KEYS, PlayerKind::MOUSE].map(|kind| {
        let mut session = Session::recorded(tuned(""), 2, Players::default());
        session.play_to(170);
        session.seat(Side::Left, kind);
        session.play_to(3000);
        session.into_replay().unwrap().inputs[Side::Right].clone()
    });
    assert_eq!(rights[0], rights[1]);
}
