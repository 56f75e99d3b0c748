//! `compare`, `rank` and `aim` as commands, on all cores:
//! `cargo bench --no-default-features --bench balance`.

use std::process::{Command, Stdio};

const CASES: [&str; 14] = [
    "compare default arcade",
    "compare lob ice",
    "compare default arcade --matches 100000",
    "rank mean_rally",
    "rank mean_rally --preset lob",
    "rank mean_rally --set paddle.height=600 --set ball.speed=20000",
    "rank mean_rally --matches 10000",
    "aim paddle.height mean_rally=12",
    "aim left.paddle_height,ball.speed left_win_rate=50% mean_rally=10 --set right.skill=75",
    "aim left.paddle_height,ball.speed left_win_rate=50% mean_rally=10 --preset lob",
    // Out of reach, which takes every pass.
    "aim paddle.height,ball.speed left_win_rate=80% mean_rally=12 --preset lob",
    "aim paddle.height,ball.speed left_win_rate=80% mean_rally=12",
    "aim paddle.height,ball.speed left_win_rate=54% mean_rally=12",
    "aim ball.speed,ball.size,paddle.height,paddle.speed,left.skill,right.skill,serve.delay,\
     score.to_win left_win_rate=65% mean_rally=6 mean_seconds=60",
];

fn main() {
    divan::main();
}

#[divan::bench(args = CASES, sample_count = 3)]
fn command(arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ponglab"));
    let status =
        command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(matches!(status.unwrap().code(), Some(0 | 1)), "{arguments}");
}
