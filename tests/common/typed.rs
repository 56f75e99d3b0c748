//! A parameter's value, for tests that know its kind.

use ponglab::params::{Param, Params};

pub trait Typed {
    fn number(&self, param: Param) -> f64;
    fn list(&self, param: Param) -> &[f64];
}

impl Typed for Params {
    fn number(&self, param: Param) -> f64 {
        self.get(param).as_number().unwrap()
    }

    fn list(&self, param: Param) -> &[f64] {
        self.get(param).as_list().unwrap()
    }
}
