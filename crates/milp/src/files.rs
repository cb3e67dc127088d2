//! A model as the two files that every integer solver reads.

use std::io::{self, Write};

use crate::{Model, Sense};

/// Some readers of LP files take lines of at most 255 characters.
const TERMS_PER_LINE: usize = 4;

impl Model {
    /// Writes the model in CPLEX's LP format. `out` should be buffered.
    pub fn write_lp(&self, mut out: impl Write) -> io::Result<()> {
        let variables = self.variables();
        // The format has no empty sum.
        let nothing =
            variables.first().map_or(String::new(), |variable| format!(" 0 {}", variable.name));
        writeln!(out, "Minimize\n nothing:{nothing}\nSubject To")?;
        for constraint in self.constraints() {
            write!(
                out,
                " {}:{}",
                constraint.name,
                if constraint.terms.is_empty() { &nothing } else { "" }
            )?;
            for (index, &(factor, var)) in constraint.terms.iter().enumerate() {
                if index > 0 && index % TERMS_PER_LINE == 0 {
                    write!(out, "\n  ")?;
                }
                let sign = if factor < 0 { '-' } else { '+' };
                let name = variables[var.index()].name;
                match factor.unsigned_abs() {
                    1 => write!(out, " {sign} {name}")?,
                    size => write!(out, " {sign} {size} {name}")?,
                }
            }
            let sense = match constraint.sense {
                Sense::AtMost => "<=",
                Sense::Equal => "=",
                Sense::AtLeast => ">=",
            };
            writeln!(out, " {sense} {}", constraint.bound)?;
        }
        writeln!(out, "Bounds")?;
        for variable in variables {
            writeln!(out, " {} <= {} <= {}", variable.lower, variable.name, variable.upper)?;
        }
        writeln!(out, "General")?;
        for variable in variables {
            writeln!(out, " {}", variable.name)?;
        }
        writeln!(out, "End")
    }

    /// Writes the model in the free MPS format. `out` should be buffered.
    pub fn write_mps(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "NAME quadrat FREE\nROWS\n N nothing")?;
        let mut names = Vec::with_capacity(self.constraints().len());
        let mut columns = vec![Vec::new(); self.variables().len()];
        for constraint in self.constraints() {
            let sense = match constraint.sense {
                Sense::AtMost => 'L',
                Sense::Equal => 'E',
                Sense::AtLeast => 'G',
            };
            writeln!(out, " {sense} {}", constraint.name)?;
            for &(factor, var) in constraint.terms {
                columns[var.index()].push((names.len() as u32, factor));
            }
            names.push(constraint.name);
        }
        writeln!(out, "COLUMNS\n marker 'MARKER' 'INTORG'")?;
        for (variable, column) in self.variables().iter().zip(columns) {
            let name = variable.name.to_string();
            // A variable exists only once it has an entry.
            if column.is_empty() {
                writeln!(out, " {name} nothing 0")?;
            }
            for (row, factor) in column {
                writeln!(out, " {name} {} {factor}", names[row as usize])?;
            }
        }
        writeln!(out, " marker 'MARKER' 'INTEND'\nRHS")?;
        for constraint in self.constraints().filter(|constraint| constraint.bound != 0) {
            writeln!(out, " rhs {} {}", constraint.name, constraint.bound)?;
        }
        writeln!(out, "BOUNDS")?;
        for variable in self.variables() {
            if variable.lower != 0 {
                writeln!(out, " LO bound {} {}", variable.name, variable.lower)?;
            }
            writeln!(out, " UP bound {} {}", variable.name, variable.upper)?;
        }
        writeln!(out, "ENDATA")
    }
}
