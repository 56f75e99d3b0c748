//! The results of `verify`, in the XML that CI services read.

use std::path::PathBuf;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::output::shown;
use crate::store::{Failure, Pass};

const NAME: &str = "ponglab verify";

pub fn report(verdicts: &[(PathBuf, Result<Pass, Failure>)]) -> Result<String> {
    let mut suite = TestSuite::new(NAME);
    for (path, result) in verdicts {
        let status = result.as_ref().map_or_else(failed, |_| TestCaseStatus::success());
        let mut case = TestCase::new(legal(&shown(path)), status);
        case.set_classname("replays");
        suite.add_test_case(case);
    }
    Ok(Report::new(NAME).add_test_suite(suite).to_string()?)
}

fn failed(failure: &Failure) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(match failure {
        Failure::Diverged { .. } | Failure::Unmet { .. } => NonSuccessKind::Failure,
        Failure::Unreadable(_) => NonSuccessKind::Error,
    });
    let text = legal(&failure.to_string());
    status.set_message(text.lines().next().unwrap_or_default()).set_description(&text);
    status
}

/// Besides control characters, which are already spelt out, XML has no way to hold these two.
fn legal(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
