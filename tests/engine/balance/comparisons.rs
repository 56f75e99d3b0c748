//! Two tunings on the same seeds, and what their means hide.

use ponglab::analysis::{MatchStats, MissCause};
use ponglab::balance::{Comparison, Ending, MatchBatch, Metric, PairedStats, Progress, Spread};
use ponglab::params::Players;
use ponglab::session::Session;

use super::support::{batch, on_threads, run};
use crate::support::tuned;

fn compare(a: &str, b: &str, batch: MatchBatch) -> PairedStats {
    Comparison::new(tuned(a), tuned(b), batch).run(&Progress::default()).unwrap()
}

fn spread(words: &str, matches: u64) -> Spread {
    Spread::measure(&tuned(words), &batch(matches), &Progress::default()).unwrap()
}

#[test]
fn each_side_of_a_comparison_is_its_own_batch_on_any_number_of_threads() {
    let [one, five] = on_threads(|| compare("", "ball.speed=700", batch(100)));
    assert_eq!(one, five);
    assert_eq!([one.a, one.b], ["", "ball.speed=700"].map(|words| run(batch(100), &tuned(words))));
    assert_eq!(Comparison::new(tuned(""), tuned("ball.speed=700"), batch(100)).forecast(), one);
}

#[test]
fn the_same_seeds_show_a_difference_that_the_two_intervals_hide() {
    let stats = compare("", "serve.delay=1.1", batch(1000));
    let [a, b] = [stats.a, stats.b].map(|stats| Metric::MeanSeconds.of(&stats).unwrap());
    assert!(a.allows(b.value) && stats.differ_in(Metric::MeanSeconds), "{stats:?}");
    assert_eq!(stats.verdict(), "A and B differ in: match length.");
}

#[test]
fn tunings_that_cannot_be_told_apart_are_said_to_be_so() {
    let alike = compare("", "paddle.height=96.01", batch(100));
    assert_eq!(alike.verdict(), "A and B cannot be told apart by these matches.");
    let same = compare("", "look.net_width=9", batch(100));
    assert!(same.are_identical() && same.difference(Metric::MeanRally).unwrap().value == 0.0);
}

#[test]
fn matches_that_are_cut_short_show_no_difference_in_wins_or_length() {
    let cut = MatchBatch { max_ticks: 120 * 120, ..batch(500) };
    let stats = compare("", "ball.speed=460", cut);
    let wins = stats.difference(Metric::LeftWinRate).unwrap();
    assert!(wins.low < -0.7 && wins.high > 0.7, "{wins:?}");
    assert!(!stats.differ_in(Metric::MeanSeconds));
}

#[test]
fn a_spread_counts_the_rallies_and_scores_of_the_recorded_matches() {
    let (mut lengths, mut scores) = (Vec::new(), Vec::new());
    for seed in 40..70 {
        let mut session = Session::recorded(tuned("ball.speed=900"), seed, Players::AI);
        session.play_to(batch(1).max_ticks);
        let replay = session.into_replay().unwrap();
        lengths.extend(MatchStats::of(&replay).rallies.iter().map(|it| it.rally.returns));
        scores.push(replay.end.score);
    }
    lengths.sort_unstable();
    scores.sort_unstable();

    let spread = spread("ball.speed=900", 30);
    let counted = spread.rallies.iter().flat_map(|(it, count)| vec![*it; *count as usize]);
    assert_eq!(counted.collect::<Vec<_>>(), lengths);
    let counted = spread.scores.iter().flat_map(|(it, count)| vec![*it; *count as usize]);
    assert_eq!(counted.collect::<Vec<_>>(), scores);
    assert_eq!(spread.rally_quantile(0.5), Some(lengths[(lengths.len() - 1) / 2]));
    assert_eq!(spread.explained_points(), lengths.len() as u64);
    assert_eq!(spread.ended(Ending::Ace), spread.rallies[&0]);
}

#[test]
fn slow_paddles_lose_points_to_balls_that_are_out_of_reach() {
    let share = |words: &str| {
        let spread = spread(words, 50);
        let missed = spread.explained_points() - spread.ended(Ending::Ace);
        spread.ended(Ending::Missed(MissCause::OutOfReach)) as f64 / missed as f64
    };
    assert!(share("paddle.speed=5000") == 0.0 && share("paddle.speed=60") > 0.3);
}

#[test]
fn a_spread_is_bounded_however_many_matches_are_asked_for() {
    assert!(spread("", u64::MAX).stats.matches < 10_000);
    let endless = spread("paddle.height=600 ball.speed=20000", u64::MAX);
    assert!(endless.stats.matches < 10 && endless.rally_quantile(0.5).is_none());
}

#[test]
fn a_change_and_its_interval_have_the_same_decimals() {
    let change = Some(ponglab::balance::Estimate { value: -0.02, low: -0.075, high: 0.035 });
    assert_eq!(Metric::MeanRally.change_with_interval(change), "-0.02 returns (-0.08 to +0.04)");
    assert_eq!(Metric::LeftWinRate.show_change(0.005), "+0.5% points");
}
