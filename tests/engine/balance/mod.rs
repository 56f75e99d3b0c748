mod comparisons;
mod effects;
mod intervals;
mod ranking;
mod search;
mod support;
mod sweeps;
