use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::{Map, Value, json};

use super::destination::Destination;
use super::exit::Exit;
use super::files::map_each;
use super::output::{print_json, shown, tell};
use crate::analysis::{Fit, fit_any_player, fit_profile};
use crate::format::text::{count, unknown};
use crate::params::Side;
use crate::replay::Replay;
use crate::store::{self, read_watchable, stem_of};

/// About five minutes of play.
const BALLS_OF_A_ROUGH_FIT: u32 = 100;

/// Fit a profile to the way that someone plays
///
/// The replays may be of any tunings. Ten minutes of play give a good profile, and one match a rough
/// one. Give the file to --left or --right of any command.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab profile replays -o me.ron
  ponglab profile match.ron --side right -o guest.ron --name Guest
  ponglab sweep --left me.ron --vary paddle.speed=300..1500:5

Exit codes: 0 success; 2 a file is unreadable, there is too little play, or it is unclear whose is
meant.")]
#[command(mut_arg("path", |output| output.help("Where to save the profile")))]
pub struct FitProfile {
    /// Replays, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    output: Destination,

    /// Whose play to fit [default: the one person in the replays]
    #[arg(long, value_name = "left|right", value_parser = parse_side)]
    side: Option<Side>,

    /// A name to keep in the profile [default: that of OUT]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,

    /// Print the traits, and the play that they rest on, as JSON
    #[arg(long)]
    json: bool,
}

impl FitProfile {
    pub fn run(self) -> Result<Exit> {
        let is_to_stdout = store::is_stdout(&self.output.path);
        if self.json && is_to_stdout {
            bail!("the profile and --json would both go to standard output; give -o a file");
        }
        self.output.check()?;
        let (mut replays, mut exit) = (Vec::new(), Exit::Success);
        for (path, file) in map_each(&self.paths, "fit", read_watchable) {
            match file {
                Ok(file) if file.verdict.is_none() => replays.push((path, file.replay)),
                // Nobody has played a scenario.
                Ok(_) => {}
                Err(error) => {
                    tell("error", error);
                    exit = Exit::Refused;
                }
            }
        }
        if replays.is_empty() {
            bail!("there is no replay to fit a profile to");
        }

        let fit = match self.side {
            Some(side) => fit_side(&replays, side)?,
            None => fit_profile(&plays_of_the_person(&replays)?)?,
        };
        let stem = || if is_to_stdout { String::new() } else { stem_of(&self.output.path) };
        let name = self.name.unwrap_or_else(stem);
        self.output.write_profile(&fit.named(&name))?;
        note_limits(&fit);
        if self.json {
            print_json(&to_json(&name, &fit))?;
        } else {
            let device = fit.profile.device().name();
            self.output.report(format_args!("fitted to {}, with the {device}", fit.basis()))?;
        }
        Ok(exit)
    }
}

fn parse_side(text: &str) -> Result<Side, String> {
    let side = Side::BOTH.into_iter().find(|side| side.name().eq_ignore_ascii_case(text));
    side.ok_or_else(|| unknown("side", text, &Side::BOTH.map(Side::name)))
}

/// Whether a person had `side` at any time.
fn has_person(replay: &Replay, side: Side) -> bool {
    let earlier = replay.about.earlier_players.iter().map(|it| &it.players);
    earlier.chain([&replay.about.players]).any(|players| players.of(side).stand_in().is_person())
}

/// To the people who played `side`, or else to the computers and bots that did.
fn fit_side(replays: &[(PathBuf, Replay)], side: Side) -> Result<Fit> {
    let plays: Vec<_> = replays.iter().map(|(_, replay)| (replay, side)).collect();
    let by_people = replays.iter().filter(|(_, replay)| has_person(replay, side));
    let by_people: Vec<_> = by_people.map(|(path, replay)| (path, replay, side)).collect();
    if by_people.is_empty() {
        return Ok(fit_any_player(&plays)?);
    }
    refuse_several_people(&by_people)?;
    Ok(fit_profile(&plays)?)
}

fn plays_of_the_person(replays: &[(PathBuf, Replay)]) -> Result<Vec<(&Replay, Side)>> {
    let mut plays = Vec::new();
    for (path, replay) in replays {
        match Side::BOTH.map(|side| has_person(replay, side)) {
            [true, true] => bail!(
                "{}: people play on both sides; choose one with --side left or --side right",
                shown(path)
            ),
            [true, false] => plays.push((path, replay, Side::Left)),
            [false, true] => plays.push((path, replay, Side::Right)),
            [false, false] => {}
        }
    }
    if plays.is_empty() {
        bail!(
            "no person plays in {}; to fit a computer or a bot, give --side left or --side right",
            if replays.len() == 1 { "this replay" } else { "these replays" }
        );
    }
    refuse_several_people(&plays)?;
    Ok(plays.into_iter().map(|(_, replay, side)| (replay, side)).collect())
}

/// The window notes which of its people played, and a blend of two would predict neither.
fn refuse_several_people(plays: &[(&PathBuf, &Replay, Side)]) -> Result<()> {
    for ((a, first, side_a), (b, second, side_b)) in plays.iter().zip(plays.iter().skip(1)) {
        if first.about.persons[*side_a] != second.about.persons[*side_b] {
            let (a, b) = (shown(a), shown(b));
            bail!("different people played {a} and {b}; give the replays of one of them");
        }
    }
    Ok(())
}

fn note_limits(fit: &Fit) {
    if fit.other_device_balls > 0 {
        let balls = count(fit.other_device_balls as usize, "ball");
        tell(
            "note",
            format_args!("a profile is of one device, so it leaves out {balls} of the other"),
        );
    }
    if fit.balls < BALLS_OF_A_ROUGH_FIT {
        tell("note", "with so little play the profile is rough; ten minutes give a good one");
    }
}

fn to_json(name: &str, fit: &Fit) -> Value {
    let traits = fit.profile.traits().map(|(which, value)| (which.name().into(), value.into()));
    json!({
        "name": name,
        "device": fit.profile.device().name(),
        "seconds": fit.seconds,
        "balls": fit.balls,
        "other_device_balls": fit.other_device_balls,
        "traits": traits.collect::<Map<_, _>>(),
    })
}
