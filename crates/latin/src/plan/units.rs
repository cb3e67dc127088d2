//! The plots or visits of a design, and how they are found in JSON and in a field book.

use quadrat_core::{MAX_LINES, ReadError, composed, numbered_lines, pick, say, too_many, unquoted};
use serde::Deserialize;

use crate::DesignKind;

const MAX_TITLE_LINES: usize = 8;

/// A plot, or with a subject for its row and a period for its column, a visit.
#[derive(Deserialize)]
pub(super) struct Unit {
    #[serde(skip)]
    pub(super) line: usize,
    #[serde(default)]
    pub(super) replicate: usize,
    #[serde(alias = "subject")]
    pub(super) row: usize,
    #[serde(alias = "period")]
    pub(super) column: usize,
    pub(super) treatment: String,
    pub(super) treatment2: Option<String>,
    pub(super) treatment3: Option<String>,
    pub(super) carry_over: Option<String>,
}

pub(super) struct Units {
    pub(super) is_crossover: bool,
    pub(super) units: Vec<Unit>,
}

/// `None` if the text is not in this format.
pub(super) type Recognised = Option<Result<Units, ReadError>>;

/// JSON has the fields `design` and `units`.
pub(super) fn in_json(text: &str) -> Recognised {
    #[derive(Deserialize)]
    struct Design {
        design: String,
        units: Vec<Unit>,
    }
    let is_design = text.trim_start().starts_with('{')
        && ["\"design\"", "\"units\""].iter().all(|field| text.contains(field));
    is_design.then(|| {
        let Design { design, mut units } =
            serde_json::from_str(text).map_err(ReadError::of_json)?;
        units.iter_mut().for_each(|unit| unit.line = 1);
        Ok(Units { is_crossover: design == DesignKind::Williams.name(), units })
    })
}

/// A field book's header names a column `treatment`, and `row` and `column` or `subject` and `period`.
/// Other columns, such as a yield, may be anywhere.
pub(super) fn in_field_book(text: &str) -> Recognised {
    let mut lines = numbered_lines(text).take(MAX_TITLE_LINES + 1);
    lines.find_map(|(line, header)| {
        below_header(&text[header.as_ptr().addr() - text.as_ptr().addr()..], header, line)
    })
}

/// `text` starts with the `header`, on `first_line`.
fn below_header(text: &str, header: &str, first_line: usize) -> Recognised {
    let lower_case = header.to_ascii_lowercase();
    if !["treatment", "trt", "tratamento"].iter().any(|name| lower_case.contains(name)) {
        return None;
    }
    let delimiter =
        [',', ';', '\t'].into_iter().max_by_key(|&mark| header.matches(mark).count())?;
    let place = |names: &[&str]| {
        let mut fields = header.split(delimiter).map(|field| unquoted(field.trim()));
        fields.position(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
    };
    let treatment = place(&["treatment", "trt", "tratamento"])?;
    let [second, third] =
        [["treatment2", "tratamento2"], ["treatment3", "tratamento3"]].map(|names| place(&names));
    let visit = place(&["subject", "participante"]).zip(place(&["period", "período", "periodo"]));
    let (row, column) =
        visit.or(place(&["row", "linha"]).zip(place(&["column", "col", "coluna"])))?;
    let replicate = place(&["replicate", "rep", "repetição", "repeticao"]);
    let carry_over = place(&["carry_over"]);
    let unit = |record: csv::StringRecord, line: usize| {
        let text = |place: usize, name: &str| match record.get(place).map(unquoted) {
            Some(text) if !text.is_empty() => Ok(composed(&text).into_owned()),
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
            replicate: replicate.map_or(Ok(1), |place| number(place, "replicate"))?,
            row: number(row, if visit.is_some() { "subject" } else { "row" })?,
            column: number(column, if visit.is_some() { "period" } else { "column" })?,
            treatment: text(treatment, "treatment")?,
            treatment2: second.map(|place| text(place, "treatment2")).transpose()?,
            treatment3: third.map(|place| text(place, "treatment3")).transpose()?,
            carry_over: carry_over.and_then(|place| text(place, "carry_over").ok()),
        })
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter as u8).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let units = records.filter(|record| !matches!(record.as_slice(), "" | "```")).enumerate().map(
        |(index, record)| {
            let line =
                first_line + record.position().map_or(0, |position| position.line() as usize - 1);
            if index < MAX_LINES {
                unit(record, line)
            } else {
                Err(too_many(MAX_LINES, pick("units", "unidades")))
            }
        },
    );
    Some(
        units.collect::<Result<_, _>>().map(|units| Units { is_crossover: visit.is_some(), units }),
    )
}
