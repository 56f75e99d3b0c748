//! Under the sliders: how the players are likely to fare under the tuning.

use egui::{Label, RichText, Ui};

use super::Forecaster;
use super::forecaster::Forecast;
use super::metrics_ui::metrics_ui;
use crate::balance::{MatchBatch, Metric};
use crate::format::text::count;
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::theme::Palette;
use crate::gui::widgets::one_line;
use crate::params::{Param, ServeToward, Side};
use crate::sim::units::{from_seconds, whole_clock};

const SHOWN: [(Metric, &str); 4] = [
    (Metric::LeftWinRate, "left wins"),
    (Metric::MeanRally, "mean rally"),
    (Metric::MeanSeconds, "match time"),
    (Metric::ReceiverWinRate, "to receiver"),
];

impl Forecaster {
    pub fn ui<A>(&self, ui: &mut Ui, cast: Cast<'_>, out: &mut Outbox<A>) {
        let forecast = self.latest.as_ref().and_then(|latest| latest.as_ref().ok());
        let (winner, wins) = cast.wins();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.label(RichText::new("Forecast").size(14.0).strong());
            ui.add(
                Label::new(
                    RichText::new(forecast.map(|it| who(it, cast)).unwrap_or_default())
                        .small()
                        .weak(),
                )
                .truncate(),
            );
        });
        ui.columns(SHOWN.len(), |columns| {
            for (ui, (metric, caption)) in columns.iter_mut().zip(SHOWN) {
                let value = forecast.and_then(|forecast| Some(metric.of(&forecast.stats)?.value));
                let text = value.map_or("–".to_owned(), |value| match metric {
                    Metric::MeanRally => format!("{value:.1}"),
                    Metric::MeanSeconds => whole_clock(from_seconds(value)),
                    Metric::LeftWinRate => share_of(winner, value),
                    _ => format!("{:.0}%", metric.in_unit(value)),
                });
                let caption =
                    if metric == Metric::LeftWinRate { &one_line(&wins, 12) } else { caption };
                let number = ui.label(RichText::new(text).size(17.0).strong());
                let response =
                    number | ui.add(Label::new(RichText::new(caption).small().weak()).extend());
                if let Some(forecast) = forecast {
                    response.on_hover_ui(|ui| {
                        metrics_ui(ui, &forecast.stats);
                    });
                }
            }
        });
        let (note, is_warning) = match &self.latest {
            Some(Ok(forecast)) => remark(forecast),
            Some(Err(crash)) => (format!("No forecast: {crash}"), true),
            None => (String::new(), false),
        };
        let ink = if is_warning { Palette::of(ui).changed } else { Palette::of(ui).weak };
        ui.add_space(2.0);
        if is_warning || !cast.trust_ui(ui, out) {
            ui.add(Label::new(RichText::new(note).small().color(ink)).truncate());
        }
    }
}

/// Like `You against Normal: you win 38%`.
fn who(forecast: &Forecast, cast: Cast<'_>) -> String {
    let (side, wins) = cast.wins();
    let [first, second] = [side, side.other()].map(|side| cast.name(side, &forecast.params));
    let chance = Metric::LeftWinRate.of(&forecast.stats).filter(|_| cast.knows_everyone());
    let chance = chance.map(|it| format!(": {wins} {}", share_of(side, it.value)));
    format!("{first} against {second}{}", chance.unwrap_or_default())
}

fn share_of(side: Side, left_share: f64) -> String {
    format!("{:.0}%", [left_share, 1.0 - left_share][side] * 100.0)
}

/// What most needs saying, and whether it is a warning.
fn remark(Forecast { stats, params, .. }: &Forecast) -> (String, bool) {
    let matches = count(stats.matches as usize, "match");
    if stats.unfinished() > 0 {
        return (format!("{} of {matches} did not finish", stats.unfinished()), true);
    }
    let to_left = Metric::LeftServeRate.of(stats).map_or(0.5, |estimate| estimate.value);
    // Serves that go by who scored follow the stronger side, which is no fault of the tuning.
    let goes_by_score =
        matches!(params.choice(Param::ServeToward), ServeToward::Winner | ServeToward::Loser);
    if (to_left - 0.5).abs() > 0.05 && !goes_by_score {
        let (side, share) =
            if to_left > 0.5 { ("left", to_left) } else { ("right", 1.0 - to_left) };
        return (format!("{:.0}% of serves go to the {side}", share * 100.0), true);
    }
    let played_to = params
        .is_endless()
        .then(|| format!(" to {}", MatchBatch::finite(params).number(Param::ScoreToWin)));
    let serves = if goes_by_score { "Serves follow the points" } else { "Serves are even" };
    (format!("{serves}; from {matches}{}", played_to.unwrap_or_default()), false)
}
