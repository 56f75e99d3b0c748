//! Finds the value of one parameter at which a figure meets a target.

mod measure;
mod plan;
mod result;
mod run;
mod samples;

pub use plan::Search;
pub use result::SearchResult;
