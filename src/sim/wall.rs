//! What a wall does to the ball, beyond reflecting it.
//!
//! The ball is reflected at the instant that it touches. Its speeds change at the end of that tick,
//! or just before a return if one comes first, so a tick comes out the same whether it is swept or
//! leapt over.

use super::rules::STEEPEST_SLOPE;
use super::units::round;
use super::{Ball, Rules, Speed};

/// The ball's speeds, without their signs.
#[derive(Clone, Copy, PartialEq)]
struct Speeds {
    across: Speed,
    vertical: Speed,
}

/// The speeds with which the ball leaves a wall.
#[cold]
fn rebound(rules: &Rules, speeds: Speeds) -> Speeds {
    let (across, vertical) = (speeds.across as f64, speeds.vertical as f64);
    let vertical_at = |speed: f64| (speed * speed - across * across).max(0.0).sqrt();
    let least = vertical_at(rules.slowest_speed()).min(vertical);
    let most = vertical_at(rules.top_speed).min(across * STEEPEST_SLOPE).max(vertical);
    Speeds { vertical: round((vertical * rules.wall_gain).clamp(least, most)), ..speeds }
}

impl Ball {
    #[inline(always)]
    fn speeds(&self) -> Speeds {
        Speeds { across: self.vx.abs(), vertical: self.vy.abs() }
    }

    /// If the next wall leaves the speeds as they are, so does every one after it.
    #[inline(always)]
    pub(super) fn is_only_reflected(&self, rules: &Rules) -> bool {
        !rules.walls_change_speeds || rebound(rules, self.speeds()) == self.speeds()
    }

    /// Changes the speeds of a ball that `walls` walls have reflected, and ends its spin.
    #[inline(always)]
    pub(super) fn leave_walls(&mut self, rules: &Rules, walls: i64) {
        self.spin = 0;
        if self.is_only_reflected(rules) {
            return;
        }
        let speeds = (0..walls).fold(self.speeds(), |speeds, _| rebound(rules, speeds));
        self.vx = speeds.across.max(1) * self.vx.signum();
        self.vy = speeds.vertical * self.vy.signum();
    }
}
