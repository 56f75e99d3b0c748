//! Finds the smallest change to some parameters at which some figures meet their targets.

mod descent;
mod measure;
mod plan;
mod result;
mod run;
mod sample;
mod sampler;
mod slopes;
mod space;
mod starts;

pub use plan::Search;
pub use result::SearchResult;
