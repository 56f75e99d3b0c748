use anyhow::Result;
use serde_json::{Map, Value as Json, json};

use super::output::{print, print_json};
use super::setup::{Setup, why_unseen};
use super::table::lined_up;
use crate::params::{Kind, Param, Params, Players, Value};
use crate::player::Traits;

/// List the parameters, with their values under a preset and changes
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab params
  ponglab params --preset arcade --set ball.speed=200 --json")]
pub struct ListParams {
    /// Print them as JSON, keyed by name
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    setup: Setup,
}

impl ListParams {
    pub fn run(self) -> Result<()> {
        let tuning = self.setup.tuning()?;
        let listing =
            Listing { players: self.setup.players(&tuning.preset), params: tuning.params };
        // The same arguments may go to a command that seats the AI in place of a person.
        let players = listing.players.headless();
        self.setup.warn_of_no_effect(|param| why_unseen(&listing.params, param, players));
        if self.json {
            let entry = |&param: &Param| (param.name().to_owned(), listing.entry(param));
            return print_json(&Param::ALL.iter().map(entry).collect::<Map<_, _>>());
        }
        let mut rows =
            vec![["name", "value", "unit", "allowed", "meaning"].map(String::from).into()];
        for group in Param::groups() {
            rows.push(Vec::new());
            rows.extend(group.iter().map(|param| listing.row(*param)));
        }
        print(format_args!("{}\n\n* differs from the default", lined_up(&rows)))
    }
}

struct Listing {
    params: Params,
    players: Players,
}

impl Listing {
    /// `param`'s value in `params`, with `Auto` as the number that it stands for.
    fn resolved(&self, params: &Params, param: Param) -> Value {
        let number = || Traits::resolve(params, param, |side| self.players.of(side));
        match params.get(param) {
            Value::Auto => number().map_or(Value::Auto, Value::Number),
            value => value.clone(),
        }
    }

    fn row(&self, param: Param) -> Vec<String> {
        let (spec, value) = (param.spec(), self.params.get(param));
        let mark = if value == Params::default().get(param) { "" } else { " *" };
        let value = match value {
            Value::Auto => format!("Auto ({})", self.resolved(&self.params, param)),
            _ => format!("{value}{mark}"),
        };
        let allowed = match spec.kind {
            Kind::Number(range) => format!("{} to {}", range.min, range.max),
            Kind::NumberOrAuto(range) => format!("Auto, {} to {}", range.min, range.max),
            Kind::Choice(names) => names.join("|"),
            Kind::Flag => "true|false".to_owned(),
            Kind::List(_) => "a list".to_owned(),
            Kind::Colour => "a colour".to_owned(),
        };
        vec![spec.name.to_owned(), value, spec.unit.to_owned(), allowed, spec.help.to_owned()]
    }

    fn entry(&self, param: Param) -> Json {
        let spec = param.spec();
        let mut entry = json!({
            "value": to_json(&self.resolved(&self.params, param)),
            "default": to_json(&self.resolved(&Params::default(), param)),
            "unit": spec.unit,
            "help": spec.help,
        });
        if let Some(range) = spec.range() {
            (entry["min"], entry["max"]) = (number(range.min), number(range.max));
        }
        match spec.kind {
            Kind::NumberOrAuto(_) => entry["auto"] = json!(*self.params.get(param) == Value::Auto),
            Kind::Choice(names) => entry["choices"] = json!(names),
            _ => {}
        }
        entry
    }
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Number(value) => number(*value),
        Value::Flag(flag) => json!(flag),
        Value::List(items) => items.iter().copied().map(number).collect(),
        Value::Auto | Value::Choice(_) | Value::Colour(_) => json!(value.bare()),
    }
}

/// A whole number is written without `.0`, as it is in a preset.
fn number(value: f64) -> Json {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}
