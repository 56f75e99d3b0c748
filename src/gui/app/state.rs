use std::path::PathBuf;

use egui::{Context, Vec2};

use super::action::Action;
use super::screen::{Screen, Tab};
use crate::gui::balance::{BalanceInputs, BalanceTab, Forecaster, Slot, Tunings};
use crate::gui::choices::{Choice, Choices};
use crate::gui::commands::CommandStates;
use crate::gui::export::Exporter;
use crate::gui::input::{Clock, Keyboard};
use crate::gui::library::Library;
use crate::gui::notes::NoteEditor;
use crate::gui::notices::Notices;
use crate::gui::outbox::Outbox;
use crate::gui::people::{Cast, Pairing, People};
use crate::gui::play::{MatchSetup, Play};
use crate::gui::settings::SettingsFeature;
use crate::gui::sound::Speaker;
use crate::gui::theme;
use crate::gui::tuning::Tuning;
use crate::gui::unsaved::Unsaved;
use crate::gui::viewer::Viewer;
use crate::gui::widgets::{CourtPanel, ShownTuning};
use crate::launch::Launch;
use crate::params::{Device, Params, PlayerKind, Players, Side};
use crate::render::CourtFrame;
use crate::store::Home;

/// What the app is handed rather than finds for itself, so that a test can drive all of it.
pub struct Platform {
    /// The user's files.
    pub home: Home,
    /// Where a match goes if the window is closed from outside while the home cannot be written.
    pub rescue_folder: PathBuf,
    /// Where Export offers to save until another folder is chosen.
    pub export_folder: PathBuf,
    /// The seed of the first match. Each later one takes the next number.
    pub seed: u64,
    /// `None` is silent.
    pub speaker: Option<Speaker>,
}

/// The whole window.
pub struct App {
    pub(super) ctx: Context,
    pub(super) tab: Tab,
    pub(super) play: Play,
    pub(super) people: People,
    pub(super) tuning: Tuning,
    pub(super) viewer: Viewer,
    pub(super) library: Library,
    pub(super) notes: NoteEditor,
    pub(super) exporter: Exporter,
    pub(super) balance: BalanceTab,
    pub(super) forecaster: Forecaster,
    pub(super) settings: SettingsFeature,
    pub(super) unsaved: Unsaved,
    pub(super) notices: Notices<Action>,
    pub(super) clock: Clock,
    pub(super) speaker: Option<Speaker>,
    /// Where the court was last drawn, for the mouse player.
    pub(super) court: Option<CourtPanel>,
}

impl App {
    /// Reads the user's settings and tuning, and sets `ctx` up for the window's theme and keys.
    pub fn new(ctx: &Context, platform: Platform, launch: Launch) -> Self {
        let Platform { home, rescue_folder, export_folder, seed, speaker } = platform;
        theme::install(ctx);
        Keyboard::install(ctx);
        let mut out = Outbox::new(CommandStates::default());
        let settings = out.nested(Action::Settings, |out| SettingsFeature::open(ctx, &home, out));
        let tuning = Tuning::open(ctx, &home, &mut out);
        out.nested(Action::Tuning, |out| tuning.offer_abandoned(out));
        let mut app = Self {
            ctx: ctx.clone(),
            tab: Tab::Play,
            play: Play::new(home.clone(), rescue_folder, seed, tuning.params()),
            people: People::new(home.clone()),
            viewer: Viewer::new(&home),
            library: Library::open(ctx, &home, &mut out),
            notes: NoteEditor::default(),
            exporter: Exporter::new(export_folder),
            balance: BalanceTab::default(),
            forecaster: Forecaster::default(),
            unsaved: Unsaved::new(home),
            notices: Notices::default(),
            clock: Clock::default(),
            court: None,
            tuning,
            settings,
            speaker,
        };
        app.launch(launch, &mut out);
        app.dispatch(out);
        app
    }

    pub(in crate::gui) fn with_speaker(self, speaker: Speaker) -> Self {
        Self { speaker: Some(speaker), ..self }
    }

    pub(in crate::gui) fn opening_size(&self) -> Vec2 {
        self.settings.values.opening_size()
    }

    /// What is on the court, if a court is showing.
    pub fn court_frame(&self) -> Option<CourtFrame> {
        match self.screen() {
            Screen::Title(live) | Screen::Match(live) => Some(live.frame()),
            Screen::Replay(open) => Some(open.frame()),
            Screen::Library | Screen::Balance => None,
        }
    }

    /// The values that the tuning panel shows.
    pub fn params(&self) -> Params {
        self.shown_tuning().params
    }

    /// Whether other threads are still at work on something that will show.
    pub fn is_busy(&self) -> bool {
        self.viewer.is_busy()
            || self.people.is_busy()
            || self.library.is_busy()
            || self.exporter.is_busy()
            || self.balance.is_busy()
            || self.forecaster.is_busy()
    }

    pub(super) fn screen(&self) -> Screen<'_> {
        Screen::of(self.tab, &self.play, &self.viewer)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.settings.has_dialog()
            || self.people.has_dialog()
            || self.tuning.has_dialog()
            || self.viewer.has_dialog()
            || self.library.has_dialog()
            || self.notes.has_dialog()
            || self.exporter.has_dialog()
            || self.balance.has_dialog()
            || self.unsaved.has_dialog()
    }

    /// Who plays the match in hand or, on the title screen, the next.
    pub(super) fn players(&self) -> Players {
        let next = || self.settings.values.choices.players(self.tuning.preset());
        self.play.current().map_or_else(next, |live| live.players())
    }

    /// How the user likes to move a paddle.
    pub(super) fn device(&self) -> Device {
        let players = self.players();
        let uses_mouse = players.people().any(|side| players.of(side) == PlayerKind::MOUSE);
        if uses_mouse { Device::Mouse } else { self.settings.values.choices.device() }
    }

    /// The tuning in hand under the person's own choices, for a new match between `players`.
    pub(super) fn setup_for(&self, players: Players) -> MatchSetup {
        self.setup_under(&self.settings.values.choices, players)
    }

    fn setup_under(&self, choices: &Choices, players: Players) -> MatchSetup {
        let params = self.tuning.params_under(choices, players);
        let persons = self.settings.values.people.seated(players);
        MatchSetup { params, players, persons, preset_name: self.tuning.preset().name.clone() }
    }

    /// What the match in hand is played with or, on the title screen, the next.
    pub(super) fn setup(&self) -> MatchSetup {
        self.setup_under(&self.choices(), self.players())
    }

    /// Who is in what is showing.
    pub(super) fn cast(&self) -> Cast<'_> {
        let (roster, players) = (&self.settings.values.people, self.players());
        let in_play = self.play.current().filter(|live| !live.is_over());
        let (players, persons) = match (self.screen(), in_play) {
            (Screen::Replay(open), _) => {
                (open.players(), self.viewer.is_own_replay().then_some(open.replay.about.persons))
            }
            (_, Some(live)) if !live.is_drill() => (players, Some(live.replay().about.persons)),
            _ => (players, Some(roster.seated(players))),
        };
        let (is_in_play, is_evened) = (in_play.is_some(), self.settings.values.choices.is_evened());
        Cast { people: &self.people, roster, players, persons, is_in_play, is_evened }
    }

    pub(super) fn pairing(&self) -> Pairing {
        let MatchSetup { params, players, persons, .. } = self.setup();
        Pairing { params, players, persons }
    }

    /// The person's choices, with the difficulty that a match was taken over at while it lasts.
    fn choices(&self) -> Choices {
        let mut choices = self.settings.values.choices;
        for side in Side::BOTH {
            if let Some(skill) = self.play.current().and_then(|live| live.recorded_skills[side]) {
                choices.choose(Choice::DifficultyOf(side, skill), self.players());
            }
        }
        choices
    }

    pub(super) fn balance_inputs(&self) -> BalanceInputs {
        let (MatchSetup { params, preset_name, .. }, players) =
            (self.setup(), self.cast().stand_ins());
        BalanceInputs {
            tunings: self.with_spare(params.clone()),
            players,
            preset_name,
            look: params,
        }
    }

    /// `params`, which are showing, with the other of A and B. A replay's values have no other.
    pub(super) fn with_spare(&self, params: Params) -> Tunings {
        let spare = self.tuning.spare_under(&self.choices(), self.players());
        let spare = spare.filter(|_| !matches!(self.screen(), Screen::Replay(_)));
        Tunings::new(params, if self.tuning.is_on_b() { Slot::B } else { Slot::A }, spare)
    }

    pub(super) fn shown_tuning(&self) -> ShownTuning {
        if let Screen::Replay(open) = self.screen() {
            let (params, base, players) = (open.params(), open.recorded_params(), open.players());
            return ShownTuning { without_choices: params.clone(), params, base, players };
        }
        let MatchSetup { params, players, .. } = self.setup();
        let base = self.tuning.base_under(&self.choices(), players);
        ShownTuning { params, base, without_choices: self.tuning.params().clone(), players }
    }
}
