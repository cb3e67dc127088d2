//! Experimental designs that are read back from a plan, a field book or JSON.

mod check;
mod field_book;
mod layout;
mod markdown;
mod units;

pub use check::check_plan;
pub use field_book::is_field_book;
pub(crate) use field_book::with_advice_on_header;
pub use layout::Plan;
use quadrat_core::{ReadError, composed, unfenced};

/// Reads a design as [`design`](crate::design) gives it: a plan in Markdown, a field book in CSV,
/// or JSON. `None` if the text is none of these.
pub fn read_plan(text: &str) -> Result<Option<Plan>, ReadError> {
    let text = &*composed(unfenced(text).trim_start_matches('\u{feff}'));
    let found = units::in_json(text)
        .or_else(|| field_book::in_field_book(text))
        .or_else(|| markdown::in_markdown(text));
    found.map(|found| Plan::of(found?)).transpose()
}
