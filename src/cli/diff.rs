use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::exit::Exit;
use super::output::{print, print_json, shown};
use super::table::lined_up;
use crate::replay::{FirstMismatch, Mismatch, Parting};
use crate::sim::units::{clock, to_seconds};
use crate::store::read_watchable;

/// Say where two recordings first part
///
/// It gives the first difference in their parameters, in their inputs and in their results. Names,
/// dates and who played do not count. A scenario stands for what it plays today.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab diff before.ron after.ron
  ponglab diff before.ron after.ron --json

Exit codes: 0 they hold the same match; 1 they part; 2 a file is unreadable.")]
pub struct Diff {
    /// A replay or a scenario
    a: PathBuf,

    /// The one to compare it with
    b: PathBuf,

    /// Print the differences as JSON
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub fn run(self) -> Result<Exit> {
        let (a, b) = rayon::join(|| read_watchable(&self.a), || read_watchable(&self.b));
        let parting = a?.replay.parting(&b?.replay);
        let names = format!("{} and {}", shown(&self.a), shown(&self.b));
        match &parting {
            _ if self.json => print_json(&to_json(parting.as_ref()))?,
            Some(parting) => print(format_args!("{names} {}", to_text(parting)?))?,
            None => print(format_args!("{names} hold the same match"))?,
        }
        Ok(if parting.is_some() { Exit::Failed } else { Exit::Success })
    }
}

fn to_text(parting: &Parting) -> Result<String> {
    let mut text = format!("part at tick {} ({})", parting.tick, clock(parting.tick));
    for (part, first) in parting.parts() {
        let Some(FirstMismatch { tick, mismatches }) = first else {
            write!(text, "\n  the {part} are the same")?;
            continue;
        };
        let row = |Mismatch { name, a, b }: &Mismatch| {
            vec![format!("    {name}"), format!("{a} against {b}")]
        };
        let rows = lined_up(&mismatches.iter().map(row).collect::<Vec<_>>());
        write!(text, "\n  the {part} first differ at tick {tick} ({})\n{rows}", clock(*tick))?;
    }
    Ok(text)
}

fn to_json(parting: Option<&Parting>) -> Value {
    let part = |first: Option<&FirstMismatch>| {
        let row = |Mismatch { name, a, b }: &Mismatch| json!({ "name": name, "a": a, "b": b });
        first.map(|it| json!({ "tick": it.tick, "differences": it.mismatches.iter().map(row).collect::<Value>() }))
    };
    json!({
        "same": parting.is_none(),
        "tick": parting.map(|it| it.tick),
        "seconds": parting.map(|it| to_seconds(it.tick)),
        "parameters": part(parting.and_then(|it| it.parameters.as_ref())),
        "inputs": part(parting.and_then(|it| it.inputs.as_ref())),
        "results": part(parting.and_then(|it| it.results.as_ref())),
    })
}
