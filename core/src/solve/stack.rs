//! A stack of fixed size that is not cleared first: that would take a fifth of an easy search.

use core::mem::MaybeUninit;

pub(super) struct Stack<T, const ROOM: usize> {
    /// Those below `len` are initialised.
    items: [MaybeUninit<T>; ROOM],
    len: usize,
}

impl<T: Copy, const ROOM: usize> Stack<T, ROOM> {
    pub(super) const fn new() -> Self {
        Self { items: [const { MaybeUninit::uninit() }; ROOM], len: 0 }
    }

    /// The caller has made sure of room.
    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        debug_assert!(self.len < ROOM);
        if let Some(slot) = self.items.get_mut(self.len) {
            slot.write(item);
            self.len += 1;
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: it was below `len`.
        Some(unsafe { self.items.get(self.len)?.assume_init() })
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}
