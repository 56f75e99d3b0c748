//! Pictures as the input of other commands, and those that `verify` draws.

use std::fs;
use std::process::Command;

use crate::shell::Shell;

#[test]
fn each_command_that_reads_a_replay_reads_a_picture() {
    let shell = Shell::with_replays();
    shell.ok("export good.ron -o a.gif --width 64");
    shell.ok("export good.ron -o a.png --tick 400");
    assert_eq!(shell.ok("trace a.gif"), shell.ok("trace good.ron"));
    for line in ["verify a.gif a.png", "diff a.gif good.ron", "info a.png", "events a.png"] {
        shell.ok(line);
    }
    shell.ok("clip a.gif -o back.ron");
    shell.ok("diff back.ron good.ron");
    shell.ok("export a.gif -o again.gif --width 64");
    assert_eq!(fs::read(shell.path("a.gif")).unwrap(), fs::read(shell.path("again.gif")).unwrap());
}

#[test]
fn no_command_puts_text_in_place_of_a_picture() {
    let shell = Shell::with_replays();
    shell.ok("export changed.ron -o a.gif --width 64 --to 400");
    let before = fs::read(shell.path("a.gif")).unwrap();
    assert_eq!(shell.run("verify a.gif").code, 1);
    for line in [
        "bless a.gif --yes --force",
        "clip a.gif -o a.gif --force",
        "record -o a.gif --force",
        "verify good.ron --junit a.gif",
    ] {
        shell.refuses(line, "a.gif: it is a picture, which is never written over");
    }
    assert_eq!(fs::read(shell.path("a.gif")).unwrap(), before);
}

#[test]
fn a_picture_that_imagemagick_has_saved_again_opens_unless_it_was_stripped() {
    let shell = Shell::with_replays();
    let convert = |line: &str| {
        let status =
            Command::new("convert").args(line.split(' ')).current_dir(shell.path("")).status();
        status.is_ok_and(|status| status.success())
    };
    if !convert("-version") {
        return eprintln!("skipped: ImageMagick is not installed");
    }
    shell.ok("export good.ron -o a.gif --width 64 --to 60");
    shell.ok("export good.ron -o a.png --width 200 --tick 400");
    for (from, to) in [("a.gif", "b.gif"), ("a.png", "b.png"), ("a.png", "c.gif")] {
        assert!(convert(&format!("{from} -resize 50% {to}")));
        shell.ok(&format!("diff {from} {to}"));
        assert!(convert(&format!("{from} -strip {to}")));
        shell.refuses(&format!("info {to}"), "this picture carries no clip");
    }
}

#[test]
fn verify_draws_each_failure_under_a_name_of_its_own_and_says_where() {
    let shell = Shell::with_replays();
    shell.write("more/changed.ron", shell.read("changed.ron"));
    shell.write("unmet.ron", "(version: 2, ticks: 48, expect: [HitLeft])");
    let ran = shell.run("verify good.ron changed.ron more unmet.ron --pictures out");
    assert!(
        ran.code == 1 && ran.out.contains("  picture: out/more-changed-diverges.png"),
        "{ran:?}"
    );
    let mut names: Vec<_> =
        shell.path("out").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["changed-diverges.png", "more-changed-diverges.png", "unmet-diverges.png"]);

    let json = shell.json("verify good.ron changed.ron --pictures out --json");
    assert!(json["files"][0]["picture"].is_null());
    assert_eq!(json["files"][1]["picture"], "out/changed-diverges.png");
    shell.ok("verify good.ron --pictures none");
    assert!(!shell.path("none").exists());
    let ran = shell.run("verify changed.ron --pictures good.ron");
    assert!(ran.code == 2 && ran.out.contains("1 diverged") && ran.err.contains("not a folder"));
}

#[cfg(unix)]
#[test]
fn a_replay_or_a_picture_can_come_down_a_pipe_but_a_device_is_refused() {
    let shell = Shell::with_replays();
    let piped = |script: &str| {
        let mut bash = Command::new("bash");
        bash.args(["-c", script, env!("CARGO_BIN_EXE_ponglab")]).current_dir(shell.path(""));
        bash.output().unwrap().status.code().unwrap()
    };
    assert_eq!(piped(r#"cat good.ron | "$0" verify /dev/stdin"#), 0);
    assert_eq!(piped(r#""$0" verify <(cat good.ron) <(cat changed.ron) --pictures out"#), 1);
    assert_eq!(piped(r#""$0" export good.ron -o - --format png | "$0" verify /dev/stdin"#), 0);
    assert_eq!(piped(r#""$0" verify /dev/stdin < /dev/zero"#), 2);
}

#[test]
fn no_text_is_written_under_the_name_of_a_picture_or_a_video() {
    let shell = Shell::with_replays();
    for line in ["clip good.ron -o new.gif", "record -o new.PNG", "profile good.ron -o new.mp4"] {
        shell.refuses(line, "`ponglab export` makes a .");
    }
    assert!(!shell.path("new.gif").exists());
    fs::write(shell.path("sent.jpg"), [0xff, 0xd8, 0xff]).unwrap();
    shell.refuses("info sent.jpg", "carries no clip; ask for the original GIF or PNG");
}
