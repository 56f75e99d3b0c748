use std::sync::{Arc, LazyLock};

use super::{Choice, Colour, Param, ParamError, Value};

/// A parameter and the value that it is to take.
pub type Change = (Param, Value);

/// Like `ball.speed = 300, paddle.height = 60`.
pub fn describe(changes: &[Change]) -> String {
    let changes: Vec<_> =
        changes.iter().map(|(param, value)| format!("{param} = {value}")).collect();
    changes.join(", ")
}

/// The least room that the ball must have to fly in between the paddles. It bounds the returns
/// that one tick can hold.
const LEAST_FLIGHT_PX: f64 = 10.0;

/// A value for every parameter. Each is in range, and together they fit in the court.
#[derive(Clone, Debug, PartialEq)]
pub struct Params {
    /// Shared, so that the copies in undo steps, games and sweeps cost nothing.
    values: Arc<[Value]>,
}

impl Default for Params {
    fn default() -> Self {
        static DEFAULTS: LazyLock<Params> = LazyLock::new(|| {
            let default = |param: &Param| param.parse(param.spec().default);
            let values: Result<_, _> = Param::ALL.iter().map(default).collect();
            Params { values: values.expect("the table's defaults are in range") }
        });
        DEFAULTS.clone()
    }
}

impl Params {
    /// The one checked setter: these values with `changes` made together, or why they are refused.
    pub fn with<'a>(
        &self,
        changes: impl IntoIterator<Item = &'a Change>,
    ) -> Result<Self, ParamError> {
        let mut changed = self.clone();
        for (param, value) in changes {
            param.check(value)?;
            Arc::make_mut(&mut changed.values)[*param as usize] = value.clone();
        }
        changed.check_fit()?;
        changed.check_head_starts()?;
        Ok(changed)
    }

    /// [`Self::with`] for one change.
    pub fn with_value(&self, param: Param, value: impl Into<Value>) -> Result<Self, ParamError> {
        self.with(&[(param, value.into())])
    }

    /// [`Self::with`] for changes written as `NAME=VALUE`.
    pub fn with_text(&self, assignments: &[&str]) -> Result<Self, ParamError> {
        let changes: Result<Vec<_>, _> =
            assignments.iter().map(|a| Self::parse_change(a)).collect();
        self.with(&changes?)
    }

    /// Reads `NAME=VALUE`.
    pub fn parse_change(assignment: &str) -> Result<Change, ParamError> {
        let (name, text) = assignment.split_once('=').unwrap_or((assignment, ""));
        let param: Param = name.trim().parse()?;
        Ok((param, param.parse(text)?))
    }

    /// The changes that turn `base` into these values.
    pub fn changes_from(&self, base: &Self) -> Vec<Change> {
        let differing = Param::ALL.iter().filter(|&&p| self.get(p) != base.get(p));
        differing.map(|&p| (p, self.get(p).clone())).collect()
    }

    /// False while `param` belongs to an option that is not chosen. [`Self::why_no_effect`] knows
    /// this and the other reasons for which a parameter does nothing.
    pub fn uses(&self, param: Param) -> bool {
        let only_with = param.spec().only_with;
        only_with.is_none_or(|(other, option)| *self.get(other) == Value::Choice(option))
    }

    /// Whether no score ends a match.
    pub fn is_endless(&self) -> bool {
        self.number(Param::ScoreToWin) == 0.0
    }

    /// The value of `param`.
    pub fn get(&self, param: Param) -> &Value {
        &self.values[param as usize]
    }

    /// This and the getters after it panic if `param` is of another kind, which is a bug in the caller.
    pub(crate) fn number(&self, param: Param) -> f64 {
        let number = self.get(param).as_number();
        number.unwrap_or_else(|| panic!("{param} is not a number"))
    }

    pub(crate) fn flag(&self, param: Param) -> bool {
        match self.get(param) {
            Value::Flag(flag) => *flag,
            _ => panic!("{param} is not a flag"),
        }
    }

    pub(crate) fn list(&self, param: Param) -> &[f64] {
        match self.get(param) {
            Value::List(list) => list,
            _ => panic!("{param} is not a list"),
        }
    }

    pub(crate) fn colour(&self, param: Param) -> Colour {
        match self.get(param) {
            Value::Colour(colour) => *colour,
            _ => panic!("{param} is not a colour"),
        }
    }

    pub(crate) fn choice<C: Choice>(&self, param: Param) -> C {
        let chosen = |name: &&'static str| *self.get(param) == Value::Choice(name);
        let index = C::NAMES.iter().position(chosen);
        C::ALL[index.unwrap_or_else(|| panic!("{param} is not that choice"))]
    }

    fn check_head_starts(&self) -> Result<(), ParamError> {
        use Param::{LeftHeadStart, RightHeadStart, ScoreToWin};

        for involved in [&[LeftHeadStart, ScoreToWin], &[RightHeadStart, ScoreToWin]] {
            let [head_start, to_win] = involved.map(|param| self.number(param));
            if head_start >= to_win && !self.is_endless() {
                let name = involved[0];
                let message = format!(
                    "{name} is {head_start}, but must be less than score.to_win, which is {to_win}"
                );
                return Err(ParamError::DoesNotFit { involved, message });
            }
        }
        Ok(())
    }

    fn check_fit(&self) -> Result<(), ParamError> {
        use Param::{BallSize, CourtHeight, CourtWidth, PaddleHeight, PaddleMargin, PaddleWidth};

        let [paddle, height] = [PaddleHeight, CourtHeight].map(|param| self.number(param));
        if paddle > height {
            return Err(ParamError::DoesNotFit {
                involved: &[PaddleHeight, CourtHeight],
                message: format!(
                    "paddle.height is {paddle}, but must be at most court.height, which is {height} px"
                ),
            });
        }
        let involved = &[CourtWidth, PaddleMargin, PaddleWidth, BallSize];
        let [width, margin, paddle, ball] = involved.map(|param| self.number(param));
        let needed = 2.0 * (margin + paddle) + ball + LEAST_FLIGHT_PX;
        if width < needed {
            return Err(ParamError::DoesNotFit {
                involved,
                message: format!(
                    "court.width is {width}, but must be at least {needed} px to leave the ball room \
                     between the paddles, with paddle.margin {margin}, paddle.width {paddle} and \
                     ball.size {ball}"
                ),
            });
        }
        Ok(())
    }
}
