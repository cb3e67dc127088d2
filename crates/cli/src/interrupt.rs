//! Ctrl-C. During a search it asks the search to stop, so that what was found is still written.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use quadrat::CancelToken;

use crate::exit::{Exit, Failure, note};

static TOKEN: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static HAS_WORK_TO_KEEP: AtomicBool = AtomicBool::new(false);

pub fn install() {
    let installed = ctrlc::set_handler(|| {
        let is_repeated = REQUESTED.swap(true, Ordering::SeqCst);
        TOKEN.cancel();
        if is_repeated || !HAS_WORK_TO_KEEP.load(Ordering::SeqCst) {
            std::process::exit(Exit::Interrupted.code().into());
        }
    });
    if let Err(error) = installed {
        note(&format!("note: Ctrl-C will end the program without its results ({error})"));
    }
}

/// Until this is called, Ctrl-C ends the program at once, even while it waits for input.
pub fn keep_work_from_now_on() {
    HAS_WORK_TO_KEEP.store(true, Ordering::SeqCst);
}

/// Stops every search when it is cancelled.
pub fn token() -> CancelToken {
    TOKEN.clone()
}

pub fn was_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

/// For work that has no search to stop.
pub fn check() -> Result<(), Failure> {
    if was_requested() { Err(Failure::new("interrupted")) } else { Ok(()) }
}
