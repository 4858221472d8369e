//! A stack of fixed capacity. Its memory is left uninitialised, because clearing it would take a
//! fifth of the time of an easy search.

use core::mem::MaybeUninit;

pub(super) struct Stack<T, const CAPACITY: usize> {
    /// The first `len` items are initialised.
    items: [MaybeUninit<T>; CAPACITY],
    len: usize,
}

impl<T: Copy, const CAPACITY: usize> Stack<T, CAPACITY> {
    pub(super) const fn new() -> Self {
        Self { items: [const { MaybeUninit::uninit() }; CAPACITY], len: 0 }
    }

    /// Adds an item. The caller must know that the stack is not full, or the item is lost.
    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        debug_assert!(self.len < CAPACITY);
        if let Some(slot) = self.items.get_mut(self.len) {
            slot.write(item);
            self.len += 1;
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: the index was below `len` until the line above, so `push` has written this item.
        Some(unsafe { self.items.get(self.len)?.assume_init() })
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}
