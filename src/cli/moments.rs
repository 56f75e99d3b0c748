//! A replay's highlights and notes, as `info` prints them.

use serde_json::{Value, json};

use crate::analysis::{Feat, Highlight};
use crate::replay::Note;
use crate::sim::Tick;
use crate::sim::units::clock;

pub fn highlight_json(highlight: &Highlight) -> Value {
    let mut object = match highlight.feat {
        Feat::LongestRally { returns } => json!({ "kind": "longest_rally", "returns": returns }),
        Feat::FastestBall { px_per_second } => {
            json!({ "kind": "fastest_ball", "speed": px_per_second })
        }
        Feat::NarrowestSave { side, offset } => {
            json!({ "kind": "narrowest_save", "side": side.name(), "offset": offset })
        }
        Feat::TurningPoint { winner, score, chance_before, chance_after } => json!({
            "kind": "turning_point",
            "side": winner.name(),
            "score": score,
            "chance_before": chance_before,
            "chance_after": chance_after,
        }),
    };
    object["tick"] = highlight.tick.into();
    object
}

pub fn note_json(note: &Note) -> Value {
    json!({ "tick": note.tick, "text": note.text })
}

/// Rows of a label and a text. Only the first of each list has a label.
pub fn rows(highlights: &[Highlight], notes: &[Note]) -> Vec<(&'static str, String)> {
    let when = |tick: Tick| format!("{} (tick {tick})", clock(tick));
    let mut rows = Vec::new();
    for (index, highlight) in highlights.iter().enumerate() {
        let text =
            format!("{} {}: {highlight}", when(highlight.tick), highlight.title().to_lowercase());
        rows.push((if index == 0 { "highlights" } else { "" }, text));
    }
    for (index, note) in notes.iter().enumerate() {
        let text = format!("{} {}", when(note.tick), note.text);
        rows.push((if index == 0 { "notes" } else { "" }, text));
    }
    rows
}
