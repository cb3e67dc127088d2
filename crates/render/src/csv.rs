//! CSV that a spreadsheet opens as it was meant.

use std::io::{self, Write};

/// How a file departs from commas and guarded fields.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// A spreadsheet expects them where decimals have a comma.
    pub has_semicolons: bool,
    /// For a program to read: no guard against formulas, and no byte-order mark.
    pub is_exact: bool,
    /// Whether some field is known to go beyond ASCII, though the first rows may not.
    pub has_unicode: bool,
}

/// Writes rows; an empty one is an empty line.
pub fn write(
    mut rows: impl Iterator<Item = Vec<String>>,
    dialect: Dialect,
    starts_file: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    // Spreadsheets take a file for UTF-8 only if it says so. A square has all its symbols in its first rows.
    let first: Vec<_> = rows.by_ref().take(100).collect();
    let has_unicode = dialect.has_unicode || !first.iter().flatten().all(|field| field.is_ascii());
    if starts_file && !dialect.is_exact && has_unicode {
        out.write_all("\u{feff}".as_bytes())?;
    }
    for row in first.into_iter().chain(rows) {
        if row.is_empty() {
            out.write_all(b"\n")?;
        } else {
            let mut line = csv::WriterBuilder::new()
                .delimiter(if dialect.has_semicolons { b';' } else { b',' })
                .comment(Some(b'#'))
                .from_writer(Vec::new());
            line.write_record(
                row.into_iter()
                    .map(|field| if dialect.is_exact { field } else { as_plain_text(field) }),
            )?;
            out.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)?;
        }
    }
    Ok(())
}

/// Keeps a spreadsheet from taking a field for a formula. A negative number is none.
pub fn as_plain_text(field: String) -> String {
    let is_unsigned = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let is_formula = field.len() > 1
        && field.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !field.strip_prefix('-').is_some_and(is_unsigned);
    if is_formula { format!("'{field}") } else { field }
}
