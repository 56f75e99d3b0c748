//! Signals that end the process only once a command has cleared up.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

pub struct Interruption {
    /// The number of the signal that has come, or 0.
    signal: Arc<AtomicUsize>,
}

impl Interruption {
    /// Holds back the first signal from now on. A second ends the process at once.
    pub fn catch() -> io::Result<Self> {
        let (signal, has_come) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
        for number in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            flag::register_conditional_default(number, Arc::clone(&has_come))?;
            flag::register(number, Arc::clone(&has_come))?;
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { signal })
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Ends the process by the signal that has come, if any, so that a shell's loop stops too.
    pub fn pass_on(self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => low_level::emulate_default_handler(number as c_int),
        }
    }
}

/// SIGHUP, unless it is being ignored: to catch it then would undo `nohup`.
#[cfg(target_os = "linux")]
fn hangup() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let ignored = u128::from_str_radix(mask.trim(), 16).ok()?;
    (ignored & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}

#[cfg(not(target_os = "linux"))]
fn hangup() -> Option<c_int> {
    None
}
