mod effects;
mod intervals;
mod search;
mod support;
mod sweeps;
