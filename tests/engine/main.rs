//! Tests of the headless core. They are one binary, so that the library is linked once.

#[expect(dead_code, reason = "here proptest draws the alterations itself")]
#[path = "../common/damage.rs"]
mod damage;
#[path = "../common/typed.rs"]
mod typed;

mod analysis;
mod balance;
mod classics;
mod files;
mod highlights;
mod parameters;
mod player;
mod profile;
mod reenact;
mod replay;
mod session;
mod sim;
mod support;
mod what_if;
