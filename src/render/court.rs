use emath::Vec2;

use super::impacts::Impact;
use super::{Canvas, CourtFrame, CourtView, Effects, Ghost, Overlays};
use super::{effects, field, ghosts, overlays, prompts, rally_path, spin, trail};
use crate::replay::Replay;
use crate::sim::Game;

/// What to draw besides the court, its pieces and the score.
#[derive(Default)]
pub struct DrawOptions<'a> {
    pub effects: Effects,
    /// A shake by less than this many points is left out.
    pub least_shake: f32,
    /// The countdown and "match point".
    pub prompts: bool,
    pub overlays: Overlays,
    /// The game before the latest change to the tuning. Its path is drawn beside the present one.
    pub before_change: Option<&'a Game>,
    pub ghosts: Vec<Ghost<'a>>,
    /// Whether the next two seconds of the replay and of each ghost are drawn as paths.
    pub ghost_paths: bool,
    /// Whether the whole rally is drawn as a path, in the replay and in each ghost.
    pub rally_paths: bool,
}

/// Draws `frame`, which is a moment of `replay`.
pub fn draw_court(
    canvas: &mut impl Canvas,
    view: CourtView,
    replay: &Replay,
    frame: &CourtFrame,
    options: &DrawOptions<'_>,
) {
    let (wanted, impacts) = (options.effects, Impact::recent(replay, frame));
    let (shake, squash) = if wanted.motion {
        (effects::shake(frame, &impacts), effects::squash(frame, &impacts))
    } else {
        (Vec2::ZERO, Vec2::ONE)
    };
    field::draw_ground(canvas, view, &frame.game);
    let is_seen = shake.abs().max_elem() * view.scale >= options.least_shake;
    let view = if is_seen { view.moved_by(shake) } else { view };
    field::draw_net_and_score(canvas, view, &frame.game);
    overlays::draw(canvas, view, frame, options.overlays, options.before_change);
    if options.rally_paths {
        rally_path::draw(canvas, view, replay, frame, &options.ghosts);
    }
    for ghost in options.ghosts.iter().filter(|ghost| ghost.shows_beside(&frame.game)) {
        if options.ghost_paths {
            ghosts::draw_paths(canvas, view, replay, frame, ghost);
        }
        ghosts::draw_pieces(canvas, view, frame, ghost);
    }
    if wanted.trail {
        trail::draw(canvas, view, replay, frame);
    }
    for impact in &impacts {
        if wanted.flash {
            effects::draw_flash(canvas, view, frame, impact);
        }
        if wanted.motion {
            effects::draw_sparks(canvas, view, frame, impact);
        }
    }
    field::draw_pieces(canvas, view, frame, squash);
    spin::draw(canvas, view, replay, frame);
    if options.prompts {
        prompts::draw(canvas, view, &frame.game);
    }
}
