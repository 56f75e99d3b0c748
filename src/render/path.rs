//! The ball's coming path, by the real simulation run ahead with the paddles still.

use ecolor::Color32;

use super::{Canvas, CourtView};
use crate::sim::{Ball, Game, Inputs, Side, TICKS_PER_SECOND, Tick};

/// A path has a dot for each tenth of a second, which is how a change of speed shows.
pub const TICKS_A_DOT: Tick = TICKS_PER_SECOND / 10;
const LONGEST_PATH: Tick = 6 * TICKS_PER_SECOND;
const MOST_RETURNS: usize = 2;

#[derive(Debug, Default)]
pub struct Path {
    corners: Vec<Ball>,
    dots: Vec<Ball>,
    /// The ticks until the ball is next level with each paddle's face.
    arrivals: [Option<Tick>; 2],
}

impl Path {
    pub fn of(game: &Game) -> Self {
        let (mut path, mut ahead, mut returns) = (Self::default(), game.clone(), 0);
        if !ahead.state().in_rally() {
            ahead.leap(&Inputs::default(), Tick::MAX, &mut |_| {});
        }
        let end = ahead.state().tick + LONGEST_PATH;
        path.corners.push(ahead.state().ball);
        while let Some(flight) = ahead.flight()
            && returns < MOST_RETURNS
            && ahead.state().tick < end
        {
            let (before, elapsed) = (flight.ball(), ahead.state().tick - game.state().tick);
            path.arrivals[before.heading()].get_or_insert_with(|| elapsed + flight.arrival().ticks);
            ahead.leap(&Inputs::default(), 1, &mut |event| returns += usize::from(event.is_hit()));
            let state = ahead.state();
            if (state.ball.vx, state.ball.vy) != (before.vx, before.vy) {
                path.corners.extend([before, state.ball]);
            }
            if state.tick.is_multiple_of(TICKS_A_DOT) {
                path.dots.push(state.ball);
            }
        }
        path.corners.push(ahead.state().ball);
        path.corners.dedup();
        path
    }

    /// The ticks that `side` has to get to the ball. If the ball does not come back within the path,
    /// that is still the time of a crossing.
    pub fn time_for(&self, game: &Game, side: Side) -> Option<Tick> {
        let rules = game.rules();
        let between_faces = rules.width - 2 * (rules.paddle_face + rules.radius);
        let crossing = between_faces / self.corners.last()?.vx.abs().max(1);
        self.arrivals[side].or_else(|| Some(self.arrivals[side.other()]? + crossing as Tick))
    }

    pub fn draw(&self, canvas: &mut impl Canvas, view: CourtView, ink: Color32) {
        draw_dotted(canvas, view, &self.corners, self.dots.iter(), ink);
    }
}

pub fn draw_dotted<'a>(
    canvas: &mut impl Canvas,
    view: CourtView,
    corners: &[Ball],
    dots: impl Iterator<Item = &'a Ball>,
    ink: Color32,
) {
    // In pieces, because the join at a return is so sharp that it would leave a spike.
    for pair in corners.windows(2) {
        let ends = [view.centre_of(&pair[0]), view.centre_of(&pair[1])];
        canvas.line(&ends, 1.0, ink.gamma_multiply(0.6));
    }
    for dot in dots {
        canvas.disc(view.centre_of(dot), 2.2, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::Params;

    #[test]
    fn the_path_is_where_the_game_then_goes() {
        let mut game = Game::new(Params::default().with_text(&["serve.angles=[60]"]).unwrap(), 3);
        game.advance(Inputs::default(), 130);
        let path = Path::of(&game);
        let side = game.state().ball.heading();
        assert!(path.dots.len() > 5 && path.corners.len() > 3);
        assert!(path.time_for(&game, side) < path.time_for(&game, side.other()));
        for dot in &path.dots {
            game.advance(Inputs::default(), TICKS_A_DOT - game.state().tick % TICKS_A_DOT);
            assert_eq!(game.state().ball, *dot);
        }
    }
}
