//! [`Changes`] in words.

use std::fmt;

use super::finding::Gap;
use super::kind::ChangeKind;
use super::tally::{Changes, KindCount};
use crate::format::prose::{listed, rounded};

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (differing, contacts) = (self.differing(), self.contacts());
        let verb = if differing == 1 { "differs" } else { "differ" };
        let noun = if contacts == 1 { "contact" } else { "contacts" };
        write!(f, "{} of {} {noun} {verb}.", grouped(differing), grouped(contacts))?;

        let counts = ChangeKind::ALL.map(|kind| self.count(kind));
        let (changed, rest): (Vec<_>, Vec<_>) = counts.iter().partition(|it| it.differ > 0);
        for count in &changed {
            let name = count.kind.name();
            match count.differ {
                1 if differing == 1 && changed.len() == 1 => write!(f, " It is a {name}")?,
                1 => write!(f, " 1 is a {name}")?,
                _ if changed.len() == 1 => write!(f, " All are {name}s")?,
                differ => write!(f, " {} are {name}s", grouped(differ))?,
            }
            if !count.models.is_empty() {
                write!(f, " under {}", listed(count.models.iter().map(|it| format!("{it:?}"))))?;
            }
            write!(f, "{}.", by_at_most(count.gap))?;
        }

        let plural = |count: &&KindCount| format!("{}s", count.kind.name());
        let whole: Vec<_> = rest.iter().filter(|it| it.checked > 0 && it.hidden == 0).collect();
        if !whole.is_empty() {
            write!(f, " {} are unchanged.", capitalised(&listed(whole.into_iter().map(plural))))?;
        }
        let partly: Vec<_> = rest.iter().filter(|it| it.checked > 0 && it.hidden > 0).collect();
        if !partly.is_empty() {
            let share = |it: &&KindCount| {
                format!("{} of {}", grouped(it.checked), grouped(it.checked + it.hidden))
            };
            let (names, shares) =
                (partly.iter().copied().map(plural), partly.iter().copied().map(share));
            let names = capitalised(&listed(names));
            write!(f, " {names} are unchanged where they can be checked ({}).", listed(shares))?;
        }
        let hidden: Vec<_> = rest.iter().filter(|it| it.checked == 0 && it.hidden > 0).collect();
        if !hidden.is_empty() {
            let names = capitalised(&listed(hidden.into_iter().map(plural)));
            write!(f, " {names} cannot be checked behind that.")?;
        }
        Ok(())
    }
}

fn by_at_most(gap: Gap) -> String {
    // Below the least, a gap is the rounding of a velocity whose other measure has changed.
    let measures = [
        (gap.degrees, 0.005, " degree", " degrees"),
        (gap.px_per_second, 0.03, " px/s", " px/s"),
        (gap.spin, 1.0, " px/s² of spin", " px/s² of spin"),
        (gap.px, 0.005, " px", " px"),
        (gap.ticks, 1.0, " tick", " ticks"),
        (gap.offset, 1.0, "% in a return's offset", "% in a return's offset"),
    ];
    let mut parts = Vec::new();
    for (size, _, one, many) in measures.into_iter().filter(|(size, least, ..)| size >= least) {
        let size = rounded(size);
        parts.push(format!("{size}{}", if size == 1.0 { one } else { many }));
    }
    match parts.len() {
        0 if gap == Gap::default() => String::new(),
        0 => ", by a rounding error".to_owned(),
        _ => format!(", by at most {}", listed(parts)),
    }
}

/// Like `1,380`.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `text` is ASCII, and not empty.
fn capitalised(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}
