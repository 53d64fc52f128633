//! The only place where the library starts threads. With one thread it starts none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Searches recurse once for each tile.
const STACK_BYTES: usize = 16 << 20;

/// Runs `work` on up to `threads` threads at once, the caller's among them. The system may grant
/// fewer, so the runs must take their work from something shared.
pub(crate) fn workers<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Applies `work` to each item, on up to `threads` threads, and keeps the items' order. After a
/// failure no further item is begun, and the earliest item's error is returned.
pub(crate) fn try_map<I, R: Send, E: Send>(
    threads: usize,
    items: impl IntoIterator<Item = I, IntoIter: Send>,
    work: impl Fn(I) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let items = items.into_iter();
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let (queue, failed) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let parts = workers(threads, || {
        let mut done = Vec::new();
        while !failed.load(Ordering::Relaxed)
            && let Some((place, item)) = next()
        {
            let result = work(item);
            if result.is_err() {
                failed.store(true, Ordering::Relaxed);
            }
            done.push((place, result));
        }
        done
    });
    let mut done: Vec<_> = parts.into_iter().flatten().collect();
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_first_error_wins() {
        for threads in [1, 3] {
            let squares = try_map(threads, 0..100, |n| Ok::<_, ()>(n * n));
            assert_eq!(squares, Ok((0..100).map(|n| n * n).collect()));
            assert_eq!(try_map(threads, 0.., |n| if n < 40 { Ok(n) } else { Err(n) }), Err(40));
        }
    }
}
