//! Loading and saving presets, and following their files.

use std::path::Path;

use crate::gui::model::{Draft, Model, Place, Stage};
use crate::params::{Param, PlayerKind, Players, Preset, Side};
use crate::store::{self, StoreError};

impl Model {
    pub(super) fn load_preset(&mut self, place: &Place) {
        let Some(shelved) = self.shelf.get(place) else { return };
        let Some(preset) = self.notices.or_warn(shelved.preset.clone()) else { return };
        let mut draft = Draft::of(place.clone(), preset);
        if matches!(self.stage(), Some(Stage::Title(_))) {
            // On the title screen the difficulty is a choice of its own, beside the preset.
            let (current, is_skill) = (self.bench.draft(), |param| {
                [Param::LeftSkill, Param::RightSkill].contains(&param)
            });
            let chosen = current.params.changes_from(&current.preset.params);
            draft.params = draft
                .params
                .with(chosen.iter().filter(|(param, _)| is_skill(*param)))
                .unwrap_or(draft.params);
            if let Some(players) = draft.preset.players {
                self.seat(self.with_usual_control(players));
            }
            self.attract = super::matches::attract_match(&draft.params, self.attract.replay().seed);
            if chosen.iter().all(|(param, _)| is_skill(*param)) {
                return self.change_desk(|desk| desk.active = draft);
            }
        }
        self.displace_draft(draft);
    }

    /// Someone who plays by mouse keeps it when a preset seats one person at the keys.
    fn with_usual_control(&self, players: Players) -> Players {
        let alone = |side: &Side| {
            players.of(*side) == PlayerKind::KEYS && !players.of(side.other()).is_person()
        };
        Side::BOTH
            .into_iter()
            .find(alone)
            .map_or(players, |side| players.with(side, self.usual_control()))
    }

    /// Brings the drafts up to date with their files. A file that is broken changes nothing.
    pub(super) fn follow_preset_files(&mut self) {
        let mut desk = self.bench.desk().clone();
        let mut reloaded = Vec::new();
        for draft in desk.drafts_mut() {
            if let (Place::File(path), None) = (&draft.place, self.shelf.get(&draft.place)) {
                self.shelf.include(path);
            }
            let on_disk =
                self.shelf.get(&draft.place).and_then(|shelved| shelved.preset.as_ref().ok());
            let Some(newer) = on_disk.filter(|preset| **preset != draft.preset) else { continue };
            match draft.follow(newer) {
                Ok(()) => self.notices.tell(format!("Reloaded {}", newer.name)),
                Err(error) => self.notices.warn(format!(
                    "{} has changed, but does not fit with your unsaved changes, which were kept: {error}",
                    newer.name
                )),
            }
            reloaded.push((draft.place.clone(), newer.clone()));
        }
        self.change_desk(|current| *current = desk);
        reloaded.iter().for_each(|(place, preset)| self.bench.preset_moved(place, place, preset));
    }

    pub(super) fn free_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|name| self.shelf.named(name).is_none()).unwrap_or_default()
    }

    /// Writes `preset` over `file`, or else as a new file of the user's, and takes it up.
    pub(super) fn save_preset(
        &mut self,
        file: Option<&Path>,
        preset: &Preset,
    ) -> Result<(), StoreError> {
        let path = match file {
            Some(path) => self.home.rewrite_preset(path, preset).map(|()| path.to_owned())?,
            None => store::write_new(&self.home.presets(), &preset.name, &preset.to_ron())?,
        };
        self.notices.tell(format!("Saved {} as {}", preset.name, path.display()));
        let place = Place::File(path);
        self.shelf.refresh();
        self.bench.preset_moved(&place, &place, preset);
        self.change_desk(|desk| desk.active = Draft::of(place, preset.clone()));
        Ok(())
    }

    /// Gives the saved preset a new name and description. Unsaved changes stay unsaved.
    pub(super) fn rename_preset(
        &mut self,
        path: &Path,
        name: String,
        description: String,
    ) -> Result<(), StoreError> {
        let preset = Preset { name, description, ..self.bench.draft().preset.clone() };
        self.home.rewrite_preset(path, &preset)?;
        // Should the new file name be taken, the old one does as well: presets go by the name inside.
        let renamed = store::rename_file(path, &preset.name).unwrap_or_else(|_| path.to_owned());
        self.shelf.include(&renamed);
        self.bench.preset_moved(&Place::File(path.to_owned()), &Place::File(renamed), &preset);
        Ok(())
    }
}
