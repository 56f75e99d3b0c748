//! How a feature asks for things: its own actions, requests to the rest of the window, and notices.

use std::fmt::Display;
use std::path::PathBuf;

use egui::Response;

use super::choices::Choice;
use super::commands::{Command, CommandStates};
use crate::params::{Change, Param, PlayerKind, Players, Profile};
use crate::replay::Replay;
use crate::sim::Tick;

/// Marks the action enum of a feature.
pub trait FeatureAction {}

/// What any feature may ask of the others.
#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    /// Changes the tuning in hand or, in a replay, asks "what if".
    Tune(Vec<Change>),
    /// Brings a parameter's row in the tuning panel into view.
    ShowParam(Param),
    Choose(Choice),
    /// A person's profile has been fitted anew or forgotten, and any seat that it has goes to another.
    ReplaceProfile(Profile, PlayerKind),
    /// A replay, a preset or a folder of replays.
    Open(PathBuf),
    OpenPreset(PathBuf),
    /// Paused at a tick, or else playing from the start.
    OpenReplay(PathBuf, Option<Tick>),
    /// A match of a sweep, and what to call it.
    WatchFromSweep(Box<Replay>, String),
    /// A replay is open and should come into view.
    ShowViewer,
    ShowLibrary,
    TakeOver(Players),
    Delete(PathBuf),
    /// Replays or presets have been added, renamed or removed.
    FilesChanged,
}

#[derive(Clone, Debug)]
pub enum Message<A> {
    Action(A),
    Request(Request),
    Notice(Notice<A>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// Fades after a few seconds.
    News,
    /// Stays until it is answered or dismissed.
    Question,
    /// Stays until it is dismissed.
    Warning,
}

/// A short message that floats over the window.
#[derive(Clone, Debug)]
pub struct Notice<A> {
    pub kind: NoticeKind,
    pub text: String,
    pub buttons: Vec<(&'static str, Message<A>)>,
}

impl<A> Message<A> {
    fn map<B>(self, wrap: fn(A) -> B) -> Message<B> {
        match self {
            Self::Action(action) => Message::Action(wrap(action)),
            Self::Request(request) => Message::Request(request),
            Self::Notice(Notice { kind, text, buttons }) => {
                let buttons =
                    buttons.into_iter().map(|(label, it)| (label, it.map(wrap))).collect();
                Message::Notice(Notice { kind, text, buttons })
            }
        }
    }
}

impl<A: FeatureAction> From<A> for Message<A> {
    fn from(action: A) -> Self {
        Self::Action(action)
    }
}

impl<A> From<Request> for Message<A> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

impl<A> From<Command> for Message<A> {
    fn from(command: Command) -> Self {
        Request::Command(command).into()
    }
}

/// The messages of a feature whose action enum is `A`.
#[derive(Debug)]
pub struct Outbox<A> {
    /// Which commands can be given now, and by which keys.
    pub commands: CommandStates,
    typed: Vec<Message<A>>,
    others: Vec<Message<A>>,
}

impl<A> Outbox<A> {
    pub fn new(commands: CommandStates) -> Self {
        Self { commands, typed: Vec::new(), others: Vec::new() }
    }

    pub fn push(&mut self, message: impl Into<Message<A>>) {
        self.others.push(message.into());
    }

    /// For what a field gives as it is left. That counts before the click or the key that left it.
    pub fn push_typed(&mut self, message: impl Into<Message<A>>) {
        self.typed.push(message.into());
    }

    pub fn on_click(&mut self, response: &Response, message: impl Into<Message<A>>) {
        if response.clicked() {
            self.push(message);
        }
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notify(NoticeKind::News, text.into(), Vec::new());
    }

    /// News with a button.
    pub fn offer(&mut self, text: String, label: &'static str, message: impl Into<Message<A>>) {
        self.notify(NoticeKind::News, text, vec![(label, message.into())]);
    }

    pub fn warn(&mut self, text: impl Display) {
        self.notify(NoticeKind::Warning, text.to_string(), Vec::new());
    }

    /// The value, or else a warning with the error.
    pub fn or_warn<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    pub fn notify(
        &mut self,
        kind: NoticeKind,
        text: String,
        buttons: Vec<(&'static str, Message<A>)>,
    ) {
        self.others.push(Message::Notice(Notice { kind, text, buttons }));
    }

    /// Lends `work` an outbox for another feature's actions, and takes its messages in through `wrap`.
    pub fn nested<B, T>(&mut self, wrap: fn(B) -> A, work: impl FnOnce(&mut Outbox<B>) -> T) -> T {
        let mut inner = Outbox::new(self.commands);
        let result = work(&mut inner);
        self.append(wrap, inner);
        result
    }

    pub fn append<B>(&mut self, wrap: fn(B) -> A, other: Outbox<B>) {
        self.typed.extend(other.typed.into_iter().map(|message| message.map(wrap)));
        self.others.extend(other.others.into_iter().map(|message| message.map(wrap)));
    }

    /// In the order in which they are to be carried out.
    pub fn into_messages(self) -> impl Iterator<Item = Message<A>> {
        self.typed.into_iter().chain(self.others)
    }
}
