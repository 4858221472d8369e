//! The C exports: pointers in, statuses out, no sudoku logic.
//!
//! The doc comments on `pub` items become the header. Its preamble, in `cbindgen.toml`, has the
//! pointer rules that callers promise to keep; the safety comments here rest on them.

mod pointers;
mod status;

// The header follows this order. The blank lines keep rustfmt from sorting it.
#[cfg(any(not(object), object = "whole", object = "validator"))]
mod validate;

#[cfg(any(not(object), object = "whole", object = "validator"))]
mod play;

#[cfg(any(not(object), object = "whole", object = "reader"))]
mod read;

#[cfg(any(not(object), object = "whole", object = "solver"))]
mod solve;

// Nothing in the library can panic: `tests/install/footprint.sh` fails if this is ever linked.
#[cfg(object)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
