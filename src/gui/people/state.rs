use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Context;

use super::even_match::EvenMatch;
use super::history::{Hand, History};
use super::learning::Learnt;
use crate::gui::job::Task;
use crate::gui::outbox::{FeatureAction, Outbox, Request};
use crate::gui::roster::Roster;
use crate::gui::widgets::{Form, FormEvent, FormField, FormLayout};
use crate::params::{NamedProfile, Params, PlayerKind, Players};
use crate::replay::PersonNumber;
use crate::store::{self, Home, StoreError};

const ADD: FormLayout =
    FormLayout { title: "New player", verb: "Add", fields: &[FormField::Name], browse: &[] };
const RENAME: FormLayout = FormLayout { title: "Rename the player", verb: "Rename", ..ADD };

#[derive(Clone, Debug)]
pub enum PeopleAction {
    Replace {
        leaving: PersonNumber,
        by: PersonNumber,
    },
    /// Someone new, to take this person's place.
    AskToAdd(PersonNumber),
    AskToRename(PersonNumber),
    SubmitForm,
    CancelForm,
    Forget(PersonNumber),
    /// Undoes forgetting.
    Restore(Box<Roster>),
    /// Evens a match under these values, between these players and the profiles that stand in.
    Even {
        params: Params,
        players: Players,
        stand_ins: Players,
    },
}

impl FeatureAction for PeopleAction {}

type Out = Outbox<PeopleAction>;

enum FormPurpose {
    Add { leaving: PersonNumber },
    Rename(PersonNumber),
}

/// What comes of reading the replays of the people on a roster.
struct Lessons {
    learnt: BTreeMap<Hand, Learnt>,
    saved: Vec<NamedProfile>,
    written: Result<(), StoreError>,
}

pub struct People {
    home: Home,
    pub(super) history: Arc<History>,
    pub(super) learnt: BTreeMap<Hand, Learnt>,
    /// The ready-made profiles, and then those in the user's folder.
    pub(super) others: Vec<NamedProfile>,
    /// What the latest reading was for: a count of the saves before it, and the people's names.
    read_for: Option<(u64, Roster)>,
    scanning: Task<History>,
    learning: Task<Lessons>,
    evening: Task<Option<EvenMatch>>,
    has_warned_of_writing: bool,
    form: Option<(Form, FormPurpose)>,
}

impl People {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            history: Arc::default(),
            learnt: BTreeMap::new(),
            others: NamedProfile::all_ready_made().collect(),
            read_for: None,
            scanning: Task::default(),
            learning: Task::default(),
            evening: Task::default(),
            has_warned_of_writing: false,
            form: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.evening.is_running()
    }

    pub(super) fn is_reading(&self) -> bool {
        self.scanning.is_running() || self.learning.is_running()
    }

    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    /// Has the replays read again soon.
    pub fn files_changed(&mut self) {
        self.read_for = None;
    }

    /// Reads the replays again if `saves` or the roster has changed. A reading that has begun is let
    /// finish, so that only one at a time writes the profiles.
    pub fn follow(&mut self, ctx: &Context, saves: u64, roster: &Roster) {
        let is_current = self
            .read_for
            .as_ref()
            .is_some_and(|(known, it)| *known == saves && it.known() == roster.known());
        if !is_current && !self.is_reading() {
            self.read_for = Some((saves, roster.clone()));
            let (history, folder) = (self.history.clone(), self.home.replays());
            self.scanning.start(ctx, move |progress| history.rescanned(&folder, progress));
        }
    }

    pub fn poll(&mut self, ctx: &Context, roster: &Roster, out: &mut Out) {
        if let Some(history) = self.scanning.poll().and_then(|it| out.or_warn(it)) {
            self.history = Arc::new(history);
            let (home, history) = (self.home.clone(), self.history.clone());
            let (known, roster) = (self.learnt.clone(), roster.clone());
            self.learning.start(ctx, move |_| learn(&home, &history, known, &roster));
        }
        if let Some(lessons) = self.learning.poll().and_then(|it| out.or_warn(it)) {
            self.take_up(lessons, out);
        }
        if let Some(even) = self.evening.poll().and_then(|it| out.or_warn(it)) {
            EvenMatch::apply(even, out);
        }
    }

    fn take_up(&mut self, Lessons { learnt, saved, written }: Lessons, out: &mut Out) {
        for (hand, old) in &self.learnt {
            let new = learnt.get(hand).and_then(Learnt::profile);
            if let Some(old) = old.profile().filter(|old| Some(*old) != new) {
                let by = new.map_or(PlayerKind::Ai, PlayerKind::Profile);
                out.push(Request::ReplaceProfile(old, by));
            }
        }
        self.learnt = learnt;
        self.others = NamedProfile::all_ready_made().chain(saved).collect();
        if let Err(error) = written
            && !std::mem::replace(&mut self.has_warned_of_writing, true)
        {
            out.warn(format!("A profile could not be saved for the commands to use: {error}"));
        }
    }

    pub fn apply(
        &mut self,
        action: PeopleAction,
        ctx: &Context,
        roster: &mut Roster,
        out: &mut Out,
    ) {
        match action {
            PeopleAction::Replace { leaving, by } => roster.replace(leaving, by),
            PeopleAction::AskToAdd(leaving) => {
                self.form = Some((Form::new(ADD), FormPurpose::Add { leaving }));
            }
            PeopleAction::AskToRename(number) => {
                let mut form = Form::new(RENAME);
                form.name = roster.given_name(number).unwrap_or_default().to_owned();
                self.form = Some((form, FormPurpose::Rename(number)));
            }
            PeopleAction::SubmitForm => {
                let Some((form, purpose)) = &mut self.form else { return };
                match submit(form, purpose, roster) {
                    Ok(()) => self.form = None,
                    Err(error) => form.show_error(error),
                }
            }
            PeopleAction::CancelForm => self.form = None,
            PeopleAction::Forget(number) => {
                let whose =
                    roster.given_name(number).map_or("this".to_owned(), |it| format!("{it}'s"));
                let text = format!("Forgot {whose} profile and records. The replays are kept.");
                out.offer(text, "Undo", PeopleAction::Restore(Box::new(roster.clone())));
                roster.forget(number);
            }
            PeopleAction::Restore(earlier) => roster.restore(&earlier),
            PeopleAction::Even { params, players, stand_ins } => self
                .evening
                .start(ctx, move |progress| EvenMatch::find(&params, players, stand_ins, progress)),
        }
    }

    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Out) {
        let Some((form, _)) = &mut self.form else { return };
        match form.ui(ctx, |_| {}) {
            Some(FormEvent::Submit) => out.push(PeopleAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(PeopleAction::CancelForm),
            None => {}
        }
    }
}

fn submit(form: &Form, purpose: &FormPurpose, roster: &mut Roster) -> Result<(), String> {
    let name = form.typed_name()?;
    match *purpose {
        FormPurpose::Add { leaving } => roster.add(&name).map(|new| roster.replace(leaving, new)),
        FormPurpose::Rename(number) => roster.rename(number, &name),
    }
}

/// Fits again only those hands whose latest matches are not the ones that are `known`.
fn learn(
    home: &Home,
    history: &History,
    mut known: BTreeMap<Hand, Learnt>,
    roster: &Roster,
) -> Lessons {
    let mut learnt = BTreeMap::new();
    for (hand, matches) in history.recent() {
        if roster.known().iter().any(|person| person.number == hand.0) {
            let same = known.remove(&hand).filter(|it| it.matches == matches);
            learnt.insert(hand, same.unwrap_or_else(|| Learnt::of(matches)));
        }
    }
    // The commands know a person by name alone, so they get the device that was used last.
    let latest = roster.known().iter().filter_map(|person| {
        let theirs =
            learnt.iter().filter(|((number, _), it)| *number == person.number && it.fit.is_ok());
        let (_, latest) = theirs.max_by_key(|(_, it)| it.matches.first().map(|it| it.date))?;
        Some(latest.fit.ok()?.named(&person.name))
    });
    let written = home.keep_learnt_profiles(&latest.collect::<Vec<_>>());
    let saved =
        home.saved_profile_files().into_iter().filter_map(|it| store::read_profile(&it).ok());
    Lessons { saved: saved.collect(), learnt, written }
}
