//! The speaker against a real sound server, which the test starts and kills.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use ponglab::gui::{Beep, Speaker, Tone};

/// Set in the copy of this test that plays. A process cannot safely change its own environment.
const IS_PLAYER: &str = "PONGLAB_TEST_PLAYER";

/// A process that is killed when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts `command` so that it knows no sound server but the one in `folder`.
fn start(command: &mut Command, folder: &Path) -> Running {
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env(IS_PLAYER, "1");
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()));
    Running(command.spawn().expect("pulseaudio and parec are installed"))
}

/// The limit only keeps a failing test from hanging.
#[track_caller]
fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    for _ in 0..400 {
        if is_done() {
            return;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("{what} never came");
}

/// Runs a server until it has been sent a tone, and then kills it.
fn serve_until_heard(folder: &Path, what: &str) {
    let (socket, heard) = (folder.join("socket"), folder.join("heard"));
    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "-L", "module-null-sink", "-L"]);
    server.arg(format!("module-native-protocol-unix socket={}", socket.display()));
    let _server = start(server.stderr(Stdio::null()), folder);
    wait_until("the server", || socket.exists());

    let mut recorder = Command::new("parec");
    recorder.args(["--device=null.monitor", "--latency-msec=50"]);
    recorder.stdout(File::create(&heard).unwrap()).stderr(Stdio::null());
    let _recorder = start(&mut recorder, folder);
    wait_until(what, || fs::read(&heard).unwrap().iter().any(|byte| *byte != 0));
    fs::remove_file(socket).unwrap();
}

#[test]
#[ignore = "needs pulseaudio and parec"]
fn sound_comes_when_the_server_starts_late_or_restarts_and_stderr_is_ours_throughout() {
    if std::env::var_os(IS_PLAYER).is_some() {
        let speaker = Speaker::open();
        for count in 0..10_000 {
            speaker.play(Beep { tone: Tone::Point, volume: 1.0, cents: 0.0 });
            eprintln!("{count}");
            sleep(Duration::from_millis(if count < 100 { 1 } else { 20 }));
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (folder, said) = (folder.path(), folder.path().join("stderr"));
    let mut player = Command::new(std::env::current_exe().unwrap());
    player.args(["--ignored", "--nocapture"]).stdout(Stdio::null());
    let player = start(player.stderr(File::create(&said).unwrap()), folder);

    wait_until("the player", || fs::read_to_string(&said).unwrap().lines().count() > 150);
    serve_until_heard(folder, "sound from a late server");
    serve_until_heard(folder, "sound after a restart");
    drop(player);

    let said = fs::read_to_string(&said).unwrap();
    let (whole_lines, _) = said.rsplit_once('\n').unwrap();
    for (count, line) in whole_lines.lines().enumerate() {
        assert_eq!(line, count.to_string());
    }
}
