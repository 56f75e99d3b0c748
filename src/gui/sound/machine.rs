//! The signs of a sound server or a card that can be seen without opening either.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

/// What the machine offers at one moment.
#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// ALSA's playback devices, and the user's files that may define others.
    pub cards: Vec<PathBuf>,
    /// When each sound server's socket was made.
    pub sockets: Vec<SystemTime>,
    /// Whether `PULSE_SERVER` names a server, which may have no socket here.
    pub names_server: bool,
}

impl Machine {
    pub fn now() -> Self {
        let named = env::var("PULSE_SERVER").ok();
        let made = |socket: PathBuf| socket.metadata().ok()?.modified().ok();
        let sockets = socket_paths(named.as_deref()).into_iter().filter_map(made).collect();
        Self { cards: cards(), sockets, names_server: named.is_some() }
    }
}

/// Where libpulse looks.
fn socket_paths(named: Option<&str>) -> Vec<PathBuf> {
    if let Some(servers) = named {
        return servers.split(' ').map(|it| it.trim_start_matches("unix:").into()).collect();
    }
    let mut folders = vec![PathBuf::from("/run/pulse")];
    folders.extend(env::var_os("PULSE_RUNTIME_PATH").map(PathBuf::from));
    match (dirs::runtime_dir(), dirs::config_dir()) {
        (Some(runtime), _) => folders.push(runtime.join("pulse")),
        (None, Some(config)) => folders.extend(entries(&config.join("pulse"))),
        (None, None) => {}
    }
    folders.iter().map(|folder| folder.join("native")).collect()
}

fn cards() -> Vec<PathBuf> {
    let mut cards = entries(Path::new("/dev/snd"));
    // Like `pcmC0D0p`.
    cards.retain(|path| path.to_str().is_some_and(|it| it.contains("pcm") && it.ends_with('p')));
    let settings = [
        Some(PathBuf::from("/etc/asound.conf")),
        dirs::home_dir().map(|home| home.join(".asoundrc")),
        dirs::config_dir().map(|config| config.join("alsa/asoundrc")),
    ];
    cards.extend(settings.into_iter().flatten().filter(|path| path.exists()));
    cards.extend(env::var_os("ALSA_CONFIG_PATH").map(PathBuf::from));
    cards
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
