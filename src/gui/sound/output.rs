//! Keeps a device open. `maudio` does not reconnect by itself.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::machine::Machine;
use super::routes::Routes;
use crate::sound::{Beep, Synth};

/// The wait between tries while there is no device, and between looks at one that is open.
const PAUSE: Duration = Duration::from_millis(500);
/// A device that asks for no samples for this many pauses is lost. One can be slow to start.
const SILENT_PAUSES: u32 = 5;

/// Each device in turn reads from it.
type Beeps = Arc<Mutex<Receiver<Beep>>>;

pub fn play_for_ever(beeps: Receiver<Beep>) {
    let (beeps, mut routes) = (Arc::new(Mutex::new(beeps)), Routes::default());
    loop {
        for backend in routes.worth_trying(Machine::now()) {
            if let Ok(mut device) = start(backend, Arc::clone(&beeps)) {
                routes.opened(backend);
                wait_until_lost(&device);
                // Dropping a started device whose server has died never returns.
                let _ = device.device_stop();
                break;
            }
        }
        sleep(PAUSE);
    }
}

fn start(backend: Backend, beeps: Beeps) -> MaResult<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends([backend]).build()?;
    let (mut synth, mut is_first_call) = (Synth::default(), true);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            let latest = beeps.try_lock().ok().and_then(|beeps| beeps.try_iter().last());
            // What was sent while there was no device is long past.
            if let Some(beep) = latest.filter(|_| !is_first_call) {
                synth.start(beep);
            }
            is_first_call = false;
            synth.fill(samples);
        })?;
    device.device_start()?;
    Ok(device)
}

/// Goes by the calls for samples, because a device whose server has died still says it is started.
fn wait_until_lost(device: &Device<f32>) {
    let (frames, mut silent_pauses) = (device.get_callback_notifier(), 0);
    while silent_pauses < SILENT_PAUSES {
        sleep(PAUSE);
        silent_pauses = if frames.take_delta() == 0 { silent_pauses + 1 } else { 0 };
    }
}
