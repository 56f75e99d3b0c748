//! Letting time pass on the court.

use super::matches::attract_match;
use crate::gui::model::{Live, Model, Motion, Tab, Viewer};
use crate::gui::sound::Tone;
use crate::sim::{Inputs, Side, TICKS_PER_SECOND, Tick};

/// The match behind the title starts again before it has grown large.
const LONGEST_ATTRACT: Tick = 10 * 60 * TICKS_PER_SECOND;
/// Faster than this, the tones would run together.
const FASTEST_AUDIBLE: f64 = 2.0;

#[derive(Default)]
pub struct Passed {
    /// Whether a tick was played with the people's inputs.
    pub took_inputs: bool,
    pub tone: Option<Tone>,
}

impl Model {
    pub fn pass_time(&mut self, seconds: f64, inputs: Inputs) -> Passed {
        let (on_court, mut passed) = (self.tab == Tab::Play, Passed::default());
        if let Some(viewer) = self.shown_viewer_mut() {
            passed.tone = watch(viewer, seconds);
        } else if let Some(live) = self.live.as_mut().filter(|_| on_court) {
            Side::BOTH.into_iter().for_each(|side| live.hold(side, inputs[side]));
            passed = play(live, seconds);
        } else if on_court {
            play(&mut self.attract, seconds);
            if self.attract.is_over() || self.attract.replay().ticks() > LONGEST_ATTRACT {
                self.attract =
                    attract_match(self.bench.params(), self.attract.replay().seed.wrapping_add(1));
            }
        }
        if let Some(live) = &mut self.live {
            let (is_running, is_over) = (live.is_running(), live.is_over());
            let (keeper, replay) = live.keeping();
            keeper.protect(&self.home, replay, is_running);
            if is_over {
                keeper.save_once(&self.home.replays(), replay);
            }
        }
        passed
    }
}

fn play(live: &mut Live, seconds: f64) -> Passed {
    if !live.is_running() {
        return Passed::default();
    }
    let mut tone = None;
    let at = live.transport.at + live.transport.ticks_in(seconds);
    let took_inputs = live.play_to(at, &mut |event| tone = tone.max(Tone::of(event)));
    Passed { took_inputs, tone: tone.filter(|_| live.transport.speed <= FASTEST_AUDIBLE) }
}

fn watch(viewer: &mut Viewer, seconds: f64) -> Option<Tone> {
    let (replay, transport) = (&viewer.replay, &mut viewer.transport);
    let (from, is_audible) = (
        transport.tick(),
        transport.motion == Motion::Forward && transport.speed <= FASTEST_AUDIBLE,
    );
    transport.run(seconds, replay.ticks());
    let to = transport.tick();
    if !is_audible || to <= from {
        return None;
    }
    let passed = &replay.checkpoints_to(to)[replay.checkpoints_to(from).len()..];
    if passed.is_empty() {
        let [before, after] = [from, to].map(|tick| replay.seek(tick).state().ball.vy);
        return (before.signum() * after.signum() < 0).then_some(Tone::Wall);
    }
    passed
        .iter()
        .flat_map(|checkpoint| &checkpoint.events)
        .filter_map(|event| Tone::of(*event))
        .max()
}
