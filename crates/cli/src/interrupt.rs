//! Ctrl-C. During a search it asks the search to stop, so that what was found is still written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use quadrat::CancelToken;
use quadrat_core::say;

/// As a shell reports a program that SIGINT ended.
pub const EXIT_STATUS: u8 = 130;

static TOKEN: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static HAS_WORK_TO_KEEP: AtomicBool = AtomicBool::new(false);

pub fn install() {
    let installed = ctrlc::set_handler(|| {
        let is_repeated = REQUESTED.swap(true, Ordering::SeqCst);
        TOKEN.cancel();
        if is_repeated || !HAS_WORK_TO_KEEP.load(Ordering::SeqCst) {
            for draft in DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                // One that has since been put in place is no longer there.
                let _ = std::fs::remove_file(draft);
            }
            std::process::exit(EXIT_STATUS.into());
        }
    });
    if let Err(error) = installed {
        _ = writeln!(
            io::stderr(),
            "{}",
            say!(
                "note: Ctrl-C will end the program without its results ({error})",
                "nota: Ctrl-C encerrará o programa sem os resultados ({error})"
            )
        );
    }
}

/// Until this is called, Ctrl-C ends the program at once, even while it waits for input.
pub fn keep_work_from_now_on() {
    HAS_WORK_TO_KEEP.store(true, Ordering::SeqCst);
}

/// Has an unfinished file removed if Ctrl-C ends the program at once.
pub fn remove_at_exit(draft: &Path) {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).push(draft.to_owned());
}

/// Stops every search when it is cancelled.
pub fn token() -> CancelToken {
    TOKEN.clone()
}

pub fn was_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}
