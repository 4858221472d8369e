//! Shares work among the CPU's cores.

use std::sync::LazyLock;
use std::{hint, io, thread};

use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// How many boards are worked on at once. That is enough to keep every core busy, and few enough
/// that results appear steadily.
pub const BATCH_SIZE: usize = 1024;

/// No thread is started unless this many bytes could still be allocated. The glibc allocator
/// reserves 64 MB at a time for new threads, so this leaves 32 MB after such a reservation.
const MIN_SPARE_MEMORY: usize = 96 << 20;

/// The worker threads, or `None` if the system refuses to start them. Rayon's global pool is not
/// used, because it panics in that case.
static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().spawn_handler(spawn).build().ok());

/// Applies `work` to each item, and returns the results in the items' order. Without worker
/// threads, the calling thread does all of it.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    match &*POOL {
        Some(pool) => pool.install(|| items.par_iter().map(&work).collect()),
        None => items.iter().map(work).collect(),
    }
}

/// Starts one worker thread. Under a limit such as `ulimit -v`, the threads' stacks could take the
/// last of the memory, and the next allocation would abort the program. So this gives up earlier.
fn spawn(worker: ThreadBuilder) -> io::Result<()> {
    let mut spare = Vec::<u8>::new();
    spare.try_reserve_exact(MIN_SPARE_MEMORY)?;
    // Without `black_box`, the compiler may remove an allocation that is never used.
    drop(hint::black_box(spare));
    thread::Builder::new().spawn(|| worker.run())?;
    Ok(())
}
