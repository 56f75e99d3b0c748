//! The latest legs, which can still be changed.

use super::approach::{Approach, Extension, Manner, Obstacle};
use super::leg::{Leg, Work};
use super::story::Story;

pub(super) struct Path<'a> {
    pub story: &'a Story<'a>,
    /// There is at least one. The first is settled.
    pub legs: Vec<Leg>,
    pub work: Work,
}

impl<'a> Path<'a> {
    pub fn new(story: &'a Story<'a>) -> Self {
        Self { story, legs: vec![Leg::opening(story.replay.opening())], work: Work::default() }
    }

    pub fn last(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// The leg that makes the next contact, of which there must be one.
    pub fn find(&self, manner: Manner) -> Result<Extension, Obstacle> {
        Approach { story: self.story, legs: &self.legs, work: &self.work, manner }.find()
    }

    /// Gives the legs whose place it took.
    pub fn extend(&mut self, Extension { replayed, leg }: Extension) -> Vec<Leg> {
        let replaced = self.legs.split_off(self.legs.len() - replayed.len());
        self.legs.extend(replayed);
        self.legs.push(leg);
        replaced
    }

    /// Undoes the [`Self::extend`] that gave `replaced`.
    pub fn retract(&mut self, replaced: Vec<Leg>) {
        self.legs.truncate(self.legs.len() - 1 - replaced.len());
        self.legs.extend(replaced);
    }
}
