//! A scenario's `start`: the fields of the state under the names that `trace` gives them, with the
//! ball's in brackets of their own. What is not named is as at the start of a match.

use super::named::{Named, read_whole};
use crate::format::text::excerpt;
use crate::format::{ParseError, Source};
use crate::params::{Param, Params};
use crate::replay::limits::{MAX_TICKS, MOST_RETURNS_AT_START};
use crate::sim::fields::{FIELDS, Field, Group, Quantity};
use crate::sim::units::from_px_per_second;
use crate::sim::{Game, Phase, State};

fn short_name(field: &Field) -> &'static str {
    field.name.strip_prefix("ball_").unwrap_or(field.name)
}

fn outer_fields() -> impl Iterator<Item = &'static Field> {
    FIELDS.iter().filter(|field| field.group != Group::Ball)
}

/// The state of a match under `params` at tick 0.
pub(super) fn fresh(params: &Params) -> State {
    *Game::new(params.clone(), 0).state()
}

pub(super) fn read<'a>(
    source: Source<'a>,
    text: &'a str,
    params: &Params,
) -> Result<State, ParseError> {
    let named = Named::read(source, text)?;
    let known = ["ball"].into_iter().chain(outer_fields().map(short_name));
    named.allow_only(source, &known.chain(["returns", "waited", "loser"]).collect::<Vec<_>>())?;
    let mut state = State { phase: read_phase(source, &named)?, ..fresh(params) };

    // Where a paddle can be may depend on the score, so the score comes first.
    for field in Group::Score.fields().chain(Group::Paddles.fields()) {
        if let Some(text) = named.get(field.name) {
            read_field(source, field, text, params, &mut state)?;
        }
    }
    if let Some(text) = named.get("ball") {
        let ball = Named::read(source, text)?;
        ball.allow_only(source, &Group::Ball.fields().map(short_name).collect::<Vec<_>>())?;
        state.ball.vx = from_px_per_second(params.number(Param::BallSpeed));
        for field in Group::Ball.fields() {
            if let Some(text) = ball.get(short_name(field)) {
                read_field(source, field, text, params, &mut state)?;
            }
        }
        if let (0, Some(text)) = (state.ball.vx, ball.get("vx")) {
            let message = "vx must not be 0; leave `ball` out to start with a serve";
            return Err(source.error(text, message));
        }
    }
    Ok(state)
}

fn read_phase<'a>(source: Source<'a>, named: &Named<'a>) -> Result<Phase, ParseError> {
    let whole = |name: &str, most: u32| match named.get(name) {
        Some(text) => read_whole(source, name, text, 0..=most),
        None => Ok(0),
    };
    if named.get("ball").is_some() {
        if let Some(text) = named.get("waited").or(named.get("loser")) {
            let message = "`waited` and `loser` belong to a countdown, but `ball` starts a rally";
            return Err(source.error(text, message));
        }
        return Ok(Phase::Rally { returns: whole("returns", MOST_RETURNS_AT_START - 1)? });
    }
    if let Some(text) = named.get("returns") {
        return Err(source.error(text, "`returns` belongs to a rally, which needs a `ball`"));
    }
    let loser = named.get("loser").map(|text| {
        source.parse(text).map_err(|_| source.error(text, "loser must be Left or Right"))
    });
    Ok(Phase::Countdown { waited: whole("waited", MAX_TICKS)?, loser: loser.transpose()? })
}

fn read_field<'a>(
    source: Source<'a>,
    field: &Field,
    text: &'a str,
    params: &Params,
    state: &mut State,
) -> Result<(), ParseError> {
    let (name, quantity) = (short_name(field), field.quantity);
    if quantity == Quantity::Count {
        (field.set)(state, read_whole(source, name, text, 0..=u32::MAX)?.into());
        return Ok(());
    }
    // The game moves what is outside the court into it, which shows how far this field can go.
    let confined = |number: f64| {
        let mut extreme = *state;
        (field.set)(&mut extreme, quantity.read(number));
        (field.get)(Game::resume(params.clone(), 0, extreme).state())
    };
    let inside = (confined(quantity.range().0), confined(quantity.range().1));
    let (least, most) = match inside {
        // Any place in the court will do, so that a file stays readable when a piece grows.
        (least, most) if quantity == Quantity::Position => (0, least + most),
        speeds => speeds,
    };
    let number = source.parse::<f64>(text).ok().filter(|number| number.is_finite());
    let Some(value) = number.map(|it| quantity.read(it)).filter(|it| (least..=most).contains(it))
    else {
        let (found, least, most) = (excerpt(text), quantity.show(least), quantity.show(most));
        return Err(source.error(
            text,
            format!("{name} is {found}, but must be a number between {least} and {most}"),
        ));
    };
    (field.set)(state, value.clamp(inside.0, inside.1));
    Ok(())
}

/// What [`read`] takes to give `state`, without the outer brackets. It is empty for a fresh match.
pub(super) fn write(state: &State, params: &Params) -> String {
    let fresh = fresh(params);
    let text = |field: &Field| format!("{}: {}", short_name(field), field.show(state));
    let is_changed = |field: &&Field| (field.get)(state) != (field.get)(&fresh);
    let mut parts = Vec::new();
    if state.in_rally() {
        let ball = Group::Ball.fields().filter(|field| !field.is_optional() || is_changed(field));
        parts.push(format!("ball: ({})", ball.map(text).collect::<Vec<_>>().join(", ")));
    }
    parts.extend(outer_fields().filter(is_changed).map(text));
    match state.phase {
        Phase::Rally { returns: 0 } | Phase::Over => {}
        Phase::Rally { returns } => parts.push(format!("returns: {returns}")),
        Phase::Countdown { waited, loser } => {
            parts.extend((waited > 0).then(|| format!("waited: {waited}")));
            parts.extend(loser.map(|side| format!("loser: {side:?}")));
        }
    }
    parts.join(", ")
}
