use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, Visitor};

/// A name without quotes, like `Mirror`.
pub(crate) struct Identifier<'a>(pub &'a str);

impl<'de> Deserialize<'de> for Identifier<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;

        impl<'de> Visitor<'de> for Name {
            type Value = &'de str;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name")
            }

            fn visit_borrowed_str<E: Error>(self, name: &'de str) -> Result<&'de str, E> {
                Ok(name)
            }
        }

        deserializer.deserialize_identifier(Name).map(Identifier)
    }
}
