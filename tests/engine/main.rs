//! Tests of the headless core. They are one binary, so that the library is linked once.

#[expect(dead_code, reason = "here proptest draws the alterations itself")]
#[path = "../common/damage.rs"]
mod damage;

mod ai;
mod balance;
mod classics;
mod files;
mod parameters;
mod replay;
mod sim;
mod support;
