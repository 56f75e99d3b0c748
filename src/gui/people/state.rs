use egui::Context;

use super::even_match::{Evener, Pairing};
use super::knowledge::Knowledge;
use super::naming::{Naming, NamingForm};
use crate::gui::choices::Choice;
use crate::gui::outbox::{FeatureAction, Outbox, Request};
use crate::gui::roster::Roster;
use crate::gui::widgets::FormEvent;
use crate::params::Players;
use crate::replay::PersonNumber;
use crate::store::Home;

#[derive(Clone, Debug)]
pub enum PeopleAction {
    Replace {
        leaving: PersonNumber,
        by: PersonNumber,
    },
    Ask(Naming, PersonNumber),
    SubmitForm,
    CancelForm,
    /// With who stands in for the players.
    Even(Box<Pairing>, Players),
}

impl FeatureAction for PeopleAction {}

type Out = Outbox<PeopleAction>;

pub struct People {
    pub knowledge: Knowledge,
    pub evener: Evener,
    form: Option<NamingForm>,
}

impl People {
    pub fn new(home: Home) -> Self {
        Self { knowledge: Knowledge::new(home), evener: Evener::default(), form: None }
    }

    pub fn is_busy(&self) -> bool {
        self.knowledge.is_reading() || self.evener.is_at_work()
    }

    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    pub fn poll(&mut self, out: &mut Out) {
        self.knowledge.poll(out);
        self.evener.poll(out);
    }

    pub fn apply(
        &mut self,
        action: PeopleAction,
        ctx: &Context,
        roster: &mut Roster,
        out: &mut Out,
    ) {
        let seated = roster.seated(Players::default());
        match action {
            PeopleAction::Replace { leaving, by } => roster.replace(leaving, by),
            PeopleAction::Ask(naming, person) => {
                self.form = Some(NamingForm::new(naming, person, roster));
            }
            PeopleAction::SubmitForm => _ = self.form.take_if(|form| form.submit(roster)),
            PeopleAction::CancelForm => self.form = None,
            PeopleAction::Even(pairing, stand_ins) => self.evener.start(ctx, *pairing, stand_ins),
        }
        if roster.seated(Players::default()) != seated {
            out.push(Request::Choose(Choice::Even(None)));
        }
    }

    pub fn dialog_ui(&mut self, ctx: &Context, roster: &Roster, out: &mut Out) {
        match self.form.as_mut().and_then(|form| form.ui(ctx, roster)) {
            Some(FormEvent::Submit) => out.push(PeopleAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(PeopleAction::CancelForm),
            None => {}
        }
    }
}
