use std::ops::ControlFlow;

use super::ExportError;

/// Is told the share of an export that is done, from 0 to 1, about once a frame. To break cancels.
pub type OnProgress<'a> = dyn FnMut(f32) -> ControlFlow<()> + 'a;

/// Tells of `done` steps out of `all`.
pub fn report(on_progress: &mut OnProgress<'_>, done: u32, all: u32) -> Result<(), ExportError> {
    match on_progress(done as f32 / all as f32) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(ExportError::Cancelled),
    }
}
