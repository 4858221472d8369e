//! The cells' candidates, and what the rules strike from them. Every strike can be undone.

use super::rules::{Buckets, MIRRORED, Rule, Rules};
use super::{Contradiction, MAX_SOLVE_SIZE, Numbers, bits, cage};

/// A power of two with room for every cell, so that an index needs no check.
pub(super) const SLOTS: usize = 1024;

pub(super) struct Deducer<'a> {
    pub(super) rules: &'a Rules<'a>,
    candidates: &'a mut [Numbers; SLOTS],
    /// What was struck, in order: each is a cell times 32, plus a bit.
    trail: &'a mut [u16],
    pub(super) struck: usize,
    /// The buckets whose cells have changed since their rules were applied.
    pending: Buckets,
    /// Rules from here on in the list are not applied.
    pub(super) end_of_rules: usize,
}

impl<'a> Deducer<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        candidates: &'a mut [Numbers; SLOTS],
        trail: &'a mut [u16],
    ) -> Self {
        candidates.fill((1 << rules.size) - 1);
        Self { rules, candidates, trail, struck: 0, pending: !0, end_of_rules: usize::MAX }
    }

    pub(super) fn candidates(&self) -> &[Numbers] {
        self.candidates.get(..self.rules.size * self.rules.size).unwrap_or_default()
    }

    #[inline]
    pub(super) fn of(&self, cell: impl Into<usize>) -> Numbers {
        self.candidates[cell.into() % SLOTS]
    }

    /// Fills a cell, unless the number is 0.
    pub(super) fn give(&mut self, cell: usize, number: u8) -> Result<(), Contradiction> {
        self.keep(cell, number.checked_sub(1).map_or(!0, |bit| 1 << bit))
    }

    /// Strikes all of a cell's candidates but these.
    #[inline]
    pub(super) fn keep(
        &mut self,
        cell: impl Into<usize>,
        kept: Numbers,
    ) -> Result<(), Contradiction> {
        let cell = cell.into() % SLOTS;
        let lost = self.candidates[cell] & !kept;
        if lost == self.candidates[cell] {
            return Err(Contradiction);
        } else if lost != 0 {
            self.candidates[cell] ^= lost;
            self.pending |= self.rules.buckets_of(cell);
            for bit in bits(lost) {
                // There is room, since each cell keeps a candidate.
                self.trail
                    .get_mut(self.struck)
                    .into_iter()
                    .for_each(|it| *it = (cell << 5) as u16 | bit as u16);
                self.struck += 1;
            }
        }
        Ok(())
    }

    /// Goes back to when this many candidates were struck, and no rule could strike more.
    pub(super) fn undo_to(&mut self, struck: usize) {
        for &entry in self.trail.get(struck..self.struck).unwrap_or_default() {
            self.candidates[usize::from(entry >> 5) % SLOTS] |= 1 << (entry & 31);
        }
        (self.struck, self.pending) = (struck, 0);
    }

    /// Goes back to the empty grid.
    pub(super) fn restart(&mut self) {
        self.undo_to(0);
        self.pending = !0;
    }

    /// Applies the rules until none strikes more, or gives the one that cannot be kept.
    pub(super) fn deduce(&mut self) -> Result<(), Rule<'a>> {
        let mut bucket = 0;
        while self.pending != 0 {
            // In turn, so that a rule hears of many changes at once.
            bucket = (bucket + self.pending.rotate_right(bucket).trailing_zeros()) % Buckets::BITS;
            self.pending ^= 1 << bucket;
            for rule in self.rules.in_bucket(bucket) {
                let outcome = match rule {
                    _ if rule.start >= self.end_of_rules => Ok(()),
                    Rule { may_repeat: true, .. } => self.bound_by_sum(rule.cells, rule.sum),
                    _ => self.keep_distinct(rule, 1 << bucket),
                };
                outcome.map_err(|Contradiction| rule)?;
            }
            bucket += 1;
        }
        Ok(())
    }

    /// Strikes the numbers of the filled cells from the others, and places each number that the
    /// rule must have and that has one cell left.
    fn keep_distinct(&mut self, rule: Rule, bucket: Buckets) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut filled, mut repeated) = (0, 0, 0, 0);
        for &cell in rule.cells {
            let numbers = self.of(cell);
            let single = if is_single(numbers) { numbers } else { 0 };
            (repeated, filled) = (repeated | filled & single, filled | single);
            (twice, once) = (twice | once & numbers, once | numbers);
        }
        let (all, is_house) = ((1 << self.rules.size) - 1, rule.cells.len() == self.rules.size);
        if repeated != 0 || is_house && once != all {
            return Err(Contradiction);
        }
        let hidden_singles = if is_house { once & !twice & !filled } else { 0 };
        if twice & filled != 0 || hidden_singles != 0 {
            for &cell in rule.cells {
                match self.of(cell) {
                    numbers if is_single(numbers) => {}
                    numbers if numbers & hidden_singles == 0 => self.keep(cell, !filled)?,
                    numbers if is_single(numbers & hidden_singles) => {
                        self.keep(cell, hidden_singles)?
                    }
                    _ => return Err(Contradiction),
                }
            }
            // Its cells have changed, so its sum will have a turn later.
            return Ok(());
        }
        if rule.sum == 0 { Ok(()) } else { self.keep_sum(rule, bucket) }
    }

    /// The cells are distinct, and no filled cell's number is another's candidate.
    fn keep_sum(&mut self, rule: Rule, bucket: Buckets) -> Result<(), Contradiction> {
        let (mut cells, mut open, mut count, mut sum) = ([0; 32], [0; 32], 0, rule.sum);
        for &cell in rule.cells {
            let numbers = self.of(cell);
            if is_single(numbers) {
                sum = sum.checked_sub(lowest(numbers)).ok_or(Contradiction)?;
            } else {
                (cells[count % 32], open[count % 32], count) = (cell, numbers, count + 1);
            }
        }
        match cage::possible(&open[..count.min(MAX_SOLVE_SIZE)], sum) {
            _ if count == 0 => (sum == 0).then_some(()).ok_or(Contradiction),
            Some((kept, required)) => {
                cells
                    .into_iter()
                    .zip(kept)
                    .take(count)
                    .try_for_each(|(cell, kept)| self.keep(cell, kept))?;
                self.point(&cells[..count.min(MAX_SOLVE_SIZE)], required, bucket)
            }
            None => self.bound_by_sum(rule.cells, rule.sum),
        }
    }

    /// A cage's empty `cells` must have the `required` numbers. Where one can only go in a single row,
    /// column or box, it is in no other cell of that unit.
    fn point(
        &mut self,
        cells: &[u16],
        required: Numbers,
        cage: Buckets,
    ) -> Result<(), Contradiction> {
        let rules = self.rules;
        let buckets_of = |cell: u16| rules.buckets_of(cell.into());
        let add =
            |(once, twice), &cell: &u16| (once | buckets_of(cell), twice | once & buckets_of(cell));
        let mut units =
            if required == 0 { 0 } else { cells.iter().fold((0, 0), add).1 & rules.units() };
        while units != 0 {
            let (unit, bucket) = (units & units.wrapping_neg(), units.trailing_zeros());
            units ^= unit;
            let outside =
                |&cell: &u16| if buckets_of(cell) & unit == 0 { self.of(cell) } else { 0 };
            let confined = cells.iter().map(outside).fold(required, |confined, it| confined & !it);
            if let Some(unit) = rules.in_bucket(bucket).next().filter(|_| confined != 0) {
                for &cell in unit.cells {
                    self.keep(cell, if buckets_of(cell) & cage == 0 { !confined } else { !0 })?;
                }
            }
        }
        Ok(())
    }

    /// Strikes what is too small or too large for the sum, whatever the other cells are.
    fn bound_by_sum(&mut self, cells: &[u16], sum: u32) -> Result<(), Contradiction> {
        let mirror = self.rules.size as i32 + 1;
        // What a cell adds to the sum, at least and at most.
        let range = |cell: u16, numbers: Numbers| {
            let (low, high) = (lowest(numbers) as i32, highest(numbers) as i32);
            if cell & MIRRORED == 0 { (low, high) } else { (mirror - high, mirror - low) }
        };
        let (mut above_least, mut below_most, mut widest) = (sum as i32, -(sum as i32), 0);
        for (low, high) in cells.iter().map(|&cell| range(cell, self.of(cell))) {
            (above_least, below_most, widest) =
                (above_least - low, below_most + high, widest.max(high - low));
        }
        match above_least.min(below_most) {
            ..0 => Err(Contradiction),
            slack if slack >= widest => Ok(()),
            _ => cells.iter().try_for_each(|&cell| {
                let (up, down) = if cell & MIRRORED == 0 {
                    (above_least, below_most)
                } else {
                    (below_most, above_least)
                };
                let (numbers, up_to) =
                    (self.of(cell), |number: i32| (1 << number.clamp(0, 31)) - 1_u32);
                self.keep(
                    cell,
                    up_to(lowest(numbers) as i32 + up) & !up_to(highest(numbers) as i32 - down - 1),
                )
            }),
        }
    }
}

#[inline]
pub(super) fn is_single(numbers: Numbers) -> bool {
    numbers & numbers.wrapping_sub(1) == 0
}

pub(super) fn lowest(numbers: Numbers) -> u32 {
    numbers.trailing_zeros() + 1
}

fn highest(numbers: Numbers) -> u32 {
    Numbers::BITS - numbers.leading_zeros()
}
