use ponglab::balance::{BatchStats, MatchBatch, Metric, Progress};
use ponglab::params::{Params, Players};

pub fn batch(matches: u64) -> MatchBatch {
    MatchBatch { matches, first_seed: 40, ..MatchBatch::between(Players::AI) }
}

pub fn run(batch: MatchBatch, params: &Params) -> BatchStats {
    batch.run(params, &Progress::default()).unwrap()
}

pub fn value(metric: Metric, stats: &BatchStats) -> f64 {
    metric.of(stats).unwrap().value
}

/// What `work` gives on one thread, and on five.
pub fn on_threads<T: Send>(work: impl Fn() -> T + Sync) -> [T; 2] {
    [1, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&work)
    })
}
