//! Works through a stream on several threads, and hands over the results in the stream's order.
//!
//! There is no thread for reading or for handing over: waking one would cost more than many a puzzle takes. A worker
//! takes its next item itself, and whichever worker finishes the result that is due hands it over.

use crate::parallel::{self, Shared};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// While the results that wait for a slow one take this many bytes, no new item is started.
const MAX_WAITING_BYTES: usize = if cfg!(test) { 1 << 10 } else { 32 << 20 };

struct Queue<R, V, B> {
    /// Finished results by their place, each with its size in bytes.
    waiting: BTreeMap<u64, (R, usize)>,
    waiting_bytes: usize,
    due: u64,
    visit: V,
    flow: ControlFlow<B>,
    is_closed: bool,
}

struct Outlet<R, V, B> {
    queue: Mutex<Queue<R, V, B>>,
    has_room: Condvar,
}

/// Gives `visit` the result of `work` for each item and its place, until it breaks. `work` also tells how many bytes
/// its result holds on the heap, so that memory stays bounded however long the stream is.
pub fn in_order<T, R: Send, B: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T, u64) -> (R, usize) + Sync,
    visit: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let (items, flow) = (Shared::new(items.fuse().zip(0..)), ControlFlow::Continue(()));
    let queue = Queue { waiting: BTreeMap::new(), waiting_bytes: 0, due: 0, visit, flow, is_closed: false };
    let outlet = Outlet { queue: Mutex::new(queue), has_room: Condvar::new() };
    parallel::run(0..threads, |_| {
        let _closer = CloseOnPanic(&outlet);
        while let Some((item, place)) = items.with(|items| outlet.wait_for_room().then(|| items.next())?) {
            let (result, bytes) = work(item, place);
            outlet.deliver(place, result, bytes + 2 * size_of::<(u64, R)>());
        }
    });
    outlet.queue.into_inner().unwrap_or_else(PoisonError::into_inner).flow
}

impl<R, V, B> Outlet<R, V, B> {
    fn lock(&self) -> MutexGuard<'_, Queue<R, V, B>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether more results are wanted.
    fn wait_for_room(&self) -> bool {
        let is_full =
            |queue: &mut Queue<R, V, B>| !queue.is_closed && queue.waiting_bytes > MAX_WAITING_BYTES;
        self.has_room.wait_while(self.lock(), is_full).is_ok_and(|queue| !queue.is_closed)
    }
}

impl<R, V: FnMut(R) -> ControlFlow<B>, B> Outlet<R, V, B> {
    fn deliver(&self, place: u64, result: R, bytes: usize) {
        let queue = &mut *self.lock();
        queue.waiting.insert(place, (result, bytes));
        queue.waiting_bytes += bytes;
        // Waking costs a system call, even if nobody waits.
        let was_full = queue.waiting_bytes > MAX_WAITING_BYTES;
        while !queue.is_closed
            && let Some((result, bytes)) = queue.waiting.remove(&queue.due)
        {
            (queue.due, queue.waiting_bytes) = (queue.due + 1, queue.waiting_bytes - bytes);
            queue.flow = (queue.visit)(result);
            queue.is_closed = queue.flow.is_break();
        }
        if was_full {
            self.has_room.notify_all();
        }
    }
}

/// Without this, the other workers would wait for ever for the result of one that has panicked.
struct CloseOnPanic<'a, R, V, B>(&'a Outlet<R, V, B>);

impl<R, V, B> Drop for CloseOnPanic<'_, R, V, B> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().is_closed = true;
            self.0.has_room.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::{panic, thread, time::Duration};

    #[test]
    fn results_keep_their_order_and_few_wait_for_a_slow_one() {
        let (started, mut due) = (AtomicU64::new(0), 0);
        let work = |item: u64, place| {
            started.fetch_max(place, Relaxed);
            thread::sleep(Duration::from_millis(if item.is_multiple_of(500) { 30 } else { 0 }));
            (item, 100)
        };
        let flow = in_order(0.., 4, work, |item| {
            assert!(item == due && started.load(Relaxed) < due + 20, "{item} after {started:?}");
            due += 1;
            if due < 2000 { ControlFlow::Continue(()) } else { ControlFlow::Break(item) }
        });
        assert_eq!(flow, ControlFlow::Break(1999));
    }

    #[test]
    fn a_panic_reaches_the_caller() {
        let work = |item: u64, _| {
            thread::sleep(Duration::from_millis(if item == 3 { 30 } else { 0 }));
            (assert_ne!(item, 3), 100)
        };
        assert!(
            panic::catch_unwind(|| in_order(0.., 3, work, |()| ControlFlow::<()>::Continue(()))).is_err()
        );
    }
}
