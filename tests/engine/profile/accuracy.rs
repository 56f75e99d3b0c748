//! From ten minutes against the AI on the default tuning, a profile predicts the mean rally of a
//! person against a copy of themselves under other tunings.

use ponglab::params::Params;

use super::people::{HELD_OUT, Person, TUNED_TO};
use super::support::{fit_left, mean_rally, profile_rally};
use crate::support::tuned;

const TUNINGS: [&str; 9] = [
    "ball.speed=450",
    "ball.speed=300",
    "ball.speed=650",
    "paddle.height=56",
    "paddle.height=150",
    "paddle.speed=350",
    "paddle.speed=1100",
    "paddle.speed=2000",
    "bounce.max_angle=25",
];

const OTHER_MECHANICS: [&str; 5] = [
    "ball.gravity=400",
    "ball.curve=40",
    "paddle.accel_time=120 paddle.stop_time=120",
    "court.width=1200",
    "court.height=900",
];

/// For each of `fits` separate ten minutes of play, the error under each tuning: the ratio of the
/// two rallies with their serves, whichever way is above 1, less 1.
fn errors(person: Person, tunings: &[&str], fits: u64, matches: u64) -> Vec<Vec<f64>> {
    let tunings: Vec<_> = tunings.iter().map(|words| tuned(words)).collect();
    let truth = |params| mean_rally(params, matches, |session, side| person.sit(session, side));
    let truths: Vec<_> = tunings.iter().map(truth).collect();
    let errors_of = |fit: u64| {
        let profile =
            fit_left(&person.play(&Params::default(), 10, 1000 + 100 * fit)).unwrap().profile;
        let error = |(params, truth): (&Params, &f64)| {
            let ratio = (profile_rally(profile, params, 300) + 1.0) / (truth + 1.0);
            ratio.max(ratio.recip()) - 1.0
        };
        tunings.iter().zip(&truths).map(error).collect()
    };
    (0..fits).map(errors_of).collect()
}

fn mean(errors: &[f64]) -> f64 {
    errors.iter().sum::<f64>() / errors.len() as f64
}

fn worst(errors: &[f64]) -> f64 {
    errors.iter().copied().fold(0.0, f64::max)
}

#[test]
fn a_profile_predicts_rallies_under_tunings_that_it_has_not_seen() {
    let tunings = ["ball.speed=650", "paddle.height=56", "paddle.speed=350", "paddle.speed=2000"];
    let people = [TUNED_TO[1], TUNED_TO[3], TUNED_TO[5], TUNED_TO[6]];
    let errors = people.map(|person| errors(person, &tunings, 1, 40).concat()).concat();
    assert!(mean(&errors) < 0.15 && worst(&errors) < 0.6, "{errors:.2?}");
}

/// The figures of `docs/profiles.md`.
#[test]
#[ignore = "it plays for minutes"]
fn accuracy_table() {
    for (group, people) in [("tuned to", TUNED_TO), ("held out", HELD_OUT)] {
        for (title, tunings) in [("tunings", &TUNINGS[..]), ("mechanics", &OTHER_MECHANICS[..])] {
            let mut fits = Vec::new();
            for person in people {
                let errors = errors(person, tunings, 4, 100);
                let all = errors.concat();
                println!("  {:18} mean {:.3}, worst {:.2}", person.name, mean(&all), worst(&all));
                fits.extend(errors);
            }
            let (all, mut worsts) =
                (fits.concat(), fits.iter().map(|it| worst(it)).collect::<Vec<_>>());
            worsts.sort_by(f64::total_cmp);
            println!(
                "{group}, {title}: mean {:.3}; a fit's worst is {:.2} at the median, and {:.2} at most; \
                 {} of {} errors are over 0.6",
                mean(&all),
                worsts[worsts.len() / 2],
                worst(&all),
                all.iter().filter(|error| **error > 0.6).count(),
                all.len(),
            );
            assert!(title != "tunings" || mean(&all) < 0.15);
        }
    }
}
