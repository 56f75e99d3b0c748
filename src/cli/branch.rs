use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::destination::Destination;
use super::output::{print, say, shown, tell};
use super::setup::{parse_player, refuse_conflicts, why_unseen};
use crate::balance::Progress;
use crate::params::{Change, Params, PlayerKind, Side};
use crate::replay::{Outcome, Replay};
use crate::sim::Tick;
use crate::sim::units::clock;
use crate::store::{is_stdout, read_watchable, stem_of};
use crate::what_if::{Question, StandIn, WhatIf};

/// Ask "what if" of a replay, and play it on to its end
///
/// The recorded inputs are kept until the first serve, return or point that differs. From there a
/// computer's seat is played by that computer, and a person's by a profile fitted to their play in
/// the replay. It prints what happens to that ball, and the chance of winning from that tick with the
/// change and without.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab branch match.ron -o faster.ron --tick 1200 --set ball.speed=600
  ponglab branch match.ron -o again.ron --tick 1200 --seed 3 --left casual")]
pub struct Branch {
    /// The replay, or a scenario as it plays today
    file: PathBuf,

    #[command(flatten)]
    output: Destination,

    /// Where the changes are made; 120 ticks make a second
    #[arg(long, value_name = "N")]
    tick: Tick,

    /// Change a parameter from that tick on [default: none, and the players play on afresh]
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = Params::parse_change)]
    changes: Vec<Change>,

    /// Who plays on for a person on the left [default: a profile fitted to them]
    #[arg(long, value_name = "WHO", value_parser = parse_player)]
    left: Option<PlayerKind>,

    /// The same for the right
    #[arg(long, value_name = "WHO", value_parser = parse_player)]
    right: Option<PlayerKind>,

    /// Decides the players' slips. The serves go by the replay's own seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Branch {
    pub fn run(self) -> Result<()> {
        refuse_conflicts("--set", &self.changes)?;
        self.output.check()?;
        let recorded = read_watchable(&self.file)?.replay;
        let last = recorded.ticks().saturating_sub(1);
        let (tick, file) = (self.tick, shown(&self.file));
        ensure!(
            tick <= last,
            "--tick is {tick}, but the last that can be changed in {file} is {last}"
        );
        if let Err(divergence) = recorded.verify() {
            let tick = divergence.tick;
            tell(
                "warning",
                format_args!("{file} diverges at tick {tick}, so today's rules change it too"),
            );
        }

        let mut notes = Vec::new();
        let stand_ins = [
            self.stand_in(&recorded, Side::Left, &mut notes)?,
            self.stand_in(&recorded, Side::Right, &mut notes)?,
        ];
        let question = Question { tick, changes: self.changes.clone() };
        let what_if = WhatIf::new(&recorded, &stem_of(&self.file), question, stand_ins, self.seed)?;
        let params = what_if.replay.tuning.at(tick + 1);
        for (param, _) in &self.changes {
            if let Some(why) = why_unseen(&params, *param, what_if.players) {
                tell("warning", why);
            }
        }
        self.output.write(&what_if.replay)?;

        let mut lines = vec![match what_if.turn {
            Some(turn) => format!("Tick {} ({}). {turn}.", turn.tick, clock(turn.tick)),
            None => "With the same moves, every serve, return and point is as recorded.".to_owned(),
        }];
        if let Some(chances) = what_if.fork(&recorded).chances(&Progress::default()) {
            let person = recorded.about.players_at(tick).stand_ins().people().next();
            let side = person.unwrap_or(Side::Left);
            lines.push(format!(
                "Played on from tick {tick}, the {} wins {}.",
                side.name(),
                chances.describe(side)
            ));
        }
        for line in lines.into_iter().chain(notes) {
            if is_stdout(&self.output.path) {
                say(line);
            } else {
                print(line)?;
            }
        }
        let (now, was) = (Outcome::of(&what_if.replay.end), Outcome::of(&recorded.end));
        self.output.report(format_args!("one way that it could go, {now}; recorded {was}"))
    }

    /// Who plays on for a person on `side`. Whoever is not asked for gets a line in `notes`.
    fn stand_in(
        &self,
        recorded: &Replay,
        side: Side,
        notes: &mut Vec<String>,
    ) -> Result<PlayerKind> {
        let (name, has_person) = (side.name(), StandIn::modelled(recorded, side).is_some());
        let Some(kind) = [self.left, self.right][side] else {
            let fitted = StandIn::fitted(recorded, side);
            notes.extend(fitted.map(|it| format!("The person on the {name} is played by {it}.")));
            return Ok(StandIn::seat(fitted));
        };
        ensure!(
            has_person,
            "--{name} names who plays on for a person, but no person played the {name}"
        );
        ensure!(
            !kind.is_person(),
            "--{name} must be a profile, ai or follower, as nobody is here to play"
        );
        Ok(kind)
    }
}
