//! The Balance tab, with its sweep and its search, and the forecast under the sliders.

mod action;
mod forecast_ui;
mod forecaster;
mod form;
mod form_ui;
mod metrics_ui;
mod plots;
mod run;
mod search_ui;
mod state;
mod ui;

pub use action::BalanceAction;
pub use forecaster::Forecaster;
pub use state::{BalanceInputs, BalanceTab};
