use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::catalog::{CatalogEntry, PresetCatalog};
use super::draft::{AbSlots, Draft, PresetSource};
use super::file::{SavedTuning, TuningHistory};
use super::revealed::Revealed;
use crate::gui::choices::Choices;
use crate::gui::outbox::Outbox;
use crate::gui::persisted::PersistedFile;
use crate::gui::widgets::Form;
use crate::params::{Params, Players, Preset};
use crate::store::{self, Home, TuningSlot};

pub struct Tuning {
    pub(super) home: Home,
    pub(super) history: TuningHistory,
    pub(super) catalog: PresetCatalog,
    pub(super) form: Option<(Form, FormPurpose)>,
    /// What has been typed to find a parameter.
    pub(super) filter: String,
    pub(super) revealed: Option<Revealed>,
    /// The unsaved tuning of other windows that have closed, until it is taken up or discarded.
    pub(super) abandoned: Vec<(TuningSlot, AbSlots)>,
    file: PersistedFile<SavedTuning>,
    /// The slots as they were when last handed to the file.
    written: AbSlots,
    _slot: TuningSlot,
}

pub(super) enum FormPurpose {
    SaveAs {
        /// As it was showing when the form opened.
        draft: Draft,
        /// Who was playing and their handicaps, if the preset names other players.
        other_players: Option<(Players, Params)>,
        takes_players: bool,
    },
    Rename(PathBuf),
}

impl Tuning {
    pub fn open<A>(ctx: &Context, home: &Home, out: &mut Outbox<A>) -> Self {
        let slot = home.claim_tuning_slot();
        let (file, saved) = PersistedFile::open(ctx, slot.path.clone(), "tuning", out);
        let resume = |saved: SavedTuning| TuningHistory::resume(saved.slots, saved.undo);
        let history = saved.map_or_else(TuningHistory::default, resume);
        let read = |other: TuningSlot| {
            let saved: SavedTuning = store::read_kept(&other.path).ok()??;
            let is_unsaved =
                |draft: &Draft| draft.is_modified() || draft.source == PresetSource::Replay;
            let has_work = saved.slots.drafts().any(is_unsaved);
            has_work.then_some((other, saved.slots))
        };
        let mut tuning = Self {
            home: home.clone(),
            catalog: PresetCatalog::new(ctx, home.clone()),
            form: None,
            filter: String::new(),
            revealed: None,
            abandoned: home.claim_abandoned_tunings(&slot).into_iter().filter_map(read).collect(),
            file,
            written: history.current().clone(),
            history,
            _slot: slot,
        };
        tuning.follow_preset_files(out);
        tuning
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.history.current().active
    }

    /// The preset in hand, as it is built in or saved.
    pub fn preset(&self) -> &Preset {
        &self.draft().preset
    }

    /// The values that it has been tuned to.
    pub fn params(&self) -> &Params {
        &self.draft().params
    }

    /// What `players` play under with the person's `choices`.
    pub fn params_under(&self, choices: &Choices, players: Players) -> Params {
        let Draft { preset, params, pinned, .. } = self.draft();
        choices.params(preset, params, pinned, players)
    }

    /// [`Self::params_under`] for the other of A and B, once there are two.
    pub fn spare_under(&self, choices: &Choices, players: Players) -> Option<Params> {
        let Draft { preset, params, pinned, .. } = self.history.current().spare.as_ref()?;
        Some(choices.params(preset, params, pinned, players))
    }

    pub fn is_on_b(&self) -> bool {
        self.history.current().on_b
    }

    /// What resetting each value would make of [`Self::params_under`].
    pub fn base_under(&self, choices: &Choices, players: Players) -> Params {
        let Draft { preset, pinned, .. } = self.draft();
        choices.params(preset, &preset.params, pinned, players)
    }

    pub fn is_modified(&self) -> bool {
        self.draft().is_modified()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    /// The file of the preset in hand, if it has one that can be read.
    pub fn preset_file(&self) -> Option<&PathBuf> {
        match self.catalog.get(&self.draft().source)? {
            CatalogEntry { source: PresetSource::File(path), preset: Ok(_), .. } => Some(path),
            _ => None,
        }
    }

    pub fn poll<A>(&mut self, out: &mut Outbox<A>) {
        if self.catalog.files_changed() {
            self.catalog.refresh();
            self.follow_preset_files(out);
        }
    }

    /// Brings the drafts up to date with their files. A file that is broken changes nothing.
    pub(super) fn follow_preset_files<A>(&mut self, out: &mut Outbox<A>) {
        let mut slots = self.history.current().clone();
        let mut reloaded = Vec::new();
        for draft in slots.drafts_mut() {
            if let (PresetSource::File(path), None) =
                (&draft.source, self.catalog.get(&draft.source))
            {
                self.catalog.include(path);
            }
            let on_disk =
                self.catalog.get(&draft.source).and_then(|entry| entry.preset.as_ref().ok());
            let Some(newer) = on_disk.filter(|preset| **preset != draft.preset) else { continue };
            let name = &newer.name;
            match draft.follow(newer) {
                Ok(()) => out.tell(format!("Reloaded {name}")),
                Err(error) => out.warn(format!(
                    "{name} has changed, but does not fit with your unsaved changes, which were kept: {error}"
                )),
            }
            reloaded.push((draft.source.clone(), newer.clone()));
        }
        if reloaded.is_empty() {
            return;
        }
        self.history.change(|current| *current = slots);
        for (source, preset) in &reloaded {
            self.preset_moved(source, source, preset);
        }
    }

    /// The preset at `from` is now `preset` at `to`. That is no step, and holds in the history too,
    /// so that an undo brings back values but never a stale idea of the file.
    pub(super) fn preset_moved(
        &mut self,
        from: &PresetSource,
        to: &PresetSource,
        preset: &Arc<Preset>,
    ) {
        for draft in self.history.all_mut().flat_map(AbSlots::drafts_mut) {
            if draft.source == *from {
                (draft.source, draft.preset) = (to.clone(), preset.clone());
            }
        }
    }

    /// Leaves the file as it is until the next change.
    pub fn keep_for_this_run_only(&mut self) {
        self.written = self.history.current().clone();
    }

    /// Ends an undo step unless a drag goes on, and hands any change to the thread that writes it.
    pub fn end_frame<A>(&mut self, is_dragging: bool, out: &mut Outbox<A>) {
        if !is_dragging {
            self.history.end_step();
        }
        self.write_if_changed();
        self.file.report_failures(out);
    }

    fn write_if_changed(&mut self) {
        if self.written != *self.history.current() {
            self.written = self.history.current().clone();
            self.file.write(SavedTuning::of(&self.history));
        }
    }

    /// Waits for the file. If that fails, gives the cause and the tunings that would be lost.
    pub fn flush(&mut self) -> Result<(), (String, Vec<Preset>)> {
        self.write_if_changed();
        let modified = self.history.current().drafts().filter(|draft| draft.is_modified());
        let at_stake: Vec<_> = modified.map(Draft::as_preset).collect();
        match self.file.flush() {
            Err(cause) if !at_stake.is_empty() => Err((cause, at_stake)),
            _ => Ok(()),
        }
    }
}
