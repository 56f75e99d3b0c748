//! The model as the window opens, and what other threads bring it afterwards.

use egui::Context;

use super::matches::attract_match;
use crate::gui::action::Action;
use crate::gui::input::Command;
use crate::gui::model::{
    Desk, Draft, Errand, Forecaster, Job, Lab, Library, Model, Notices, Place, Settings, Shelf,
    Tab, Viewer, Workbench,
};
use crate::launch::{ChosenTuning, Launch};
use crate::store::{self, Home};

impl Model {
    pub fn new(
        ctx: &Context,
        home: Home,
        seed: u64,
        settings: Settings,
        bench: Workbench,
        notices: Notices,
    ) -> Self {
        let recovering = home.clone();
        let recovery = Job::spawn(ctx, move |reporter| {
            store::recover_journals(&recovering)
                .into_iter()
                .for_each(|result| reporter.send(Errand::Recovered(result)));
        });
        let mut model = Self {
            ctx: ctx.clone(),
            tab: Tab::Play,
            shelf: Shelf::new(ctx, home.clone()),
            players: settings.players,
            next_seed: seed,
            attract: attract_match(bench.params(), !seed),
            live: None,
            unsaved: Vec::new(),
            viewer: None,
            library: Library::new(home.replays()),
            deleted: Vec::new(),
            lab: Lab::default(),
            forecaster: Forecaster::default(),
            dialog: None,
            errands: vec![recovery],
            home,
            settings,
            bench,
            notices,
        };
        model.follow_preset_files();
        model
    }

    pub fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Title => {}
            Launch::Play { tuning, players, seed } => {
                if let Some(ChosenTuning { preset, file, params }) = tuning {
                    let built_in = || {
                        self.shelf
                            .named(&preset.name)
                            .map_or(Place::Nowhere, |known| known.place.clone())
                    };
                    let place = file
                        .map_or_else(built_in, |path| Place::File(super::files::absolute(&path)));
                    self.displace_draft(Draft { place, preset, params });
                    // Arguments are for this run. Only a change made in the window is kept.
                    self.bench.take_unwritten();
                }
                (self.players, self.next_seed) = (players, seed.unwrap_or(self.next_seed));
                self.start_match();
            }
            Launch::Watch { path, replay, tick } => {
                self.watch(Viewer::of_file(&path, *replay, tick));
            }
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

    pub fn poll(&mut self, now: f64) {
        let errands: Vec<_> = self.errands.iter_mut().flat_map(Job::take).collect();
        self.errands.retain(|job| !job.is_done());
        for errand in errands {
            match errand {
                Errand::Opened(viewer) => self.watch(*viewer),
                Errand::Recovered(Ok(path)) => {
                    let text =
                        format!("Recovered a match that was cut off: {}", store::stem_of(&path));
                    self.notices.offer(text, "Watch", Action::Open(path));
                    self.refresh_library();
                }
                Errand::Recovered(Err(error)) => {
                    self.notices.warn(format!("A match could not be recovered: {error}"));
                }
                Errand::Picked(path) => self.picked(path),
                Errand::Failed(error) => self.notices.warn(error),
            }
        }
        if self.shelf.files_changed() {
            self.shelf.refresh();
            self.follow_preset_files();
        }
        self.library.poll(now);
        self.lab.poll();
        self.forecaster.poll();
    }

    /// Sets other threads to work on whatever this frame has changed.
    pub fn follow_tuning(&mut self) {
        if self.tab == Tab::Balance {
            self.lab.follow(&self.ctx, self.bench.params(), self.players);
        }
        let players =
            self.shown_viewer().map_or(self.players, |viewer| viewer.replay.about.players);
        let params = self.shown_params().0;
        self.forecaster.follow(&self.ctx, params, players.headless());
    }
}
