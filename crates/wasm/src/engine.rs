//! The requests of docs/api.md, answered inside a worker. The page cancels one by ending its worker.

use std::cell::{Cell, RefCell};

use quadrat::{Budget, CancelToken};
use quadrat_commands::request::{self, Watch};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The worker defines this.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(json: &str);

    /// And this, which calls the writer's module.
    #[wasm_bindgen(js_name = writeFile, catch)]
    fn write_file(figures: &[u8]) -> Result<Vec<u8>, JsValue>;
}

/// A search polls many times a millisecond, and a call into JavaScript would slow it.
const POLLS_PER_REPORT: u32 = 256;

thread_local! {
    static WATCH: RefCell<Watch> = RefCell::default();
    static POLLS: Cell<u32> = const { Cell::new(0) };
}

/// A worker has no second thread to look at the progress, so the search itself reports it. It never cancels.
fn poll() -> bool {
    if POLLS.replace((POLLS.get() + 1) % POLLS_PER_REPORT) == 0 {
        report_progress(&WATCH.with_borrow(Watch::to_json));
    }
    false
}

/// What `/api` would reply.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// The media type of the bytes.
    pub content_type: String,
    /// Lines of JSON, or a file.
    pub bytes: Vec<u8>,
    /// Whether the bytes only say why the request is refused.
    pub is_refusal: bool,
    /// The exit status of the command.
    pub exit: u8,
    /// Its remarks.
    pub notes: Vec<String>,
}

/// Runs the command that `request` names.
#[wasm_bindgen]
pub fn answer(request: &str) -> Reply {
    // The writer throws its refusals as strings. Anything else is a crash, which the page must hear of.
    quadrat_render::print::supply_writer(|figures| {
        write_file(figures)
            .map_err(|error| error.as_string().unwrap_or_else(|| wasm_bindgen::throw_val(error)))
    });
    WATCH.take();
    let cancel = CancelToken::polling(poll);
    let reply = WATCH.with_borrow(|watch| {
        request::answer_watched(request.as_bytes(), &Budget::unlimited(), &cancel, watch)
    });
    Reply {
        content_type: reply.content_type.to_owned(),
        bytes: reply.bytes,
        is_refusal: reply.is_refusal,
        exit: reply.exit.code(),
        notes: reply.notes,
    }
}
