//! What every command does for whoever reads it.

use crate::shell::Shell;

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let shell = Shell::with_replays();
    for (line, code) in [
        ("trace good.ron", 0),
        ("info good.ron", 0),
        ("events .", 0),
        ("diff good.ron changed.ron", 1),
        ("params", 0),
        ("sweep --matches 1 --csv", 0),
        ("completions bash", 0),
        ("--help", 0),
        ("verify changed.ron", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = shell.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(code), &b""[..]), "{line}");
    }
}

#[test]
fn text_from_a_user_cannot_drive_the_terminal() {
    let shell = Shell::new();
    shell.ok("record -o a.ron --max-seconds 5 --name 'Матч \u{1b}[2J' --description '=1+1\u{7}'");
    for line in ["info a.ron", "info '\u{1b}[2J.ron'", "params --set '\u{1b}[2J=1'"] {
        let ran = shell.run(line);
        assert!(!(ran.out.clone() + &ran.err).contains(['\u{1b}', '\u{7}']), "{ran:?}");
    }
    assert_eq!(shell.json("info a.ron --json")["name"], "Матч \u{1b}[2J");
}

#[test]
fn every_command_has_help_with_examples_and_a_completion() {
    let shell = Shell::new();
    assert_eq!(shell.ok("--version").trim(), concat!("ponglab ", env!("CARGO_PKG_VERSION")));
    let script = shell.ok("completions fish");
    for name in
        "play watch record verify bless info trace events clip diff sweep aim params".split(' ')
    {
        let help = shell.ok(&format!("{name} --help"));
        assert!(help.contains(&format!("\n  ponglab {name}")), "{name}");
        for example in help.lines().filter(|line| line.starts_with("  ponglab ")) {
            let mut unquoted = example.split('\'').step_by(2);
            assert!(!unquoted.any(|part| part.contains(['[', '?'])), "zsh would expand {example}");
        }
        assert!(script.contains(&format!("-a \"{name}\"")), "{name}");
    }
}

#[cfg(not(feature = "gui"))]
#[test]
fn a_build_with_no_window_names_every_command_that_needs_none() {
    let shell = Shell::new();
    let (help, message) = (shell.ok("--help"), shell.run("play").err);
    let rows = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0.lines();
    let (_, listed) = message.split_once(';').unwrap();
    for name in
        rows.filter(|row| !row.starts_with("   ")).filter_map(|row| row.split_whitespace().next())
    {
        let is_headless = !["play", "watch", "help"].contains(&name);
        assert_eq!(
            listed.split([' ', ',']).any(|word| word == name),
            is_headless,
            "{name}: {message}"
        );
    }
}
