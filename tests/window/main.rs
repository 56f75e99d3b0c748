//! The window, used as a person uses it.

#[path = "../common/damage.rs"]
mod damage;
#[path = "../common/typed.rs"]
mod typed;

mod balance;
mod controls;
mod driver;
mod keeping;
mod layout;
mod library;
mod playing;
mod presets;
mod studio;
mod tuning;
