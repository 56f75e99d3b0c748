//! Taking up another tuning in place of the one in hand.

use std::path::Path;
use std::sync::Arc;

use super::draft::{AbSlots, Draft, PresetSource};
use super::{Tuning, TuningAction};
use crate::gui::outbox::{NoticeKind, Outbox};
use crate::launch::ChosenTuning;
use crate::params::{Params, Preset, Side};

type Out = Outbox<TuningAction>;

impl Tuning {
    pub(super) fn load(&mut self, source: PresetSource, out: &mut Out) {
        let Some(entry) = self.catalog.get(&source) else { return };
        if let Some(preset) = out.or_warn(entry.preset.clone()) {
            self.take_up(Draft::of(source, preset), out);
        }
    }

    /// Takes up `draft`, and says so if that sets unsaved changes aside.
    pub(super) fn take_up(&mut self, draft: Draft, out: &mut Out) {
        if self.is_modified() && *self.params() != draft.params {
            let text = format!("Your changes to {} were set aside.", self.preset().name);
            out.offer(text, "Undo", TuningAction::Restore(Box::new(self.draft().clone())));
        }
        self.history.change(|slots| slots.active = draft);
        self.follow_preset_files(out);
    }

    pub fn take_up_arguments(&mut self, chosen: ChosenTuning, out: &mut Out) {
        let ChosenTuning { preset, file, params } = chosen;
        let source = match (file, self.catalog.named(&preset.name)) {
            // Absolute, so that it is found from whichever folder the window is next started.
            (Some(path), _) => PresetSource::File(std::path::absolute(&path).unwrap_or(path)),
            (None, Some(entry)) => entry.source.clone(),
            (None, None) => PresetSource::Replay,
        };
        let mut draft = Draft { params, ..Draft::of(source, preset.into()) };
        // The arguments say how hard this run is, whatever was chosen in an earlier one.
        draft.pin(Side::BOTH.map(|side| side.params().skill));
        self.take_up(draft, out);
        self.keep_for_this_run_only();
    }

    /// Takes up the values of a replay that began with the preset called `name`.
    pub fn take_up_recorded(&mut self, name: &str, params: &Params, out: &mut Out) {
        let known =
            self.catalog.named(name).and_then(|it| Some((&it.source, it.preset.as_ref().ok()?)));
        let mut draft = match known {
            Some((source, preset)) => Draft::of(source.clone(), preset.clone()),
            None => Draft::of(PresetSource::Replay, Arc::new(from_a_replay(params.clone()))),
        };
        // The recorded skills may have been someone's difficulty, which never enters a preset.
        let skills = Side::BOTH.map(|side| side.params().skill);
        let own_skills = skills.map(|skill| (skill, draft.params.get(skill).clone()));
        draft.params = params.with(&own_skills).unwrap_or_else(|_| params.clone());
        let earlier = self.draft().clone();
        if !earlier.is_modified() && earlier.source != draft.source {
            let text =
                format!("The replay's values have taken the place of {}.", earlier.preset.name);
            out.offer(text, "Undo", TuningAction::Restore(Box::new(earlier)));
        }
        self.take_up(draft, out);
    }

    /// Asks about each tuning that another window was closed with.
    pub fn offer_abandoned(&self, out: &mut Out) {
        for (number, (slot, slots)) in self.abandoned.iter().enumerate() {
            let window = if number == 0 {
                "Another window".to_owned()
            } else {
                format!("Window {}", number + 2)
            };
            let text = format!(
                "{window} was closed with unsaved changes to {}.",
                slots.active.preset.name
            );
            let buttons = vec![
                ("Use", TuningAction::TakeAbandoned(slot.path.clone()).into()),
                ("Discard", TuningAction::DiscardAbandoned(slot.path.clone()).into()),
            ];
            out.notify(NoticeKind::Question, text, buttons);
        }
    }

    /// Its file goes to the trash, so that it is not offered again.
    pub(super) fn remove_abandoned(&mut self, path: &Path, out: &mut Out) -> Option<AbSlots> {
        let index = self.abandoned.iter().position(|(slot, _)| slot.path == path)?;
        out.or_warn(self.home.delete(path));
        Some(self.abandoned.remove(index).1)
    }
}

pub(super) fn from_a_replay(params: Params) -> Preset {
    Preset { name: "From a replay".to_owned(), params, ..Preset::default() }
}
