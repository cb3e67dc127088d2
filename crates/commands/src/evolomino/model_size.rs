//! The report of `model`.

use quadrat::milp::{Family, Size};
use quadrat_core::{pick, say};
use serde::Serialize;

use crate::input::labelled;
use crate::report::Report;

#[derive(Serialize)]
#[serde(untagged)]
pub enum ModelSize {
    Programme(Size),
    Formula { variables: usize, clauses: usize },
    MiniZinc { cells: usize, arrow_cells: usize },
    ExactCover { primary_items: usize, secondary_items: usize, options: usize },
}

impl Report for ModelSize {
    const COLUMNS: &[&str] = &["variables", "constraints", "nonzeros"];

    /// The other models take the output for themselves, so their size is never a table.
    fn records(&self) -> Vec<Vec<String>> {
        let Self::Programme(size) = self else { return Vec::new() };
        vec![
            [size.variables, size.constraints, size.nonzeros].map(|count| count.to_string()).into(),
        ]
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        let text = match self {
            Self::Programme(size) => by_family(size),
            Self::Formula { variables, clauses } => say!(
                "{variables} variables, {clauses} clauses\n",
                "{variables} variáveis, {clauses} cláusulas\n"
            ),
            Self::MiniZinc { cells, arrow_cells } => say!(
                "{cells} cells, {arrow_cells} of them on arrows\n",
                "{cells} casas, {arrow_cells} delas em setas\n"
            ),
            Self::ExactCover { primary_items, secondary_items, options } => say!(
                "primary items: {primary_items}, secondary items: {secondary_items}, options: {options}\n",
                "itens primários: {primary_items}, itens secundários: {secondary_items}, opções: {options}\n"
            ),
        };
        labelled(name, &text)
    }

    fn kind(&self) -> &'static str {
        pick("modelled", "modelado")
    }
}

fn by_family(size: &Size) -> String {
    let table = |families: &[Family]| -> String {
        families.iter().map(|family| format!("  {:16}{:>9}\n", family.name, family.count)).collect()
    };
    say!(
        "{} variables, {} constraints, {} nonzeros\n\nVariables\n{}\nConstraints\n{}",
        "{} variáveis, {} restrições, {} coeficientes não nulos\n\nVariáveis\n{}\nRestrições\n{}",
        size.variables,
        size.constraints,
        size.nonzeros,
        table(&size.variable_families),
        table(&size.constraint_families)
    )
}
