//! `ponglab export`.

use std::fs;
use std::process::Command;

use crate::shell::Shell;

fn bytes(shell: &Shell, name: &str) -> Vec<u8> {
    fs::read(shell.path(name)).unwrap()
}

#[test]
fn the_extension_gives_the_format_and_a_file_is_replaced_only_by_force() {
    let shell = Shell::with_replays();
    let said = shell.ok("export good.ron -o new/a.GIF --from 120 --to 360 --width 200");
    assert!(said.contains("ticks 120 to 360, which is 0:02.00, at 200 x 150 px"), "{said}");
    assert!(bytes(&shell, "new/a.GIF").starts_with(b"GIF89a"));
    shell.refuses("export good.ron -o new/a.GIF", "it already exists; --force replaces it");
    shell.ok("export new/a.GIF -o new/a.GIF --force --width 100");

    let before = shell.read("changed.ron");
    shell.refuses("export good.ron -o changed.ron -f", "must be .gif, .png, .mp4 or .webm");
    shell.refuses("export good.ron -o changed.ron -f --format gif", "not that of --format gif");
    assert_eq!(shell.read("changed.ron"), before);
}

#[test]
fn a_png_shows_the_last_tick_that_is_named_and_a_stream_gets_it_alone() {
    let shell = Shell::with_replays();
    shell.ok("export good.ron -o a.png --tick 300");
    for (ticks, is_same) in
        [("--from 300", true), ("--to 300", true), ("--from 9 --to 300", true), ("", false)]
    {
        let mut command = shell.command(&format!("export good.ron -o - --format png {ticks}"));
        assert_eq!(command.output().unwrap().stdout == bytes(&shell, "a.png"), is_same, "{ticks}");
    }
    shell.ok("export good.ron -o first.png --tick 0");
}

#[test]
fn the_rally_just_played_is_kept_until_the_next_serve_and_a_final_score_is_held() {
    let shell = Shell::with_replays();
    shell.ok("record -o m.ron --seed 7 --set ball.speed=650 --set score.to_win=2");
    let replay = ponglab::store::read_replay(&shell.path("m.ron")).unwrap();
    let export = |tick: u32| {
        shell.ok(&format!("export m.ron -fo a.gif --width 64 --tick {tick}"));
        bytes(&shell, "a.gif")
    };
    let last_delay = |gif: Vec<u8>| {
        let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
        frames.last().unwrap().unwrap().delay
    };
    let (_, point) = replay.whole_rallies(0, 0);
    assert!(export(point + 1) == export(point - 1));
    assert_eq!([point, replay.ticks()].map(export).map(last_delay), [2, 100]);
}

#[test]
fn an_absurd_size_or_length_is_refused_with_its_limit() {
    let shell = Shell::with_replays();
    shell.ok("record -o long.ron --set score.to_win=0 --max-seconds 601");
    shell.ok("record -o tall.ron --set court.width=300 --set court.height=3000 --max-seconds 1");
    for (arguments, cause) in [
        ("good.ron --width 0", "between 64 and 3840 px"),
        ("good.ron --width 4000000000", "between 64 and 3840 px"),
        ("tall.ron --width 800", "8000 px high, and the limit is 3840"),
        ("long.ron", "10:01 long, and the limit at this size is 10:00"),
        ("long.ron --to 24000 --width 3840", "3:20 long, and the limit at this size is 2:30"),
        ("good.ron --from 50 --to 50", "no play from tick 50 to tick 50"),
        ("good.ron --tick 999999", "ends at tick"),
    ] {
        shell.refuses(&format!("export {arguments} -o a.gif"), cause);
    }
    assert!(!shell.path("a.gif").exists());
    assert!(shell.ok("export tall.ron -o a.gif").contains("80 x 800 px"));
}

#[test]
fn a_ghost_is_drawn_or_else_there_is_a_warning() {
    let shell = Shell::with_replays();
    shell.ok("record -o other.ron --seed 4");
    shell.ok("export good.ron -o plain.png --tick 300");
    for (ghost, is_drawn) in [("other.ron", true), ("good.ron", false)] {
        let ran = shell.run(&format!("export good.ron -fo a.png --tick 300 --ghost {ghost}"));
        assert_eq!(bytes(&shell, "a.png") != bytes(&shell, "plain.png"), is_drawn);
        assert_eq!(
            ran.err.contains("is not drawn: it is the same match this far\n"),
            !is_drawn,
            "{ran:?}"
        );
    }
}

#[test]
fn a_video_has_every_frame_and_sounds_at_each_return() {
    if Command::new("ffmpeg").arg("-version").output().is_err() {
        return eprintln!("skipped: ffmpeg is not installed");
    }
    let shell = Shell::with_replays();
    let replay = ponglab::store::read_replay(&shell.path("good.ron")).unwrap();
    let hit = replay.checkpoints.iter().find(|it| it.events[0].is_hit()).unwrap().state.tick;
    for name in ["a: b.mp4", "-a.webm"] {
        let (from, to) = (hit - 60, hit + 60);
        let line =
            format!("export good.ron -f '--output={name}' --from {from} --to {to} --width 161");
        shell.ok(&line);
        let first = bytes(&shell, name);
        shell.ok(&line);
        assert!(bytes(&shell, name) == first, "{name} differs from run to run");

        let decoded = |options: &str| {
            let mut ffmpeg = Command::new("ffmpeg");
            ffmpeg.arg("-i").arg(shell.path(name)).args(options.split(' '));
            ffmpeg.output().unwrap().stdout
        };
        let pixels = decoded("-fps_mode passthrough -f rawvideo -pix_fmt rgb24 -");
        assert_eq!(pixels.len(), 60 * 162 * 122 * 3, "{name}");
        assert!(pixels.iter().zip([0x0e, 0x14, 0x20]).all(|(it, court)| it.abs_diff(court) < 4));
        let samples = decoded("-f s8 -ar 48000 -");
        let is_loud = |from: usize| samples[from..from + 600].iter().any(|it| *it as i8 > 8);
        assert_eq!([22_000, 24_000, 26_000].map(is_loud), [false, true, false], "{name}");
    }
}

#[cfg(unix)]
mod with_a_stand_in_for_ffmpeg {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use super::*;

    /// Exports over an earlier `a.mp4`, with `script` as all that is on the path.
    fn export(shell: &Shell, script: Option<&str>) -> Command {
        shell.write("a.mp4", "earlier");
        fs::create_dir_all(shell.path("tmp")).unwrap();
        if let Some(script) = script {
            shell.write("script", format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}"));
            fs::set_permissions(shell.path("script"), fs::Permissions::from_mode(0o755)).unwrap();
            // Copied by another process, so that no test's child holds it open for writing.
            let copied =
                Command::new("cp").arg(shell.path("script")).arg(shell.path("ffmpeg")).status();
            assert!(copied.unwrap().success());
        }
        let mut command = shell.command("export good.ron -fo a.mp4");
        command.env("PATH", shell.path("")).env("TMPDIR", shell.path("tmp"));
        command
    }

    #[track_caller]
    fn assert_no_trace(shell: &Shell) {
        assert_eq!(shell.read("a.mp4"), "earlier");
        assert_eq!(shell.path("tmp").read_dir().unwrap().count(), 0);
    }

    #[test]
    fn one_that_is_missing_or_fails_gets_a_plain_message() {
        for (script, cause) in [
            (None, "a video needs ffmpeg, which is not on the path"),
            (Some("echo Unknown encoder >&2; exit 1"), "could not make the video: Unknown encoder"),
            (Some("exit 0"), "could not make the video: it said nothing"),
        ] {
            let shell = Shell::with_replays();
            let output = export(&shell, script).output().unwrap();
            let said = String::from_utf8(output.stderr).unwrap();
            assert!(output.status.code() == Some(2) && said.contains(cause), "{said}");
            assert_no_trace(&shell);
        }
    }

    #[test]
    fn a_slow_export_shows_progress_and_ctrl_c_leaves_nothing_behind() {
        assert_ends_cleanly_by(2);
    }

    #[test]
    fn one_that_is_terminated_ends_by_that_signal() {
        assert_ends_cleanly_by(15);
    }

    fn assert_ends_cleanly_by(signal: i32) {
        let shell = Shell::with_replays();
        let mut command = export(&shell, Some("cat > /dev/null; exec sleep 60"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(lines.next().unwrap().unwrap().starts_with("exported "));
        let kill =
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
        assert!(kill.unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_no_trace(&shell);
    }
}
