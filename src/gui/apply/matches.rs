//! Starting, ending and saving matches.

use std::path::Path;

use crate::format::text::count;
use crate::gui::action::Action;
use crate::gui::model::{Dialog, Draft, Form, Live, Model, Motion, Place, Purpose, Tab};
use crate::params::{Params, Players, Preset, describe};
use crate::session::Session;
use crate::store::{self, StoreError};

pub(super) fn attract_match(params: &Params, seed: u64) -> Live {
    Live::new(Session::recorded(params.clone(), seed, Players::AI), Motion::Forward)
}

#[expect(clippy::disallowed_methods, reason = "a recording's date is no part of its match")]
pub(super) fn now() -> Option<jiff::Timestamp> {
    jiff::Timestamp::from_second(jiff::Timestamp::now().as_second()).ok()
}

impl Model {
    pub(super) fn start_match(&mut self) {
        self.end_match();
        let preset = self.bench.draft().preset.name.clone();
        let mut recorder =
            Session::recorded(self.bench.params().clone(), self.next_seed, self.players);
        if let Some(about) = recorder.about_mut() {
            (about.recorded, about.preset) = (now(), preset);
        }
        self.next_seed = self.next_seed.wrapping_add(1);
        self.live = Some(Live::new(recorder, Motion::Forward));
        self.tab = Tab::Play;
    }

    /// Saves the match in hand and puts it away. Gives the name of its file, if it has one.
    pub fn end_match(&mut self) -> Option<String> {
        let mut live = self.live.take()?;
        let (keeper, replay) = live.keeping();
        // Should the save fail, the journal is then complete for the next start to recover.
        keeper.protect(&self.home, replay, false);
        if keeper.has_unsaved(replay) && keeper.save(&self.home.replays(), replay).is_err() {
            self.unsaved.push(live);
            return None;
        }
        live.keeper.file_name()
    }

    /// Saves the matches that could not be saved before. One that is still being played is saved as
    /// far as it has gone, and goes on in a journal of its own.
    pub(super) fn save_unsaved(&mut self, folder: &Path) -> Result<(), StoreError> {
        let mut saved = 0;
        for live in self
            .unsaved
            .iter_mut()
            .chain(&mut self.live)
            .filter(|live| live.keeper.failure.is_some())
        {
            let (keeper, replay) = live.keeping();
            keeper.save(folder, replay)?;
            saved += 1;
        }
        self.unsaved.clear();
        self.notices.tell(format!("Saved {} in {}", count(saved, "match"), folder.display()));
        Ok(())
    }

    /// Saves what there is to save. If that fails the user is asked, and a second try closes anyway.
    pub fn may_close(&mut self) -> bool {
        self.end_match();
        let purpose = Purpose::SaveElsewhere { quitting: true };
        let has_asked = matches!(&self.dialog, Some(Dialog::Form(form)) if form.purpose == purpose);
        if !self.unsaved.is_empty() {
            self.show(Form::new(purpose).into());
        }
        self.unsaved.is_empty() || has_asked
    }

    pub(super) fn play_or_pause(&mut self) {
        let goes_on =
            self.tab == Tab::Play && self.live.as_ref().is_some_and(|live| !live.is_over());
        if let Some(viewer) = self.shown_viewer_mut() {
            let (transport, length) = (&mut viewer.transport, viewer.replay.ticks());
            let at_end =
                transport.tick() >= length && transport.range.is_none_or(|(_, to)| to < length);
            match (transport.is_moving(), at_end) {
                (true, _) => return transport.motion = Motion::Paused,
                (false, false) => return transport.motion = Motion::Forward,
                (false, true) if !goes_on => return self.watch_again(),
                (false, true) => {}
            }
        }
        match &mut self.live {
            Some(live) if live.is_running() => live.pause(),
            Some(live) if goes_on => live.resume(),
            _ => self.start_match(),
        }
    }

    pub(super) fn seat(&mut self, players: Players) {
        (self.players, self.settings.players) = (players, players);
        if let Some(live) = &mut self.live {
            live.seat(players);
            live.set_speed(live.transport.speed);
        }
    }

    pub(super) fn take_over(&mut self, players: Players) {
        let Some(viewer) = self.shown_viewer() else { return };
        let tick = viewer.transport.tick().min(viewer.replay.ticks().saturating_sub(1));
        let (taken, source) =
            (Session::take_over(&viewer.replay, &viewer.name, tick, players), viewer.name.clone());
        let Some(mut recorder) = self.notices.or_warn(taken) else { return };
        // A match that was still being played gets its name only now.
        let source = self.end_match().filter(|_| self.tab == Tab::Play).unwrap_or(source);

        let params = recorder.game().params().clone();
        let Some(about) = recorder.about_mut() else { return };
        about.recorded = now();
        about.source.iter_mut().for_each(|origin| origin.replay.clone_from(&source));
        if params != *self.bench.params() {
            let known = self
                .shelf
                .named(&about.preset)
                .and_then(|s| Some((s.place.clone(), s.preset.clone().ok()?)));
            let own = || {
                (
                    Place::Nowhere,
                    Preset {
                        name: "From a replay".to_owned(),
                        params: params.clone(),
                        ..Preset::default()
                    },
                )
            };
            let (place, preset) = known.unwrap_or_else(own);
            self.displace_draft(Draft { place, preset, params });
        }
        self.pause();
        (self.players, self.tab) = (players, Tab::Play);
        self.live = Some(Live::new(recorder, Motion::Paused));
    }

    pub(super) fn keep_what_if(&mut self) {
        let Some(what_if) = self.shown_viewer().and_then(|viewer| viewer.what_if.as_ref()) else {
            return;
        };
        let mut branch = what_if.replay.clone();
        branch.about.recorded = now();
        branch.about.description =
            format!("What if {}, from tick {}", describe(&what_if.changes), what_if.tick);
        if let Some(path) =
            self.notices.or_warn(store::save_recording(&self.home.replays(), &branch))
        {
            self.notices.offer(
                format!("Kept as {}", store::stem_of(&path)),
                "Watch",
                Action::Open(path),
            );
            self.apply(Action::DropWhatIf);
        }
    }
}
