//! The moves of every position on the way from the root, in one list, so that no node has to allocate.

use std::ops::Range;

use super::Listed;

pub struct MoveStack<M> {
    pub list: Vec<Listed<M>>,
}

/// One position's moves on the stack.
pub struct Frame(Range<usize>);

/// The order of a move that has been tried, or that need not be.
pub const DONE: i32 = i32::MIN;

impl<M: Copy> MoveStack<M> {
    pub fn new() -> MoveStack<M> {
        MoveStack { list: Vec::with_capacity(1024) }
    }

    #[inline]
    pub fn push(&mut self, fill: impl FnOnce(&mut Vec<Listed<M>>)) -> Frame {
        let start = self.list.len();
        fill(&mut self.list);
        Frame(start..self.list.len())
    }

    #[inline]
    pub fn pop(&mut self, frame: Frame) {
        self.list.truncate(frame.0.start);
    }

    #[inline]
    pub fn moves(&mut self, frame: &Frame) -> &mut [Listed<M>] {
        &mut self.list[frame.0.clone()]
    }

    /// Lets the move at this place go before all others, unless it is done with.
    #[inline]
    pub fn put_first(&mut self, frame: &Frame, place: usize) {
        if let Some(listed) = self.moves(frame).get_mut(place).filter(|listed| listed.order != DONE) {
            listed.order = i32::MAX;
        }
    }

    /// The move of highest order that is left, and its place in the frame. Sorting them all would be wasted, since
    /// the first is usually enough.
    #[inline]
    pub fn take_next(&mut self, frame: &Frame) -> Option<(usize, Listed<M>)> {
        let moves = self.moves(frame);
        let mut next = 0;
        let mut highest = DONE;
        for (place, listed) in moves.iter().enumerate() {
            if listed.order > highest {
                highest = listed.order;
                next = place;
            }
        }
        if highest == DONE {
            return None;
        }
        let taken = moves[next];
        moves[next].order = DONE;
        Some((next, taken))
    }
}

impl Frame {
    pub fn count(&self) -> usize {
        self.0.len()
    }
}
