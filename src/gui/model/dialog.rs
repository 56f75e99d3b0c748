use std::path::PathBuf;

use crate::gui::input::Control;

/// What is open over the window.
#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    /// With the key slot that is waiting for a key, if one is.
    Settings(Option<(Control, usize)>),
    Form(Form),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    SavePresetAs,
    RenamePreset,
    RenameReplay(PathBuf),
    Open,
    SaveTest,
    SaveElsewhere { quitting: bool },
    ExportCsv,
}

/// A few fields to fill in. Each purpose uses some of them.
#[derive(Clone, Debug)]
pub struct Form {
    pub purpose: Purpose,
    pub name: String,
    pub description: String,
    pub path: String,
    pub only_selection: bool,
    pub error: Option<String>,
    /// The file in the way, once the user has been told of it. Only then can they replace it.
    pub in_the_way: Option<PathBuf>,
    pub replace: bool,
}

/// What to pick in the system's file dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    File,
    Folder,
}

impl Form {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            name: String::new(),
            description: String::new(),
            path: String::new(),
            only_selection: false,
            error: None,
            in_the_way: None,
            replace: false,
        }
    }

    /// The typed path, without the quotes that a file manager copies with it, and with `~` as home.
    pub fn typed_path(&self) -> Result<PathBuf, String> {
        let text = self.path.trim().trim_matches(['"', '\'']);
        match (text.strip_prefix("~/"), dirs::home_dir()) {
            _ if text.is_empty() => Err("Type a path.".to_owned()),
            (Some(rest), Some(home)) => Ok(home.join(rest)),
            _ => Ok(text.into()),
        }
    }

    pub fn typed_name(&self) -> Result<String, String> {
        Some(self.name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .ok_or_else(|| "Type a name.".to_owned())
    }
}

impl From<Form> for Dialog {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}
