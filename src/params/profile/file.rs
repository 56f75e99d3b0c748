use std::fmt::{self, Write as _};

use ron::value::RawValue;
use serde::Deserialize;

use super::{Profile, Trait};
use crate::format::text::{count, given_twice, unknown};
use crate::format::{
    FORMAT_VERSION, Fields, FileKind, Number, ParseError, Source, Version, quoted,
};
use crate::params::Device;

macro_rules! ready_made {
    ($($id:literal),+) => {
        &[$(($id, include_str!(concat!("../../../profiles/", $id, ".ron")))),+]
    };
}

/// The profiles in the binary, weakest first: each one's id, as WHO takes it, and its text.
pub const READY_MADE: &[(&str, &str)] = ready_made!("child", "casual", "sharp");

/// The fields of a file that are not traits.
const HEADER: [&str; 4] = ["version", "name", "rests_on", "device"];

/// Where a profile's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Basis {
    /// They were made up, and fitted to nobody.
    Modelled,
    /// They were fitted to replays.
    Play {
        /// The game time that counted.
        seconds: u32,
        /// The balls that came to the player in that time.
        balls: u32,
    },
}

/// "modelled", or like "212 balls in 9:58 of play".
impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Modelled => f.write_str("modelled"),
            Self::Play { seconds, balls } => {
                let balls = count(balls as usize, "ball");
                write!(f, "{balls} in {}:{:02} of play", seconds / 60, seconds % 60)
            }
        }
    }
}

/// A profile as its file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedProfile {
    /// Whose it is.
    pub name: String,
    /// How much play it rests on.
    pub rests_on: Basis,
    /// The device and the traits.
    pub profile: Profile,
}

impl NamedProfile {
    /// The ready-made profile with this id, in any letter case.
    pub fn ready_made(id: &str) -> Option<Self> {
        let (_, text) = READY_MADE.iter().find(|(known, _)| known.eq_ignore_ascii_case(id))?;
        Some(Self::from_ron(text).expect("a test reads every ready-made profile"))
    }

    /// Every ready-made profile, weakest first.
    pub fn all_ready_made() -> impl Iterator<Item = Self> {
        READY_MADE.iter().filter_map(|(id, _)| Self::ready_made(id))
    }

    /// Reads a profile file's text. Only `device` must be there.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let Fields::<&RawValue>(fields) = source.parse(text)?;
        let value_of = |wanted| {
            fields.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.get_ron())
        };
        // A newer version explains whatever else is unknown, so it is read first.
        if let Some(version) = value_of("version") {
            source.parse::<Version>(version)?;
        }
        let device = match value_of("device") {
            Some(device) => source.parse(device)?,
            None => return Err(without_device(source, &fields)),
        };
        let profile = Profile::usual(device);
        let mut named = Self { name: String::new(), rests_on: Basis::Modelled, profile };
        for (index, &(name, value)) in fields.iter().enumerate() {
            if fields[..index].iter().any(|(earlier, _)| *earlier == name) {
                return Err(source.error(name, given_twice(name)));
            }
            let value = value.get_ron();
            match name {
                "version" | "device" => {}
                "name" => named.name = source.parse(value)?,
                "rests_on" => named.rests_on = source.parse(value)?,
                _ => {
                    let which = name.parse().map_err(|_| unknown_field(source, name))?;
                    let changed = named.profile.with(which, source.parse::<Number>(value)?.0);
                    named.profile = changed.map_err(|error| source.error(value.trim(), error))?;
                }
            }
        }
        Ok(named)
    }

    /// The profile as a file, with each trait's meaning beside it.
    pub fn to_ron(&self) -> String {
        let mut out = format!(
            "// A Pong Lab profile: how someone plays.\n(\n    version: {FORMAT_VERSION},\n"
        );
        let rests_on = match self.rests_on {
            Basis::Modelled => "Modelled".to_owned(),
            Basis::Play { seconds, balls } => format!("Play(seconds: {seconds}, balls: {balls})"),
        };
        let _ = writeln!(out, "    name: {},\n    rests_on: {rests_on},", quoted(&self.name));
        let _ = writeln!(out, "    device: {:?},", self.profile.device());
        for (which, value) in self.profile.traits() {
            let field = format!("{}: {value},", which.name());
            let _ = writeln!(out, "    {field:28}// {}", which.meaning());
        }
        out + ")\n"
    }
}

fn unknown_field(source: Source<'_>, name: &str) -> ParseError {
    let known: Vec<_> = HEADER.into_iter().chain(Trait::ALL.map(Trait::name)).collect();
    source.error(name, unknown("field", name, &known))
}

/// The likeliest reason why a file names no device.
fn without_device(source: Source<'_>, fields: &[(&str, &RawValue)]) -> ParseError {
    let is_known = |name: &str| HEADER.contains(&name) || name.parse::<Trait>().is_ok();
    let has_trait = fields.iter().any(|(name, _)| name.parse::<Trait>().is_ok());
    let stranger = fields.iter().map(|(name, _)| *name).find(|name| !is_known(name));
    let message = match (FileKind::of(source.0), stranger) {
        (Some(FileKind::Replay), _) => {
            "this is a replay, not a profile; `ponglab profile` fits one to it".to_owned()
        }
        (Some(FileKind::Scenario), _) => "this is a scenario, not a profile".to_owned(),
        (_, Some(name)) if has_trait => return unknown_field(source, name),
        (_, Some(_)) => "this is not a profile: it has no `device` and no traits".to_owned(),
        (_, None) => {
            format!("`device` is missing; it is {:?} or {:?}", Device::Keys, Device::Mouse)
        }
    };
    source.error(source.0, message)
}
