//! Memory for the transposition table: all the `unsafe` in the workspace.
//!
//! It buys huge pages, prefetching, and zeroing that is fast at opt-level 0.
//! `docs/performance.md` has the gains.

#![allow(unsafe_code)]

use core::{hint::black_box, mem, sync::atomic::AtomicU64};
use std::collections::TryReserveError;

/// Two table entries, of `WORDS` words each.
pub(super) type Bucket<const WORDS: usize> = [[AtomicU64; WORDS]; 2];

/// Memory that must be free before a table grows or a thread starts, so that those never take the
/// last of it. They can cope with a refusal, but most of a program aborts on one.
pub(super) struct Headroom(Vec<u8>);

impl Headroom {
    pub const MOST_BYTES: usize = 4 << 20;

    /// Holds `bytes`, up to [`MOST_BYTES`](Self::MOST_BYTES).
    pub fn reserve(bytes: usize) -> Result<Self, TryReserveError> {
        let mut block = Vec::new();
        // WebAssembly could never give it back.
        if cfg!(not(target_family = "wasm")) {
            block.try_reserve_exact(bytes.min(Self::MOST_BYTES))?;
        }
        Ok(Self(black_box(block)))
    }
}

impl Drop for Headroom {
    fn drop(&mut self) {
        // Once glibc has freed a large block, it keeps later ones of that size from the system.
        self.0.shrink_to(1);
    }
}

/// Lengthens `buckets` to `len` with empty ones. If the system refuses, they stay as they were.
///
/// A large block is usually extended or remapped, so the old and the new do not both take memory.
pub(super) fn extend<const WORDS: usize>(
    buckets: &mut Box<[Bucket<WORDS>]>,
    len: usize,
) -> Result<(), TryReserveError> {
    let bytes = len * size_of::<Bucket<WORDS>>();
    let _headroom = Headroom::reserve(bytes.saturating_mul(16))?;
    let mut vec = Vec::from(mem::take(buckets));
    let added = len - vec.len();
    let outcome = vec.try_reserve_exact(added);
    if outcome.is_ok() {
        ask_for_huge_pages(vec.as_mut_ptr().cast(), bytes);
        // SAFETY: there is room for `added` more buckets, and zero bytes are a valid `AtomicU64`.
        unsafe {
            vec.as_mut_ptr().add(vec.len()).write_bytes(0, added);
            vec.set_len(len);
        }
    }
    *buckets = vec.into_boxed_slice();
    outcome
}

/// Empties some buckets.
pub(super) fn zero<const WORDS: usize>(buckets: &mut [Bucket<WORDS>]) {
    // SAFETY: the slice is ours alone, and zero bytes are a valid `AtomicU64`.
    unsafe { buckets.as_mut_ptr().write_bytes(0, buckets.len()) }
}

/// Starts to load a bucket into the cache.
#[inline(always)]
pub(super) fn prefetch<const WORDS: usize>(bucket: &Bucket<WORDS>) {
    // Assembly, because the intrinsic is a call at opt-level 0.
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and changes nothing that a program can observe.
    unsafe {
        core::arch::asm!("prefetcht0 [{}]", in(reg) bucket, options(nostack, preserves_flags, readonly));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = bucket;
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages(start: *mut u8, len: usize) {
    use core::ffi::{c_int, c_void};

    const PAGE: usize = 4 << 10;
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, len: usize, advice: c_int) -> c_int;
    }

    if len >= HUGE_PAGE {
        // Advice for only part of a mapping would split it, and then it could not be remapped.
        let before = start.addr() % PAGE;
        // SAFETY: these are the pages that hold our block, and this advice leaves their contents
        // alone. A refusal only costs speed.
        unsafe { madvise(start.wrapping_sub(before).cast(), before + len, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_start: *mut u8, _len: usize) {}
