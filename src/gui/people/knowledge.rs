//! Keeps what is known of the people up to date with their replays, on other threads.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Context;

use super::history::{Hand, History};
use super::learning::Learnt;
use crate::gui::job::{Job, Report, Reporter};
use crate::gui::outbox::{Outbox, Request};
use crate::params::{NamedProfile, PlayerKind};
use crate::replay::PersonNumber;
use crate::store::{self, Home, StoreError};

type Names = BTreeMap<PersonNumber, String>;

/// What a reading finds, the quickest first.
enum Finding {
    Files {
        history: Arc<History>,
        saved: Vec<NamedProfile>,
    },
    /// Comes once without the checks, and once with them.
    Learnt(BTreeMap<Hand, Learnt>),
    NotWritten(StoreError),
}

pub struct Knowledge {
    home: Home,
    pub history: Arc<History>,
    /// `None` until the first reading has got that far.
    pub learnt: Option<BTreeMap<Hand, Learnt>>,
    /// The ready-made profiles, and then those in the user's folder.
    pub others: Vec<NamedProfile>,
    /// The people that the latest reading was for, and the count of the saves before it.
    names: Names,
    saves: Option<u64>,
    reading: Option<Job<Finding>>,
    has_warned_of_writing: bool,
}

impl Knowledge {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            history: Arc::default(),
            learnt: None,
            others: NamedProfile::all_ready_made().collect(),
            names: Names::new(),
            saves: None,
            reading: None,
            has_warned_of_writing: false,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn hands(&self) -> impl Iterator<Item = (&Hand, &Learnt)> {
        self.learnt.iter().flatten()
    }

    /// Has the replays read again soon.
    pub fn files_changed(&mut self) {
        self.saves = None;
    }

    /// Reads the replays again if `saves` or `names` have changed. A reading that has begun is let
    /// finish, so that only one at a time writes the profiles.
    pub fn follow(&mut self, ctx: &Context, saves: u64, names: &Names) {
        if self.is_reading() || (self.saves == Some(saves) && self.names == *names) {
            return;
        }
        let reading = Reading {
            home: self.home.clone(),
            history: self.history.clone(),
            known: self.learnt.clone().unwrap_or_default(),
            earlier_names: std::mem::replace(&mut self.names, names.clone()),
            names: names.clone(),
        };
        self.saves = Some(saves);
        self.reading = Some(Job::spawn(ctx, |reporter| reading.run(reporter)));
    }

    pub fn poll<A>(&mut self, out: &mut Outbox<A>) {
        for report in self.reading.as_ref().map(Job::take).unwrap_or_default() {
            match report {
                Report::Partial(Finding::Files { history, saved }) => {
                    self.history = history;
                    self.others = NamedProfile::all_ready_made().chain(saved).collect();
                }
                Report::Partial(Finding::Learnt(learnt)) => self.take_up(learnt, out),
                Report::Partial(Finding::NotWritten(error)) => {
                    if !std::mem::replace(&mut self.has_warned_of_writing, true) {
                        out.warn(format!("A profile could not be saved for the commands: {error}"));
                    }
                }
                Report::Ended(ended) => {
                    self.reading = None;
                    out.or_warn(ended.map_err(|crash| format!("No profile was learnt: {crash}")));
                }
            }
        }
    }

    fn take_up<A>(&mut self, learnt: BTreeMap<Hand, Learnt>, out: &mut Outbox<A>) {
        for (hand, old) in self.hands() {
            let new = learnt.get(hand).and_then(Learnt::profile);
            if let Some(old) = old.profile().filter(|old| Some(*old) != new) {
                out.push(Request::ReplaceProfile(
                    old,
                    new.map_or(PlayerKind::Ai, PlayerKind::Profile),
                ));
            }
        }
        self.learnt = Some(learnt);
    }
}

struct Reading {
    home: Home,
    history: Arc<History>,
    known: BTreeMap<Hand, Learnt>,
    earlier_names: Names,
    names: Names,
}

impl Reading {
    fn run(mut self, reporter: &Reporter<Finding>) {
        let history = Arc::new(self.history.rescanned(&self.home.replays(), &reporter.progress));
        if reporter.is_cancelled() {
            return;
        }
        let files = self.home.saved_profile_files();
        let saved = files.iter().filter_map(|path| store::read_profile(path).ok()).collect();
        reporter.send(Finding::Files { history: history.clone(), saved });

        let mut learnt = BTreeMap::new();
        for (hand, matches) in history.recent() {
            if self.names.contains_key(&hand.0) {
                let same = self.known.remove(&hand).filter(|it| it.matches == matches);
                learnt.insert(hand, same.unwrap_or_else(|| Learnt::of(&matches)));
            }
        }
        reporter.send(Finding::Learnt(learnt.clone()));
        if let Err(error) = self.write(&learnt) {
            reporter.send(Finding::NotWritten(error));
        }
        for hand in learnt.values_mut().take_while(|_| !reporter.is_cancelled()) {
            hand.check_once();
        }
        reporter.send(Finding::Learnt(learnt));
    }

    /// The commands know a person by name alone, so they get the device that was used last.
    fn write(&self, learnt: &BTreeMap<Hand, Learnt>) -> Result<(), StoreError> {
        for (person, name) in &self.earlier_names {
            if self.names.get(person) != Some(name) {
                self.home.remove_learnt_profile(name)?;
            }
        }
        for (person, name) in &self.names {
            let theirs = learnt.iter().filter(|(hand, it)| hand.0 == *person && it.fit.is_ok());
            let latest = theirs.max_by_key(|(_, it)| it.matches.first().map(|played| played.date));
            match latest.and_then(|(_, it)| it.fit.ok()) {
                Some(fit) => self.home.keep_learnt_profile(&fit.named(name))?,
                None => self.home.remove_learnt_profile(name)?,
            }
        }
        Ok(())
    }
}
