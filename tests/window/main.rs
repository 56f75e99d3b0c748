//! The window, used as a person uses it.

#[path = "../common/damage.rs"]
mod damage;
#[path = "../common/typed.rs"]
mod typed;

mod balance;
mod choices;
#[cfg(unix)]
mod closing;
mod controls;
#[cfg(unix)]
mod disk;
mod driver;
mod export;
mod families;
mod feel;
mod keeping;
mod layout;
mod library;
mod moments;
mod notes;
mod people;
mod playing;
mod practice;
mod presets;
#[cfg(unix)]
mod random_walk;
mod regression;
mod shortcuts;
mod studio;
mod tuning;
mod typing;
mod what_if;
