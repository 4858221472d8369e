//! Loads the shared libraries under test.

pub struct Library(libloading::Library);

impl Library {
    pub fn open(path: &str) -> Self {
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

    /// Wraps a function that takes one board, such as `sudoku_is_valid`.
    pub fn verdict(&self, name: &str) -> impl Fn(&[u8; 81]) -> i32 + Copy + use<> {
        // SAFETY: the benchmarks name only functions of this type, and a board has 81 bytes.
        unsafe {
            let function: unsafe extern "C" fn(*const u8) -> i32 = self.function(name);
            move |board| function(board.as_ptr())
        }
    }

    /// Wraps a function that reads 81 values and writes up to 81, such as `sudoku_candidates`.
    pub fn filler<T>(&self, name: &str) -> impl FnMut(&[T; 81]) -> i32 + Copy + use<T> {
        let mut output = [0_i32; 81];
        // SAFETY: the benchmarks name only functions of this type, and none writes more.
        unsafe {
            let function: unsafe extern "C" fn(*const T, *mut i32) -> i32 = self.function(name);
            move |input| function(input.as_ptr(), output.as_mut_ptr())
        }
    }

    /// Wraps `sudoku_solutions`, to count a board's solutions up to a limit.
    pub fn counter(&self) -> impl Fn(&[u8; 81], usize) -> usize + Copy + use<> {
        type Function = unsafe extern "C" fn(*const u8, usize, *mut u8, *mut usize) -> i32;
        // SAFETY: the type is the header's, and a board has 81 bytes.
        unsafe {
            let function: Function = self.function("sudoku_solutions");
            move |board, limit| {
                let mut count = 0;
                function(board.as_ptr(), limit, std::ptr::null_mut(), &mut count);
                count
            }
        }
    }

    /// Wraps `sudoku_generate`.
    pub fn generator(&self) -> impl Fn(u32, i32) -> [u8; 81] + Copy + use<> {
        // SAFETY: the type is the header's, and a board has 81 bytes.
        unsafe {
            let function: unsafe extern "C" fn(u32, i32, *mut u8) -> i32 =
                self.function("sudoku_generate");
            move |seed, clues| {
                let mut board = [0; 81];
                assert_eq!(function(seed, clues, board.as_mut_ptr()), 0);
                board
            }
        }
    }

    /// Wraps `sudoku_validate_many`, to check as many boards as there is room for verdicts.
    pub fn validate_many(&self) -> impl Fn(&[u8], usize, &mut [u8]) + Copy + Send + use<> {
        type Function = unsafe extern "C" fn(*const u8, usize, usize, *mut u8) -> i32;
        // SAFETY: the type is the header's, and the length is checked.
        unsafe {
            let function: Function = self.function("sudoku_validate_many");
            move |boards, stride, valid| {
                assert!(boards.len() >= valid.len() * stride);
                assert_eq!(function(boards.as_ptr(), valid.len(), stride, valid.as_mut_ptr()), 0);
            }
        }
    }
}
