//! Controls that several features share.

mod angle_sets;
mod angles;
mod axis;
mod command_buttons;
mod controls;
mod court;
mod dialog;
mod field;
mod form;
mod icons;
mod param_picker;
mod param_row;
mod plot;

pub use axis::{round_step, thinned};
pub use command_buttons::{command_button, command_icon, command_item};
pub use controls::{
    choose, floating, lead, main_button, one_line, player_title, side_lead, staying_menu,
};
pub use court::{Court, CourtPanel};
pub use dialog::Dialog;
pub use field::Field;
pub use form::{Browse, Form, FormEvent, FormField, FormLayout};
pub use icons::{Icon, icon_button, window_icon};
pub use param_picker::{PICKER_WIDTH, param_matches, param_title, pick_param};
pub use param_row::{ShownTuning, group_title};
pub use plot::still_plot;
