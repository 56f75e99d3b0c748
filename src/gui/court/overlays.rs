//! What a designer can see beyond the game: the coming path, reach, hit boxes and targets.

use egui::{Color32, Painter, Rangef, Rect, Shape, Stroke, StrokeKind};

use super::CourtView;
use crate::gui::model::{Overlays, Scene, Stage};
use crate::gui::theme::{Palette, colour};
use crate::params::{Param, Side};
use crate::sim::units::to_px;
use crate::sim::{Ball, Event, Game, Input, Inputs, TICKS_PER_SECOND, Tick};

/// The path has a dot for each tenth of a second, which is how a change of speed shows.
const TICKS_A_DOT: Tick = TICKS_PER_SECOND / 10;
const LONGEST_PATH: Tick = 6 * TICKS_PER_SECOND;

/// Where the ball goes if the paddles stay as they are, by the real simulation.
#[derive(Debug, Default)]
struct Path {
    corners: Vec<Ball>,
    dots: Vec<Ball>,
    /// The ticks until the ball is next level with each paddle's face.
    arrivals: [Option<Tick>; 2],
}

impl Path {
    fn of(game: &Game) -> Self {
        let (mut path, mut ahead, mut returns) = (Self::default(), game.clone(), 0);
        if !ahead.state().in_rally() {
            ahead.leap(&Inputs::default(), Tick::MAX, &mut |_| {});
        }
        let served = ahead.state().tick;
        path.corners.push(ahead.state().ball);
        while ahead.state().in_rally() && returns < 2 && ahead.state().tick - served < LONGEST_PATH
        {
            let (before, mut turned) = (ahead.state().ball, false);
            ahead.leap(&Inputs::default(), 1, &mut |event| {
                turned = true;
                returns += usize::from(matches!(event, Event::Hit { .. }));
            });
            let (state, rules) = (ahead.state(), ahead.rules());
            if rules.to_goal(&before) - before.vx.abs() <= rules.paddle_face {
                path.arrivals[before.heading()].get_or_insert(state.tick - game.state().tick);
            }
            path.corners.extend([before, state.ball].into_iter().filter(|_| turned));
            path.dots.extend((state.tick % TICKS_A_DOT == 0).then_some(state.ball));
        }
        path.corners.push(ahead.state().ball);
        path
    }

    /// If the ball does not come back within the path, `side` still has the time of a crossing.
    fn time_for(&self, game: &Game, side: Side) -> Option<Tick> {
        let rules = game.rules();
        let crossing = (rules.width - 2 * (rules.paddle_face + rules.radius))
            / self.corners.last()?.vx.abs().max(1);
        self.arrivals[side].or_else(|| Some(self.arrivals[side.other()]? + crossing as Tick))
    }

    fn paint(&self, painter: &Painter, view: CourtView, ink: Color32) {
        for pair in self.corners.windows(2) {
            painter.line_segment(
                [view.centre_of(&pair[0]), view.centre_of(&pair[1])],
                (1.0, ink.gamma_multiply(0.6)),
            );
        }
        painter.extend(
            self.dots.iter().map(|dot| Shape::circle_filled(view.centre_of(dot), 2.2, ink)),
        );
    }
}

pub fn paint(
    painter: &Painter,
    view: CourtView,
    scene: &Scene,
    stage: Stage<'_>,
    overlays: Overlays,
) {
    let (game, rules) = (&scene.game, scene.game.rules());
    let palette = Palette::over(colour(game.params().colour(Param::LookCourt)));
    if overlays.path && !game.state().is_over() {
        if let Stage::Live(live) = stage
            && let Some(before) = live.before_change.as_ref().filter(|_| !live.is_running())
        {
            Path::of(before).paint(painter, view, palette.weak.gamma_multiply(0.6));
        }
        let path = Path::of(game);
        for (side, ticks) in
            Side::BOTH.into_iter().filter_map(|side| Some((side, path.time_for(game, side)?)))
        {
            let paddle = view.paddle(rules, side, scene.paddles[side]);
            let reach =
                paddle.y_range().expand(view.length(rules.paddles[side].speed * i64::from(ticks)));
            let stretch = Rect::from_x_y_ranges(paddle.x_range().expand(3.0), reach);
            painter.rect_filled(stretch, 3.0, palette.good.gamma_multiply(0.2));
        }
        path.paint(painter, view, palette.good);
    }
    if overlays.hit_boxes {
        let paddles = Side::BOTH.map(|side| view.paddle(rules, side, scene.paddles[side]));
        for hit_box in paddles.into_iter().chain([view.ball(rules, scene.ball)]) {
            painter.rect_stroke(hit_box, 0.0, (1.5, palette.bad), StrokeKind::Outside);
        }
    }
    for side in Side::BOTH.into_iter().filter(|_| overlays.targets) {
        if let Input::To(y) | Input::Glide { y, .. } = scene.inputs[side] {
            let span = rules.paddles[side].span;
            let target =
                view.paddle(rules, side, f64::from(y).clamp(to_px(span.top), to_px(span.bottom)));
            let stroke = Stroke::new(1.0, palette.sides[side]);
            painter.rect_stroke(target.expand(2.0), 2.0, stroke, StrokeKind::Outside);
            painter.hline(
                Rangef::point(target.center().x).expand(target.width() / 2.0 + 10.0),
                target.center().y,
                stroke,
            );
        }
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
