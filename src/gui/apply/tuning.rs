//! Changing the tuning in hand.

use crate::gui::input::Command;
use crate::gui::model::{Desk, Draft, Form, Model, Purpose, Tab};
use crate::params::{Change, Preset};

impl Model {
    /// Every change to the tuning in hand passes through here, and so reaches the match.
    pub(super) fn change_desk(&mut self, change: impl FnOnce(&mut Desk)) {
        let is_new_step = !self.bench.is_in_step();
        self.bench.change(change);
        self.retune(is_new_step);
    }

    fn retune(&mut self, is_new_step: bool) {
        let params = self.bench.params();
        self.attract.retune(params);
        if let Some(live) = self.live.as_mut().filter(|live| live.game().params() != params) {
            if is_new_step && !live.is_running() {
                live.before_change = Some(live.game().clone());
            }
            live.retune(params);
        }
    }

    pub(super) fn tune(&mut self, changes: &[Change]) {
        // At the very end of a match that is being played, there is no past to wonder about.
        if let Some(live) =
            self.live.as_mut().filter(|live| self.tab == Tab::Play && !live.is_over())
        {
            live.review.take_if(|review| {
                review.what_if.is_none() && review.transport.tick() == review.replay.ticks()
            });
        }
        if let Some(viewer) = self.shown_viewer_mut() {
            let asked = viewer.ask_what_if(changes);
            self.notices.or_warn(asked);
        } else if let Some(params) = self.notices.or_warn(self.bench.params().with(changes)) {
            self.change_desk(|desk| desk.active.params = params);
        }
    }

    /// Takes up `draft`, and says so if that sets unsaved changes aside.
    pub(super) fn displace_draft(&mut self, draft: Draft) {
        if self.bench.draft().is_modified() && *self.bench.params() != draft.params {
            let text =
                format!("Your changes to {} were set aside.", self.bench.draft().preset.name);
            self.notices.offer(text, "Undo", Command::Undo);
        }
        self.change_desk(|desk: &mut Desk| desk.active = draft);
        self.bench.end_step();
        self.follow_preset_files();
    }

    pub(super) fn run_tuning(&mut self, command: Command) {
        let draft = self.bench.draft().clone();
        let form = |purpose, name| Form {
            name,
            description: draft.preset.description.clone(),
            ..Form::new(purpose)
        };
        match (command, self.preset_file()) {
            (Command::Undo | Command::Redo, _) => {
                if command == Command::Undo {
                    self.bench.undo();
                } else {
                    self.bench.redo();
                }
                self.retune(true);
                self.follow_preset_files();
            }
            (Command::FlipAb, _) => self.change_desk(Desk::flip),
            (Command::ResetAll, _) => {
                self.change_desk(|desk| desk.active.params = draft.preset.params.clone());
            }
            (Command::CopyPreset, _) => {
                let preset = self.shown_viewer().map_or_else(
                    || draft.as_preset(),
                    |viewer| Preset {
                        name: viewer.name.clone(),
                        params: viewer.params(),
                        ..Preset::default()
                    },
                );
                self.ctx.copy_text(preset.to_ron());
                self.notices.tell("Copied the preset as RON");
            }
            (Command::SavePreset, Some(path)) => {
                let saved = self.save_preset(Some(&path), &draft.as_preset());
                self.notices.or_warn(saved);
            }
            (Command::SavePreset | Command::SavePresetAs, _) => {
                self.show(form(Purpose::SavePresetAs, self.free_name(&draft.preset.name)).into());
            }
            (Command::DuplicatePreset, _) => {
                let copy = Preset { name: self.free_name(&draft.preset.name), ..draft.as_preset() };
                let saved = self.save_preset(None, &copy);
                self.notices.or_warn(saved);
            }
            (Command::RenamePreset, _) => {
                self.show(form(Purpose::RenamePreset, draft.preset.name.clone()).into());
            }
            (Command::DeletePreset, Some(path)) => self.delete(&path),
            _ => {}
        }
    }
}
