use crate::gui::action::Action;

const MOST_SHOWN: usize = 3;
const SECONDS_SHOWN: f64 = 5.0;

/// Short messages that float over the window. News fades; a warning stays until it is dismissed.
#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

#[derive(Debug)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub button: Option<(&'static str, Action)>,
    expires: Option<f64>,
}

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false, None);
    }

    pub fn offer(
        &mut self,
        text: impl Into<String>,
        label: &'static str,
        action: impl Into<Action>,
    ) {
        self.add(text.into(), false, Some((label, action.into())));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true, None);
    }

    /// The value, or else a warning with the error.
    pub fn or_warn<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.warn(error.to_string())).ok()
    }

    fn add(&mut self, text: String, is_warning: bool, button: Option<(&'static str, Action)>) {
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(self.0.iter().position(|notice| !notice.is_warning).unwrap_or(0));
        }
        self.0.push(Notice { text, is_warning, button, expires: None });
    }

    pub fn shown(&self) -> &[Notice] {
        &self.0
    }

    pub fn dismiss(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    /// Drops what has been up long enough, and gives the seconds until the next is due to go.
    pub fn expire(&mut self, now: f64) -> Option<f64> {
        for notice in self.0.iter_mut().filter(|notice| !notice.is_warning) {
            let reading_time = SECONDS_SHOWN * if notice.button.is_some() { 2.0 } else { 1.0 };
            notice.expires.get_or_insert(now + reading_time);
        }
        self.0.retain(|notice| notice.expires.is_none_or(|time| time > now));
        self.0.iter().filter_map(|notice| Some(notice.expires? - now)).min_by(f64::total_cmp)
    }
}
