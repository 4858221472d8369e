//! What differs between the library's two builds: where `strnlen` and the panic handler come from,
//! and the mark that lets a program keep its shadow stack.
//!
//! Cargo's build uses the `libc` crate and the standard library. CMake and `make lib` set
//! `cfg(standalone)` instead. That build uses neither, so that it needs no registry.

// The standard library is linked only for its panic handler.
#[cfg(not(any(standalone, target_os = "none")))]
extern crate std;

pub(crate) use host::strnlen;

#[cfg(all(any(unix, windows), not(standalone)))]
use libc as host;

#[cfg(all(any(unix, windows), standalone))]
mod host {
    unsafe extern "C" {
        pub(crate) fn strnlen(text: *const core::ffi::c_char, max_len: usize) -> usize;
        pub(crate) safe fn abort() -> !;
    }
}

/// Stands in for the C library on WebAssembly and bare metal, which may have none.
#[cfg(not(any(unix, windows)))]
mod host {
    /// # Safety
    ///
    /// `text` is readable up to its first NUL, or for `max_len` bytes.
    pub(crate) unsafe fn strnlen(text: *const core::ffi::c_char, max_len: usize) -> usize {
        // SAFETY: no byte is read after a NUL, or after `max_len`.
        (0..max_len).take_while(|&at| unsafe { *text.add(at) } != 0).count()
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

// This ELF note marks the object file as fit for x86's shadow stack. A linker keeps that mark only if
// every object has it, so without the note, a program built with `-fcf-protection` would lose it.
//
// The mark is true because no code in the two crates changes a return address. The bit for indirect
// branch tracking (IBT) must stay clear, because stable Rust writes no `endbr64` instructions. Cargo's
// build has no note, since it also links the standard library's objects, which have none.
#[cfg(all(standalone, target_os = "linux", target_arch = "x86_64", target_pointer_width = "64"))]
core::arch::global_asm!(
    ".pushsection .note.gnu.property, \"a\", @note",
    ".balign 8",
    ".long 4",          // The note's name has 4 bytes.
    ".long 16",         // Its contents have 16 bytes.
    ".long 5",          // Its type is NT_GNU_PROPERTY_TYPE_0.
    ".asciz \"GNU\"",   // This is the name.
    ".long 0xc0000002", // The one property is GNU_PROPERTY_X86_FEATURE_1_AND.
    ".long 4",          // The property's value has 4 bytes.
    ".long 2",          // That value is GNU_PROPERTY_X86_FEATURE_1_SHSTK.
    ".balign 8",
    ".popsection",
);
