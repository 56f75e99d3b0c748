//! What can be said about a set of angles: ready-made ones, and whom a set favours.

use crate::params::{ListOf, Param, Params, STEEPEST_DEGREES, ServeToward};

const SERVES: &[(&str, &[f64])] = &[
    ("Gentle", &[10.0, 20.0, 30.0]),
    ("Diagonal", &[45.0]),
    ("Flat", &[0.0]),
    ("Varied", &[5.0, 15.0, 25.0, 35.0, 45.0, 55.0]),
    ("Steep", &[50.0, 60.0, 70.0]),
];

const BOUNCES: &[(&str, &[f64])] = &[
    ("Three ways", &[-35.0, 0.0, 35.0]),
    ("Gentle", &[-25.0, -12.0, 0.0, 12.0, 25.0]),
    ("Wide", &[-60.0, -40.0, -20.0, 0.0, 20.0, 40.0, 60.0]),
    ("Never flat", &[-50.0, -35.0, -20.0, 20.0, 35.0, 50.0]),
    ("Reversed", &[45.0, 20.0, 0.0, -20.0, -45.0]),
];

pub fn ready_made(list: ListOf) -> &'static [(&'static str, &'static [f64])] {
    if list == ListOf::ServeAngles { SERVES } else { BOUNCES }
}

/// The whole angle nearest to `degrees`, which is between -180 and 180, that `list` allows.
pub fn nearest_allowed(list: ListOf, degrees: f64) -> f64 {
    let is_leftward = list == ListOf::ServeAngles && degrees.abs() > 90.0;
    let size = if is_leftward {
        degrees.abs().max(180.0 - STEEPEST_DEGREES)
    } else {
        degrees.abs().min(STEEPEST_DEGREES)
    };
    size.round().copysign(degrees) + 0.0
}

/// How the set is lopsided, if it is.
pub fn bias(list: ListOf, params: &Params) -> Option<String> {
    if list == ListOf::BounceAngles {
        let angles = params.list(Param::BounceAngles);
        let is_even = angles.iter().zip(angles.iter().rev()).all(|(top, bottom)| *top == -bottom);
        return (!is_even).then(|| match angles.iter().sum::<f64>() {
            sum if sum < 0.0 => "Favours upward returns.".to_owned(),
            sum if sum > 0.0 => "Favours downward returns.".to_owned(),
            _ => "The paddle's halves differ.".to_owned(),
        });
    }
    if params.flag(Param::ServeMirror)
        || params.choice::<ServeToward>(Param::ServeToward) != ServeToward::Either
    {
        return None;
    }
    let from_right =
        params.list(Param::ServeAngles).iter().map(|angle| angle.abs().min(360.0 - angle.abs()));
    let (left, right): (Vec<_>, Vec<_>) = from_right.partition(|angle| *angle > 90.0);
    if left.len() != right.len() {
        let (receiver, serves) =
            if left.len() > right.len() { ("left", left.len()) } else { ("right", right.len()) };
        return Some(format!(
            "Favours one side: {serves} of {} serves go to the {receiver}.",
            left.len() + right.len()
        ));
    }
    let extra_steepness =
        left.iter().map(|angle| 180.0 - angle).sum::<f64>() - right.iter().sum::<f64>();
    let steeper = if extra_steepness > 0.0 { "left" } else { "right" };
    (extra_steepness.abs() > 0.5)
        .then(|| format!("Favours one side: the {steeper} gets steeper serves."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn serve_bias(angles: &str) -> Option<String> {
        let params = Params::default()
            .with_text(&["serve.mirror=false", &format!("serve.angles={angles}")])
            .unwrap();
        bias(ListOf::ServeAngles, &params)
    }

    #[test]
    fn a_lopsided_set_is_named_and_an_even_one_is_not() {
        assert!(serve_bias("[10, -20, 170]").unwrap().contains("2 of 3 serves go to the right"));
        assert!(serve_bias("[10, 225]").unwrap().contains("left gets steeper"));
        assert_eq!(serve_bias("[30, -150]"), None);
        assert_eq!(bias(ListOf::BounceAngles, &Params::default()), None);
    }

    #[test]
    fn dragged_and_ready_made_angles_are_always_allowed() {
        for list in [ListOf::ServeAngles, ListOf::BounceAngles] {
            assert!(
                (-360..=360).all(|half| list.holds(nearest_allowed(list, f64::from(half) / 2.0)))
            );
            assert!(
                ready_made(list)
                    .iter()
                    .flat_map(|(_, angles)| *angles)
                    .all(|angle| list.holds(*angle))
            );
        }
    }
}
