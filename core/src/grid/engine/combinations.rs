//! Which numbers the empty cells of a cage can take, by trying each combination that makes its sum.

use super::MAX_SOLVE_SIZE;
use super::effort::Work;
use super::numbers::{Numbers, bits, is_single};

/// A large cage of a large grid has millions of combinations. After trying this many sets of numbers
/// above 9, it is left to its bounds.
const MOST_TRIES: u32 = 200;

/// For each count and sum, the sets of the numbers 1 to 9 that have them, and then a 0.
static SMALL_SETS: [[[u16; 13]; 46]; 10] = {
    let (mut sets, mut set) = ([[[0; 13]; 46]; 10], 1_u16);
    while set < 512 {
        let (mut sum, mut number, mut free) = (0, 1, 0);
        while number <= 9 {
            sum += number * (set as usize >> (number - 1) & 1);
            number += 1;
        }
        let alike = &mut sets[set.count_ones() as usize][sum];
        while alike[free] != 0 {
            free += 1;
        }
        (alike[free], set) = (set, set + 1);
    }
    sets
};

/// Takes each cell's candidates, and gives those that some combination needs, with the numbers that
/// every combination has. Gives `None` if there are too many to try.
#[inline]
pub(super) fn possible(
    cells: &[Numbers],
    sum: u32,
    work: &mut Work,
) -> Option<([Numbers; MAX_SOLVE_SIZE], Numbers)> {
    let add = |(once, twice), &numbers: &Numbers| (once | numbers, twice | once & numbers);
    let (anywhere, twice) = cells.iter().fold((0, 0), add);
    let mut cage =
        Cage { cells, anywhere, twice, possible: [0; _], required: !0, tries: 0, work: 0 };
    cage.complete(0, anywhere & !0x1FF, cells.len() as u32, sum);
    *work += cage.work;
    (cage.tries < MOST_TRIES).then_some((cage.possible, cage.required))
}

struct Cage<'a> {
    cells: &'a [Numbers],
    /// The numbers that one cell or more could take, and two or more.
    anywhere: Numbers,
    twice: Numbers,
    possible: [Numbers; MAX_SOLVE_SIZE],
    /// The numbers that every combination has.
    required: Numbers,
    tries: u32,
    work: Work,
}

impl Cage<'_> {
    /// Tries each way to add `count` numbers of this `sum`: any up to 9, and any of the `large` ones.
    fn complete(&mut self, chosen: Numbers, large: Numbers, count: u32, sum: u32) {
        self.tries += 1;
        self.work += 8;
        if (count, sum) == (0, 0) {
            return self.allow(chosen);
        }
        if let Some(sets) = SMALL_SETS.get(count as usize).and_then(|sets| sets.get(sum as usize)) {
            sets.iter()
                .take_while(|&&set| set != 0)
                .for_each(|&set| self.allow(chosen | Numbers::from(set)));
        }
        // Each next number is smaller than the last.
        for bit in bits(large).filter(|&bit| bit < sum && count * (bit + 1) >= sum) {
            if self.tries < MOST_TRIES {
                self.complete(
                    chosen | 1 << bit,
                    large & ((1 << bit) - 1),
                    count - 1,
                    sum - (bit + 1),
                );
            }
        }
    }

    #[inline]
    fn allow(&mut self, combination: Numbers) {
        self.work += self.cells.len() as Work;
        // A cell that alone could take one of the numbers must take it.
        let needed = |numbers: Numbers| numbers & combination & !self.twice;
        let fits = |&numbers: &Numbers| numbers & combination != 0 && is_single(needed(numbers));
        if combination & !self.anywhere == 0 && self.cells.iter().all(fits) {
            self.required &= combination;
            for (possible, &numbers) in self.possible.iter_mut().zip(self.cells) {
                *possible |= if needed(numbers) == 0 { combination } else { needed(numbers) };
            }
        }
    }
}
