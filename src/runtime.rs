//! What the exports need from their host: `strnlen`, and a panic handler that is never called.
//!
//! Cargo's build has `libc` and the standard library. CMake's is `standalone`: it uses no crate,
//! so that it needs no registry.

// Linked only for its panic handler.
#[cfg(not(any(standalone, target_os = "none")))]
extern crate std;

pub(crate) use host::strnlen;

#[cfg(all(any(unix, windows), not(standalone)))]
use libc as host;

#[cfg(all(any(unix, windows), standalone))]
mod host {
    unsafe extern "C" {
        pub(crate) fn strnlen(text: *const core::ffi::c_char, most: usize) -> usize;
        pub(crate) safe fn abort() -> !;
    }
}

/// WebAssembly and bare metal, which may have no C library.
#[cfg(not(any(unix, windows)))]
mod host {
    /// # Safety
    ///
    /// `text` is readable up to its first NUL, or for `most` bytes.
    pub(crate) unsafe fn strnlen(text: *const core::ffi::c_char, most: usize) -> usize {
        // SAFETY: no byte is read after a NUL, or after `most`.
        (0..most).take_while(|&at| unsafe { *text.add(at) } != 0).count()
    }

    #[cfg(standalone)]
    pub(crate) fn abort() -> ! {
        loop {
            core::hint::spin_loop();
        }
    }
}

// Nothing in the library can panic: `tests/install/footprint.sh` fails if this is ever linked.
#[cfg(standalone)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    host::abort()
}
