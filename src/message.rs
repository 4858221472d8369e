//! Text into the caller's buffer.

use core::ffi::c_char;
use core::fmt;

/// Always ends in a NUL, if it has room for one. A write that does not fit is cut, and fails.
pub(crate) struct Message {
    end: *mut c_char,
    /// The bytes that are writable from `end` on.
    room: usize,
}

impl Message {
    /// An empty message, unless `buffer` is NULL and yet has a size.
    ///
    /// # Safety
    ///
    /// `buffer` is NULL, or has `size` writable bytes for as long as the message lives.
    pub(crate) unsafe fn new(buffer: *mut c_char, size: usize) -> Option<Self> {
        let mut message = Self { end: buffer, room: size };
        (size == 0 || !buffer.is_null()).then(|| {
            _ = fmt::Write::write_str(&mut message, "");
            message
        })
    }
}

impl fmt::Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let most = text.len().min(self.room.checked_sub(1).ok_or(fmt::Error)?);
        let len = (0..=most).rfind(|&len| text.is_char_boundary(len)).unwrap_or(0);
        // SAFETY: there is room for `len` bytes and the NUL.
        unsafe {
            self.end.copy_from_nonoverlapping(text.as_ptr().cast(), len);
            self.end = self.end.add(len);
            self.end.write(0);
        }
        self.room -= len;
        if len == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
