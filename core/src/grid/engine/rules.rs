//! Every rule is a group of cells. All are kept in one list, which has room for the most that a caller
//! may pass.

use super::MAX_SOLVE_SIZE;
use crate::{GridError, Group};

/// The most numbers that the caller's groups may take: two for each, and one for each of its cells.
const MOST_GROUP_NUMBERS: usize = 16_384;
/// With the rows, columns and boxes of the largest grid. Totals get the room that is left.
pub(super) const CAPACITY: usize =
    MOST_GROUP_NUMBERS + 3 * MAX_SOLVE_SIZE * (MAX_SOLVE_SIZE + 2) + 1;

/// A set of buckets. The rules are dealt into 128, so that a cell names all of its rules in one word.
/// Each row, column and box has a bucket to itself, and the other rules take the rest in turn.
pub(super) type Buckets = u128;

/// Marks a cell of a total that counts as `size + 1` less its number.
pub(super) const MIRRORED: u16 = 1 << 15;

/// Above what any rule's cells can add up to.
const IMPOSSIBLE_SUM: usize = 1023;

#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    pub(super) cells: &'a [u16],
    /// What they add up to, or 0.
    pub(super) sum: u32,
    /// Only the cells of a total may.
    pub(super) may_repeat: bool,
    /// Where it is in the list, and where the rule before it in its bucket is.
    pub(super) start: usize,
    previous: usize,
}

pub(super) struct Rules<'a> {
    pub(super) size: usize,
    /// Each rule is `previous`, then its count, `may_repeat` and sum in 5, 1 and 10 bits, then its
    /// cells. No rule starts at 0.
    list: &'a mut [u16; CAPACITY],
    /// Where the next rule will start.
    end: usize,
    /// Where the rules start that no caller stated.
    pub(super) first_total: usize,
    /// How many buckets the rows, columns and boxes have, and which the next rule gets.
    units: usize,
    next_bucket: usize,
    last_in_bucket: [u16; Buckets::BITS as usize],
    buckets_of_cells: &'a mut [Buckets],
}

impl<'a> Rules<'a> {
    pub(super) fn new(
        size: usize,
        list: &'a mut [u16; CAPACITY],
        buckets_of_cells: &'a mut [Buckets],
    ) -> Self {
        Self {
            size,
            list,
            end: 1,
            first_total: 0,
            units: 0,
            next_bucket: 0,
            last_in_bucket: [0; _],
            buckets_of_cells,
        }
    }

    pub(super) fn add_units(&mut self, box_width: usize) {
        let size = self.size;
        for width in [size, 1, box_width] {
            // A tile has `size` cells, so as many lie side by side as one is high.
            let height = size.checked_div(width).unwrap_or(0);
            for (top, left) in (0..width).flat_map(|top| (0..height).map(move |left| (top, left))) {
                let row =
                    move |row| (0..width).map(move |column| row * size + left * width + column);
                let cells = (top * height..(top + 1) * height).flat_map(row);
                self.add(cells.map(|cell| cell as u16), 0, false);
            }
        }
        self.units = self.next_bucket;
    }

    pub(super) fn add_groups(
        &mut self,
        groups: &mut dyn Iterator<Item = Group>,
    ) -> Result<(), GridError> {
        let most = self.end + MOST_GROUP_NUMBERS;
        for group in groups {
            if self.end + 2 + group.cells().count() > most {
                return Err(GridError::TooLarge);
            }
            self.add(group.cells().map(|cell| cell as u16), group.sum() as usize, false);
        }
        self.first_total = self.end;
        Ok(())
    }

    /// Does nothing if the list is nearly full, which it can be only for a total.
    pub(super) fn add(
        &mut self,
        cells: impl Iterator<Item = u16> + Clone,
        sum: usize,
        may_repeat: bool,
    ) {
        let (count, bucket) = (cells.clone().count(), self.next_bucket % self.last_in_bucket.len());
        let room = self.list.get_mut(self.end..self.end + 2 + count);
        let Some([previous, header, slots @ ..]) = room else { return };
        *previous = self.last_in_bucket[bucket];
        *header = (sum.min(IMPOSSIBLE_SUM) << 6 | usize::from(may_repeat) << 5 | count) as u16;
        for (slot, cell) in slots.iter_mut().zip(cells) {
            *slot = cell;
            if let Some(buckets) = self.buckets_of_cells.get_mut(usize::from(cell & !MIRRORED)) {
                *buckets |= 1 << bucket;
            }
        }
        self.last_in_bucket[bucket] = self.end as u16;
        self.end += 2 + count;
        self.next_bucket =
            if bucket + 1 == self.last_in_bucket.len() { self.units } else { bucket + 1 };
    }

    #[inline]
    pub(super) fn at(&self, start: usize) -> Option<Rule<'_>> {
        let [previous, header, rest @ ..] = self.list.get(start..self.end).filter(|_| start > 0)?
        else {
            return None;
        };
        let (cells, sum) = (rest.get(..usize::from(header & 31))?, u32::from(header >> 6));
        Some(Rule { cells, sum, may_repeat: header & 32 != 0, start, previous: (*previous).into() })
    }

    /// In the order in which they were added.
    pub(super) fn all(&self) -> impl Iterator<Item = Rule<'_>> {
        core::iter::successors(self.at(1), |rule| self.at(rule.start + 2 + rule.cells.len()))
    }

    #[inline]
    pub(super) fn in_bucket(&self, bucket: u32) -> impl Iterator<Item = Rule<'_>> {
        let mut next = self.last_in_bucket[(bucket % Buckets::BITS) as usize].into();
        core::iter::from_fn(move || self.at(next).inspect(|rule| next = rule.previous))
    }

    /// The buckets of the rows, columns and boxes.
    pub(super) fn units(&self) -> Buckets {
        (1 << self.units) - 1
    }

    #[inline]
    pub(super) fn buckets_of(&self, cell: usize) -> Buckets {
        self.buckets_of_cells.get(cell).copied().unwrap_or(0)
    }
}
