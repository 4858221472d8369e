//! Limits how long a search runs.
//!
//! The caller's effort is an iterator, and the search gives up when it ends. Each guess takes one
//! item from it, and that item also pays for a fixed amount of deduction. Deductions that need more
//! take further items. So effort bounds the time of a search, and yet runs out at the same point on
//! every machine.

/// An amount of deduction, counted roughly in visits to a cell.
pub(super) type Work = i32;

/// The work that one item of effort pays for. A guess in the hardest published puzzles needs about
/// a tenth of this.
const WORK_PER_ITEM: Work = 100_000;
/// The work allowed before the first item is taken. It lets an ordinary puzzle that needs no guess
/// be solved with an effort of 0.
const FREE_WORK: Work = 16 * WORK_PER_ITEM;

/// The caller allows no more work.
pub(super) struct OutOfEffort;

pub(super) struct Effort<'a> {
    /// Takes an item of the caller's effort, and returns false if there is none left.
    take_item: &'a mut dyn FnMut() -> bool,
    /// Work that is paid for, but not yet done.
    credit: Work,
}

impl<'a> Effort<'a> {
    pub(super) fn new(take_item: &'a mut dyn FnMut() -> bool) -> Self {
        Self { take_item, credit: FREE_WORK }
    }

    /// Takes the item for a guess. Unused credit is dropped: if it were saved up, a long deduction
    /// could run without asking the caller, who may be waiting to cancel.
    pub(super) fn pay_for_guess(&mut self) -> Result<(), OutOfEffort> {
        self.credit = 0;
        self.buy_credit()
    }

    #[inline]
    pub(super) fn pay_for(&mut self, work: Work) -> Result<(), OutOfEffort> {
        self.credit -= work;
        while self.credit < 0 {
            self.buy_credit()?;
        }
        Ok(())
    }

    fn buy_credit(&mut self) -> Result<(), OutOfEffort> {
        self.credit += WORK_PER_ITEM;
        if (self.take_item)() { Ok(()) } else { Err(OutOfEffort) }
    }
}
