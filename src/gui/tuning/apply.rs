use egui::Context;

use super::draft::{AbSlots, Draft, PresetSource};
use super::{ShownValues, Tuning, TuningAction};
use crate::gui::outbox::{Outbox, Request};

impl Tuning {
    pub fn apply(
        &mut self,
        action: TuningAction,
        ctx: &Context,
        shown: &ShownValues,
        out: &mut Outbox<TuningAction>,
    ) {
        match action {
            TuningAction::Tune(changes) => {
                if let Some(params) = out.or_warn(self.params().with(&changes)) {
                    self.history.drag(|slots| {
                        slots.active.params = params;
                        slots.active.pin(changes.iter().map(|(param, _)| *param));
                    });
                }
            }
            TuningAction::Unpin(param) => {
                self.history.change(|slots| _ = slots.active.pinned.remove(&param));
            }
            TuningAction::Reveal(param) => self.reveal(param, ctx),
            TuningAction::ResetAll => self.history.change(|AbSlots { active, .. }| {
                *active = Draft::of(active.source.clone(), active.preset.clone());
            }),
            TuningAction::Undo => {
                self.history.undo();
                self.follow_preset_files(out);
            }
            TuningAction::Redo => {
                self.history.redo();
                self.follow_preset_files(out);
            }
            TuningAction::FlipAb => self.history.change(AbSlots::flip),
            TuningAction::CopyToSpare => {
                self.history.change(|it| it.spare = Some(it.active.clone()));
            }
            TuningAction::Load(source) => self.load(source, out),
            TuningAction::OpenFile(path) => {
                self.catalog.include(&path);
                self.load(PresetSource::File(path), out);
            }
            TuningAction::Restore(draft) => self.take_up(*draft, out),
            TuningAction::TakeAbandoned(path) => {
                if let Some(slots) = self.remove_abandoned(&path, out) {
                    self.history.change(|current| *current = slots);
                    self.follow_preset_files(out);
                }
            }
            TuningAction::DiscardAbandoned(path) => _ = self.remove_abandoned(&path, out),
            TuningAction::Save => self.save(shown, out),
            TuningAction::AskToSaveAs => self.ask_to_save_as(shown),
            TuningAction::AskToRename => self.ask_to_rename(),
            TuningAction::Duplicate => self.duplicate(out),
            TuningAction::Delete => {
                if let Some(path) = self.preset_file() {
                    out.push(Request::Delete(path.clone()));
                }
            }
            TuningAction::CopyAsRon => {
                ctx.copy_text(self.shown_draft(shown).as_preset().to_ron());
                out.tell("Copied the preset as RON");
            }
            TuningAction::SubmitForm => self.submit_form(out),
            TuningAction::CancelForm => self.form = None,
            TuningAction::FilesChanged => self.catalog.refresh(),
        }
    }
}
