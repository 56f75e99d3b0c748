use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::source::ron_options;

/// What a `.ron` file is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Replay,
    Preset,
}

impl FileKind {
    /// Goes by the names of the outermost fields and reads only as far as it must, so a long or a
    /// damaged replay is known too. `None` if the text could be either.
    pub fn of(text: &str) -> Option<Self> {
        let mut seen = ReplayFields::default();
        let is_well_formed = ron_options().from_str_seed(text, &mut seen).is_ok();
        if seen.are_conclusive() {
            Some(Self::Replay)
        } else if is_well_formed && seen == ReplayFields::default() {
            Some(Self::Preset)
        } else {
            None
        }
    }
}

/// Which of the fields that only a replay has were seen.
#[derive(Default, PartialEq)]
struct ReplayFields {
    seed: bool,
    params: bool,
    checkpoints: bool,
}

impl ReplayFields {
    /// `seed` or `params` alone may be a slip in a preset.
    fn are_conclusive(&self) -> bool {
        self.checkpoints || self.seed && self.params
    }
}

impl<'de> DeserializeSeed<'de> for &mut ReplayFields {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("", &[], self)
    }
}

impl<'de> Visitor<'de> for &mut ReplayFields {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("named fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<&str>()? {
            self.seed |= name == "seed";
            self.params |= name == "params";
            self.checkpoints |= name == "checkpoints";
            if self.are_conclusive() {
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
