//! The card that floats over a match or a drill that is over.

use egui::{Align2, Button, RichText, Ui};

use super::{Drill, LiveMatch, PlayAction};
use crate::analysis::{MainCause, MissCause};
use crate::format::text::count;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::theme::Palette;
use crate::gui::widgets::{CourtPanel, floating, main_button};
use crate::sim::units::whole_clock;

type Out = Outbox<PlayAction>;

pub fn ui(ui: &Ui, panel: CourtPanel, live: &LiveMatch, cast: Cast<'_>, out: &mut Out) {
    floating(ui, "game over", Align2::CENTER_CENTER, panel.view.rect.center(), 18, |ui| {
        ui.set_width(340.0);
        ui.spacing_mut().item_spacing.y = 8.0;
        match &live.drill {
            Some(drill) => drill_ui(ui, drill, out),
            None => match_ui(ui, live, cast, out),
        }
    });
}

fn drill_ui(ui: &mut Ui, drill: &Drill, out: &mut Out) {
    ui.vertical_centered(|ui| {
        let headline = format!("You returned {} of {}", drill.returned(), drill.balls());
        ui.label(RichText::new(headline).size(26.0).strong());
        out.on_click(&main_button(ui, "Again", "Space"), PlayAction::Restart);
        out.on_click(&ui.button("Title screen"), Command::Menu);
    });
}

fn match_ui(ui: &mut Ui, live: &LiveMatch, cast: Cast<'_>, out: &mut Out) {
    let state = live.game().state();
    ui.vertical_centered(|ui| {
        let ink = state.winner().map_or(Palette::of(ui).strong, |side| Palette::of(ui).sides[side]);
        ui.label(RichText::new(headline(live, cast)).size(26.0).color(ink));
        let [left, right] = state.score;
        ui.label(RichText::new(format!("{left} – {right}")).size(38.0).strong());
    });
    numbers_ui(ui, live);
    ui.vertical_centered(|ui| {
        if let Some(lesson) = lesson(live, cast) {
            ui.label(lesson);
        }
        out.on_click(&main_button(ui, "Rematch", "Space"), PlayAction::Start);
        if let Some((name, _)) = live.next_difficulty() {
            let button = Button::new(format!("Move up to {name}"));
            let key = out.commands.shortcut(Command::NextDifficulty);
            out.on_click(&ui.add(button.shortcut_text(key)), Command::NextDifficulty);
        }
    });
    ui.columns(2, |columns| {
        let buttons =
            [("Watch the replay", Command::WatchFromStart), ("Title screen", Command::Menu)];
        for (ui, (label, command)) in columns.iter_mut().zip(buttons) {
            ui.vertical_centered_justified(|ui| out.on_click(&ui.button(label), command));
        }
    });
    if let Some(name) = live.autosave.file_name() {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(format!("Saved in Replays as {name}")).small().weak())
        });
    }
}

fn headline(live: &LiveMatch, cast: Cast<'_>) -> String {
    let (players, Some(side)) = (live.players(), live.game().state().winner()) else {
        return "The recording is full".to_owned();
    };
    let name = cast.roster.given_name(live.replay().about.persons[side]);
    match (players.of(side).is_person(), players.of(side.other()).is_person(), name) {
        (true, _, Some(name)) => format!("{name} wins"),
        (true, false, None) => "You win".to_owned(),
        (false, true, _) if players.of(side).has_skill() => "The computer wins".to_owned(),
        (false, true, _) => format!("{} wins", cast.title(players.of(side))),
        _ => format!("{} wins", side.label()),
    }
}

/// What cost most: to the one person, or else to the one of two who lost.
fn lesson(live: &LiveMatch, cast: Cast<'_>) -> Option<String> {
    let loser = live.game().state().winner()?.other();
    let has_two = live.players().people().count() == 2;
    let side = if has_two { loser } else { live.players().people().next()? };
    let misses: Vec<_> = live.misses.iter().filter(|miss| miss.side == side).copied().collect();
    let MainCause { cause, points, amount } = MainCause::of(&misses)?;
    let what = match cause {
        MissCause::Late => "Being late",
        MissCause::Misjudged => "Misjudging the ball",
        MissCause::Overshot => "Overshooting",
        MissCause::OutOfReach => "Balls out of reach",
    };
    let name = cast.roster.given_name(live.replay().about.persons[side]);
    let whom = if has_two { name.unwrap_or(["the left", "the right"][side]) } else { "you" };
    let usually = if points > 1 { "typically " } else { "" };
    Some(format!(
        "{what} cost {whom} {}, {usually}by {amount} {}.",
        count(points, "point"),
        cause.unit()
    ))
}

fn numbers_ui(ui: &mut Ui, live: &LiveMatch) {
    let (state, stats) = (live.game().state(), &live.stats);
    let mean = stats.mean_rally().unwrap_or(0.0);
    let numbers = [
        (whole_clock(state.tick), "played"),
        (stats.longest_rally.to_string(), "longest rally"),
        (format!("{mean:.1}"), "mean rally"),
        (format!("{:.0}", stats.top_speed), "top px/s"),
    ];
    ui.columns(numbers.len(), |columns| {
        for (ui, (number, caption)) in columns.iter_mut().zip(numbers) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(number).size(18.0).strong());
                ui.label(RichText::new(caption).small().weak());
            });
        }
    });
}
