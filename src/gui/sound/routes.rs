//! Which sound systems to try.
//!
//! Their libraries print complaints when they cannot open a device, and only unsafe code could stop
//! them. So each is tried only where it may work, and one that complains is not tried over and over.

use std::path::{Path, PathBuf};
use std::{env, fs};

use maudio::backend::Backend;

/// What the machine offers at one moment.
pub struct Machine {
    /// ALSA's playback devices, and the user's files that may define others.
    cards: Vec<PathBuf>,
    /// Whether libpulse can look for a server without complaining.
    is_pulse_quiet: bool,
}

impl Machine {
    pub fn now() -> Self {
        // libpulse makes this folder at the first try, and complains if it cannot or does not own it.
        let folder = dirs::runtime_dir().or_else(dirs::config_dir).map(|it| it.join("pulse"));
        let is_named = env::var_os("PULSE_SERVER").is_some();
        Self { cards: cards(), is_pulse_quiet: is_named || folder.is_some_and(|it| is_ours(&it)) }
    }
}

/// What has been tried so far.
#[derive(Debug, Default)]
pub struct Routes {
    has_tried: bool,
    has_had_server: bool,
    /// The cards with which ALSA and JACK were last tried in vain.
    tried_with: Vec<PathBuf>,
}

impl Routes {
    /// The backends to try now, best first.
    pub fn worth_trying(&mut self, machine: Machine) -> Vec<Backend> {
        let Machine { cards, is_pulse_quiet } = machine;
        let may_use_server = is_pulse_quiet || self.has_had_server || !self.has_tried;
        // Taking the card while its server restarts would lock the server, and all else, out of it.
        let may_use_card = !self.has_had_server && !cards.is_empty() && cards != self.tried_with;
        self.has_tried = true;
        self.tried_with = cards;
        let is_worth_trying = |backend: &Backend| match backend {
            // `Null` always opens, and plays nothing.
            Backend::Null | Backend::Custom => false,
            Backend::PulseAudio => may_use_server,
            Backend::Alsa | Backend::Jack => may_use_card,
            _ => true,
        };
        Backend::all_supported_on_this_platform().filter(is_worth_trying).collect()
    }

    /// Notes that a device was opened through `backend`.
    pub fn opened(&mut self, backend: Backend) {
        self.has_had_server |= backend == Backend::PulseAudio;
        self.tried_with.clear();
    }
}

#[cfg(target_os = "linux")]
fn is_ours(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let owner = |path: &Path| path.metadata().ok().map(|metadata| metadata.uid());
    owner(path) == owner(Path::new("/proc/self"))
}

#[cfg(not(target_os = "linux"))]
fn is_ours(path: &Path) -> bool {
    path.exists()
}

fn cards() -> Vec<PathBuf> {
    let entries = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let is_playback = |name: &str| name.starts_with("pcm") && name.ends_with('p');
    let devices = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_playback));
    let settings = [
        Some(PathBuf::from("/etc/asound.conf")),
        dirs::home_dir().map(|home| home.join(".asoundrc")),
        dirs::config_dir().map(|config| config.join("alsa/asoundrc")),
    ];
    let settings = settings.into_iter().flatten().filter(|path| path.exists());
    let chosen = env::var_os("ALSA_CONFIG_PATH").map(PathBuf::from);
    let mut cards: Vec<_> = devices.map(|it| it.path()).chain(settings).chain(chosen).collect();
    cards.sort();
    cards
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn tries_alsa(routes: &mut Routes, cards: &[&str]) -> bool {
        let cards = cards.iter().map(PathBuf::from).collect();
        let backends = routes.worth_trying(Machine { cards, is_pulse_quiet: true });
        assert!(backends[0] == Backend::PulseAudio && !backends.contains(&Backend::Null));
        backends.contains(&Backend::Alsa)
    }

    #[test]
    fn alsa_is_tried_once_for_each_new_card_and_again_after_it_has_worked() {
        let mut routes = Routes::default();
        assert!(!tries_alsa(&mut routes, &[]));
        assert!(tries_alsa(&mut routes, &["a"]));
        assert!(!tries_alsa(&mut routes, &["a"]));
        assert!(tries_alsa(&mut routes, &["a", "b"]));
        routes.opened(Backend::Alsa);
        assert!(tries_alsa(&mut routes, &["a", "b"]));
    }

    #[test]
    fn where_libpulse_complains_it_is_tried_once() {
        let mut routes = Routes::default();
        let mut tries_pulse = |is_pulse_quiet| {
            let machine = Machine { cards: Vec::new(), is_pulse_quiet };
            routes.worth_trying(machine).contains(&Backend::PulseAudio)
        };
        assert_eq!([false, false, true].map(&mut tries_pulse), [true, false, true]);
    }

    #[test]
    fn the_card_is_left_to_a_server_that_is_restarting() {
        let mut routes = Routes::default();
        routes.opened(Backend::PulseAudio);
        assert!(!tries_alsa(&mut routes, &["a"]));
    }
}
