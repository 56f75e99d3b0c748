//! `ponglab bless` against `ponglab verify`, as commands, on an hour's replay:
//! `cargo bench --no-default-features --bench bless`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use divan::Bencher;
use ponglab::params::{PlayerKind, Players, Preset, Side};
use ponglab::session::Session;
use ponglab::sim::units::to_px;
use ponglab::sim::{Input, TICKS_PER_SECOND, Tick};

/// The preset, the left player, and the change of 2% as it is made in the file.
const CASES: [&str; 6] = [
    "default, ai, max_angle: 50 > max_angle: 51",
    "default, keys, max_angle: 50 > max_angle: 51",
    "default, mouse, max_angle: 50 > max_angle: 51",
    "arcade, ai, width: 374 > width: 381",
    "smooth, follower, height: 565 > height: 576",
    "versus, ai, height: 600 > height: 612",
];

fn main() {
    divan::main();
}

/// The text of an hour against the AI, and that text with the change.
fn texts(case: &str) -> (String, String) {
    let [preset, player, change] = case.split(", ").collect::<Vec<_>>()[..] else {
        panic!("{case}")
    };
    let params = Preset::built_in(preset).unwrap().params.with_text(&["score.to_win=0"]).unwrap();
    let players = Players { left: player.parse().unwrap(), right: PlayerKind::Ai };
    let mut session = Session::recorded(params, 1, players);
    // A person follows the ball, and looks ten times a second for keys and sixty for a mouse.
    let pace: Tick = if players.left == PlayerKind::KEYS { 12 } else { 2 };
    for tick in (0..3600 * TICKS_PER_SECOND).step_by(pace as usize) {
        let state = session.game().state();
        let input = match to_px(state.ball.y - state.paddles[Side::Left]) {
            _ if players.left == PlayerKind::MOUSE => Input::To(to_px(state.ball.y) as u16),
            ..-35.0 => Input::Up,
            35.0.. => Input::Down,
            _ => Input::Stay,
        };
        session.hold(Side::Left, input);
        session.play_to(tick + pace);
    }
    let (text, (from, to)) =
        (session.into_replay().unwrap().to_ron(), change.split_once(" > ").unwrap());
    let changed = text.replacen(from, to, 1);
    assert_ne!(changed, text);
    (text, changed)
}

fn time(bencher: Bencher<'_, '_>, text: &str, arguments: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hour.ron");
    bencher
        .with_inputs(|| fs::write(&path, text).unwrap())
        .bench_local_values(|()| run(arguments, &path));
}

fn run(arguments: &[&str], path: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ponglab"));
    assert!(command.args(arguments).arg(path).stdout(Stdio::null()).status().unwrap().success());
}

/// Of the replay that passes.
#[divan::bench(args = CASES, sample_count = 30, sample_size = 1)]
fn verify(bencher: Bencher<'_, '_>, case: &str) {
    time(bencher, &texts(case).0, &["verify"]);
}

#[divan::bench(args = CASES, sample_count = 30, sample_size = 1)]
fn bless(bencher: Bencher<'_, '_>, case: &str) {
    time(bencher, &texts(case).1, &["bless", "--yes"]);
}
