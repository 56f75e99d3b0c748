//! Tests of the headless core. They are one binary, so that the library is linked once.

mod ai;
mod classics;
mod sim;
mod support;
