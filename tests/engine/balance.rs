//! Sweeps, their figures, and aims.

use ponglab::balance::{Axis, BatchStats, Grid, MatchBatch, Metric, Pick, Progress, Search, Sweep};
use ponglab::params::{Param, Params, PlayerKind, Players};
use ponglab::replay::{Playback, Replay};
use ponglab::session::Session;
use ponglab::sim::{Event, Side};
use rayon::iter::ParallelIterator;

use crate::support::{HOUR, preset, tuned};

fn batch(matches: u64) -> MatchBatch {
    MatchBatch { matches, first_seed: 40, ..MatchBatch::between(Players::AI) }
}

fn run(batch: MatchBatch, params: &Params) -> BatchStats {
    batch.run(params, &Progress::default()).unwrap()
}

fn value(figure: Metric, stats: &BatchStats) -> f64 {
    figure.of(stats).unwrap().value
}

fn grid(axes: &[&str]) -> Result<Grid, String> {
    let axes = axes.iter().map(|axis| axis.parse()).collect::<Result<_, _>>();
    axes.and_then(|axes| Grid::new(&Params::default(), axes)).map_err(|error| error.to_string())
}

#[test]
fn a_sweeps_match_is_the_same_match_recorded_and_replayed_tick_by_tick() {
    let follower = Players { left: PlayerKind::Follower, right: PlayerKind::Ai };
    for (params, players) in [(tuned("bounce.spin=30"), Players::AI), (preset("pocket"), follower)]
    {
        let (mut ticks, mut left_wins, mut rallies) = (0, 0, Vec::new());
        for seed in 40..45 {
            let mut session = Session::recorded(params.clone(), seed, players);
            session.play_to(HOUR);
            let replay = Replay::from_ron(&session.replay().unwrap().to_ron()).unwrap();
            let (mut playback, mut rally) = (Playback::new(&replay), (Side::Left, 0));
            for tick in 1..=replay.ticks() {
                let mut events = Vec::new();
                playback.leap(tick, &mut |event| events.push(event));
                for event in events {
                    match event {
                        Event::Serve => rally = (playback.game().state().ball.heading(), 0),
                        Event::Hit { .. } => rally.1 += 1,
                        Event::Point(winner) => rallies.push((rally.0, rally.1, winner)),
                        Event::Wall => {}
                    }
                }
            }
            ticks += u64::from(replay.ticks());
            left_wins += u64::from(playback.game().state().winner() == Some(Side::Left));
        }
        let stats = run(MatchBatch { players, ..batch(5) }, &params);
        assert_eq!((stats.ticks, stats.left_wins, stats.unfinished()), (ticks, left_wins, 0));
        let mean = |of: fn(&(Side, u32, Side)) -> u32| {
            f64::from(rallies.iter().map(of).sum::<u32>()) / rallies.len() as f64
        };
        assert_eq!(value(Metric::MeanRally, &stats), mean(|rally| rally.1));
        assert_eq!(value(Metric::ReceiverWinRate, &stats), mean(|it| (it.0 == it.2).into()));
        assert_eq!(value(Metric::LeftServeRate, &stats), mean(|it| (it.0 == Side::Left).into()));
        assert_eq!(value(Metric::MeanSeconds, &stats), ticks as f64 / 5.0 / 120.0);
    }
}

#[test]
fn every_cell_plays_the_same_seeds_on_any_number_of_threads() {
    let grid = grid(&["ball.speed=400,700", "look.net_width=1,2"]).unwrap();
    let sweep = Sweep::new(grid, batch(70)).unwrap();
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| sweep.results(&Progress::default()).collect::<Vec<_>>())
    });
    assert_eq!(one, five);
    assert!(one[0].1 == one[1].1 && one[1].1 != one[2].1);
    assert_eq!(one[2].1, run(batch(70), &tuned("ball.speed=700")));
}

#[test]
fn unfinished_matches_count_apart_from_wins_and_lengths() {
    let stats = run(MatchBatch { max_ticks: 150 * 120, ..batch(200) }, &Params::default());
    assert!((20..180).contains(&stats.unfinished()), "{stats:?}");
    assert!(value(Metric::MeanSeconds, &stats) < 150.0);
    assert_eq!(
        value(Metric::LeftWinRate, &stats),
        stats.left_wins as f64 / stats.finished() as f64
    );

    assert_eq!(value(Metric::MeanRally, &stats), stats.returns as f64 / stats.points() as f64);

    let never = run(MatchBatch { max_ticks: 9000, ..batch(3) }, &tuned("paddle.height=600"));
    assert_eq!((never.unfinished(), never.ticks), (3, 27_000));
    assert!(Metric::ALL.iter().all(|figure| figure.of(&never).is_none()));
}

#[test]
fn an_interval_holds_the_true_figure_about_19_times_in_20() {
    let params = tuned("score.to_win=3 left.skill=55");
    let part = |index: u64| run(MatchBatch { first_seed: index * 50, ..batch(50) }, &params);
    let parts: Vec<_> = (0..300).map(part).collect();
    let whole = parts.iter().fold(BatchStats::default(), |sum, part| sum + *part);
    for figure in Metric::ALL {
        let holds = |part: &&BatchStats| figure.of(part).unwrap().allows(value(figure, &whole));
        let held = parts.iter().filter(holds).count();
        assert!((270..=296).contains(&held), "{figure:?} held {held} times in 300");
    }
}

#[test]
fn the_longest_and_the_shortest_match_are_found_and_verify() {
    let (params, progress) = (Params::default(), Progress::default());
    let lengths =
        (40..60).map(|first_seed| run(MatchBatch { first_seed, ..batch(1) }, &params).ticks);
    let (lengths, stats) = (lengths.collect::<Vec<_>>(), run(batch(20), &params));
    let nearest = |to: u64| lengths.iter().copied().min_by_key(|ticks| ticks.abs_diff(to)).unwrap();
    for (pick, to) in
        [(Pick::Shortest, 0), (Pick::Typical, stats.ticks / 20), (Pick::Longest, 1 << 40)]
    {
        let replay = batch(20).record(&params, (pick, &stats), &progress).unwrap();
        assert_eq!((u64::from(replay.ticks()), replay.verify()), (nearest(to), Ok(())));
    }
}

#[test]
fn a_cancelled_trial_gives_no_result() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(batch(1_000_000_000).run(&Params::default(), &progress), None);
}

#[test]
fn values_are_read_as_lists_or_as_even_steps() {
    for (text, values) in [
        ("ball.speed=300..900:4", "300 500 700 900"),
        ("serve.delay = 0.3..0:4", "0.3 0.2 0.1 0"),
        ("ball.speed=300, 450.5,", "300 450.5"),
        ("serve.angles=[15,45],[-30]", "[15, 45] [-30]"),
        ("bounce.model=mirror,Aim", "Mirror Aim"),
        ("left.error=Auto,5", "Auto 5"),
    ] {
        let axis: Axis = text.parse().unwrap();
        assert_eq!(axis.values().iter().map(|it| it.bare()).collect::<Vec<_>>().join(" "), values);
    }
}

#[test]
fn a_bad_grid_is_refused_with_the_cause() {
    for (axes, cause) in [
        (&["ball.sped=1"][..], "did you mean `ball.speed`"),
        (&["ball.speed"], "ball.speed is empty"),
        (&["ball.speed=300,NaN"], "ball.speed is NaN"),
        (&["ball.speed=300..900"], "is missing, but must be between 2 and 100000, like 300..900:7"),
        (&["ball.speed=300..900:99999999999"], "must be between 2 and 100000"),
        (&["score.to_win=1..10:3"], "score.to_win is 5.5, but must be a whole number"),
        (&["bounce.model=1..2:2"], "a range needs numbers"),
        (&["ball.size=5", "ball.size=6"], "varied twice"),
        (&["ball.size=2..9:400", "ball.speed=30..90:400"], "400 by 400, past the limit"),
        (
            &["paddle.height=100,500", "court.height=600,400"],
            "with paddle.height = 500, court.height = 400:",
        ),
    ] {
        let error = grid(axes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(Sweep::new(grid(&["ball.size=2,3"]).unwrap(), batch(600_000_000)).is_err());
}

fn aim(param: Param, target: &str, params: &Params) -> ponglab::balance::SearchResult {
    let aim =
        Search::new((param, None), target.parse().unwrap(), params.clone(), batch(200)).unwrap();
    aim.run(&Progress::default()).unwrap()
}

#[test]
fn an_aim_finds_a_value_that_holds_on_other_seeds() {
    let params = tuned("right.skill=70");
    let skill = aim(Param::LeftSkill, "left_win_rate=50%", &params).found().unwrap();
    assert!((skill - 70.0).abs() <= 3.0, "{skill}");

    let speed = aim(Param::BallSpeed, "mean_rally=5", &params).found().unwrap();
    let aimed = params.with_value(Param::BallSpeed, speed).unwrap();
    let rally =
        value(Metric::MeanRally, &run(MatchBatch { first_seed: 9000, ..batch(1000) }, &aimed));
    assert!((rally - 5.0).abs() < 0.3, "{rally} at {speed}");
}

#[test]
fn an_aim_that_no_value_meets_says_so_and_names_the_closest() {
    let aimed = aim(Param::BallSize, "mean_rally=500", &Params::default());
    assert_eq!((aimed.found(), aimed.closest.map(|(size, _)| size)), (None, Some(50.0)));
    assert!(
        aimed.to_string().starts_with("No ball.size from 4 to 50 gives mean rally 500.0 returns.")
    );
    // Each score to play to is about 20 seconds more, so most lengths fall between two of them.
    let [three, four] =
        ["score.to_win=3", "score.to_win=4"].map(|words| run(batch(200), &tuned(words)));
    let between = (value(Metric::MeanSeconds, &three) + value(Metric::MeanSeconds, &four)) / 2.0;
    let aimed = aim(Param::ScoreToWin, &format!("mean_seconds={between}"), &Params::default());
    assert_eq!(aimed.found(), None);
}
