//! No code here may panic, so even a lookup that cannot fail has a fallback. This marks such
//! fallbacks, and has tests fail where one is taken.

pub(crate) trait Invariant {
    /// States that this is `Some`, or `Ok`. Only a debug build checks that.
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
