//! The parameters, by their effect on a figure.

use ponglab::balance::{Comparison, Effect, MatchBatch, Metric, Progress, Ranking};
use ponglab::params::{Param, PlayerKind, Players};

use super::support::{batch, on_threads};
use crate::support::tuned;

fn rank(metric: Metric, words: &str, batch: MatchBatch) -> Ranking {
    Ranking::measure(metric, &tuned(words), &batch, &Progress::default()).unwrap()
}

fn effect(ranking: &Ranking, name: &str) -> Option<Effect> {
    ranking.effects.iter().find(|effect| effect.param.name() == name).copied()
}

#[test]
fn each_move_is_a_tenth_of_the_slider_and_gives_what_a_comparison_does() {
    let [ranking, again] = on_threads(|| rank(Metric::MeanRally, "", batch(60)));
    assert_eq!(ranking, again);
    assert!(ranking.effects.is_sorted_by(|a, b| a.size() >= b.size()));
    let Effect { param, down, up, .. } = ranking.effects[0];
    assert_eq!((param, down.unwrap().value, up.unwrap().value), (Param::BallSpeed, 310.0, 590.0));
    let compared = Comparison::new(tuned(""), tuned("ball.speed=590"), batch(60)).forecast();
    assert_eq!(up.unwrap().change, compared.difference(Metric::MeanRally));
}

#[test]
fn a_move_stops_at_what_is_allowed_and_at_what_fits() {
    let ranking = rank(
        Metric::MeanRally,
        "court.height=300 paddle.height=290 left.paddle_height=30",
        batch(4),
    );
    let ends = |name| {
        let effect = effect(&ranking, name).unwrap();
        [effect.down, effect.up].map(|moved| Some(moved?.value))
    };
    assert_eq!(ends("paddle.height"), [Some(262.0), Some(300.0)]);
    assert_eq!(ends("court.height"), [Some(290.0), Some(390.0)]);
    assert_eq!(ends("right.head_start"), [None, Some(1.0)]);
    assert_eq!(ends("left.reaction"), [Some(170.0), Some(290.0)]);
}

#[test]
fn parameters_with_no_effect_under_this_tuning_and_these_players_are_left_out() {
    let players = Players { left: PlayerKind::Follower, right: PlayerKind::Ai };
    let ranking =
        rank(Metric::MeanRally, "ball.max_speed=9000", MatchBatch { players, ..batch(20) });
    // Only play shows that no rally reaches the top speed.
    for name in ["look.trail", "bounce.nudge", "left.error", "ball.max_speed"] {
        assert_eq!(effect(&ranking, name), None);
    }
    assert!(effect(&ranking, "right.error").is_some());
}

#[test]
fn luck_is_seldom_taken_for_an_effect() {
    // Between equal players, only a side's own parameters can favour it.
    let mut fooled = 0;
    for block in 0..20 {
        let batch = MatchBatch { first_seed: block * 1000, ..batch(200) };
        let ranking = rank(Metric::LeftWinRate, "score.to_win=2 ball.speed=800", batch);
        let is_shared = |it: &&Effect| !matches!(it.param.group(), "left" | "right");
        fooled += usize::from(ranking.effects.iter().filter(is_shared).any(|it| it.is_distinct));
        assert!(effect(&ranking, "left.error").unwrap().is_distinct);
    }
    assert!(fooled <= 2, "in {fooled} rankings of 20");
}

#[test]
fn few_matches_are_played_where_they_are_long_and_a_ranking_can_be_cancelled() {
    let (params, progress) = (tuned("paddle.height=600"), Progress::default());
    let ranking = Ranking::measure(Metric::MeanSeconds, &params, &batch(1000), &progress).unwrap();
    assert!(ranking.effects.is_empty() && progress.matches() < 2000, "{}", progress.matches());
    progress.cancel();
    assert_eq!(Ranking::measure(Metric::MeanRally, &params, &batch(1000), &progress), None);
}
