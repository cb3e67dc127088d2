//! The requests that are running, by the names that their senders gave them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use quadrat_commands::request::Watch;

static RUNNING: Mutex<BTreeMap<String, Weak<Watch>>> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, BTreeMap<String, Weak<Watch>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A watch that can be found under `name` until it is dropped.
pub fn start(name: Option<&str>) -> Arc<Watch> {
    let watch = Arc::default();
    let mut running = running();
    running.retain(|_, watch| watch.strong_count() > 0);
    running.extend(name.map(|name| (name.to_owned(), Arc::downgrade(&watch))));
    watch
}

/// How far the request has come, as JSON. One that is not running is at zero.
pub fn progress_of(name: &str) -> String {
    running().get(name).and_then(Weak::upgrade).unwrap_or_default().to_json()
}
