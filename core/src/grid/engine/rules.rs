//! The list of rules. Every rule is a set of cells, with a kind and perhaps a sum.
//!
//! The *stated* rules come first: the units (rows, columns and boxes), and then the caller's groups.
//! After them come the *derived* rules, which follow from the stated ones and only speed up the search.
//!
//! The list is an array of `u16`, and a rule is known by the offset at which it starts:
//!
//! ```text
//! previous   the offset of the previous rule in the same bucket, or 0; no rule starts at 0
//! header     sum << 7 | kind << 5 | count
//! cells      `count` cells
//! ```
//!
//! When a cell changes, its rules must be applied again. There can be thousands of rules, so they are
//! spread over 128 *buckets*, and one `u128` for each cell says which buckets hold its rules. Each unit
//! has a bucket to itself. The other rules take the remaining buckets in turn, and share if they must.

use crate::Group;
use crate::invariant::Invariant;

/// A set of buckets, with one bit for each.
pub(super) type Buckets = u128;

/// A flag on a cell of a [`Kind::Total`]. If such a cell holds `n`, it adds `size + 1 - n` to the sum.
/// `totals` explains why.
pub(super) const MIRRORED: u16 = 1 << 15;

/// Returns a rule's cell without its `MIRRORED` flag.
#[inline]
pub(super) fn unmarked(cell: u16) -> u16 {
    cell & !MIRRORED
}

/// A sum that no rule's cells can reach. It is also the largest that fits in a rule's header.
pub(super) const IMPOSSIBLE_SUM: u32 = 511;

/// Returns how many entries of the list a rule of this many cells takes.
pub(super) const fn rule_len(cells: usize) -> usize {
    2 + cells
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// No number repeats. With a sum, this is a cage.
    Distinct = 0,
    /// The cells have a sum, and numbers may repeat.
    Total = 1,
    /// The first half of the cells holds the same numbers as the second half.
    Leftovers = 2,
}

#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    pub(super) kind: Kind,
    pub(super) cells: &'a [u16],
    /// What the cells must add up to, or 0 if the rule has no sum.
    pub(super) sum: u32,
    /// The offset of this rule in the list.
    pub(super) start: usize,
    /// The offset of the previous rule in the same bucket, or 0.
    previous: usize,
}

pub(super) struct Rules<'a> {
    pub(super) size: usize,
    list: &'a mut [u16],
    /// The offset at which the next rule will start.
    end: usize,
    /// The offset at which the caller's groups start.
    first_group: usize,
    /// The offset at which the derived rules start.
    pub(super) first_derived: usize,
    /// How many units there are. They have the first buckets.
    unit_count: usize,
    /// The bucket that the next rule will go in.
    next_bucket: usize,
    /// For each bucket, the offset of its newest rule, or 0.
    last_in_bucket: [u16; Buckets::BITS as usize],
    buckets_of_cells: &'a mut [Buckets],
}

impl<'a> Rules<'a> {
    pub(super) fn new(
        size: usize,
        list: &'a mut [u16],
        buckets_of_cells: &'a mut [Buckets],
    ) -> Self {
        Self {
            size,
            list,
            end: 1,
            first_group: 0,
            first_derived: 0,
            unit_count: 0,
            next_bucket: 0,
            last_in_bucket: [0; _],
            buckets_of_cells,
        }
    }

    /// Adds the units and the caller's groups. The list must be long enough for them.
    pub(super) fn add_stated(&mut self, box_width: usize, groups: &mut dyn Iterator<Item = Group>) {
        let size = self.size;
        for width in [size, 1, box_width] {
            // Each unit is a rectangle of `size` cells. So the grid is `width` units high and `height`
            // units wide. A `box_width` of 0 gives no units.
            let height = size.checked_div(width).unwrap_or(0);
            for top in (0..width).map(|index| index * height) {
                for left in (0..height).map(|index| index * width) {
                    let cells_in_row =
                        move |row| (0..width).map(move |column| row * size + left + column);
                    let cells = (top..top + height).flat_map(cells_in_row);
                    self.add(Kind::Distinct, cells.map(|cell| cell as u16), 0).always();
                }
            }
        }
        self.unit_count = self.next_bucket;
        self.first_group = self.end;
        for group in groups {
            self.add(Kind::Distinct, group.cells().map(|cell| cell as u16), group.sum()).always();
        }
        self.first_derived = self.end;
    }

    /// Adds a derived rule. If the list is full, the rule is dropped, which only slows the search.
    pub(super) fn add_derived(&mut self, kind: Kind, cells: &[u16], sum: u32) {
        self.add(kind, cells.iter().copied(), sum);
    }

    /// Appends a rule, or returns `None` if the list is full.
    fn add(
        &mut self,
        kind: Kind,
        cells: impl Iterator<Item = u16> + Clone,
        sum: u32,
    ) -> Option<()> {
        let count = cells.clone().count();
        let bucket = self.next_bucket;
        debug_assert!(count < 32);
        let entries = self.list.get_mut(self.end..self.end + rule_len(count))?;
        let ([previous, header], slots) = entries.split_first_chunk_mut().always()?;
        let last = self.last_in_bucket.get_mut(bucket).always()?;
        *previous = *last;
        *last = self.end as u16;
        *header = (sum.min(IMPOSSIBLE_SUM) as u16) << 7 | (kind as u16) << 5 | count as u16;
        for (slot, cell) in slots.iter_mut().zip(cells) {
            *slot = cell;
            *self.buckets_of_cells.get_mut(usize::from(unmarked(cell))).always()? |= 1 << bucket;
        }
        self.end += rule_len(count);
        self.next_bucket =
            if bucket + 1 == self.last_in_bucket.len() { self.unit_count } else { bucket + 1 };
        Some(())
    }

    /// Returns the rule at offset `start`, or `None` for the null link (0) and for the end of the list.
    #[inline]
    pub(super) fn at(&self, start: usize) -> Option<Rule<'_>> {
        let rest = self.list.get(start..self.end).filter(|_| start > 0)?;
        let (&[previous, header], rest) = rest.split_first_chunk()?;
        let kind = match header >> 5 & 3 {
            0 => Kind::Distinct,
            1 => Kind::Total,
            _ => Kind::Leftovers,
        };
        let cells = rest.get(..usize::from(header & 31)).always()?;
        Some(Rule { kind, cells, sum: (header >> 7).into(), start, previous: previous.into() })
    }

    /// Returns every rule, in the order in which they were added.
    pub(super) fn all(&self) -> impl Iterator<Item = Rule<'_>> {
        core::iter::successors(self.at(1), |rule| self.at(rule.start + rule_len(rule.cells.len())))
    }

    /// Returns the caller's groups.
    pub(super) fn groups(&self) -> impl Iterator<Item = Rule<'_>> {
        self.all().filter(|rule| (self.first_group..self.first_derived).contains(&rule.start))
    }

    /// Returns the rules in the bucket with this index, newest first.
    #[inline]
    pub(super) fn in_bucket(&self, bucket: u32) -> impl Iterator<Item = Rule<'_>> {
        let mut next =
            self.last_in_bucket.get(bucket as usize).always().map_or(0, |&start| start.into());
        core::iter::from_fn(move || self.at(next).inspect(|rule| next = rule.previous))
    }

    pub(super) fn row_and_column(&self, cell: u16) -> (usize, usize) {
        let size = (self.size as u16).max(1);
        ((cell / size).into(), (cell % size).into())
    }

    /// Returns the buckets of the rows, columns and boxes.
    pub(super) fn unit_buckets(&self) -> Buckets {
        (1 << self.unit_count) - 1
    }

    #[inline]
    pub(super) fn buckets_of(&self, cell: u16) -> Buckets {
        self.buckets_of_cells.get(usize::from(cell)).always().copied().unwrap_or(0)
    }
}
