//! A machine on which the window cannot open is told why, in one line.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

/// What `ponglab` says if `variable` names a display that is not there, and `library` is broken.
fn refusal(variable: Option<&str>, library: Option<&str>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ponglab"));
    command.env_clear().env("PONGLAB_HOME", folder.path()).env("LD_LIBRARY_PATH", folder.path());
    if let Some(variable) = variable {
        command.env(variable, folder.path().join("gone:0"));
    }
    if let Some(library) = library {
        // The loader stops at an empty file. The name without its number is tried too.
        for name in [library, library.rsplit_once('.').unwrap().0] {
            fs::write(folder.path().join(name), "").unwrap();
        }
    }
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{said}");
    assert!(said.contains("verify") && !said.contains(".rs"), "{said}");
    said
}

#[test]
fn no_display_is_said_to_be_that() {
    assert!(refusal(None, None).contains("there is no display;"));
}

#[test]
fn a_display_that_has_gone_is_named() {
    for variable in ["DISPLAY", "WAYLAND_DISPLAY"] {
        let said = refusal(Some(variable), None);
        assert!(said.contains(&format!("no display at {variable}=")), "{said}");
    }
}

#[test]
fn a_missing_library_is_named() {
    for (variable, library) in [
        ("DISPLAY", "libXcursor.so.1"),
        ("DISPLAY", "libXi.so.6"),
        ("DISPLAY", "libxkbcommon-x11.so.0"),
        ("WAYLAND_DISPLAY", "libwayland-client.so.0"),
        ("WAYLAND_DISPLAY", "libwayland-egl.so.1"),
    ] {
        let said = refusal(Some(variable), Some(library));
        assert!(said.contains(library) && !said.contains("no display"), "{said}");
    }
}
