//! Boards as text. Each format is read loosely and written one way; see docs/formats.md.

mod borders;
mod detect;
mod dispatch;
mod document;
mod format;
mod json;
pub mod layout;
mod limits;
mod lines;
mod link;
mod link_body;
mod list;
mod printed;
mod pzprv3;
mod raw;
mod read;
mod records;
mod rows;
mod text;

pub use self::document::Document;
pub use self::format::Format;
pub use self::json::CellLists;
pub use self::link::holds_link;
pub use self::list::{BoardList, read_boards, read_puzzles};
pub use self::raw::WriteError;
pub use self::rows::{enclosed_answer, read_answer, read_partial_answer};
