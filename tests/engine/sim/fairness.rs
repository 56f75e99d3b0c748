//! Head starts, and paddles that grow while behind.

use ponglab::balance::{MatchBatch, Metric, Progress};
use ponglab::params::{Param, Players};
use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Side};

use crate::support::{STILL, changed, next_event, rally, tuned};

fn heights(game: &Game) -> [f64; 2] {
    game.rules().paddles.map(|paddle| 2.0 * to_px(paddle.half_height))
}

#[test]
fn a_head_start_is_on_the_board_and_changes_no_serve() {
    let serves = "ball.speedup_when=Points ball.speedup_points=1";
    for seed in 0..20 {
        let game =
            Game::new(tuned(&format!("{serves} left.head_start=3 right.head_start=1")), seed);
        assert_eq!((game.state().score, game.points_played()), ([3, 1], 0));
        assert_eq!(game.coming_serve(), Game::new(tuned(serves), seed).coming_serve());
    }
}

#[test]
fn a_head_start_that_would_win_is_refused_from_either_end() {
    let refusal = |from, word| tuned(from).with_text(&[word]).unwrap_err().to_string();
    let message = "left.head_start is 7, but must be less than score.to_win, which is 7";
    assert_eq!(refusal("", "left.head_start=7"), message);
    assert!(refusal("right.head_start=5", "score.to_win=5").starts_with("right.head_start is 5"));
    let endless = MatchBatch::finite(&tuned("score.to_win=0 left.head_start=98"));
    assert_eq!(endless.get(Param::ScoreToWin).as_number(), Some(99.0));
}

#[test]
fn an_edit_of_a_head_start_moves_the_score_and_keeps_the_points_won() {
    let mut game = rally(tuned(""), [20.0, 100.0, -450.0, 0.0], [500.0; 2]);
    next_event(&mut game, STILL);
    for (head_start, score) in [(4, [0, 5]), (1, [0, 2])] {
        game.retune(changed(game.params(), &format!("right.head_start={head_start}")));
        assert_eq!((game.state().score, game.points_played()), (score, 1));
    }
}

#[test]
fn equal_head_starts_give_the_figures_of_a_shorter_match() {
    let batch = MatchBatch { matches: 50, ..MatchBatch::between(Players::AI) };
    let run = |words| batch.run(&tuned(words), &Progress::default()).unwrap();
    let stats = run("left.head_start=4 right.head_start=4");
    assert_eq!(stats, run("score.to_win=3"));
    assert!(Metric::MeanRally.of(&stats).unwrap().value > 4.0);
}

#[test]
fn a_paddle_grows_for_each_point_behind_and_shrinks_again() {
    let mut game = rally(tuned("paddle.catch_up=25"), [20.0, 100.0, -450.0, 0.0], [552.0; 2]);
    assert_eq!(next_event(&mut game, STILL), Event::Point(Side::Right));
    assert_eq!((heights(&game), to_px(game.state().paddles[0])), ([120.0, 96.0], 540.0));
    for (words, expected) in [
        ("right.head_start=2", [168.0, 96.0]),
        ("left.head_start=4", [96.0, 120.0]),
        ("score.to_win=0 left.head_start=98", [96.0, 600.0]),
        ("paddle.catch_up=0", [96.0; 2]),
    ] {
        game.retune(changed(game.params(), words));
        assert_eq!(heights(&game), expected, "{words}");
    }
}
