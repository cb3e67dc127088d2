//! How long the text of a board may be.

use quadrat_core::{ReadError, say};

/// The largest board takes 200 kB, and its explanation or its history in pzprv3 some more.
pub(super) const MAX_BOARD_BYTES: usize = 4 << 20;

pub(super) fn require_short(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        let megabytes = MAX_BOARD_BYTES >> 20;
        return Err(ReadError::new(say!(
            "the text of one board may have up to {megabytes} MB",
            "o texto de um tabuleiro pode ter até {megabytes} MB"
        )));
    }
    Ok(())
}
