//! The local variables and the operand stack of one call.

use super::invalid;
use crate::compiled::file::member::Width;
use crate::java::heap::Heap;
use crate::java::slot::Slot;
use crate::java::value::{Known, Unknown};

#[derive(Clone)]
pub(super) struct Frame {
    pub locals: Vec<Slot>,
    pub stack: Vec<Slot>,
}

impl Frame {
    /// Makes unknown whatever differs from `other`. Returns whether anything changed.
    pub(super) fn absorb(
        &mut self,
        other: &Self,
        heap: &mut Heap,
        condition: &Unknown,
    ) -> Known<bool> {
        if self.stack.len() != other.stack.len() {
            return Err(invalid());
        }
        let mut has_changed = false;
        let others = other.locals.iter().chain(&other.stack);
        for (slot, other) in self.locals.iter_mut().chain(&mut self.stack).zip(others) {
            let merged = heap.merge(slot, other, condition);
            has_changed |= !merged.is_same(slot);
            *slot = merged;
        }
        Ok(has_changed)
    }

    pub(super) fn push(&mut self, slot: Slot, width: Width) {
        self.stack.extend([slot, Slot::FILLER].into_iter().take(width));
    }

    pub(super) fn pop(&mut self, width: Width) -> Known<Slot> {
        let start = self.stack.len().checked_sub(width).ok_or_else(invalid)?;
        Ok(self.stack.drain(start..).next().unwrap_or(Slot::FILLER))
    }

    pub(super) fn pop_slots(&mut self, count: usize) -> Known<Vec<Slot>> {
        let start = self.stack.len().checked_sub(count).ok_or_else(invalid)?;
        Ok(self.stack.split_off(start))
    }

    pub(super) fn local(&mut self, index: usize) -> Known<&mut Slot> {
        self.locals.get_mut(index).ok_or_else(invalid)
    }
}
