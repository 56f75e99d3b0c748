/// Now, to the second, as the date of a recording.
#[expect(clippy::disallowed_methods, reason = "a recording's date is no part of its match")]
pub fn recording_date() -> Option<jiff::Timestamp> {
    jiff::Timestamp::from_second(jiff::Timestamp::now().as_second()).ok()
}
