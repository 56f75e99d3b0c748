//! Reading and checking a parameter's name and value.

use std::str::FromStr;

use super::{Colour, Kind, MAX_LIST_LENGTH, Param, ParamError, Spec, Value};
use crate::format::text::{closest, excerpt};
use crate::format::{Identifier, Number};

/// Room for a comment on each item. Longer text is refused before it takes memory as numbers.
const LONGEST_LIST_BYTES: usize = 1000 * MAX_LIST_LENGTH;

impl Spec {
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
        let is = |name: &str| word_in(text).eq_ignore_ascii_case(name);
        match self.kind {
            Kind::NumberOrAuto(_) if is("Auto") => Some(Value::Auto),
            Kind::Number(_) | Kind::NumberOrAuto(_) => {
                ron::from_str(text).ok().map(|Number(number)| Value::Number(number))
            }
            Kind::Flag => (is("true") || is("false")).then(|| Value::Flag(is("true"))),
            Kind::Choice(names) => names.iter().copied().find(|n| is(n)).map(Value::Choice),
            Kind::List(_) if text.len() > LONGEST_LIST_BYTES => None,
            Kind::List(_) if with_decimal_points(text).is_some() => None,
            Kind::List(_) => {
                let items: Vec<Number> = ron::from_str(text).ok()?;
                Some(Value::List(items.into_iter().map(|item| item.0).collect()))
            }
            Kind::Colour => Colour::from_hex(&word_in(text)).map(Value::Colour),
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

/// What a RON name or string says. Other text stands as it is: an argument's colour has no quotes.
fn word_in(text: &str) -> String {
    match ron::from_str(text) {
        Ok(Identifier(name)) => name.to_owned(),
        Err(_) => ron::from_str(text).unwrap_or_else(|_| text.to_owned()),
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

impl FromStr for Param {
    type Err = ParamError;

    fn from_str(name: &str) -> Result<Self, ParamError> {
        let all = || Self::ALL.iter().copied();
        all().find(|param| param.name() == name).ok_or_else(|| {
            let by_field = || all().find(|param| param.field() == name).map(Self::name);
            let advice = match closest(name, all().map(Self::name)).or_else(by_field) {
                Some(known) => format!("did you mean `{known}`?"),
                None => "`ponglab params` lists them all".to_owned(),
            };
            ParamError::UnknownName(format!("unknown parameter `{}`; {advice}", excerpt(name)))
        })
    }
}
