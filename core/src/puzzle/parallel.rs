use core::iter::repeat_with;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{sync::OnceLock, thread};

/// `job(worker, index)` for each index below `count`, in order, with a thread for each worker.
pub(crate) fn map<Worker: Send, Output: Send + Sync>(
    workers: &mut [Worker],
    count: usize,
    job: impl Fn(&mut Worker, usize) -> Output + Sync,
) -> Vec<Output> {
    let outputs: Vec<_> = repeat_with(OnceLock::new).take(count).collect();
    let next = AtomicUsize::new(0);
    let work = |worker: &mut Worker| {
        for index in repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count) {
            outputs[index].get_or_init(|| job(worker, index));
        }
    };
    let (first, others) = workers.split_first_mut().expect("there is a worker");
    thread::scope(|scope| {
        for worker in others.iter_mut().take(count.saturating_sub(1)) {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
        }
        work(first);
    });
    outputs.into_iter().map(|output| output.into_inner().expect("every job has run")).collect()
}
