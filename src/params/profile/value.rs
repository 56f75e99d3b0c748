use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Trait, TraitError};
use crate::format::Number;
use crate::format::text::given_twice;
use crate::params::Device;

/// How someone plays: their device and their traits. It holds no name.
///
/// ```
/// use ponglab::params::{Device, PlayerKind, Players, Profile, Side, Trait};
///
/// let slow = Profile::usual(Device::Keys).with(Trait::Reaction, 450.0)?;
/// let players = Players::AI.with(Side::Left, PlayerKind::Profile(slow));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Profile {
    device: Device,
    values: [i16; Trait::ALL.len()],
}

impl Profile {
    /// Every trait at its [usual](Trait::usual) value.
    pub fn usual(device: Device) -> Self {
        Self { device, values: Trait::ALL.map(Trait::usual) }
    }

    /// What it plays with.
    pub fn device(&self) -> Device {
        self.device
    }

    /// In the unit that ends the trait's name.
    pub fn get(&self, which: Trait) -> i16 {
        self.values[which as usize]
    }

    /// The same with one trait changed, or why that is refused.
    pub fn with(mut self, which: Trait, value: f64) -> Result<Self, TraitError> {
        if !which.applies_to(self.device) {
            return Err(TraitError::OtherDevice(which, self.device));
        }
        let whole = value as i16;
        if f64::from(whole) != value || !which.range().contains(&whole) {
            return Err(TraitError::OutOfRange(which, value));
        }
        self.values[which as usize] = whole;
        Ok(self)
    }

    /// The traits of its device, with their values.
    pub fn traits(&self) -> impl Iterator<Item = (Trait, i16)> {
        Trait::of(self.device).map(|which| (which, self.get(which)))
    }
}

/// As RON, on one line.
impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(device: {:?}", self.device)?;
        for (which, value) in self.traits() {
            write!(f, ", {}: {value}", which.name())?;
        }
        f.write_str(")")
    }
}

impl Serialize for Profile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Profile", 1 + self.traits().count())?;
        fields.serialize_field("device", &self.device)?;
        for (which, value) in self.traits() {
            fields.serialize_field(which.name(), &value)?;
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Profile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Profile", &[], InlineProfile)
    }
}

/// Reads a profile that stands inside another file.
struct InlineProfile;

impl<'de> Visitor<'de> for InlineProfile {
    type Value = Profile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a device and traits in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Profile, A::Error> {
        let (mut device, mut values) = (None, Vec::new());
        while let Some(name) = map.next_key::<&str>()? {
            let is_repeat = if name == "device" {
                device.replace(map.next_value()?).is_some()
            } else {
                let which: Trait = name.parse().map_err(Error::custom)?;
                let is_repeat = values.iter().any(|(earlier, _)| *earlier == which);
                values.push((which, map.next_value::<Number>()?.0));
                is_repeat
            };
            if is_repeat {
                return Err(Error::custom(given_twice(name)));
            }
        }
        let mut profile = Profile::usual(device.ok_or_else(|| Error::missing_field("device"))?);
        for (which, value) in values {
            profile = profile.with(which, value).map_err(Error::custom)?;
        }
        Ok(profile)
    }
}
