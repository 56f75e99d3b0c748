//! Opening the window, and saying why it cannot be opened.

use std::env;

use winit::error::EventLoopError;

use crate::format::text::printable;

/// Runs the window until it is closed. An error is one line that names the real cause.
pub fn run_window(
    options: eframe::NativeOptions,
    ctx: egui::Context,
    create: eframe::AppCreator<'_>,
) -> Result<(), String> {
    let display = Display::from_env();
    let cause = match display.missing_library() {
        Some(library) => {
            format!("the library {library} is missing or cannot be loaded; install it")
        }
        None => match eframe::run_native_ext("Pong Lab", options, Some(ctx), create) {
            Ok(()) => return Ok(()),
            Err(eframe::Error::WinitEventLoop(EventLoopError::ExitFailure(_))) => {
                return Err("the window closed, because its display has gone".to_owned());
            }
            Err(eframe::Error::WinitEventLoop(error)) => display.explain(&error.to_string()),
            Err(eframe::Error::Winit(error)) => without_place(&error.to_string()).to_owned(),
            Err(eframe::Error::AppCreation(error)) => error.to_string(),
            Err(eframe::Error::NoGlutinConfigs(_, error)) => no_opengl(&error.to_string()),
            Err(error) => no_opengl(&error.to_string()),
        },
    };
    Err(format!("cannot open a window: {}", printable(&cause)))
}

/// Whether a file that is dropped on the window reaches it. On Wayland, winit reports none.
pub fn can_drop_files() -> bool {
    !matches!(Display::from_env(), Display::Wayland(_))
}

/// What the window will be shown on.
#[derive(Debug, PartialEq, Eq)]
enum Display {
    /// Holds the variable that names it, like `WAYLAND_DISPLAY=wayland-0`.
    Wayland(String),
    /// Likewise.
    X11(String),
    /// No variable names one.
    Absent,
    /// That of Windows or macOS.
    Native,
}

impl Display {
    fn from_env() -> Self {
        if cfg!(any(windows, target_os = "macos")) {
            return Self::Native;
        }
        Self::chosen_by(|name| env::var(name).ok())
    }

    /// Chooses as winit does.
    fn chosen_by(variable: impl Fn(&str) -> Option<String>) -> Self {
        let setting = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| format!("{name}={value}"))
        };
        match setting("WAYLAND_DISPLAY").or_else(|| setting("WAYLAND_SOCKET")) {
            Some(wayland) => Self::Wayland(wayland),
            None => setting("DISPLAY").map_or(Self::Absent, Self::X11),
        }
    }

    /// winit does not say which library it lacks, and without some of them it panics.
    #[cfg(target_os = "linux")]
    fn missing_library(&self) -> Option<&'static str> {
        let keyboard = || ("libxkbcommon.so.0", xkbcommon_dl::xkbcommon_option().is_some());
        let needed = match self {
            Self::Wayland(_) => vec![
                ("libwayland-client.so.0", wayland_sys::client::is_lib_available()),
                keyboard(),
                ("libwayland-egl.so.1", wayland_sys::egl::is_lib_available()),
            ],
            Self::X11(_) => vec![
                ("libX11.so.6", x11_dl::xlib::Xlib::open().is_ok()),
                ("libX11-xcb.so.1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
                ("libXcursor.so.1", x11_dl::xcursor::Xcursor::open().is_ok()),
                ("libXi.so.6", x11_dl::xinput2::XInput2::open().is_ok()),
                keyboard(),
                ("libxkbcommon-x11.so.0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
            ],
            Self::Absent | Self::Native => Vec::new(),
        };
        needed.into_iter().find(|(_, is_there)| !is_there).map(|(library, _)| library)
    }

    #[cfg(not(target_os = "linux"))]
    fn missing_library(&self) -> Option<&'static str> {
        None
    }

    /// Puts winit's `error` about this display in the user's terms.
    fn explain(&self, error: &str) -> String {
        let error = without_place(error);
        match self {
            Self::Absent => "there is no display".to_owned(),
            Self::Native => error.to_owned(),
            Self::X11(setting) => format!("there is no display at {setting} ({error})"),
            Self::Wayland(setting) => {
                format!("there is no display at {setting} ({error}); unset that to use X11")
            }
        }
    }
}

fn no_opengl(error: &str) -> String {
    format!("OpenGL could not be started ({error})")
}

/// winit begins an error with `os error at FILE:LINE: `, a place in its own source.
fn without_place(error: &str) -> &str {
    let place_and_cause = error.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    place_and_cause.map_or(error, |(_, cause)| cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn display_with(variables: &[(&str, &str)]) -> Display {
        Display::chosen_by(|name| {
            variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn wayland_comes_before_x11_and_an_empty_variable_is_not_set() {
        let x11 = ("DISPLAY", ":0");
        assert!(matches!(display_with(&[x11, ("WAYLAND_DISPLAY", "w")]), Display::Wayland(_)));
        assert!(matches!(display_with(&[x11, ("WAYLAND_DISPLAY", "")]), Display::X11(_)));
        assert_eq!(display_with(&[("DISPLAY", "")]), Display::Absent);
    }
}
