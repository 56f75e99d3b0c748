use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::source::ron_options;

/// What a `.ron` file is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Replay,
    Preset,
    Scenario,
    Profile,
}

impl FileKind {
    /// Goes by the names of the outermost fields and reads only as far as it must, so a long or a
    /// damaged file is known too. `None` if the text could be of more than one kind.
    pub fn of(text: &str) -> Option<Self> {
        let mut seen = SeenFields::default();
        let is_well_formed = ron_options().from_str_seed(text, &mut seen).is_ok();
        if let Some(kind) = seen.conclusion() {
            Some(kind)
        } else if seen.start && !seen.players {
            Some(Self::Scenario)
        } else if seen.seed && seen.params {
            Some(Self::Replay)
        } else if seen.device {
            Some(Self::Profile)
        } else if is_well_formed && !seen.seed && !seen.params {
            Some(Self::Preset)
        } else {
            None
        }
    }
}

/// Which of the fields that tell the kinds apart were seen.
#[derive(Default)]
struct SeenFields {
    players: bool,
    seed: bool,
    params: bool,
    start: bool,
    checkpoints: bool,
    ticks_or_expect: bool,
    device: bool,
}

impl SeenFields {
    /// The kind, once no later field could change it. `seed` or `params` alone may be a slip in a
    /// preset, and a scenario may have both, but it has no `players`.
    fn conclusion(&self) -> Option<FileKind> {
        if self.ticks_or_expect {
            Some(FileKind::Scenario)
        } else if self.checkpoints || self.players && self.seed && self.params {
            Some(FileKind::Replay)
        } else {
            None
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut SeenFields {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("", &[], self)
    }
}

impl<'de> Visitor<'de> for &mut SeenFields {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("named fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<&str>()? {
            self.players |= name == "players";
            self.start |= name == "start";
            self.ticks_or_expect |= name == "ticks" || name == "expect";
            self.device |= name == "device";
            self.seed |= name == "seed";
            self.params |= name == "params";
            self.checkpoints |= name == "checkpoints";
            if self.conclusion().is_some() {
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
