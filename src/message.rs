//! Writes formatted text into the caller's buffer.

use core::ffi::c_char;
use core::fmt;

/// A C string that is being written. It always ends in a NUL, unless its buffer's size is 0. A write
/// that does not fit is cut short between two characters, and returns an error.
pub(crate) struct Message {
    /// Where the next byte goes.
    end: *mut c_char,
    /// How many bytes are writable from `end` on.
    bytes_left: usize,
}

impl Message {
    /// Starts an empty message in `buffer`. Returns `None` if `buffer` is NULL but `size` is not 0.
    ///
    /// # Safety
    ///
    /// `buffer` is NULL, or has `size` writable bytes for as long as the message lives.
    pub(crate) unsafe fn new(buffer: *mut c_char, size: usize) -> Option<Self> {
        let mut message = Self { end: buffer, bytes_left: size };
        (size == 0 || !buffer.is_null()).then(|| {
            _ = fmt::Write::write_str(&mut message, "");
            message
        })
    }
}

impl fmt::Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let max_len = text.len().min(self.bytes_left.checked_sub(1).ok_or(fmt::Error)?);
        let len = (0..=max_len).rfind(|&len| text.is_char_boundary(len)).unwrap_or(0);
        // SAFETY: there is room for `len` bytes and the NUL.
        unsafe {
            self.end.copy_from_nonoverlapping(text.as_ptr().cast(), len);
            self.end = self.end.add(len);
            self.end.write(0);
        }
        self.bytes_left -= len;
        if len == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
