//! What a search may spend. A guess takes a unit of the caller's effort, and that unit also pays for
//! some work. Deductions that need more work take more units. So effort bounds time, and yet runs out
//! at the same point on every machine.

/// Work is counted in looks at a cell.
pub(super) type Work = i32;

/// A guess in the hardest published puzzles needs about a tenth of this.
const WORK_PER_UNIT: Work = 100_000;
/// Lets an ordinary puzzle that needs no guess be solved with no effort at all.
const FREE_WORK: Work = 16 * WORK_PER_UNIT;

/// The caller allows no more.
pub(super) struct Spent;

pub(super) struct Effort<'a> {
    /// Takes a unit, if there is one.
    take_unit: &'a mut dyn FnMut() -> bool,
    /// Work that is paid for, but not yet done.
    credit: Work,
}

impl<'a> Effort<'a> {
    pub(super) fn new(take_unit: &'a mut dyn FnMut() -> bool) -> Self {
        Self { take_unit, credit: FREE_WORK }
    }

    /// Credit is not saved up, so that a caller who cancels never waits for long.
    pub(super) fn pay_for_guess(&mut self) -> Result<(), Spent> {
        self.credit = 0;
        self.buy_credit()
    }

    #[inline]
    pub(super) fn pay_for(&mut self, work: Work) -> Result<(), Spent> {
        self.credit -= work;
        while self.credit < 0 {
            self.buy_credit()?;
        }
        Ok(())
    }

    fn buy_credit(&mut self) -> Result<(), Spent> {
        self.credit += WORK_PER_UNIT;
        if (self.take_unit)() { Ok(()) } else { Err(Spent) }
    }
}
