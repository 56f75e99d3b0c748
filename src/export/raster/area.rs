use std::ops::Range;

use emath::Rect;

/// A box of whole pixels. Its right and its bottom lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The pixels that `rect` touches.
    pub fn around(rect: Rect) -> Self {
        Self::nearest(Rect::from_min_max(rect.min.floor(), rect.max.ceil()))
    }

    pub fn nearest(rect: Rect) -> Self {
        let (min, max) = (rect.min.round(), rect.max.round());
        Self { left: min.x as i32, top: min.y as i32, right: max.x as i32, bottom: max.y as i32 }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    /// The place of a pixel among its own, row by row.
    pub fn offset_of(self, x: i32, y: i32) -> usize {
        (y - self.top) as usize * self.width() + (x - self.left) as usize
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// `None` if the two share no pixel.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}
