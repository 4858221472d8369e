//! Finds which numbers the empty cells of a cage can take, by trying each combination of distinct
//! numbers that makes its sum. For example, three cells with the sum 8 are {1, 2, 5} or {1, 3, 4}.
//! So only 1 to 5 are possible, and 1 is required.
//!
//! The numbers above 9 are chosen by recursion, and a table supplies the rest of each combination.

use super::MAX_SOLVE_SIZE;
use super::effort::Work;
use super::numbers::{Numbers, bits, is_single};

/// A large cage of a large grid has millions of combinations, so [`possible`] gives up after it has
/// tried this many sets of numbers above 9.
const MAX_TRIES: u32 = 200;

const ONE_TO_NINE: Numbers = 0x1FF;

/// `SMALL_SETS[count][sum]` lists the sets of `count` numbers from 1 to 9 that add up to `sum`. A 0
/// ends each list.
static SMALL_SETS: [[[u16; 13]; 46]; 10] = {
    let mut sets = [[[0; 13]; 46]; 10];
    let mut set = 1_u16;
    while set <= ONE_TO_NINE as u16 {
        let mut sum = 0;
        let mut number = 1;
        while number <= 9 {
            sum += number * (set as usize >> (number - 1) & 1);
            number += 1;
        }
        let list = &mut sets[set.count_ones() as usize][sum];
        let mut end = 0;
        while list[end] != 0 {
            end += 1;
        }
        list[end] = set;
        set += 1;
    }
    sets
};

/// Takes the candidates of cells that must add up to `sum`. Returns the numbers that some combination
/// allows in each cell, and the numbers that are in every combination. Returns `None` if there are
/// too many combinations to try. Either way, it adds its cost to `work`.
#[inline]
pub(super) fn possible(
    cells: &[Numbers],
    sum: u32,
    work: &mut Work,
) -> Option<([Numbers; MAX_SOLVE_SIZE], Numbers)> {
    let mut once = 0;
    let mut twice = 0;
    for &numbers in cells {
        twice |= once & numbers;
        once |= numbers;
    }
    let mut cage = Cage { cells, once, twice, possible: [0; _], required: !0, tries: 0, work: 0 };
    cage.complete(0, once & !ONE_TO_NINE, cells.len() as u32, sum);
    *work += cage.work;
    (cage.tries < MAX_TRIES).then_some((cage.possible, cage.required))
}

/// The empty cells of a cage, and what the combinations tried so far say about them.
struct Cage<'a> {
    /// The candidates of each cell.
    cells: &'a [Numbers],
    /// The numbers that are candidates in at least one cell.
    once: Numbers,
    /// The numbers that are candidates in at least two cells.
    twice: Numbers,
    /// For each cell, the numbers that some combination allows there.
    possible: [Numbers; MAX_SOLVE_SIZE],
    /// The numbers that every combination has.
    required: Numbers,
    tries: u32,
    work: Work,
}

impl Cage<'_> {
    /// Tries each way to complete `chosen` with `count` more numbers that add up to `sum`. They may
    /// be any from 1 to 9, and any of the `large` ones.
    fn complete(&mut self, chosen: Numbers, large: Numbers, count: u32, sum: u32) {
        self.tries += 1;
        self.work += 8;
        if count == 0 && sum == 0 {
            return self.record_if_it_fits(chosen);
        }
        if let Some(sets) = SMALL_SETS.get(count as usize).and_then(|sets| sets.get(sum as usize)) {
            sets.iter()
                .take_while(|&&set| set != 0)
                .for_each(|&set| self.record_if_it_fits(chosen | Numbers::from(set)));
        }
        // Large numbers are chosen in descending order, so that no set is tried twice. The next one
        // is thus the largest still to come, and `count` times it must reach the sum.
        for bit in bits(large).filter(|&bit| bit < sum && count * (bit + 1) >= sum) {
            if self.tries < MAX_TRIES {
                let smaller = large & ((1 << bit) - 1);
                self.complete(chosen | 1 << bit, smaller, count - 1, sum - (bit + 1));
            }
        }
    }

    /// Adds a combination to `possible` and `required`, unless the candidates plainly rule it out.
    /// The test is quick, and lets some impossible combinations pass. That only strikes less.
    #[inline]
    fn record_if_it_fits(&mut self, combination: Numbers) {
        self.work += self.cells.len() as Work;
        // A cell is forced to take a number of the combination that no other cell can take.
        let forced = |numbers: Numbers| numbers & combination & !self.twice;
        let fits = |&numbers: &Numbers| numbers & combination != 0 && is_single(forced(numbers));
        if combination & !self.once == 0 && self.cells.iter().all(fits) {
            self.required &= combination;
            for (possible, &numbers) in self.possible.iter_mut().zip(self.cells) {
                *possible |= if forced(numbers) == 0 { combination } else { forced(numbers) };
            }
        }
    }
}
