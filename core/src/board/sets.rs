//! The sets that describe one cell: the digits that it could take, and the rules that it breaks.

use core::fmt;
use core::ops::{BitOr, BitOrAssign};

use crate::{Digit, Unit};

/// A set of digits, such as a cell's pencil marks.
///
/// ```
/// # use sudoku_validator_core::Board;
/// let board: Board = format!("{:.<81}", "1234567").parse()?;
/// assert_eq!(format!("{:?}", board.candidates()[8]), "{8, 9}");
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(pub(crate) u16);

impl Digits {
    /// Returns whether `digit` is in the set.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Digit};
    /// assert!(Board::EMPTY.candidates()[0].contains(Digit::new(5).unwrap()));
    /// ```
    #[must_use]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Returns the digits, smallest first.
    ///
    /// ```
    /// # use sudoku_validator_core::{Board, Digit};
    /// assert!(Board::EMPTY.candidates()[0].iter().eq(Digit::all()));
    /// ```
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Digit> + Clone {
        self.into_iter()
    }

    /// Returns the number of digits in the set.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.candidates()[0].len(), 9);
    /// ```
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set has no digit.
    ///
    /// ```
    /// assert!(sudoku_validator_core::Digits::default().is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the set as a mask, in which bit `d - 1` stands for the digit `d`.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert_eq!(Board::EMPTY.candidates()[0].bits(), 0b1_1111_1111);
    /// ```
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }
}

impl IntoIterator for Digits {
    type Item = Digit;
    type IntoIter = DigitsIter;
    fn into_iter(self) -> DigitsIter {
        DigitsIter(self)
    }
}

/// An iterator over a set of [`Digits`], smallest first.
///
/// ```
/// # use sudoku_validator_core::{Board, Digit};
/// let board: Board = format!("{:.<81}", "123456").parse()?;
/// let digits = board.candidates()[8].into_iter();
/// assert_eq!(digits.len(), 3);
/// assert!(digits.clone().map(Digit::get).eq([7, 8, 9]));
/// assert!(digits.rev().map(Digit::get).eq([9, 8, 7]));
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct DigitsIter(Digits);

impl DigitsIter {
    /// Removes and returns the digit that `bit` stands for. Returns `None` if `bit` is above 8, as
    /// the `trailing_zeros` of an empty set is.
    fn remove(&mut self, bit: u32) -> Option<Digit> {
        let digit = Digit::new(bit as u8 + 1)?;
        self.0.0 ^= 1 << bit;
        Some(digit)
    }
}

impl Iterator for DigitsIter {
    type Item = Digit;
    fn next(&mut self) -> Option<Digit> {
        self.remove(self.0.0.trailing_zeros())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for DigitsIter {
    fn next_back(&mut self) -> Option<Digit> {
        self.remove(self.0.0.checked_ilog2()?)
    }
}

impl ExactSizeIterator for DigitsIter {}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

/// A set of broken rules. It has the layout of a `u8`, and any bits are valid.
///
/// ```
/// # use sudoku_validator_core::{Board, Conflicts};
/// let board: Board = format!("{:.<81}", "77").parse()?;
/// assert_eq!(board.conflicts()[0], Conflicts::ROW | Conflicts::BOX);
/// # Ok::<(), sudoku_validator_core::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Conflicts(pub(crate) u8);

impl Conflicts {
    /// No rule is broken.
    pub const NONE: Self = Self(0);
    /// A number appears twice in a row.
    pub const ROW: Self = Self(1);
    /// A number appears twice in a column.
    pub const COLUMN: Self = Self(2);
    /// A number appears twice in a box.
    pub const BOX: Self = Self(4);
    /// A number appears twice in a [`Group`](crate::Group).
    pub const GROUP: Self = Self(64);
    /// The numbers of a [`Group`](crate::Group) do not fit its [sum](crate::Group::with_sum).
    pub const SUM: Self = Self(128);

    /// Returns whether no rule is broken.
    ///
    /// ```
    /// # use sudoku_validator_core::Board;
    /// assert!(Board::EMPTY.conflicts()[0].is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether every rule in `other` is also in this set.
    ///
    /// ```
    /// # use sudoku_validator_core::Conflicts;
    /// assert!((Conflicts::ROW | Conflicts::BOX).contains(Conflicts::BOX));
    /// ```
    #[must_use]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Returns the set as the C interface's flags.
    ///
    /// ```
    /// # use sudoku_validator_core::Conflicts;
    /// assert_eq!((Conflicts::ROW | Conflicts::BOX).bits(), 5);
    /// ```
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl From<Unit> for Conflicts {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Row => Self::ROW,
            Unit::Column => Self::COLUMN,
            Unit::Box => Self::BOX,
        }
    }
}

impl BitOr for Conflicts {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Conflicts {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
