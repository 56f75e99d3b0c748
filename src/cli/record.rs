use anyhow::{Context, Result, anyhow};

use super::destination::Destination;
use super::output::tell;
use super::setup::{Setup, refuse_conflicts, why_unseen};
use super::time_limit::TimeLimit;
use crate::format::text::count;
use crate::params::{Change, Param, Params};
use crate::replay::limits::{MAX_BYTES, MAX_TICKS};
use crate::replay::{Outcome, Replay};
use crate::session::Session;
use crate::sim::Tick;
use crate::sim::units::clock;

/// Play a match with no window and save it
///
/// The same command always writes the same bytes.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab record -o match.ron --seed 7
  ponglab record -o arcade.ron --preset arcade --left follower --max-seconds 60
  ponglab record -o edited.ron --edit 600:ball.speed=900 --edit 1200:paddle.height=40")]
pub struct Record {
    #[command(flatten)]
    output: Destination,

    /// Change a parameter after this many ticks; 120 make a second
    #[arg(long = "edit", value_name = "TICK:NAME=VALUE", value_parser = parse_edit)]
    edits: Vec<(Tick, Change)>,

    #[command(flatten)]
    limit: TimeLimit,

    /// A name to keep in the replay
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,

    /// A description to keep in the replay
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,

    #[command(flatten)]
    setup: Setup,
}

fn parse_edit(text: &str) -> Result<(Tick, Change)> {
    let (tick, change) = text.split_once(':').context("write it like 600:ball.speed=900")?;
    let tick = tick.trim().parse().ok().filter(|tick| *tick < MAX_TICKS);
    let tick =
        tick.with_context(|| format!("the tick must be a whole number below {MAX_TICKS}"))?;
    Ok((tick, Params::parse_change(change)?))
}

impl Record {
    pub fn run(mut self) -> Result<()> {
        self.output.check()?;
        let tuning = self.setup.tuning()?;
        self.edits.sort_by_key(|(tick, _)| *tick);
        let retunings = self.retunings(&tuning.params)?;
        let players = self.setup.players(&tuning.preset).headless();
        let why = |param: Param| {
            let is_idle =
                |(_, params): &(_, Params)| params.why_no_effect(param, players).is_some();
            why_unseen(&tuning.params, param, players).filter(|_| retunings.iter().all(is_idle))
        };
        self.setup.warn_of_no_effect(why);

        let mut session = Session::recorded(tuning.params, self.setup.headless_seed(), players);
        for (tick, params) in retunings.into_iter().filter(|(tick, _)| *tick < self.limit.ticks) {
            session.play_to(tick);
            session.retune(params);
        }
        session.play_to(self.limit.ticks);
        let mut replay = session.into_replay().expect("the session is recorded");
        replay.about.name = self.name.take().unwrap_or_default();
        replay.about.description = self.description.take().unwrap_or_default();
        replay.about.preset = tuning.preset.name;

        self.output.write(&replay)?;
        self.report_shortfalls(&replay);
        self.output.report(format_args!(
            "{}, after {} with {}",
            Outcome::of(&replay.end),
            clock(replay.ticks()),
            count(replay.returns(), "return")
        ))
    }

    /// The parameters from each tick that has edits. All are checked before any play.
    fn retunings(&self, initial: &Params) -> Result<Vec<(Tick, Params)>> {
        let mut params = initial.clone();
        let retuning = |edits: &[(Tick, Change)]| {
            let tick = edits[0].0;
            let place = format!("--edit at tick {tick}");
            let changes: Vec<_> = edits.iter().map(|(_, change)| change.clone()).collect();
            refuse_conflicts(&place, &changes)?;
            params = params.with(&changes).map_err(|error| anyhow!("{place}: {error}"))?;
            Ok((tick, params.clone()))
        };
        self.edits.chunk_by(|a, b| a.0 == b.0).map(retuning).collect()
    }

    /// Says where the recording is less than what was asked for.
    fn report_shortfalls(&self, replay: &Replay) {
        let end = replay.ticks();
        for (tick, (param, value)) in &self.edits {
            let why = if *tick >= end {
                format!("was never reached: the match ends at tick {end}")
            } else if replay.tuning.at(*tick).get(*param) == value {
                "was not recorded, because it changes nothing".to_owned()
            } else {
                continue;
            };
            tell("warning", format_args!("--edit {tick}:{param}={value} {why}"));
        }
        if replay.end.is_over() {
            return;
        }
        let why = if end < self.limit.ticks {
            format!("a replay holds at most {} MiB", MAX_BYTES >> 20)
        } else {
            "that is the time limit, which --max-seconds sets".to_owned()
        };
        tell("note", format_args!("the match is unfinished at {}: {why}", clock(end)));
    }
}
