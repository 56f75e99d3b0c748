//! One frame of the window: take the input, let time pass, draw, and do what was asked.

use std::time::Duration;

use egui::{Context, Ui};

use super::App;
use super::action::Action;
use super::screen::Screen;
use crate::gui::input::Keyboard;
use crate::gui::outbox::{Message, Outbox, Request};
use crate::gui::sound::Beep;
use crate::gui::unsaved::UnsavedAction;
use crate::params::Side;

impl App {
    /// Runs one frame, with `ui` as the whole window.
    pub fn frame(&mut self, ui: &mut Ui) {
        let mut after_drawing = Vec::new();
        // egui may lay a frame out twice. Input and time belong to the first go.
        if self.ctx.current_pass_index() == 0 {
            after_drawing = self.take_input();
            self.pass_time();
        }
        let mut out = Outbox::new(self.command_states());
        self.court = self.layout(ui, &mut out);
        for message in after_drawing {
            out.push(message);
        }
        self.dispatch(out);
        self.end_frame();
    }

    /// Stands in for [`Self::frame`] while the window is minimised or covered, and nothing is drawn.
    pub fn frame_while_hidden(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) {
            let mut out = Outbox::new(self.command_states());
            out.push(Action::Unsaved(UnsavedAction::Close));
            self.dispatch(out);
        }
    }

    /// Acts on what has come in since the last frame. If a field is being typed in, it is left
    /// first, and the commands are given back to follow what it yields as it is drawn.
    fn take_input(&mut self) -> Vec<Message<Action>> {
        let mut out = Outbox::new(self.command_states());
        self.poll(&mut out);
        let mut asked: Vec<_> = self.take_keys(&mut out).into_iter().map(Message::from).collect();
        self.ctx.input(|input| {
            let dropped = input.raw.dropped_files.iter();
            asked.extend(dropped.map(|file| Request::Open(file.path().to_owned()).into()));
            if input.viewport().close_requested() {
                asked.push(Action::Unsaved(UnsavedAction::Close).into());
            }
        });
        if !asked.is_empty() && self.ctx.text_edit_focused() && !self.has_dialog() {
            self.ctx.memory_mut(egui::Memory::stop_text_input);
        } else {
            for message in asked.drain(..) {
                out.push(message);
            }
        }
        self.dispatch(out);
        asked
    }

    /// Takes in what other threads have brought back.
    fn poll(&mut self, out: &mut Outbox<Action>) {
        let now = self.ctx.input(|input| input.time);
        self.tuning.poll(out);
        self.forecaster.poll();
        out.nested(Action::People, |out| self.people.poll(out));
        out.nested(Action::Viewer, |out| self.viewer.poll(out));
        out.nested(Action::Library, |out| self.library.poll(now, out));
        out.nested(Action::Export, |out| self.exporter.poll(out));
        out.nested(Action::Balance, |out| self.balance.poll(out));
    }

    fn pass_time(&mut self) {
        let now = self.ctx.input(|input| input.time);
        let seconds = self.clock.seconds_to(now);
        let tick = |app: &Self| app.play.current().map(|live| live.replay().ticks());
        let (before, has_hit_stops) = (tick(self), !self.settings.values.less_motion);
        let tone = match self.screen() {
            Screen::Match(live) if live.waits_for_typing(&self.ctx) => None,
            Screen::Title(_) | Screen::Match(_) => {
                self.hold_inputs();
                self.play.run(seconds, has_hit_stops)
            }
            Screen::Replay(_) => self.viewer.run(seconds, has_hit_stops),
            Screen::Library | Screen::Balance => None,
        };
        if tick(self) != before {
            self.ctx.with_plugin(Keyboard::inputs_were_used);
        }
        if let (Some(speaker), Some(tone), Some(volume)) =
            (&self.speaker, tone, self.settings.values.loudness())
            && let Some(frame) = self.court_frame()
        {
            speaker.play(Beep { tone, volume, cents: tone.rise_in(&frame.game) });
        }
        self.play.autosave(now);
    }

    fn end_frame(&mut self) {
        let (ctx, is_dragging) = (&self.ctx.clone(), self.is_dragging());
        let mut out = Outbox::new(self.command_states());
        if self.has_dialog() {
            self.pause(&mut out);
        }
        self.tuning.end_frame(is_dragging, &mut out);
        self.viewer.end_frame(is_dragging);
        if matches!(self.screen(), Screen::Replay(_)) {
            let cast = self.cast();
            let kept = Side::BOTH.map(|side| cast.fit(side));
            out.nested(Action::Viewer, |out| self.viewer.follow(ctx, kept, out));
        }
        out.nested(Action::Settings, |out| self.settings.end_frame(ctx, out));
        self.dispatch(out);

        let shown = self.shown_tuning();
        self.forecaster.follow(ctx, self.with_spare(shown.params), self.cast().stand_ins());
        self.people.knowledge.follow(ctx, self.play.saves(), self.settings.values.people.names());
        if self.people.evener.is_at_work() {
            let pairing = self.pairing();
            self.people.evener.follow(&pairing);
        }
        if matches!(self.screen(), Screen::Balance) {
            self.balance.follow(ctx, &self.balance_inputs());
        } else {
            self.balance.pause();
        }
        if self.screen().is_moving() {
            ctx.request_repaint();
        } else {
            self.clock.stop();
        }
        if let Some(seconds) = self.notices.expire(ctx.input(|input| input.time)) {
            ctx.request_repaint_after(Duration::from_secs_f64(seconds));
        }
        self.direct_keys();
    }
}
