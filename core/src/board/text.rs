//! A board as text: the form that the kernels judge.

pub(crate) const CELLS: usize = 81;

/// Row by row. The bytes are the caller's, so any of them may be malformed.
pub(crate) type Text = [u8; CELLS];

pub(crate) const fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(crate) const fn is_cell(byte: u8) -> bool {
    (byte == b'.') | byte.is_ascii_digit()
}

/// Whether all 81 cells pass `test`. With no early exit, and the odd cell apart, it compiles to
/// vector code.
#[inline]
pub(crate) fn all(test: impl Fn(usize) -> bool) -> bool {
    (0..CELLS - 1).fold(test(CELLS - 1), |all, cell| all & test(cell))
}

/// The first of the 81 cells that fails `test`.
#[inline]
pub(crate) fn first_failing(test: impl Fn(usize) -> bool) -> Option<usize> {
    if all(&test) { None } else { (0..CELLS).find(|&cell| !test(cell)) }
}

/// `cells.map(convert)`, in a form that compiles to vector code.
#[inline]
pub(crate) fn each<T: Copy, U: Copy>(cells: &[T; CELLS], convert: impl Fn(T) -> U) -> [U; CELLS] {
    // The copy cannot overlap the result, so no second loop is compiled in case it does.
    let (cells, mut converted) = (*cells, [convert(cells[CELLS - 1]); CELLS]);
    for cell in 0..CELLS - 1 {
        converted[cell] = convert(cells[cell]);
    }
    converted
}
