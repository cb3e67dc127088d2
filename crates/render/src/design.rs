//! Experimental designs, for a terminal.

use std::iter::once;

use quadrat_core::{Grid, counted, pick, say};
use quadrat_latin::{Check, Design, Plan};

use crate::field::{Place, laid_out};
use crate::paragraphs::{paragraph, sentence};
use crate::squares::isolated;
use crate::{markdown_table, printable};

/// Whether a design is what it is meant to be, and if not, why.
pub fn describe_plan_check(plan: &Plan, check: &Check, columns: usize) -> String {
    let verdict =
        if check.valid { pick("valid", "válido") } else { pick("not valid", "inválido") };
    let replicates =
        counted(plan.replicates(), pick(["replicate", "replicates"], ["repetição", "repetições"]));
    let problems =
        check.problems.iter().map(|problem| sentence(&printable(&problem.message), columns));
    say!(
        "{verdict}: {} design, {replicates}.\n{}",
        "{verdict}: delineamento {}, {replicates}.\n{}",
        plan.title(),
        problems.collect::<String>()
    )
}

fn table(field: &Grid<Place>) -> String {
    let [row_word, column_word] = field.values()[0].axes();
    let columns = (1..=field.width()).map(|column| format!("{column_word} {column}"));
    let header = Vec::from_iter(once(row_word.to_owned()).chain(columns));
    let entry = |place: &Place| {
        let number = place.plot.map(|plot| format!("{plot}: ")).unwrap_or_default();
        isolated(printable(&(number + &place.names.join(" + "))).replace('|', "\\|"))
    };
    let rows =
        field.rows().map(|row| once(row[0].row.to_string()).chain(row.iter().map(entry)).collect());
    markdown_table(&header.iter().map(String::as_str).collect::<Vec<_>>(), rows)
}

/// The plan of a design.
pub fn describe_design(design: &Design, columns: usize) -> String {
    if let Some(reason) = &design.reason {
        return paragraph(&format!("{}: {reason}.", design.status.label()), columns);
    }
    let fields = laid_out(&design.units, |place| place.replicate);
    let mut text = say!(
        "{} design, seed {}.\n",
        "Delineamento {}, semente {}.\n",
        design.title(),
        design.seed
    );
    if let Some(shared) = design.concurrence {
        let rows = counted(shared, pick(["row", "rows"], ["linha", "linhas"]));
        text += &say!(
            "Every two treatments share {rows} of a square.\n",
            "Cada par de tratamentos divide {rows} de um quadrado.\n"
        );
    }
    for field in &fields {
        if fields.len() > 1 {
            text += &say!("\nReplicate {}\n", "\nRepetição {}\n", field.values()[0].replicate);
        }
        text += &format!("\n{}", table(field));
    }
    text
}
