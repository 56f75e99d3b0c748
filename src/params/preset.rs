use std::fmt::Write as _;

use ron::value::RawValue;

use super::grouped::{self, Changes};
use super::{Params, Players};
use crate::format::text::given_twice;
use crate::format::{FORMAT_VERSION, Fields, FileKind, ParseError, Source, Version, quoted};

macro_rules! built_in {
    ($($id:literal),+) => { &[$(($id, include_str!(concat!("../../presets/", $id, ".ron")))),+] };
}

/// The presets in the binary: each one's id, as `--preset` takes it, and its text.
pub const BUILT_IN: &[(&str, &str)] = built_in!(
    "default", "arcade", "blocks", "smooth", "pocket", "angled", "versus", "lob", "ice", "family"
);

/// A named tuning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preset {
    /// As the picker shows it.
    pub name: String,
    /// Free text.
    pub description: String,
    /// Who plays it, if it says.
    pub players: Option<Players>,
    /// The defaults, with the preset's changes made.
    pub params: Params,
}

impl Preset {
    /// The built-in preset with this id, in any letter case.
    pub fn built_in(id: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(id))?;
        Some(Self::from_ron(text).expect("a test reads every built-in preset"))
    }

    /// The preset that applies when none is named.
    pub fn standard() -> Self {
        Self::built_in(BUILT_IN[0].0).expect("the id comes from the list")
    }

    /// Reads a preset file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let Fields::<&RawValue>(mut fields) = source.parse(text)?;
        let other_kind = match FileKind::of(text) {
            Some(FileKind::Replay) => Some("replay, not a preset; `ponglab watch` opens it"),
            Some(FileKind::Scenario) => Some("scenario, not a preset; `ponglab watch` opens it"),
            Some(FileKind::Profile) => Some("profile, not a preset; give it to --left or --right"),
            _ => None,
        };
        if let (Some(kind), Some((name, _))) = (other_kind, fields.last()) {
            return Err(source.error(name, format_args!("this is a {kind}")));
        }
        // A newer version explains whatever else is unknown, so it is read first.
        fields.sort_by_key(|(name, _)| *name != "version");
        let mut preset = Self::default();
        let mut changes = Changes::new(source);
        for (index, &(name, value)) in fields.iter().enumerate() {
            if fields[..index].iter().any(|(earlier, _)| *earlier == name) {
                return Err(source.error(name, given_twice(name)));
            }
            let value = value.get_ron();
            match name {
                "version" => _ = source.parse::<Version>(value)?,
                "name" => preset.name = source.parse(value)?,
                "description" => preset.description = source.parse(value)?,
                "players" => preset.players = source.parse(value)?,
                _ => {
                    let group =
                        changes.group(name, &["version", "name", "description", "players"])?;
                    changes.read_group(group, source.parse(value)?)?;
                }
            }
        }
        preset.params = changes.apply()?;
        Ok(preset)
    }

    /// The preset as a file, naming only what differs from the defaults.
    pub fn to_ron(&self) -> String {
        let mut out =
            format!("(\n    version: {FORMAT_VERSION},\n    name: {},\n", quoted(&self.name));
        if !self.description.is_empty() {
            let _ = writeln!(out, "    description: {},", quoted(&self.description));
        }
        if let Some(players) = self.players {
            let _ = writeln!(out, "    players: {},", players.to_ron());
        }
        grouped::write(&mut out, "    ", &self.params.changes_from(&Params::default()));
        out + ")\n"
    }
}
