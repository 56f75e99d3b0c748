//! The one table of commands. Buttons, menus, shortcuts and the help all come from it, and
//! `App::message_for` says what each does.

use egui::{Key, Modifiers};

/// Where a command stands in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Playing,
    Tuning,
    Timeline,
    Notes,
    Window,
}

type Shortcut = (Modifiers, Key);

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

macro_rules! commands {
    ($($section:ident { $($name:ident $label:literal [$($modifiers:ident $key:ident),*];)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($name),+),+ }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$name),+),+];

            fn row(self) -> (Section, &'static str, &'static [Shortcut]) {
                match self {
                    $($(Self::$name => (Section::$section, $label, &[$(($modifiers, Key::$key)),*]),)+)+
                }
            }
        }
    };
}

commands! {
    Playing {
        PlayPause "Play or pause" [PLAIN Space, PLAIN P];
        Restart "Restart" [PLAIN R];
        Retry "Retry the ball you missed" [PLAIN Backspace];
        Drill "Drill your latest misses" [];
        NextDifficulty "Move up, after a win" [PLAIN U];
        EvenMatch "Even match" [];
        Menu "Menu" [PLAIN Escape];
        Mute "Mute" [PLAIN M];
        HidePanels "Hide the panels" [PLAIN H];
        FullScreen "Full screen" [PLAIN F, PLAIN F11];
    }
    Tuning {
        Undo "Undo" [CTRL Z];
        Redo "Redo" [CTRL_SHIFT Z, CTRL Y];
        FlipAb "Flip between A and B" [PLAIN B];
        ShowPath "Show the ball's path" [PLAIN T];
        Find "Find a parameter" [CTRL F];
        ResetAll "Reset all to the preset" [];
        SavePreset "Save" [CTRL S];
        SavePresetAs "Save as…" [CTRL_SHIFT S];
        RenamePreset "Rename…" [];
        DuplicatePreset "Duplicate" [];
        DeletePreset "Delete" [];
        CopyPreset "Copy as RON" [];
    }
    Timeline {
        PlayBackward "Play backward" [PLAIN J];
        StepBack "Back a tick" [PLAIN ArrowLeft, PLAIN Comma];
        StepForward "On a tick" [PLAIN ArrowRight, PLAIN Period];
        PreviousReturn "Previous return" [SHIFT ArrowLeft];
        NextReturn "Next return" [SHIFT ArrowRight];
        PreviousPoint "Previous point" [PLAIN PageUp, CTRL ArrowLeft];
        NextPoint "Next point" [PLAIN PageDown, CTRL ArrowRight];
        WatchFromStart "Watch from the start" [];
        ToStart "To the start" [PLAIN Home];
        ToEnd "To the end" [PLAIN End];
        Slower "Slower" [PLAIN OpenBracket, CTRL ArrowDown];
        Faster "Faster" [PLAIN CloseBracket, CTRL ArrowUp];
        Loop "Loop this rally, or stop" [PLAIN K];
        LoopFrom "Loop from here" [PLAIN A];
        LoopTo "Loop to here" [PLAIN E];
        ZoomIn "Zoom in" [PLAIN Plus, SHIFT Plus, PLAIN Equals];
        ZoomOut "Zoom out" [PLAIN Minus];
        LeaveReplay "Leave the replay" [];
        Compare "Compare…" [CTRL D];
        TakeOver "Take over" [PLAIN Enter];
        SaveRally "Save this rally" [CTRL R];
        SaveAsTest "Save as test…" [CTRL T];
        Export "Export…" [CTRL E];
    }
    Notes {
        PreviousNote "Previous note" [SHIFT PageUp];
        NextNote "Next note" [SHIFT PageDown];
        WriteNote "Add or edit a note…" [PLAIN N];
        RemoveNote "Remove this note" [PLAIN Delete];
        RestoreNote "Restore a note" [CTRL_SHIFT N];
    }
    Window {
        PlayTab "Play" [CTRL Num1];
        ReplaysTab "Replays" [CTRL Num2];
        BalanceTab "Balance" [CTRL Num3];
        Open "Open…" [CTRL O];
        UndoDelete "Undo delete" [];
        Settings "Settings" [CTRL Comma];
        Larger "Larger interface" [CTRL Plus, CTRL_SHIFT Plus, CTRL Equals];
        Smaller "Smaller interface" [CTRL Minus];
        ActualSize "Interface at 100%" [CTRL Num0];
        Help "Help" [PLAIN F1];
        Quit "Quit" [CTRL Q];
    }
}

impl Command {
    pub fn section(self) -> Section {
        self.row().0
    }

    pub fn label(self) -> &'static str {
        self.row().1
    }

    /// Shift with a command's letter gives it too, which is the way to it when a paddle has the key.
    pub fn for_key(modifiers: Modifiers, key: Key) -> Option<Self> {
        let exactly = |modifiers: Modifiers| {
            let is_it =
                |&(wanted, known): &Shortcut| known == key && modifiers.matches_exact(wanted);
            Self::ALL.iter().copied().find(|command| command.row().2.iter().any(is_it))
        };
        exactly(modifiers).or_else(|| exactly(PLAIN).filter(|_| modifiers.matches_exact(SHIFT)))
    }

    /// Its main shortcut, if that is a key alone.
    pub fn plain_key(self) -> Option<Key> {
        self.row().2.first().filter(|(modifiers, _)| modifiers.is_none()).map(|(_, key)| *key)
    }

    /// Whether its keys work while a dialog is open.
    pub fn works_in_a_dialog(self) -> bool {
        matches!(self, Self::Larger | Self::Smaller | Self::ActualSize | Self::Quit)
    }

    /// Whether holding its key down does it again and again.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo
                | StepBack
                | StepForward
                | PreviousReturn
                | NextReturn
                | PreviousPoint
                | NextPoint
                | PreviousNote
                | NextNote
                | ZoomIn
                | ZoomOut
        )
    }
}

/// How each command stands in this frame.
#[derive(Clone, Copy, Debug)]
pub struct CommandStates {
    enabled: [bool; Command::ALL.len()],
    /// Whether a paddle has its main key.
    needs_shift: [bool; Command::ALL.len()],
}

impl Default for CommandStates {
    fn default() -> Self {
        Self::new(|_| false, |_| false)
    }
}

impl CommandStates {
    pub fn new(is_enabled: impl Fn(Command) -> bool, moves_a_paddle: impl Fn(Key) -> bool) -> Self {
        let needs_shift =
            |index: usize| Command::ALL[index].plain_key().is_some_and(&moves_a_paddle);
        Self {
            enabled: std::array::from_fn(|index| is_enabled(Command::ALL[index])),
            needs_shift: std::array::from_fn(needs_shift),
        }
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        self.enabled[command as usize]
    }

    /// The keys that give `command`, as people read them, the main one first.
    pub fn shortcuts(&self, command: Command) -> impl Iterator<Item = String> {
        let ctrl = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        // Many layouts need Shift for a plus, which is no different key to the person who types it.
        let shown = command.row().2.iter().filter(|(held, key)| !(held.shift && *key == Key::Plus));
        shown.enumerate().map(move |(index, (held, key))| {
            let shift = held.shift || index == 0 && self.needs_shift[command as usize];
            let part = |is_held: bool, name| if is_held { name } else { "" };
            [part(held.command, ctrl), part(shift, "Shift+"), key_label(*key)].concat()
        })
    }

    /// Empty if it has none.
    pub fn shortcut(&self, command: Command) -> String {
        self.shortcuts(command).next().unwrap_or_default()
    }

    /// The label with its main shortcut, for a tooltip.
    pub fn tip(&self, command: Command) -> String {
        match self.shortcuts(command).next() {
            Some(shortcut) => format!("{}  ({shortcut})", command.label()),
            None => command.label().to_owned(),
        }
    }
}

pub fn key_label(key: Key) -> &'static str {
    match key {
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Escape => "Esc",
        Key::ControlLeft => "Left Ctrl",
        Key::ControlRight => "Right Ctrl",
        Key::ShiftLeft => "Left Shift",
        Key::ShiftRight => "Right Shift",
        Key::AltLeft => "Left Alt",
        Key::AltRight => "Right Alt",
        _ => key.symbol_or_name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_is_taken_twice() {
        for &command in Command::ALL {
            for &(modifiers, key) in command.row().2 {
                assert_eq!(Command::for_key(modifiers, key), Some(command));
            }
        }
    }
}
