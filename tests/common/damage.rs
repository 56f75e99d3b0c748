//! Seeded damage to a file, for the tests of the commands and of the window.

use ponglab::sim::random::Stream;

const NUMBERS: [&str; 8] = ["0", "1", "7", "99", "600", "3999", "20000", "4294967295"];

/// `text` with one to three of its runs of digits replaced.
pub fn with_numbers_altered(text: &str, seed: u64) -> String {
    let mut random = Stream::for_serve(seed, 0);
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut runs: Vec<_> = runs.collect();
    let numbers: Vec<_> = (0..runs.len()).filter(|run| runs[*run][0].is_ascii_digit()).collect();
    for _ in 0..=random.below(3) {
        runs[numbers[random.below(numbers.len())]] =
            NUMBERS[random.below(NUMBERS.len())].as_bytes();
    }
    String::from_utf8(runs.concat()).unwrap()
}
