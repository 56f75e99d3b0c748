//! Points, and the end of a match.

use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Phase, Side, State};

use crate::support::{STILL, changed, hold, next_event, rally, tuned};

/// At `score`, with the ball about to give the left player a point.
fn left_about_to_score(words: &str, score: [u32; 2]) -> Game {
    let game = rally(tuned(words), [781.0, 100.0, 600.0, 120.0], [500.0; 2]);
    Game::resume(game.params().clone(), 1, State { score, ..*game.state() })
}

#[test]
fn a_point_is_scored_when_the_balls_leading_edge_reaches_the_side() {
    let mut game = left_about_to_score("", [2, 3]);
    assert_eq!(next_event(&mut game, STILL), Event::Point(Side::Left));
    let state = game.state();
    assert_eq!((state.tick, state.score), (3, [3, 3]));
    assert_eq!([state.ball.x, state.ball.y].map(to_px), [793.0, 102.4]);
    assert_eq!(state.phase, Phase::Countdown { waited: 0, loser: Some(Side::Right) });
}

#[test]
fn a_ball_that_reaches_the_side_as_a_tick_ends_scores_on_that_tick() {
    let mut game = rally(tuned(""), [57.0, 100.0, -600.0, 0.0], [500.0; 2]);
    assert_eq!(next_event(&mut game, STILL), Event::Point(Side::Right));
    assert_eq!(game.state().tick, 10);
}

#[test]
fn a_match_ends_at_the_winning_score_with_the_lead_that_it_needs() {
    let cases = [
        ("score.to_win=5", [3, 0], false),
        ("score.to_win=5", [4, 4], true),
        ("score.to_win=5 score.win_by=2", [4, 3], true),
        ("score.to_win=5 score.win_by=2", [4, 4], false),
        ("score.to_win=5 score.win_by=2", [8, 9], false),
        ("score.to_win=5 score.win_by=2", [9, 8], true),
        ("score.to_win=0", [500, 0], false),
    ];
    for (words, score, wins) in cases {
        let mut game = left_about_to_score(words, score);
        assert_eq!(game.is_match_point(Side::Left), wins, "{words} at {score:?}");
        assert_eq!(game.state().winner(), None);
        next_event(&mut game, STILL);
        assert_eq!(game.state().is_over(), wins, "{words} at {score:?}");
        assert_eq!(game.state().winner(), wins.then_some(Side::Left));
    }
}

#[test]
fn nothing_moves_once_the_match_is_over() {
    let mut game = left_about_to_score("score.to_win=1", [0, 0]);
    next_event(&mut game, STILL);
    let end = *game.state();
    game.advance([ponglab::sim::Input::Up; 2], 1000);
    assert_eq!(*game.state(), end);
    assert!(!game.is_match_point(Side::Left));
}

#[test]
fn a_winning_score_lowered_past_the_leaders_counts_from_the_next_point() {
    let mut game = left_about_to_score("", [1, 5]);
    game.retune(changed(game.params(), "score.to_win=3"));
    assert_eq!(hold(&mut game, STILL, 1), []);
    assert_eq!(Side::BOTH.map(|side| game.is_match_point(side)), [false, true]);
    next_event(&mut game, STILL);
    assert_eq!(game.state().winner(), Some(Side::Right));
}
