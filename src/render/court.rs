use super::{Canvas, CourtFrame, CourtView, Ghost, Overlays};
use super::{effects, field, ghosts, overlays, prompts};
use crate::replay::Replay;
use crate::sim::Game;

/// What to draw besides the court, its pieces and the score.
#[derive(Default)]
pub struct DrawOptions<'a> {
    pub trail: bool,
    pub flash: bool,
    /// The countdown and "match point".
    pub prompts: bool,
    pub overlays: Overlays,
    /// The game before the latest change to the tuning. Its path is drawn beside the present one.
    pub before_change: Option<&'a Game>,
    pub ghosts: Vec<Ghost<'a>>,
    /// Whether the next two seconds of the replay and of each ghost are drawn as paths.
    pub ghost_paths: bool,
}

/// Draws `frame`, which is a moment of `replay`.
pub fn draw_court(
    canvas: &mut impl Canvas,
    view: CourtView,
    replay: &Replay,
    frame: &CourtFrame,
    options: &DrawOptions<'_>,
) {
    field::draw_ground(canvas, view, &frame.game);
    overlays::draw(canvas, view, frame, options.overlays, options.before_change);
    for ghost in &options.ghosts {
        if options.ghost_paths {
            ghosts::draw_paths(canvas, view, replay, frame, ghost);
        }
        ghosts::draw_pieces(canvas, view, frame, ghost);
    }
    if options.trail {
        effects::draw_trail(canvas, view, replay, frame);
    }
    if options.flash {
        effects::draw_flashes(canvas, view, replay, frame);
    }
    field::draw_pieces(canvas, view, frame);
    if options.prompts {
        prompts::draw(canvas, view, &frame.game);
    }
}
