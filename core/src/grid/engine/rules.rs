//! Every rule is a group of cells. All are kept in one list: first the rows, columns and boxes, then
//! the caller's groups, and then the rules that follow from those.

use crate::Group;
use crate::invariant::Invariant;

/// A set of buckets. The rules are dealt into 128, so that a cell names all of its rules in one word.
/// Each row, column and box has a bucket to itself, and the other rules take the rest in turn.
pub(super) type Buckets = u128;

/// Marks a cell of a total that counts as `size + 1` less its number.
pub(super) const MIRRORED: u16 = 1 << 15;

/// The cell that a rule names, without its `MIRRORED` mark.
#[inline]
pub(super) fn unmarked(cell: u16) -> u16 {
    cell & !MIRRORED
}

/// Above what any rule's cells can add up to.
pub(super) const IMPOSSIBLE_SUM: u32 = 511;

/// How much of the list a rule of this many cells takes.
pub(super) const fn room_for(cells: usize) -> usize {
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
    /// What they add up to, or 0.
    pub(super) sum: u32,
    /// Where it is in the list, and where the rule before it in its bucket is.
    pub(super) start: usize,
    previous: usize,
}

pub(super) struct Rules<'a> {
    pub(super) size: usize,
    /// Each rule is `previous`, then its sum, kind and count in 9, 2 and 5 bits, then its cells. No
    /// rule starts at 0.
    list: &'a mut [u16],
    /// Where the next rule will start.
    end: usize,
    /// Where the caller's groups start, and the rules that follow from them.
    first_group: usize,
    pub(super) first_derived: usize,
    /// How many buckets the rows, columns and boxes have, and which the next rule gets.
    units: usize,
    next_bucket: usize,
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
            units: 0,
            next_bucket: 0,
            last_in_bucket: [0; _],
            buckets_of_cells,
        }
    }

    /// Adds the rules that the caller states. The list has room for them.
    pub(super) fn add_stated(&mut self, box_width: usize, groups: &mut dyn Iterator<Item = Group>) {
        let size = self.size;
        for width in [size, 1, box_width] {
            // A tile has `size` cells, so as many lie side by side as one is high.
            let height = size.checked_div(width).unwrap_or(0);
            for (top, left) in (0..width).flat_map(|top| (0..height).map(move |left| (top, left))) {
                let row =
                    move |row| (0..width).map(move |column| row * size + left * width + column);
                let cells = (top * height..(top + 1) * height).flat_map(row);
                self.add(Kind::Distinct, cells.map(|cell| cell as u16), 0).always();
            }
        }
        (self.units, self.first_group) = (self.next_bucket, self.end);
        for group in groups {
            self.add(Kind::Distinct, group.cells().map(|cell| cell as u16), group.sum()).always();
        }
        self.first_derived = self.end;
    }

    /// Adds a rule that follows from the stated ones. If the list is full, the search does without.
    pub(super) fn add_derived(&mut self, kind: Kind, cells: &[u16], sum: u32) {
        self.add(kind, cells.iter().copied(), sum);
    }

    /// Gives `None` if there is no room.
    fn add(
        &mut self,
        kind: Kind,
        cells: impl Iterator<Item = u16> + Clone,
        sum: u32,
    ) -> Option<()> {
        let (count, bucket) = (cells.clone().count(), self.next_bucket);
        debug_assert!(count < 32);
        let room = self.list.get_mut(self.end..self.end + room_for(count))?;
        let ([previous, header], slots) = room.split_first_chunk_mut().always()?;
        let last = self.last_in_bucket.get_mut(bucket).always()?;
        (*previous, *last) = (*last, self.end as u16);
        *header = (sum.min(IMPOSSIBLE_SUM) as u16) << 7 | (kind as u16) << 5 | count as u16;
        for (slot, cell) in slots.iter_mut().zip(cells) {
            *slot = cell;
            *self.buckets_of_cells.get_mut(usize::from(unmarked(cell))).always()? |= 1 << bucket;
        }
        self.end += room_for(count);
        self.next_bucket =
            if bucket + 1 == self.last_in_bucket.len() { self.units } else { bucket + 1 };
        Some(())
    }

    /// There is none at 0, or at the end.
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

    /// In the order in which they were added.
    pub(super) fn all(&self) -> impl Iterator<Item = Rule<'_>> {
        core::iter::successors(self.at(1), |rule| self.at(rule.start + room_for(rule.cells.len())))
    }

    /// The caller's groups.
    pub(super) fn groups(&self) -> impl Iterator<Item = Rule<'_>> {
        self.all().filter(|rule| (self.first_group..self.first_derived).contains(&rule.start))
    }

    #[inline]
    pub(super) fn in_bucket(&self, bucket: u32) -> impl Iterator<Item = Rule<'_>> {
        let mut next = self.last_in_bucket.get(bucket as usize).always().map_or(0, |&it| it.into());
        core::iter::from_fn(move || self.at(next).inspect(|rule| next = rule.previous))
    }

    pub(super) fn row_and_column(&self, cell: u16) -> (usize, usize) {
        let size = (self.size as u16).max(1);
        ((cell / size).into(), (cell % size).into())
    }

    /// The buckets of the rows, columns and boxes.
    pub(super) fn units(&self) -> Buckets {
        (1 << self.units) - 1
    }

    #[inline]
    pub(super) fn buckets_of(&self, cell: u16) -> Buckets {
        self.buckets_of_cells.get(usize::from(cell)).always().copied().unwrap_or(0)
    }
}
