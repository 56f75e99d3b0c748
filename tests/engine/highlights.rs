//! Highlights, against plain searches of the checkpoints.

use ponglab::analysis::{Feat, Highlight, MatchStats, highlights};
use ponglab::params::{Players, Side};
use ponglab::replay::{Checkpoint, Replay};
use ponglab::session::Session;
use ponglab::sim::{Event, Phase, State};

use crate::support::recording::ai_match;
use crate::support::{HOUR, tuned};

fn highlights_of(replay: &Replay) -> Vec<Highlight> {
    highlights(replay, &MatchStats::of(replay))
}

#[test]
fn no_rally_is_longer_no_ball_faster_and_no_save_narrower() {
    for seed in 0..20 {
        let replay = ai_match(tuned("ball.speedup=5"), seed, HOUR);
        let [longest, fastest, narrowest, _] = highlights_of(&replay)[..] else { panic!() };
        let row = |tick| replay.checkpoints.iter().find(|it| it.state.tick == tick).unwrap();

        let rallies = replay.checkpoints.split_inclusive(Checkpoint::has_point);
        let rally = rallies.rev().max_by_key(|rally| rally.len()).unwrap();
        let feat = Feat::LongestRally { returns: rally.len() as u32 - 2 };
        assert_eq!(longest, Highlight { tick: rally[0].state.tick, feat });

        let speed = |it: &Checkpoint| it.state.ball.px_per_second();
        let top = replay.checkpoints.iter().map(speed).fold(0.0, f64::max);
        assert!(top - speed(row(fastest.tick)) < 0.2 && !row(fastest.tick).has_point());

        let Feat::NarrowestSave { side, offset } = narrowest.feat else { panic!() };
        assert_eq!(row(narrowest.tick).events, [Event::Hit { side, offset }]);
        let is_further = |it| matches!(it, Event::Hit { offset: o, .. } if o.abs() > offset.abs());
        assert!(!replay.events().any(is_further));
    }
}

#[test]
fn a_growing_match_has_the_highlights_of_its_replay_so_far() {
    let mut session = Session::recorded(tuned(""), 3, Players::AI);
    let mut stats = MatchStats::default();
    assert_eq!(highlights_of(session.replay().unwrap()), []);
    while !session.is_over() {
        session.play_to(session.game().state().tick + 97);
        let replay = session.replay().unwrap();
        stats.catch_up(replay);
        assert_eq!(highlights(replay, &stats), highlights_of(replay));
        let has_turned = highlights_of(replay).iter().any(|it| it.title() == "Turning point");
        assert_eq!(has_turned, session.is_over());
    }
}

/// The turning point of a match whose points go to the `L`s and `R`s of `points`.
fn turning_point(rules: &str, points: &str) -> String {
    let (mut replay, mut score) = (ai_match(tuned(rules), 1, 1), [0, 0]);
    for (tick, letter) in (1..).zip(points.chars()) {
        let side = if letter == 'L' { Side::Left } else { Side::Right };
        score[side] += 1;
        replay.end = State { tick, score, phase: Phase::Over, ..replay.end };
        replay.checkpoints.push(Checkpoint { events: vec![Event::Point(side)], state: replay.end });
    }
    highlights_of(&replay).last().unwrap().to_string()
}

#[test]
fn the_turning_point_is_the_largest_swing_that_is_never_given_back() {
    for (rules, points, expected) in [
        ("score.to_win=3", "LLL", "1-0, left's chance from 50% to 69%"),
        ("score.to_win=3", "LLRRR", "2-3, right's chance from 50% to 100%"),
        ("score.to_win=3", "LRRR", "1-2, right's chance from 50% to 75%"),
        ("score.to_win=3 score.win_by=2", "LRLRLRRLLL", "4-4, left's chance from 25% to 50%"),
        ("score.to_win=1 score.win_by=5", "RLLLLLL", "1-1, left's chance from 40% to 50%"),
    ] {
        assert_eq!(turning_point(rules, points), expected, "{rules}: {points}");
    }
}
