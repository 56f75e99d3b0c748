//! The headless core, through the library: `cargo bench --no-default-features --bench engine`.

use std::hint::black_box;

use divan::Bencher;
use divan::counter::{BytesCount, ItemsCount};
use ponglab::balance::{MatchBatch, Progress};
use ponglab::params::{BUILT_IN, Params, PlayerKind, Players, Preset};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::random::Stream;
use ponglab::sim::{Game, Input, Side, TICKS_PER_SECOND, Tick};

const HOUR: Tick = 3600 * TICKS_PER_SECOND;

const GRAVITY: &str = "ball.gravity=500";
const CURVE: &str = "ball.curve=50";
const WEIGHT: &str = "paddle.accel_time=150 paddle.stop_time=150";
const ALL_MECHANICS: &str =
    "ball.gravity=500 ball.curve=50 paddle.accel_time=150 paddle.stop_time=150";

const EXTREMES: [&str; 8] = [
    "ball.speed=30",
    "ball.speed=20000 paddle.height=600",
    "ball.speed=20000 court.width=200 court.height=150 paddle.height=150 ball.size=100",
    "serve.angles=[85] bounce.model=Mirror",
    "left.skill=100 right.skill=100",
    "ball.speed=30 ball.gravity=5000 court.height=150 ball.size=100 paddle.height=150",
    "ball.speed=30 ball.gravity=5000 ball.wall_gain=-50",
    "ball.gravity=5000 ball.curve=100 paddle.accel_time=2000 paddle.stop_time=2000",
];

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    divan::main();
}

fn tuned(words: &str) -> Params {
    Params::default().with_text(&words.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn record(hours: Tick) -> Replay {
    let mut session = Session::recorded(tuned("score.to_win=0"), 1, Players::AI);
    session.play_to(hours * HOUR);
    session.into_replay().unwrap()
}

/// The worst case for seeking and loading: two mice that move on every tick, and a dragged slider.
fn busy_hour() -> Replay {
    let mice = Players { left: PlayerKind::MOUSE, right: PlayerKind::MOUSE };
    let mut session = Session::recorded(tuned("score.to_win=0"), 1, mice);
    for tick in 0..HOUR {
        if tick % 600 < 120 && tick % 2 == 0 {
            session.retune(tuned(&format!("score.to_win=0 ball.speed={}", 400 + tick % 600)));
        }
        for (side, pace) in Side::BOTH.into_iter().zip([3, 5]) {
            session.hold(side, Input::To((tick * pace % 1200).abs_diff(600) as u16));
        }
        session.play_to(tick + 1);
    }
    session.into_replay().unwrap()
}

/// An item is a tick. The inputs change every quarter of a second, and cannot be foreseen.
#[divan::bench]
fn advance_one_tick_at_a_time(bencher: Bencher<'_, '_>) {
    let (params, mut random) = (tuned("score.to_win=0 serve.delay=0"), Stream::for_serve(1, 1));
    let mut key = || [Input::Up, Input::Down, Input::Stay][random.below(3)];
    let holds: Vec<_> = (0..HOUR / 30).map(|_| [key(), key()]).collect();
    bencher.counter(ItemsCount::new(HOUR)).bench(|| {
        let mut game = Game::new(params.clone(), 1);
        for inputs in &holds {
            for _ in 0..30 {
                game.advance(*black_box(inputs), 1);
                black_box(game.state());
            }
        }
        game.state().score
    });
}

/// An item is a second of play.
fn batch(bencher: Bencher<'_, '_>, params: &Params, players: Players, matches: u64) {
    let batch = MatchBatch { matches, ..MatchBatch::between(players) };
    let run = || batch.run(params, &Progress::default()).unwrap();
    bencher.counter(ItemsCount::new(run().ticks / u64::from(TICKS_PER_SECOND))).bench(run);
}

#[divan::bench(args = BUILT_IN.iter().map(|(id, _)| *id), sample_count = 20)]
fn sweep_preset(bencher: Bencher<'_, '_>, id: &str) {
    let params = Preset::built_in(id).unwrap().params.with_text(&["serve.delay=0"]).unwrap();
    batch(bencher, &MatchBatch::finite(&params), Players::AI, 1000);
}

#[divan::bench(sample_count = 20)]
fn sweep_followers(bencher: Bencher<'_, '_>) {
    let players = Players { left: PlayerKind::Follower, right: PlayerKind::Follower };
    batch(bencher, &tuned("serve.delay=0"), players, 1000);
}

#[divan::bench(args = [GRAVITY, CURVE, WEIGHT, ALL_MECHANICS], sample_count = 20)]
fn sweep_mechanics(bencher: Bencher<'_, '_>, words: &str) {
    batch(bencher, &tuned(&format!("serve.delay=0 {words}")), Players::AI, 1000);
}

#[divan::bench(args = EXTREMES, sample_count = 5)]
fn sweep_extreme(bencher: Bencher<'_, '_>, words: &str) {
    batch(bencher, &tuned(words), Players::AI, 4);
}

#[divan::bench(args = ["", ALL_MECHANICS].into_iter().chain(EXTREMES), sample_count = 10)]
fn forecast(bencher: Bencher<'_, '_>, words: &str) {
    let params = tuned(words);
    bencher.bench(|| MatchBatch::between(Players::AI).forecast(&params));
}

fn on_text<T>(bencher: Bencher<'_, '_>, hours: Tick, work: impl Fn(&str) -> T + Sync) {
    let text = record(hours).to_ron();
    bencher.counter(BytesCount::of_str(&text)).bench(|| work(&text));
}

/// The least that the parser can do with a replay: read it and keep nothing.
#[divan::bench(args = [1, 10], sample_count = 10)]
fn hours_parsed_by_ron_alone(bencher: Bencher<'_, '_>, hours: Tick) {
    on_text(bencher, hours, |text| ron::from_str::<serde::de::IgnoredAny>(text).unwrap());
}

#[divan::bench(args = [1, 10], sample_count = 10)]
fn hours_loaded(bencher: Bencher<'_, '_>, hours: Tick) {
    on_text(bencher, hours, |text| Replay::from_ron(text).unwrap());
}

#[divan::bench(args = [1, 10], sample_count = 10)]
fn hours_loaded_and_verified(bencher: Bencher<'_, '_>, hours: Tick) {
    on_text(bencher, hours, |text| Replay::from_ron(text).unwrap().verify().unwrap());
}

#[divan::bench(args = [1, 10], sample_count = 10)]
fn hours_recorded_and_written(hours: Tick) -> String {
    record(hours).to_ron()
}

#[divan::bench(args = ["ai", "mice and edits"], sample_count = 10_000, sample_size = 1)]
fn seek_in_an_hour(bencher: Bencher<'_, '_>, kind: &str) {
    let (replay, mut random) =
        (if kind == "ai" { record(1) } else { busy_hour() }, Stream::for_serve(1, 1));
    bencher
        .with_inputs(|| random.below(HOUR as usize) as Tick)
        .bench_local_values(|tick| replay.seek(tick));
}
