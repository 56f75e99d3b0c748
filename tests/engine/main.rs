//! Tests of the headless core. They are one binary, so that the library is linked once.

mod ai;
mod balance;
mod classics;
mod files;
mod parameters;
mod replay;
mod sim;
mod support;
