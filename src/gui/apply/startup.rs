//! The model as the window opens.

use egui::Context;

use super::matches::attract_match;
use crate::gui::model::{
    Draft, Errand, Forecaster, Job, Lab, Library, Model, Notices, Place, Settings, Shelf, Tab,
    Viewer, Workbench,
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
}
