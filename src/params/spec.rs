//! What a parameter is, and which values it takes.

use super::text::{closest, excerpt};
use super::{Colour, Param, ParamError, Value};

/// The steepest angle that a list may hold, from the horizontal. Past it the ball barely crosses.
pub const STEEPEST_DEGREES: f64 = 85.0;
pub const MAX_LIST_LENGTH: usize = 64;
/// Room for a comment on each item. Longer text is refused before it takes memory as numbers.
const LONGEST_LIST_BYTES: usize = 1000 * MAX_LIST_LENGTH;

/// One row of the parameter table.
#[derive(Debug)]
pub struct Spec {
    /// `group.field`, as files and arguments have it.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    /// As it would be written in a file.
    pub default: &'static str,
    /// The choice under which alone this parameter has an effect.
    pub only_with: Option<(Param, &'static str)>,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(Range),
    /// A number, or `Auto`.
    NumberOrAuto(Range),
    Flag,
    Choice(&'static [&'static str]),
    List(ListOf),
    Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// The stretch that makes a playable game, which is all that a slider spans.
    pub playable: (f64, f64),
    pub whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListOf {
    /// Any direction but near the vertical.
    ServeAngles,
    /// Away from the paddle; negative is up.
    BounceAngles,
    ReturnNumbers,
}

impl Range {
    /// How finely a slider moves, and how round a value that is found is.
    pub fn steps_a_unit(&self) -> f64 {
        if self.whole || self.playable.1 - self.playable.0 >= 30.0 { 1.0 } else { 10.0 }
    }

    fn holds(&self, number: f64) -> bool {
        (self.min..=self.max).contains(&number) && (!self.whole || number.fract() == 0.0)
    }

    fn describe(&self, unit: &str) -> String {
        let whole = if self.whole { "a whole number " } else { "" };
        let text = format!("{whole}between {} and {} {unit}", self.min, self.max);
        text.trim_end().to_owned()
    }
}

impl ListOf {
    pub fn holds(self, item: f64) -> bool {
        match self {
            Self::ServeAngles => {
                let off_vertical = (item.abs() % 180.0 - 90.0).abs();
                item.abs() <= 360.0 && off_vertical >= 90.0 - STEEPEST_DEGREES
            }
            Self::BounceAngles => item.abs() <= STEEPEST_DEGREES,
            Self::ReturnNumbers => (1.0..=1000.0).contains(&item) && item.fract() == 0.0,
        }
    }

    fn describe(self) -> String {
        let items = match self {
            Self::ServeAngles => format!(
                "angles between -360 and 360 degrees and at least {} from vertical, like [15, 45]",
                90.0 - STEEPEST_DEGREES
            ),
            Self::BounceAngles => format!(
                "angles between -{STEEPEST_DEGREES} and {STEEPEST_DEGREES} degrees, like [-30, 0, 30]"
            ),
            Self::ReturnNumbers => "whole numbers between 1 and 1000, like [4, 12]".to_owned(),
        };
        format!("a list of 1 to {MAX_LIST_LENGTH} {items}")
    }
}

impl Spec {
    pub fn range(&self) -> Option<Range> {
        match self.kind {
            Kind::Number(range) | Kind::NumberOrAuto(range) => Some(range),
            _ => None,
        }
    }

    /// The values that this parameter takes, worded to follow "must be".
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number(range) => range.describe(self.unit),
            Kind::NumberOrAuto(range) => format!("Auto, or {}", range.describe(self.unit)),
            Kind::Flag => "true or false".to_owned(),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::List(list) => list.describe(),
            Kind::Colour => "a colour like \"#ff8800\"".to_owned(),
        }
    }

    fn holds(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (Kind::Number(range) | Kind::NumberOrAuto(range), Value::Number(n)) => range.holds(*n),
            (Kind::Choice(names), Value::Choice(name)) => names.contains(name),
            (Kind::List(list), Value::List(items)) => {
                (1..=MAX_LIST_LENGTH).contains(&items.len()) && items.iter().all(|n| list.holds(*n))
            }
            (Kind::NumberOrAuto(_), Value::Auto)
            | (Kind::Flag, Value::Flag(_))
            | (Kind::Colour, Value::Colour(_)) => true,
            _ => false,
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        let word = text.trim_matches('"');
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        match self.kind {
            Kind::NumberOrAuto(_) if is("Auto") => Some(Value::Auto),
            Kind::Number(_) | Kind::NumberOrAuto(_) => ron::from_str(text).ok().map(Value::Number),
            Kind::Flag => (is("true") || is("false")).then(|| Value::Flag(is("true"))),
            Kind::Choice(names) => names.iter().copied().find(|n| is(n)).map(Value::Choice),
            Kind::List(_) if text.len() > LONGEST_LIST_BYTES => None,
            Kind::List(_) if with_decimal_points(text).is_some() => None,
            Kind::List(_) => ron::from_str::<Vec<f64>>(text).ok().map(Value::from),
            Kind::Colour => Colour::from_hex(word).map(Value::Colour),
        }
    }

    /// What the writer of unreadable `text` probably meant.
    fn guess(&self, text: &str) -> Option<String> {
        let reads = |guess: &String| self.read(guess).is_some_and(|value| self.holds(&value));
        match self.kind {
            Kind::Number(_) | Kind::NumberOrAuto(_) => {
                let bare = text.trim_end_matches(self.unit).trim_end();
                // "1,200" is as likely to be thousands as a decimal comma.
                let thousands = bare.rsplit_once(',').is_some_and(|(_, end)| end.len() == 3);
                Some(bare.replace(',', if thousands { "" } else { "." })).filter(reads)
            }
            Kind::Choice(names) => closest(text, names.iter().copied()).map(str::to_owned),
            Kind::List(_) => {
                let bare = text.trim_matches(['(', ')', '[', ']']);
                let listed = format!("[{}]", bare.replace(';', ","));
                Some(with_decimal_points(&listed).unwrap_or(listed)).filter(reads)
            }
            Kind::Flag | Kind::Colour => None,
        }
    }
}

/// `[22,5, 45]` as `[22.5, 45]`. A list that has a space after some commas and not after others
/// could mean either, so it is not read as it stands.
fn with_decimal_points(list: &str) -> Option<String> {
    let items = list.strip_prefix('[')?.strip_suffix(']')?.split(", ").take(MAX_LIST_LENGTH + 1);
    let items: Vec<_> = items.map(|item| item.trim().replacen(',', ".", 1)).collect();
    let are_numbers = items.len() > 1 && items.iter().all(|item| item.parse::<f64>().is_ok());
    let digits_meet = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    (are_numbers && list.as_bytes().windows(3).any(digits_meet))
        .then(|| format!("[{}]", items.join(", ")))
}

impl Param {
    /// Reads and checks a value as it is written in a file, an argument or a field of the window.
    pub fn parse(self, text: &str) -> Result<Value, ParamError> {
        let (spec, text) = (self.spec(), text.trim());
        let Some(value) = spec.read(text) else {
            let found = match text {
                "" => "empty".to_owned(),
                _ => format!("`{}`", excerpt(text)),
            };
            let advice = spec.guess(text).map(|guess| format!("; did you mean `{guess}`?"));
            return Err(self.refusal(found, &advice.unwrap_or_default()));
        };
        self.check(&value)?;
        Ok(value)
    }

    /// Whether `value` is of this parameter's kind and in its range.
    pub fn check(self, value: &Value) -> Result<(), ParamError> {
        if self.spec().holds(value) {
            return Ok(());
        }
        let found = match value {
            Value::List(items) if items.len() > MAX_LIST_LENGTH => format!("{} long", items.len()),
            _ => excerpt(&value.to_string()),
        };
        Err(self.refusal(found, ""))
    }

    fn refusal(self, found: String, advice: &str) -> ParamError {
        ParamError::BadValue { param: self, found, allowed: self.spec().allowed() + advice }
    }
}
