//! Sound, or silence where there is no device.

mod synth;

use std::sync::mpsc::{self, Receiver, SyncSender};

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use synth::Synth;
pub use synth::Tone;

/// A tone and its volume, from 0 to 1.
pub type Beep = (Tone, f32);

/// Where the window sends its tones. It never waits for them to be played.
#[derive(Clone, Debug)]
pub struct Speaker(SyncSender<Beep>);

impl Speaker {
    /// A speaker and what is sent to it, for whoever wants to listen without a device.
    pub fn unplugged() -> (Self, Receiver<Beep>) {
        let (sender, receiver) = mpsc::sync_channel(64);
        (Self(sender), receiver)
    }

    /// The default device. It is opened on a thread of its own, since a sound server can be slow.
    pub fn open() -> Self {
        let (speaker, beeps) = Self::unplugged();
        std::thread::spawn(move || play_for_ever(beeps));
        speaker
    }

    pub(super) fn play(&self, tone: Tone, volume: f32) {
        let _ = self.0.try_send((tone, volume));
    }
}

fn play_for_ever(beeps: Receiver<Beep>) -> maudio::MaResult<()> {
    // ALSA prints a page of complaints on a machine that has no sound card.
    let quiet = gag::Gag::stderr();
    let mut synth = Synth::default();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            if let Some((tone, volume)) = beeps.try_iter().last() {
                synth.start(tone, volume);
            }
            synth.fill(samples);
        })?;
    device.device_start()?;
    drop(quiet);
    loop {
        std::thread::park();
    }
}
