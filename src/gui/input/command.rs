//! The one table of commands. Buttons, menus, shortcuts and the help all come from it.

use egui::{Key, Modifiers};

use super::key_label;

/// Where a command stands in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Playing,
    Tuning,
    Timeline,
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
        ToStart "To the start" [PLAIN Home];
        ToEnd "To the end" [PLAIN End];
        Slower "Slower" [PLAIN OpenBracket, CTRL ArrowDown];
        Faster "Faster" [PLAIN CloseBracket, CTRL ArrowUp];
        Loop "Loop this rally, or stop" [PLAIN K];
        LoopFrom "Loop from here" [PLAIN A];
        LoopTo "Loop to here" [PLAIN E];
        ZoomIn "Zoom in" [PLAIN Plus, SHIFT Plus, PLAIN Equals];
        ZoomOut "Zoom out" [PLAIN Minus];
        TakeOver "Take over" [PLAIN Enter];
        SaveAsTest "Save as test…" [CTRL T];
    }
    Window {
        PlayTab "Play" [CTRL Num1];
        ReplaysTab "Replays" [CTRL Num2];
        BalanceTab "Balance" [CTRL Num3];
        Open "Open…" [CTRL O];
        UndoDelete "Undo delete" [];
        Settings "Settings" [CTRL Comma];
        Help "Help" [PLAIN F1];
    }
}

impl Command {
    pub fn section(self) -> Section {
        self.row().0
    }

    pub fn label(self) -> &'static str {
        self.row().1
    }

    pub fn for_key(modifiers: Modifiers, key: Key) -> Option<Self> {
        let is_it = |&(wanted, known): &Shortcut| known == key && modifiers.matches_exact(wanted);
        Self::ALL.iter().copied().find(|command| command.row().2.iter().any(is_it))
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
                | ZoomIn
                | ZoomOut
        )
    }

    /// Its shortcuts as people read them, the main one first.
    pub fn shortcuts(self) -> impl Iterator<Item = String> {
        let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        // Many layouts need Shift for a plus, which is no different key to the person who types it.
        let shown = self.row().2.iter().filter(|shortcut| **shortcut != (SHIFT, Key::Plus));
        shown.map(move |(modifiers, key)| {
            let part = |held: bool, name| if held { name } else { "" };
            [part(modifiers.command, command), part(modifiers.shift, "Shift+"), key_label(*key)]
                .concat()
        })
    }

    /// The label with its main shortcut, for a tooltip.
    pub fn tip(self) -> String {
        match self.shortcuts().next() {
            Some(shortcut) => format!("{}  ({shortcut})", self.label()),
            None => self.label().to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Bindings;
    use super::*;

    #[test]
    fn no_shortcut_is_taken_twice_or_by_a_paddle() {
        for &command in Command::ALL {
            for &(modifiers, key) in command.row().2 {
                assert_eq!(Command::for_key(modifiers, key), Some(command));
                assert!(
                    modifiers.command || Bindings::default().control(key).is_none(),
                    "{command:?}"
                );
            }
        }
    }
}
