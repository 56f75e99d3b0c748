//! The settings file, which every window shares. A window writes only what it has changed.

use std::path::Path;

use serde_json::{Value, json};

use super::Settings;
use crate::gui::persisted::Update;
use crate::store::{self, StoreError};

pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl Update for SettingsChange {
    fn followed_by(self, newer: Self) -> Self {
        Self { before: self.before, after: newer.after }
    }

    fn write(&self, path: &Path) -> Result<(), StoreError> {
        store::update_kept(path, |on_disk: Option<Settings>| {
            let Some(on_disk) = on_disk else { return self.after.clone() };
            let merged = merge(&json!(self.before), json!(self.after), json!(on_disk.migrated()));
            serde_json::from_value(merged).unwrap_or_else(|_| self.after.clone())
        })
    }
}

/// `theirs` with the fields in which `ours` differs from `base`. The keys count as one field,
/// because two windows' halves of them could give one key two jobs.
fn merge(base: &Value, ours: Value, theirs: Value) -> Value {
    match (ours, theirs) {
        (ours, theirs) if ours == *base => theirs,
        (Value::Object(ours), Value::Object(mut theirs)) if ours.keys().eq(theirs.keys()) => {
            for (name, value) in ours {
                let other = theirs[&name].take();
                theirs[&name] = match name.as_str() {
                    "keys" if value != base[&name] => value,
                    "names" => merge_entries(&base[&name], &value, other),
                    _ => merge(&base[&name], value, other),
                };
            }
            Value::Object(theirs)
        }
        (ours, _) => ours,
    }
}

/// The map `theirs` with the entries that `ours` has added, changed or removed since `base`.
fn merge_entries(base: &Value, ours: &Value, theirs: Value) -> Value {
    let (Value::Object(base), Value::Object(ours), Value::Object(mut theirs)) =
        (base, ours, theirs)
    else {
        return ours.clone();
    };
    theirs.retain(|key, _| ours.contains_key(key) || !base.contains_key(key));
    let changed = ours.iter().filter(|(key, value)| base.get(*key) != Some(value));
    theirs.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
    Value::Object(theirs)
}
