//! A numbered file for each picture.

use quadrat::pictures::{self, ImageFormat, Sheet};
use quadrat_core::say;

use crate::context::Context;
use crate::failure::Failure;

/// A puzzle of a book has a second file, with its answer.
pub fn write(
    context: &Context,
    sheets: impl ExactSizeIterator<Item = Sheet>,
    format: ImageFormat,
) -> Result<(), Failure> {
    // Numbers of one length sort rightly in a folder.
    let digits = sheets.len().to_string().len();
    let mut names = Vec::new();
    for (number, sheet) in (1..).zip(sheets) {
        let (picture, answer) = sheet.alone();
        let answer = answer.filter(|_| !context.render.book.omits_answers);
        for (sheet, ending) in
            [(picture, "")].into_iter().chain(answer.map(|answer| (answer, "-answer")))
        {
            let bytes = pictures::write(vec![sheet], format, &context.render)?;
            let opened = context.front_end.open_part(&format!("-{number:0digits$}{ending}"));
            let (name, mut file) =
                opened.map_err(|error| Failure::unwritable(&context.target.name, &error))?;
            let written = file.write_all(&bytes).and_then(|()| file.finish());
            written.map_err(|error| Failure::unwritable(&name, &error))?;
            names.push(name);
        }
    }
    context.front_end.note(&match &names[..] {
        [first, .., last] => say!(
            "Wrote {} files, from {first} to {last}.",
            "Foram gravados {} arquivos, de {first} a {last}.",
            names.len()
        ),
        _ => say!("Wrote {}.", "Foi gravado {}.", names.concat()),
    });
    Ok(())
}
