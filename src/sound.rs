//! Square waves after those of the 1972 machine.

use crate::params::Param;
use crate::replay::Replay;
use crate::sim::{Event, Game, Phase, Tick};

pub const SAMPLE_RATE: u32 = 48_000;
/// A square wave at full scale is far louder than anything else on a desktop.
const LOUDEST: f32 = 0.25;
/// Each end of a tone is ramped for a millisecond, or it would click.
const RAMP_SAMPLES: f32 = SAMPLE_RATE as f32 / 1000.0;
const OCTAVE_CENTS: f32 = 1200.0;

/// One sound to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beep {
    /// Which it is.
    pub tone: Tone,
    /// From 0 to 1.
    pub volume: f32,
    /// How far it is above its usual pitch. 100 are a semitone.
    pub cents: f32,
}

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

    /// The tone that is heard as `replay` plays from tick `from` to tick `to`.
    pub(crate) fn between(replay: &Replay, from: Tick, to: Tick) -> Option<Self> {
        let passed = replay.checkpoints_between(from, to);
        if passed.is_empty() {
            return replay.seek(from).flight()?.has_wall_within(to - from).then_some(Self::Wall);
        }
        passed.iter().flat_map(|it| &it.events).filter_map(|event| Self::of(*event)).max()
    }

    /// The cents by which it is raised in `game`. Each return of a rally is higher than the last.
    pub(crate) fn rise_in(self, game: &Game) -> f32 {
        let (Self::Return, Phase::Rally { returns }) = (self, game.state().phase) else {
            return 0.0;
        };
        let step = game.params().number(Param::LookPitchRise) as f32;
        (step * returns.saturating_sub(1) as f32).min(OCTAVE_CENTS)
    }

    fn hertz(self) -> f32 {
        [246.0, 490.0, 246.0][self as usize]
    }

    fn samples(self) -> u32 {
        [17, 17, 240][self as usize] * SAMPLE_RATE / 1000
    }
}

impl Beep {
    fn sample(self, index: u32) -> f32 {
        let hertz = self.tone.hertz() * libm::exp2f(self.cents / OCTAVE_CENTS);
        let is_high = (index as f32 * hertz / SAMPLE_RATE as f32).fract() < 0.5;
        let ramp = ((index + 1).min(self.tone.samples() - index) as f32 / RAMP_SAMPLES).min(1.0);
        // Squared, because loudness is heard that way rather than evenly.
        let level = ramp * LOUDEST * self.volume * self.volume;
        if is_high { level } else { -level }
    }
}

/// Plays one tone at a time, as the machine did, so that no pile of them can grow loud.
#[derive(Debug, Default)]
pub struct Synth {
    /// With its next sample.
    playing: Option<(Beep, u32)>,
}

impl Synth {
    pub fn start(&mut self, beep: Beep) {
        self.playing = Some((beep, 0));
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            self.playing = self.playing.filter(|(beep, index)| *index < beep.tone.samples());
            *sample = self.playing.as_mut().map_or(0.0, |(beep, index)| {
                *index += 1;
                beep.sample(*index - 1)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(tone: Tone, volume: f32) -> Vec<f32> {
        render_beep(Beep { tone, volume, cents: 0.0 })
    }

    fn render_beep(beep: Beep) -> Vec<f32> {
        let (mut synth, mut second) = (Synth::default(), vec![1.0; SAMPLE_RATE as usize]);
        synth.start(beep);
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
    fn an_octave_up_has_twice_the_waves() {
        let waves = |cents| {
            let samples = render_beep(Beep { tone: Tone::Point, volume: 1.0, cents });
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count()
        };
        assert_eq!((waves(0.0), waves(1200.0)), (59, 118));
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
