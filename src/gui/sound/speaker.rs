use std::sync::mpsc::{self, Receiver, SyncSender};

use super::output::play_for_ever;
use crate::sound::Beep;

/// Where the window sends its tones. It never waits for them to be played.
#[derive(Clone, Debug)]
pub struct Speaker(SyncSender<Beep>);

impl Speaker {
    /// A speaker and what is sent to it, for whoever wants to listen without a device.
    pub fn unplugged() -> (Self, Receiver<Beep>) {
        let (sender, receiver) = mpsc::sync_channel(64);
        (Self(sender), receiver)
    }

    /// The default device. It is opened on a thread of its own, since a sound server can be slow,
    /// and opened again if the server starts late or restarts.
    pub fn open() -> Self {
        let (speaker, beeps) = Self::unplugged();
        std::thread::spawn(move || play_for_ever(beeps));
        speaker
    }

    /// Sounds `beep`. While there is no device, it is dropped.
    pub fn play(&self, beep: Beep) {
        let _ = self.0.try_send(beep);
    }
}
