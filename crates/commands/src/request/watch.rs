//! How far a request has come, for a page to show while it waits.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use quadrat::Progress;

/// The request writes to this, and another thread or a polling token reads it.
#[derive(Default)]
pub struct Watch {
    pub(super) searches: Progress,
    done: AtomicUsize,
    items: AtomicUsize,
}

impl Watch {
    pub(super) fn set_done(&self, done: usize, items: usize) {
        self.done.store(done, Relaxed);
        self.items.store(items, Relaxed);
    }

    /// The object of docs/api.md.
    pub fn to_json(&self) -> String {
        format!(
            r#"{{"done":{},"items":{},"percent":{},"found":{},"cases":{}}}"#,
            self.done.load(Relaxed),
            self.items.load(Relaxed),
            (100.0 * self.searches.share()) as u8,
            self.searches.found(),
            self.searches.cases(),
        )
    }
}
