//! The commands. Results go to standard output; errors, notes and progress go to standard error.

mod aim;
mod batch;
mod bless;
mod branch;
mod clip;
mod compare;
mod completions;
mod destination;
mod diff;
mod events;
mod exit;
mod export;
mod files;
mod info;
mod interruption;
mod junit;
mod moments;
mod output;
mod params;
mod play;
mod profile;
mod rank;
mod record;
mod setup;
mod sweep;
mod table;
mod ticks;
mod time_limit;
mod trace;
mod verify;
mod verify_json;
mod verify_pictures;
mod watch;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::exit::Exit;
use crate::format::text::printable;
use crate::launch::Launch;

/// A Pong that you can tune while you play, and that replays every match exactly.
///
/// With no command, it opens the window on the title screen.
#[derive(Debug, Parser)]
#[command(name = "ponglab", version, max_term_width = 100, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "\
Examples:
  ponglab play --preset arcade --right ai
  ponglab record -o match.ron --seed 7
  ponglab verify match.ron
  ponglab sweep --vary ball.speed=300..900:7

Exit codes: 0 success; 1 a check failed; 2 bad usage, an unreadable file, or nothing to verify.
Recordings, presets, profiles and settings live in the platform's data folder, or in $PONGLAB_HOME.";

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Play),
    Watch(watch::Watch),
    Record(record::Record),
    Verify(verify::Verify),
    Bless(bless::Bless),
    Info(info::Info),
    Trace(trace::Trace),
    Events(events::Events),
    Clip(clip::Clip),
    Branch(branch::Branch),
    Export(export::Export),
    Diff(diff::Diff),
    Profile(profile::FitProfile),
    Sweep(sweep::Sweep),
    Compare(compare::Compare),
    Rank(rank::Rank),
    Aim(aim::Aim),
    Params(params::ListParams),
    Completions(completions::Completions),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let exit = match Cli::try_parse().map(Cli::run) {
        Ok(Ok(exit)) => exit,
        Ok(Err(error)) if output::is_closed_pipe(&error) => Exit::Success,
        Ok(Err(error)) if error.is::<window::NoWindow>() => {
            let headless = window::headless_commands(&Cli::command());
            output::tell("error", format_args!("{error}; {headless} need no window"));
            Exit::Refused
        }
        Ok(Err(error)) => {
            output::tell("error", error);
            Exit::Refused
        }
        Err(usage) if usage.use_stderr() => {
            // It quotes the arguments, which may hold anything.
            usage.to_string().lines().for_each(|line| output::say(printable(line)));
            Exit::Refused
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(exit as u8)
}

impl Cli {
    fn run(self) -> anyhow::Result<Exit> {
        match self.command {
            Some(Command::Info(command)) => return command.run(),
            Some(Command::Events(command)) => return command.run(),
            Some(Command::Diff(command)) => return command.run(),
            Some(Command::Verify(command)) => return command.run(),
            Some(Command::Bless(command)) => return command.run(),
            Some(Command::Profile(command)) => return command.run(),
            Some(Command::Aim(command)) => return command.run(),
            Some(Command::Play(command)) => command.run(),
            Some(Command::Watch(command)) => command.run(),
            Some(Command::Record(command)) => command.run(),
            Some(Command::Clip(command)) => command.run(),
            Some(Command::Branch(command)) => command.run(),
            Some(Command::Export(command)) => command.run(),
            Some(Command::Trace(command)) => command.run(),
            Some(Command::Sweep(command)) => command.run(),
            Some(Command::Compare(command)) => command.run(),
            Some(Command::Rank(command)) => command.run(),
            Some(Command::Params(command)) => command.run(),
            Some(Command::Completions(command)) => command.run(Self::command()),
            None => window::open(Launch::Title),
        }?;
        Ok(Exit::Success)
    }
}
