//! Loads the shared libraries under test.

use std::ffi::OsString;

pub struct Library(libloading::Library);

impl Library {
    pub fn open(path: OsString) -> Self {
        // SAFETY: these libraries run no code of ours when they load.
        Self(unsafe { libloading::Library::new(path) }.unwrap())
    }

    /// # Safety
    ///
    /// `F` is the function's type.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> F {
        // SAFETY: the caller knows the type.
        *unsafe { self.0.get::<F>(name) }.unwrap()
    }

    /// A function of one board, such as `sudoku_is_valid`.
    pub fn verdict(&self, name: &str) -> impl Fn(&[u8; 81]) -> i32 + Copy + use<> {
        // SAFETY: the benchmarks name only functions of this type, and a board has 81 bytes.
        unsafe {
            let function: unsafe extern "C" fn(*const u8) -> i32 = self.function(name);
            move |board| function(board.as_ptr())
        }
    }
}
