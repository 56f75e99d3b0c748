//! The tones of a video, as the viewer would sound them.

use std::io::{self, Write};

use super::frames::Frames;
use crate::sound::{Beep, SAMPLE_RATE, Synth, Tone};

const VOLUME: f32 = 0.8;

/// Writes one channel of little-endian 32-bit floats, exactly as long as the frames.
pub fn write_samples(frames: &Frames<'_>, mut out: impl Write) -> io::Result<()> {
    let mut samples = vec![0.0; (SAMPLE_RATE / frames.frames_a_second) as usize];
    let (mut synth, mut heard_to) = (Synth::default(), frames.from);
    for index in 0..frames.count() {
        let (tick, _) = frames.moment(index);
        if tick > heard_to
            && let Some(tone) = Tone::between(frames.replay, heard_to, tick)
        {
            let cents = tone.rise_in(&frames.replay.seek(tick));
            synth.start(Beep { tone, volume: VOLUME, cents });
        }
        heard_to = tick;
        synth.fill(&mut samples);
        for sample in &samples {
            out.write_all(&sample.to_le_bytes())?;
        }
    }
    out.flush()
}
