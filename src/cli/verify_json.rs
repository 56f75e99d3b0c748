//! The parts of `verify --json`.

use std::path::Path;

use serde_json::{Value, json};

use crate::replay::{ChangeKind, Changes, Difference, Outcome};
use crate::sim::{Side, units};
use crate::store::{Failure, Pass, watch_command};

pub fn changes(changes: &Changes) -> Value {
    let row = |kind: ChangeKind| {
        let count = changes.count(kind);
        json!({ "kind": kind.name(), "checked": count.checked, "differ": count.differ })
    };
    ChangeKind::ALL.into_iter().map(row).collect()
}

pub fn file(path: &Path, result: &Result<Pass, Failure>) -> Value {
    let name = path.to_string_lossy();
    match result {
        Ok(Pass::Replay(_)) => json!({ "path": name, "status": "passed" }),
        Ok(Pass::Scenario) => json!({ "path": name, "status": "passed", "scenario": true }),
        Err(Failure::Unreadable(error)) => {
            json!({ "path": name, "status": "unreadable", "error": error.to_string() })
        }
        Err(Failure::Diverged { divergence, .. }) => json!({
            "path": name,
            "status": "diverged",
            "tick": divergence.tick,
            "seconds": units::to_seconds(divergence.tick),
            "event": divergence.event,
            "differences": divergence.differences.iter().map(difference).collect::<Vec<_>>(),
            "cause": divergence.changes.first_cause().map(ChangeKind::name),
            "changes": changes(&divergence.changes),
            "outcome_changed": divergence.outcome_changed(),
            "rallies_changed": divergence.rallies_changed,
            "recorded": outcome(divergence.recorded, divergence.recorded_returns),
            "now": outcome(divergence.now, divergence.returns_now),
            "watch": watch_command(path, divergence.tick),
        }),
        // It has the keys that scripts read from any file that diverged.
        Err(Failure::Unmet { verdict, .. }) => json!({
            "path": name,
            "status": "diverged",
            "scenario": true,
            "tick": verdict.tick,
            "seconds": units::to_seconds(verdict.tick),
            "event": verdict.event.map_or("the end", |event| event.name()),
            "differences": [],
            "outcome_changed": true,
            "message": verdict.message,
            "watch": watch_command(path, verdict.tick),
        }),
    }
}

fn difference(Difference { field, recorded, now }: &Difference) -> Value {
    json!({ "field": field, "recorded": recorded, "now": now })
}

fn outcome(outcome: Outcome, returns: usize) -> Value {
    json!({ "score": outcome.score, "winner": outcome.winner.map(Side::name), "returns": returns })
}
