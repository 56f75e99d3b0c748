//! The Balance tab, with a view for each of a designer's questions, and the forecast under the sliders.

mod action;
mod compare_ui;
mod curves;
mod forecast_ui;
mod forecaster;
mod form;
mod heat_map;
mod heat_scale;
mod inputs;
mod measurement;
mod metrics_ui;
mod rank_ui;
mod run;
mod search_form;
mod search_ui;
mod spread_ui;
mod state;
mod sweep_plot;
mod sweep_ui;
mod sweeps;
mod ui;

pub use action::BalanceAction;
pub use forecaster::Forecaster;
pub use inputs::{BalanceInputs, Slot, Tunings};
pub use state::BalanceTab;
