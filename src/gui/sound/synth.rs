//! Square waves after those of the 1972 machine.

use crate::sim::Event;

pub const SAMPLE_RATE: u32 = 48_000;
/// A square wave at full scale is far louder than anything else on a desktop.
const LOUDEST: f32 = 0.25;
/// Each end of a tone is ramped for a millisecond, or it would click.
const RAMP_SAMPLES: f32 = SAMPLE_RATE as f32 / 1000.0;

/// A tone and its volume, from 0 to 1.
pub type Beep = (Tone, f32);

/// The game's sounds, in order of weight: of several in one frame, the last of these is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// The ball meets a wall: short and low.
    Wall,
    /// A paddle returns the ball: short and high.
    Return,
    /// A point is scored: long and low.
    Point,
}

impl Tone {
    /// The tone that `event` makes. A serve is silent.
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Hit { .. } => Some(Self::Return),
            Event::Wall => Some(Self::Wall),
            Event::Point(_) => Some(Self::Point),
            Event::Serve => None,
        }
    }

    fn hertz(self) -> u32 {
        [246, 490, 246][self as usize]
    }

    fn samples(self) -> u32 {
        [17, 17, 240][self as usize] * SAMPLE_RATE / 1000
    }

    fn sample(self, index: u32) -> f32 {
        let is_high = (2 * index * self.hertz() / SAMPLE_RATE).is_multiple_of(2);
        let ramp = ((index + 1).min(self.samples() - index) as f32 / RAMP_SAMPLES).min(1.0);
        if is_high { ramp } else { -ramp }
    }
}

/// Plays one tone at a time, as the machine did, so that no pile of them can grow loud.
#[derive(Debug, Default)]
pub struct Synth {
    /// The tone, its next sample and its gain.
    playing: Option<(Tone, u32, f32)>,
}

impl Synth {
    /// `volume` runs from 0 to 1.
    pub fn start(&mut self, tone: Tone, volume: f32) {
        // Squared, because loudness is heard that way rather than evenly.
        self.playing = Some((tone, 0, LOUDEST * volume * volume));
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            self.playing = self.playing.filter(|(tone, index, _)| *index < tone.samples());
            *sample = self.playing.as_mut().map_or(0.0, |(tone, index, gain)| {
                *index += 1;
                tone.sample(*index - 1) * *gain
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(tone: Tone, volume: f32) -> Vec<f32> {
        let (mut synth, mut second) = (Synth::default(), vec![1.0; SAMPLE_RATE as usize]);
        synth.start(tone, volume);
        second.chunks_mut(441).for_each(|buffer| synth.fill(buffer));
        second
    }

    #[test]
    fn each_tone_has_the_arcade_pitch_and_length() {
        for (tone, hertz, seconds) in
            [(Tone::Return, 490.0, 0.017), (Tone::Wall, 246.0, 0.017), (Tone::Point, 246.0, 0.24)]
        {
            let samples = render(tone, 1.0);
            let length = samples.iter().rposition(|sample| *sample != 0.0).unwrap() + 1;
            assert!((length as f64 / 48_000.0 - seconds).abs() < 1e-4, "{tone:?} lasts {length}");
            let rises: Vec<_> =
                (1..length).filter(|&i| samples[i - 1] < 0.0 && samples[i] > 0.0).collect();
            let period = (rises[rises.len() - 1] - rises[0]) as f64 / (rises.len() - 1) as f64;
            assert!((48_000.0 / period - hertz).abs() < 2.0, "{tone:?} has a period of {period}");
        }
    }

    #[test]
    fn a_tone_is_square_starts_softly_and_follows_the_volume() {
        let samples = render(Tone::Point, 1.0);
        assert!(samples[0].abs() < 0.01);
        assert!(samples[100..11_000].iter().all(|sample| sample.abs() == LOUDEST));
        assert_eq!(render(Tone::Point, 0.5)[500], samples[500] / 4.0);
        assert!(render(Tone::Point, 0.0).iter().all(|sample| *sample == 0.0));
    }
}
