/// How a command ended, from best to worst. Each is its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// A replay diverged, or no value meets an aim.
    Failed = 1,
    Refused = 2,
}
