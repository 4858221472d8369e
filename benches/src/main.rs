//! The benchmarks behind `make bench`. Every call goes through a shared library.

mod batch;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../core/tests/support/boards.rs"]
mod boards;
mod chart;
mod inputs;
mod library;
mod read;
mod single;
mod solve;
mod timer;
mod variants;

use library::Library;

struct Libraries {
    product: Library,
    /// This build and the next two are limited to the instructions of older CPUs.
    avx2: Library,
    sse2: Library,
    portable: Library,
    baselines: Library,
}

fn main() {
    let mut paths = std::env::args().skip(1);
    let mut next = || Library::open(&paths.next().expect("run this through `make bench`"));
    let libraries = Libraries {
        product: next(),
        avx2: next(),
        sse2: next(),
        portable: next(),
        baselines: next(),
    };
    chart::draw("speed.svg", &single::validate(&libraries)).unwrap();
    single::play(&libraries);
    variants::check_grid(&libraries);
    solve::builds(&libraries);
    solve::list_and_generate(&libraries.product);
    batch::small(&libraries.product);
    batch::from_memory(&libraries);
    read::one_board_a_line(&libraries.product);
    read::grids(&libraries.product);
    read::other_texts(&libraries.product);
}
