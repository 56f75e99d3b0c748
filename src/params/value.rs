use std::fmt;
use std::sync::Arc;

/// The value of one parameter. It displays as RON, in the form that [`super::Param::parse`] reads.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// In the parameter's unit.
    Number(f64),
    /// Left to follow the side's skill.
    Auto,
    /// True or false.
    Flag(bool),
    /// One of the parameter's options, by name.
    Choice(&'static str),
    /// Angles, or numbers of returns.
    List(Arc<[f64]>),
    /// A colour of the look.
    Colour(Colour),
}

impl Value {
    /// As it displays, without the quotes round a colour.
    pub fn bare(&self) -> String {
        self.to_string().replace('"', "")
    }

    /// Its items, if it is a list.
    pub fn as_list(&self) -> Option<&[f64]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// `None` for any other kind of value, and for `Auto`.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Vec<f64>> for Value {
    fn from(list: Vec<f64>) -> Self {
        Self::List(list.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{}", Short(*number)),
            Self::Auto => f.write_str("Auto"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Choice(name) => f.write_str(name),
            Self::List(list) => {
                let items: Vec<_> = list.iter().map(|n| Short(*n).to_string()).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Colour(colour) => write!(f, "\"{colour}\""),
        }
    }
}

/// A number in its shortest exact form: plain `Display` spells 1e-300 out in 300 digits.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 || (1e-6..1e15).contains(&self.0.abs()) {
            write!(f, "{}", self.0 + 0.0)
        } else {
            write!(f, "{:e}", self.0)
        }
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `#rgb` or `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars();
        let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, r2, g, g2, b, b2] => Some(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => None,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}
