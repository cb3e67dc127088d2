//! How far a search has come, for another thread to show.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// Shows another thread how far searches have come. Clones share their numbers.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    found: AtomicU64,
    cases: AtomicU64,
    /// The bits of an `f32`.
    share: AtomicU32,
}

impl Progress {
    /// Progress at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many solutions have been counted so far, by all searches together.
    pub fn found(&self) -> u64 {
        self.0.found.load(Relaxed)
    }

    /// How many cases have been gone through by counts that do not list their solutions.
    pub fn cases(&self) -> u64 {
        self.0.cases.load(Relaxed)
    }

    /// The share of the current stage that is done, up to 1: of the pieces of a count, or of the cells or clues
    /// that an audit, a carving or an explanation goes through. They may take very different times. It is 0 for a
    /// search that cannot tell.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.0.share.load(Relaxed))
    }

    pub(crate) fn add_found(&self, more: u64) {
        self.0.found.fetch_add(more, Relaxed);
    }

    pub(crate) fn add_cases(&self, more: u64) {
        self.0.cases.fetch_add(more, Relaxed);
    }

    pub(crate) fn set_share(&self, share: f32) {
        self.0.share.store(share.to_bits(), Relaxed);
    }
}
