//! Under the sliders: how the players are likely to fare under the tuning.

use egui::{Label, RichText, Ui};

use super::forecaster::Forecast;
use super::metrics_ui::{metrics_ui, paired_metrics_ui};
use super::{Forecaster, Slot};
use crate::balance::{BatchStats, Estimate, MatchBatch, Metric};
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
/// Of the figures of A and B, which take two rows.
const PAIRED_SIZE: f32 = 14.0;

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
        let figures = ui.horizontal_top(|ui| {
            if forecast.is_some_and(|it| it.both.is_some()) {
                ui.vertical(row_names);
            }
            ui.columns(SHOWN.len(), |columns| {
                for (ui, (metric, caption)) in columns.iter_mut().zip(SHOWN) {
                    numbers(ui, metric, forecast, winner);
                    let caption =
                        if metric == Metric::LeftWinRate { &one_line(&wins, 12) } else { caption };
                    ui.add(Label::new(RichText::new(caption).small().weak()).extend());
                }
            });
        });
        if let Some(forecast) = forecast {
            figures.response.on_hover_ui(|ui| match &forecast.both {
                Some(both) => paired_metrics_ui(ui, both),
                None => metrics_ui(ui, &forecast.stats),
            });
        }
        let (note, is_warning) = match &self.latest {
            Some(Ok(forecast)) => remark(forecast),
            Some(Err(crash)) => (format!("No forecast: {crash}"), true),
            None => (String::new(), false),
        };
        let ink = if is_warning { Palette::of(ui).changed } else { Palette::of(ui).weak };
        ui.add_space(2.0);
        let shows_trust = !is_warning && cast.trust_ui(ui, out);
        if !shows_trust || forecast.is_some_and(|it| it.both.is_some()) {
            ui.add(Label::new(RichText::new(note).small().color(ink)).truncate());
        }
    }
}

fn row_names(ui: &mut Ui) {
    for slot in Slot::BOTH {
        ui.label(
            RichText::new(slot.letter()).size(PAIRED_SIZE).color(slot.colour(Palette::of(ui))),
        );
    }
    ui.label(RichText::new("B-A").small().weak());
}

/// One column's figure, or those of A and B above their difference. Wins are those of `winner`.
fn numbers(ui: &mut Ui, metric: Metric, forecast: Option<&Forecast>, winner: Side) {
    let text = |stats: Option<&BatchStats>| {
        let stats = stats.filter(|stats| !metric.lacks_points(stats));
        let value = stats.and_then(|stats| Some(metric.of(stats)?.value));
        RichText::new(value.map_or("–".to_owned(), |value| match metric {
            Metric::MeanRally => format!("{value:.1}"),
            Metric::MeanSeconds => whole_clock(from_seconds(value.round())),
            Metric::LeftWinRate => share_of(winner, value),
            _ => format!("{:.0}%", metric.in_unit(value)),
        }))
    };
    let Some(both) = forecast.and_then(|forecast| forecast.both.as_ref()) else {
        ui.label(text(forecast.map(|it| &it.stats)).size(17.0).strong());
        return;
    };
    for (slot, stats) in Slot::BOTH.into_iter().zip([&both.a, &both.b]) {
        ui.label(text(Some(stats)).size(PAIRED_SIZE).color(slot.colour(Palette::of(ui))));
    }
    let sign = if metric == Metric::LeftWinRate && winner == Side::Right { -1.0 } else { 1.0 };
    let is_measured = !metric.lacks_points(&both.a) && !metric.lacks_points(&both.b);
    let difference = both.difference(metric).filter(|_| is_measured);
    let difference = difference.map_or("–".to_owned(), |it| difference_text(metric, it, sign));
    let difference = RichText::new(difference).small();
    ui.add(
        Label::new(if both.differ_in(metric) { difference.strong() } else { difference.weak() })
            .extend(),
    );
}

/// Like `-64 ±3 s`. It has more decimals where fewer would hide whether the interval holds 0.
fn difference_text(metric: Metric, difference: Estimate, sign: f64) -> String {
    let Estimate { value, low, high } = difference;
    let [change, margin] =
        [sign * value, (high - value).max(value - low)].map(|it| metric.in_unit(it));
    // The margin is rounded up, so that no interval is shown narrower than it is.
    let rounded = |decimals: usize| {
        let steps = libm::pow(10.0, decimals as f64);
        ((change * steps).round() / steps + 0.0, (margin * steps).ceil() / steps)
    };
    let shows_verdict = |decimals: &usize| {
        let (change, margin) = rounded(*decimals);
        (change.abs() <= margin) == difference.allows(0.0)
    };
    let fewest = usize::from(metric == Metric::MeanRally && margin < 10.0);
    let decimals = (fewest..=2).find(shows_verdict).unwrap_or(fewest);
    let (change, margin) = rounded(decimals);
    let margin = if margin.is_finite() { format!("{margin:.decimals$}") } else { "?".to_owned() };
    let unit = if metric == Metric::MeanSeconds { " s" } else { "" };
    format!("{change:+.decimals$} ±{margin}{unit}")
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
fn remark(Forecast { stats, params, both }: &Forecast) -> (String, bool) {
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
    if let Some(both) = both {
        let is_any_distinct = SHOWN.iter().any(|(metric, _)| both.differ_in(*metric));
        let verdict = if is_any_distinct {
            "A grey difference may be luck"
        } else {
            "A and B cannot be told apart"
        };
        return (format!("{verdict}; from {matches}"), !is_any_distinct);
    }
    let played_to = params
        .is_endless()
        .then(|| format!(" to {}", MatchBatch::finite(params).number(Param::ScoreToWin)));
    let serves = if goes_by_score { "Serves follow the points" } else { "Serves are even" };
    (format!("{serves}; from {matches}{}", played_to.unwrap_or_default()), false)
}
