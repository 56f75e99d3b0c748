//! Any arguments, one to a line, are refused or read. So is any text in a field of the window.

#![no_main]

use clap::Parser;
use ponglab::balance::{Axis, Grid, MatchBatch, Search};
use ponglab::params::{Param, Params, Players};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let arguments = ["ponglab"].into_iter().chain(text.lines());
    let _ = ponglab::cli::Cli::try_parse_from(arguments).map_err(|error| error.to_string());

    let base = Params::default();
    let axes: Vec<Axis> = text.lines().take(4).filter_map(|line| line.parse().ok()).collect();
    if let Ok(grid) = Grid::new(&base, axes) {
        let params = grid.params(grid.cells() - 1);
        for (param, value) in params.changes_from(&base) {
            assert_eq!(param.parse(&value.to_string()), Ok(value), "it reads back changed");
        }
    }
    let (target, within) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(target) = target.parse() {
        let batch = MatchBatch::between(Players::AI);
        let search = Search::new(&[Param::BallSpeed], &[target], base, batch);
        let _ = search.and_then(|search| search.within(Param::BallSpeed, within));
    }
});
