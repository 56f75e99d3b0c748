use crate::replay::limits::MAX_TICKS;
use crate::sim::Tick;
use crate::sim::units::{from_seconds, to_seconds};

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct TimeLimit {
    /// Stop a match, as unfinished, after this much game time
    #[arg(long = "max-seconds", value_name = "S", default_value = "3600")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    pub ticks: Tick,
}

fn parse_seconds(text: &str) -> Result<Tick, String> {
    let ticks = text.trim().parse().map(from_seconds).ok();
    ticks.filter(|ticks| (1..=MAX_TICKS).contains(ticks)).ok_or_else(|| {
        format!("it must be between 0.01 and {} seconds, which is 24 hours", to_seconds(MAX_TICKS))
    })
}
