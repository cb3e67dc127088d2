//! A design as a field book: CSV with a row for each plot or visit.

use quadrat_core::{MAX_LINES, ReadError, is_fence, numbered_lines, pick, say, too_many, unquoted};

use super::units::{Recognised, Unit, Units};

const MAX_TITLE_LINES: usize = 8;
const TREATMENT: &[&str] = &["treatment", "trt", "tratamento"];
const ROW: &[&str] = &["row", "linha"];
const COLUMN: &[&str] = &["column", "col", "coluna"];
const SUBJECT: &[&str] = &["subject", "participante"];
const PERIOD: &[&str] = &["period", "período", "periodo"];

/// The places of the columns that matter. Others, such as a yield, may be anywhere.
struct Header {
    delimiter: char,
    is_crossover: bool,
    replicate: Option<usize>,
    /// The subject, in a crossover.
    row: usize,
    /// The period, in a crossover.
    column: usize,
    treatment: usize,
    treatment2: Option<usize>,
    treatment3: Option<usize>,
    carry_over: Option<usize>,
}

impl Header {
    /// The first line that is a header, with its number and the text from there on.
    fn find(text: &str) -> Option<(Self, usize, &str)> {
        numbered_lines(text).take(MAX_TITLE_LINES + 1).find_map(|(number, line)| {
            Some((Self::of(line)?, number, &text[line.as_ptr().addr() - text.as_ptr().addr()..]))
        })
    }

    fn of(line: &str) -> Option<Self> {
        let lower_case = line.to_ascii_lowercase();
        if !TREATMENT.iter().any(|name| lower_case.contains(name)) {
            return None;
        }
        let delimiter =
            [',', ';', '\t'].into_iter().max_by_key(|&mark| line.matches(mark).count())?;
        let place = |names: &[&str]| {
            let mut fields = line.split(delimiter).map(|field| unquoted(field.trim()));
            fields.position(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
        };
        let visit = place(SUBJECT).zip(place(PERIOD));
        let (row, column) = visit.or(place(ROW).zip(place(COLUMN)))?;
        Some(Self {
            delimiter,
            is_crossover: visit.is_some(),
            replicate: place(&["replicate", "rep", "repetição", "repeticao"]),
            row,
            column,
            treatment: place(TREATMENT)?,
            treatment2: place(&["treatment2", "tratamento2"]),
            treatment3: place(&["treatment3", "tratamento3"]),
            carry_over: place(&["carry_over"]),
        })
    }

    fn unit(&self, record: &csv::StringRecord, line: usize) -> Result<Unit, ReadError> {
        let text = |place: usize, name: &str| match record.get(place).map(unquoted) {
            Some(text) if !text.is_empty() => Ok(text.into_owned()),
            _ => Err(ReadError::new(say!("the {name} is missing", "falta o valor de \"{name}\""))
                .on_line(line)),
        };
        let number = |place: usize, name: &str| {
            let text = text(place, name)?;
            text.strip_suffix(".0").unwrap_or(&text).parse().map_err(|_| {
                ReadError::new(say!(
                    "the {name} must be a number, and is \"{text}\"",
                    "o valor de \"{name}\" deve ser um número, e é \"{text}\""
                ))
                .on_line(line)
            })
        };
        Ok(Unit {
            line,
            replicate: self.replicate.map_or(Ok(1), |place| number(place, "replicate"))?,
            row: number(self.row, if self.is_crossover { "subject" } else { "row" })?,
            column: number(self.column, if self.is_crossover { "period" } else { "column" })?,
            treatment: text(self.treatment, "treatment")?,
            treatment2: self.treatment2.map(|place| text(place, "treatment2")).transpose()?,
            treatment3: self.treatment3.map(|place| text(place, "treatment3")).transpose()?,
            carry_over: self.carry_over.and_then(|place| text(place, "carry_over").ok()),
        })
    }
}

/// Whether a line near the top names a column `treatment`, and `row` and `column` or `subject` and `period`.
pub fn is_field_book(text: &str) -> bool {
    Header::find(text).is_some()
}

/// Adds to the refusal of a text as a grid, if a line near its top names two of a field book's columns.
pub(crate) fn with_advice_on_header(mut error: ReadError, text: &str) -> ReadError {
    let is_nearly_header = |(_, line): (usize, &str)| {
        let fields = || line.split([',', ';', '\t']).map(|field| unquoted(field.trim()));
        let is_named = |names: &&[&str]| {
            fields().any(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
        };
        [TREATMENT, ROW, COLUMN, SUBJECT, PERIOD].into_iter().filter(is_named).count() >= 2
    };
    if numbered_lines(text).take(MAX_TITLE_LINES + 1).any(is_nearly_header) {
        error.message += pick(
            ". If it is a field book, name its columns treatment, row and column, or treatment, subject and period",
            ". Se é uma caderneta de campo, chame as suas colunas de tratamento, linha e coluna, ou de tratamento, participante e período",
        );
    }
    error
}

pub(super) fn in_field_book(text: &str) -> Recognised {
    let (header, first_line, text) = Header::find(text)?;
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(header.delimiter as u8).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let is_unit =
        |record: &csv::StringRecord| !record.as_slice().is_empty() && !is_fence(record.as_slice());
    let units = records.filter(is_unit).enumerate().map(|(index, record)| {
        let line =
            first_line + record.position().map_or(0, |position| position.line() as usize - 1);
        if index < MAX_LINES {
            header.unit(&record, line)
        } else {
            Err(too_many(MAX_LINES, pick("units", "unidades")))
        }
    });
    Some(
        units
            .collect::<Result<_, _>>()
            .map(|units| Units { is_crossover: header.is_crossover, units }),
    )
}
