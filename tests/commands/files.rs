//! Which files the commands read, and where their output may go.

use std::fs;

use crate::shell::Shell;

#[test]
fn hidden_files_and_folders_are_skipped_unless_they_are_named() {
    let shell = Shell::with_replays();
    let good = shell.read("good.ron");
    for name in [".cache/set/a.ron", ".cache/set/.b.ron", ".cache/set/.git/c.ron"] {
        shell.write(name, &good);
    }
    shell.write(".cache/set/._a.ron", b"\0\x05\x16\x07Mac OS X");
    // Emacs marks a file that is being edited with a link to nowhere.
    #[cfg(unix)]
    std::os::unix::fs::symlink("me@here.1", shell.path(".cache/set/.#a.ron")).unwrap();

    for path in [".cache/set", ".cache", ".cache/set/.b.ron", ".cache/set/.git"] {
        assert!(shell.ok(&format!("verify {path}")).starts_with("1 replay: 1 passed"), "{path}");
    }
    assert!(shell.run("verify .").out.contains("2 replays: 1 passed, 1 diverged, 0 unreadable"));
}

#[test]
fn a_hidden_preset_is_not_offered() {
    let shell = Shell::new();
    shell.write("home/presets/.fast.ron", "(name: \"Fast\", ball: (speed: 777))");
    shell.write("home/presets/fast.ron", "(name: \"Fast\", ball: (speed: 888))");
    assert!(shell.ok("params --preset FAST").contains("888"));
    assert!(shell.ok("params --preset home/presets/.fast.ron").contains("777"));
}

#[test]
fn a_preset_is_found_by_its_file_name_with_marks_or_as_version_1_made_it() {
    for (name, stem) in [
        ("नमस्ते जी", "नमस्ते-जी"),
        ("नमस्ते", "नमस-ते"),
        ("İstanbul", "i\u{307}stanbul"),
        ("İstanbul", "i-stanbul"),
    ] {
        let shell = Shell::new();
        shell.write(&format!("home/presets/{stem}.ron"), "(ball: (speed: 777))");
        assert!(shell.ok(&format!("params --preset '{name}'")).contains("777"), "{stem}");
    }
}

#[test]
fn a_read_only_file_is_refused_and_left_as_it_is() {
    let shell = Shell::with_replays();
    let before = shell.read("changed.ron");
    shell.write("report.xml", &before);
    for name in ["changed.ron", "report.xml"] {
        let mut permissions = fs::metadata(shell.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(shell.path(name), permissions).unwrap();
    }
    shell.refuses("record -o changed.ron --force --max-seconds 1", "changed.ron: it is read-only");
    shell.refuses("verify good.ron --junit report.xml", "report.xml: it is read-only");
    shell.refuses("bless changed.ron --yes", "changed.ron: it is read-only");
    assert!(shell.read("changed.ron") == before && shell.read("report.xml") == before);
}

#[cfg(unix)]
mod streams {
    use std::process::Command;

    use super::*;

    /// Runs `script`, in which `junit FILE` writes a report, and gives what it left in `ci.log`.
    fn log_after(script: &str) -> String {
        let shell = Shell::with_replays();
        shell.write("ci.log", "earlier\n");
        let script = format!("set -e; junit() {{ \"$0\" verify good.ron --junit $1; }}; {script}");
        let mut bash = Command::new("bash");
        bash.args(["-c", &script, env!("CARGO_BIN_EXE_ponglab")]).current_dir(shell.path(""));
        let output = bash.output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        shell.read("ci.log")
    }

    #[test]
    fn a_report_sent_to_a_stream_is_added_to_the_log_behind_it() {
        for script in [
            "junit /dev/stdout >> ci.log",
            "junit /dev/stdout | cat >> ci.log",
            "junit /dev/stderr 2>> ci.log",
            "junit /dev/fd/1 >> ci.log",
            "junit /dev/fd/7 7>> ci.log",
            #[cfg(target_os = "linux")]
            "junit /proc/self/fd/7 7>> ci.log",
            "ln -s /dev/stdout report.xml; junit report.xml >> ci.log",
            "junit >(cat) | cat >> ci.log",
            "mkfifo pipe; timeout 20 cat pipe >> ci.log & junit pipe; wait",
        ] {
            let log = log_after(script);
            assert!(
                log.starts_with("earlier\n") && log.contains("</testsuites>"),
                "{script}: {log}"
            );
        }
    }

    #[test]
    fn a_report_on_standard_output_keeps_its_place_among_the_lines_around_it() {
        let log = log_after("{ echo first; junit /dev/stdout; echo last; } > ci.log");
        assert!(log.starts_with("first\n1 replay: 1 passed"), "{log}");
        assert!(log.contains("<?xml") && log.ends_with("</testsuites>\nlast\n"), "{log}");
    }

    #[test]
    fn a_report_that_nobody_reads_is_no_error() {
        let shell = Shell::with_replays();
        shell.ok("verify good.ron --junit /dev/null");
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = shell.command("verify good.ron --junit /dev/stdout").stdout(writer).status();
        assert!(status.unwrap().success());
    }

    #[test]
    fn a_descriptor_that_is_not_open_is_refused() {
        Shell::with_replays().refuses("verify good.ron --junit /dev/fd/77", "cannot write it");
    }
}
