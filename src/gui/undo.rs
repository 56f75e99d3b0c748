//! A value with the way back from every change to it.

const MOST_STEPS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct History<T> {
    current: T,
    undo: Vec<T>,
    redo: Vec<T>,
    /// True from a drag's first change to its end, during which changes join one step.
    in_step: bool,
}

impl<T: Clone + PartialEq> History<T> {
    /// `undo` has the oldest step first.
    pub fn resume(current: T, undo: Vec<T>) -> Self {
        Self { current, undo, redo: Vec::new(), in_step: false }
    }

    pub fn current(&self) -> &T {
        &self.current
    }

    /// Oldest first.
    pub fn undo_steps(&self) -> &[T] {
        &self.undo
    }

    /// Makes a change that is a step of its own.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.end_step();
        self.drag(change);
        self.end_step();
    }

    /// Makes a change that joins one step with the others until [`Self::end_step`].
    pub fn drag(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.current.clone();
        change(&mut self.current);
        if self.current == before {
            return;
        }
        if !self.in_step {
            self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS - 1));
            self.undo.push(before);
        }
        self.redo.clear();
        self.in_step = true;
    }

    pub fn end_step(&mut self) {
        // A drag that came back to where it began is no step.
        if std::mem::take(&mut self.in_step) && self.undo.last() == Some(&self.current) {
            self.undo.pop();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.current, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.current, later));
        }
    }

    /// The present value and every step, for a correction that is no step itself.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        std::iter::once(&mut self.current).chain(&mut self.undo).chain(&mut self.redo)
    }
}
