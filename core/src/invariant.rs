//! A replacement for `unwrap` that cannot panic in a release build.
//!
//! No code in this crate may panic, so even a lookup that cannot fail needs a fallback, as in
//! `cells.get(..len).always().unwrap_or_default()`. The call to `always` tells the reader that the
//! fallback is never used, and makes the tests fail if it is.

pub(crate) trait Invariant {
    /// Returns `self` unchanged. A debug build also asserts that it is `Some` or `Ok`.
    fn always(self) -> Self;
}

impl<T> Invariant for Option<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn always(self) -> Self {
        debug_assert!(self.is_some(), "an invariant is broken");
        self
    }
}

impl<T, E> Invariant for Result<T, E> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn always(self) -> Self {
        debug_assert!(self.is_ok(), "an invariant is broken");
        self
    }
}
