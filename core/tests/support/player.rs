//! An oracle for the levels, which tries every step as a slow player would. This file shares no
//! code with the library.

use super::oracle::{self, BOX, COLUMN, ROW, shared_units};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    HiddenSingleInBox,
    LastCell,
    HiddenSingleInLine,
    NakedSingle,
    /// A digit's places in a box all lie in one line.
    Pointing,
    /// A digit's places in a line all lie in one box.
    Claiming,
    /// A naked or hidden subset of this size. A hidden subset is found as the naked subset of the
    /// unit's other empty cells.
    Subset(usize),
    /// A fish of this size. A fish in columns is found as the fish in the other rows.
    Fish(usize),
}

use Step::*;

/// Returns the steps of the levels 1 to `level`.
pub fn steps(level: usize) -> Vec<Step> {
    let levels: [&[Step]; 4] = [
        &[HiddenSingleInBox, LastCell],
        &[HiddenSingleInLine, NakedSingle],
        &[Pointing, Claiming],
        &[Subset(2), Subset(3), Subset(4), Fish(2), Fish(3), Fish(4)],
    ];
    levels[..level].concat()
}

/// A cell, its digit, and the kind of unit that proves it. The kind is 0 for a naked single.
pub type Proof = (usize, u8, i32);

pub struct Player {
    /// The candidates of each cell, as the bytes `1` to `9`. A filled cell has none.
    pub candidates: Vec<Vec<u8>>,
    /// The kind and the cells of each of the 27 units.
    units: Vec<(i32, Vec<usize>)>,
}

impl Player {
    pub fn new(board: &[u8; 81]) -> Self {
        let candidates = (0..81).map(|cell| {
            let is_seen = |digit| (0..81).any(|i| board[i] == digit && shared_units(cell, i) != 0);
            (b'1'..=b'9')
                .filter(|&digit| oracle::is_empty(board[cell]) && !is_seen(digit))
                .collect()
        });
        // Between them, these cells are in every row, column and box.
        let units = [0, 12, 24, 28, 40, 52, 56, 68, 80].into_iter().flat_map(|cell| {
            [ROW, COLUMN, BOX].map(|kind| {
                let cells = (0..81).filter(|&i| i == cell || shared_units(cell, i) & kind != 0);
                (kind, cells.collect())
            })
        });
        Self { candidates: candidates.collect(), units: units.collect() }
    }

    fn places(&self, cells: &[usize], digit: u8) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| self.candidates[cell].contains(&digit)).collect()
    }

    fn singles(&self, steps: &[Step]) -> Vec<Proof> {
        let mut proofs = Vec::new();
        for (kind, cells) in &self.units {
            let empty = cells.iter().filter(|&&cell| !self.candidates[cell].is_empty()).count();
            let step = if *kind == BOX { HiddenSingleInBox } else { HiddenSingleInLine };
            for digit in b'1'..=b'9' {
                if let [cell] = self.places(cells, digit)[..]
                    && (steps.contains(&step) || steps.contains(&LastCell) && empty == 1)
                {
                    proofs.push((cell, digit, *kind));
                }
            }
        }
        for (cell, digits) in self.candidates.iter().enumerate() {
            if digits.len() == 1 && steps.contains(&NakedSingle) {
                proofs.push((cell, digits[0], 0));
            }
        }
        proofs
    }

    /// Returns each cell and candidate that one of the `steps` rules out.
    fn strikes(&self, steps: &[Step]) -> Vec<(usize, u8)> {
        let mut struck = Vec::new();
        for digit in b'1'..=b'9' {
            for (kind, cells) in &self.units {
                let places = self.places(cells, digit);
                for (other_kind, others) in &self.units {
                    if (*kind == BOX) != (*other_kind == BOX)
                        && steps.contains(if *kind == BOX { &Pointing } else { &Claiming })
                        && !places.is_empty()
                        && places.iter().all(|place| others.contains(place))
                    {
                        let rest = others.iter().filter(|cell| !cells.contains(cell));
                        struck.extend(rest.map(|&cell| (cell, digit)));
                    }
                }
            }
            let columns = |row: usize| {
                (0..9)
                    .filter(|&column| self.candidates[9 * row + column as usize].contains(&digit))
                    .collect()
            };
            let found = lost_members(&(0..9).map(columns).collect::<Vec<_>>(), |n| {
                steps.contains(&Fish(n))
            });
            struck
                .extend(found.iter().map(|&(row, column)| (9 * row + usize::from(column), digit)));
        }
        for (_, cells) in &self.units {
            let sets: Vec<_> = cells.iter().map(|&cell| self.candidates[cell].clone()).collect();
            let found = lost_members(&sets, |size| steps.contains(&Subset(size)));
            struck.extend(found.iter().map(|&(index, digit)| (cells[index], digit)));
        }
        struck.retain(|(cell, digit)| self.candidates[*cell].contains(digit));
        struck
    }

    fn strike(&mut self, steps: &[Step]) -> bool {
        let struck = self.strikes(steps);
        for &(cell, digit) in &struck {
            self.candidates[cell].retain(|&other| other != digit);
        }
        !struck.is_empty()
    }

    /// Strikes all that the `steps` can, without filling any cell, and returns the singles that are
    /// left.
    pub fn proofs(&mut self, steps: &[Step]) -> Vec<Proof> {
        while self.strike(steps) {}
        self.singles(steps)
    }

    /// Returns the puzzle's level, from 1 for easy to 5 for extreme.
    pub fn grade(mut self) -> usize {
        for level in 1..=4 {
            let steps = steps(level);
            while let singles = self.singles(&steps)
                && (!singles.is_empty() || self.strike(&steps))
            {
                for (cell, digit, _) in singles {
                    self.candidates[cell].clear();
                    for other in (0..81).filter(|&other| shared_units(cell, other) != 0) {
                        self.candidates[other].retain(|&candidate| candidate != digit);
                    }
                }
            }
            if self.candidates.iter().all(Vec::is_empty) {
                return level;
            }
        }
        5
    }
}

/// Finds every choice of N sets that have only N members between them, for the sizes that `allows`
/// accepts. The other sets lose those members, so it returns each other set's index with each
/// member.
fn lost_members(sets: &[Vec<u8>], allows: impl Fn(usize) -> bool) -> Vec<(usize, u8)> {
    let open: Vec<usize> = (0..9).filter(|&index| !sets[index].is_empty()).collect();
    let mut found = Vec::new();
    for choice in 0..1_usize << open.len() {
        let size = choice.count_ones() as usize;
        let is_chosen = |place: usize| choice >> place & 1 != 0;
        let is_member = |member: &u8| {
            (0..open.len()).any(|place| is_chosen(place) && sets[open[place]].contains(member))
        };
        let members = (0..9).chain(b'1'..=b'9').filter(is_member);
        if allows(size.min(open.len() - size)) && members.clone().count() == size {
            for place in (0..open.len()).filter(|&place| !is_chosen(place)) {
                found.extend(members.clone().map(|member| (open[place], member)));
            }
        }
    }
    found
}
