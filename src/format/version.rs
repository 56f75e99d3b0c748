use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The version of the files that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u64 = 2;

/// A file's `version` field. It is refused as it is read if this release does not know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(FORMAT_VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(serde::de::Error::custom("there is no format version 0")),
            version if version > FORMAT_VERSION => Err(serde::de::Error::custom(format!(
                "this file has format version {version}, from a newer Pong Lab; this one reads up \
                 to version {FORMAT_VERSION}, so upgrade to open it"
            ))),
            _ => Ok(Self),
        }
    }
}
