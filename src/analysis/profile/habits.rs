//! Where the player waits while the ball goes away.

use super::evidence::Leg;
use super::least_squares::LeastSquares;
use crate::params::{Param, Trait};
use crate::player::TraitValues;
use crate::sim::units::to_px;

/// The usual habits count as much as one leg that begins this share of the court from the middle.
const USUAL_WEIGHT: f64 = 0.2;

/// Less shadowing than this is chance.
const LEAST_SHADOWING: f64 = 0.08;

/// Sets the two habits to those that best say where the paddle was as the opponent met the ball.
pub(super) fn fit_habits(legs: &[Leg<'_>], traits: &mut TraitValues) {
    // The unknowns are the shares of the way to the middle and of the way to the ball.
    let mut shares = LeastSquares::new(2);
    shares.add(&[USUAL_WEIGHT, 0.0], USUAL_WEIGHT * traits.share(Trait::Recentring));
    shares.add(&[0.0, USUAL_WEIGHT], 0.0);
    for leg in legs.iter().filter(|leg| leg.start.in_rally() && !leg.is_incoming()) {
        let height = leg.replay.tuning.at(leg.start.tick).number(Param::CourtHeight);
        let from = leg.start.paddles[leg.side];
        let way_to = |y| to_px(y - from) / height;
        let (to_middle, end) = (0.5 - to_px(from) / height, &leg.end.state);
        shares.add(&[to_middle, way_to(end.ball.y)], way_to(end.paddles[leg.side]));
    }
    let shares = shares.solve();
    let shadowing = if shares[1] < LEAST_SHADOWING { 0.0 } else { shares[1].min(0.99) };
    traits.set(Trait::Shadowing, shadowing * 100.0);
    traits.set(Trait::Recentring, shares[0] / (1.0 - shadowing) * 100.0);
}
