//! Colours on the court: the preset's, and those of what is drawn over it.

use ecolor::Color32;

use crate::params::{Colour, Param, Params};

/// The colours of overlays and ghosts. The window's panels give them the same meanings.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub weak: Color32,
    /// Anything that was tuned: changed values, edits, what-ifs.
    pub changed: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub accent: Color32,
    pub sides: [Color32; 2],
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl Marks {
    pub const ON_DARK: Self = Self {
        weak: rgb(0x939eb0),
        changed: rgb(0xf2c94c),
        good: rgb(0x5fd08b),
        bad: rgb(0xff7a7a),
        accent: rgb(0x5aa9ff),
        sides: [rgb(0x4cc2ff), rgb(0xff9f5a)],
    };

    pub const ON_LIGHT: Self = Self {
        weak: rgb(0x566175),
        changed: rgb(0x9a6700),
        good: rgb(0x177a3e),
        bad: rgb(0xc42b2b),
        accent: rgb(0x1667c9),
        sides: [rgb(0x0f7fc2), rgb(0xd0620f)],
    };

    /// Those that show up on the court of `params`.
    pub fn on_court(params: &Params) -> Self {
        let is_dark = look(params, Param::LookCourt).intensity() < 0.5;
        if is_dark { Self::ON_DARK } else { Self::ON_LIGHT }
    }
}

/// One of the preset's colours.
pub fn look(params: &Params, param: Param) -> Color32 {
    let Colour([r, g, b]) = params.colour(param);
    Color32::from_rgb(r, g, b)
}
