//! From ticks to the screen and back.

use egui::Rangef;

use crate::sim::{TICKS_PER_SECOND, Tick};

/// Marks closer than this would be one smear.
pub const MARK_SPACING: f32 = 4.0;
const LABEL_SPACING: f32 = 70.0;
const LABEL_STEPS_SECONDS: [Tick; 13] =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 10_800];

#[derive(Clone, Copy)]
pub struct Scale {
    pub x: Rangef,
    /// The first and last tick in view.
    pub view: (f64, f64),
}

impl Scale {
    pub fn ticks_a_point(self) -> f64 {
        (self.view.1 - self.view.0) / f64::from(self.x.span())
    }

    pub fn x_of(self, tick: impl Into<f64>) -> f32 {
        self.x.min + ((tick.into() - self.view.0) / self.ticks_a_point()) as f32
    }

    pub fn tick_at(self, x: f32) -> Tick {
        (self.view.0 + f64::from(x - self.x.min) * self.ticks_a_point()).round() as Tick
    }

    /// The whole seconds that get a label.
    pub fn labelled(self) -> impl Iterator<Item = Tick> {
        let steps = LABEL_STEPS_SECONDS.map(|seconds| seconds * TICKS_PER_SECOND);
        let least = self.ticks_a_point() * f64::from(LABEL_SPACING);
        let step = steps
            .into_iter()
            .find(|step| f64::from(*step) >= least)
            .unwrap_or(steps[steps.len() - 1]);
        (self.view.0 as Tick / step..=self.view.1 as Tick / step).map(move |index| index * step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_and_screen_positions_map_both_ways() {
        let scale = Scale { x: Rangef::new(100.0, 900.0), view: (1200.0, 2800.0) };
        assert_eq!((scale.x_of(1200), scale.x_of(2000)), (100.0, 500.0));
        assert!((1200..=2800).all(|tick| scale.tick_at(scale.x_of(tick)) == tick));
        assert_eq!(scale.labelled().take(3).collect::<Vec<_>>(), [1200, 1440, 1680]);
    }
}
