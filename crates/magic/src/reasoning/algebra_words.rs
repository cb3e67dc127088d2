//! An equation as a pupil would set it out and solve it.

use quadrat_core::{all_of, pick, say, with_decimal_mark};

use super::finding::{Algebra, Outcome, Term};
use super::words::Words;
use crate::letters::written;
use crate::linear::Equation;
use crate::{Expression, Number};

fn shown(expression: &Expression) -> String {
    let spaced = expression.to_string().replace('+', " + ").replace('-', " − ");
    let signed = spaced.strip_prefix(" − ").map_or(spaced.clone(), |rest| format!("-{rest}"));
    with_decimal_mark(signed.replace("( − ", "(-"))
}

impl Words<'_> {
    pub(super) fn algebra(&self, algebra: &Algebra, result: &Outcome) -> String {
        let [left, right] = algebra.sides.each_ref().map(|side| self.side(side));
        let typed = format!("{left} = {right}");
        let mut forms = vec![typed.clone()];
        if let Some([left, right]) = &algebra.collected {
            let equation = |left: &Equation, right: &Equation| {
                [left, right].map(|form| written(form, |number| self.number(number))).join(" = ")
            };
            forms.push(equation(left, right));
            let mut letters = left.clone();
            letters.add(&(-1).into(), right);
            if let Some(first) = letters.terms.values().next() {
                let letters = letters.divided_by(&(first / &first.abs()));
                let numbers = Equation::of_number(&letters.constant);
                forms.push(equation(&Equation { constant: Number::ZERO, ..letters }, &numbers));
            }
        }
        let end = match result {
            Outcome::Letter(letter, value) => format!("{letter} = {}", self.number(value)),
            Outcome::Place(cell, value) => {
                say!("{} = {}", "o número da {} é {}", self.cell(*cell), self.number(value))
            }
            Outcome::Sum(sum) => say!("the sum is {}", "a soma é {}", self.number(sum)),
            _ => String::new(),
        };
        forms.extend((!end.is_empty()).then_some(end));
        forms.dedup();
        let mut text = format!("{}: {typed}", self.source(algebra));
        if let Some((last, between)) = forms[1..].split_last() {
            let start = match &algebra.known[..] {
                [] => pick("So", "Logo").to_owned(),
                known => say!("With {},", "Com {},", self.values(known)),
            };
            text += &match between {
                [] => format!(". {start} {last}"),
                _ => say!(
                    ". {start} {}, and {last}",
                    ". {start} {}, e {last}",
                    between.join(pick(", then ", ", depois "))
                ),
            };
        }
        text + match result {
            Outcome::Impossible => pick(", which is false.", ", o que é falso."),
            _ => ".",
        }
    }

    pub(super) fn substitution(
        &self,
        known: &[(char, Number)],
        values: impl Iterator<Item = (Expression, Number)>,
    ) -> String {
        let worked = values.filter(|(expression, _)| !expression.is_bare());
        let mut worked: Vec<_> = worked
            .map(|(expression, value)| format!("{} = {}", shown(&expression), self.number(&value)))
            .collect();
        worked.dedup();
        match (known, &worked[..]) {
            (_, []) => {
                say!("write {} into the square.", "escreva {} no quadrado.", self.values(known))
            }
            ([], _) => {
                say!("the letters cancel: {}.", "as letras se cancelam: {}.", all_of(worked))
            }
            _ => say!("put in {}: {}.", "substitua {}: {}.", self.values(known), all_of(worked)),
        }
    }

    fn values(&self, known: &[(char, Number)]) -> String {
        all_of(known.iter().map(|(letter, value)| format!("{letter} = {}", self.number(value))))
    }

    /// Where the equation comes from.
    fn source(&self, Algebra { lines, cells, .. }: &Algebra) -> String {
        let facts = all_of(cells.iter().map(|(_, expression, value)| {
            format!("{} = {}", shown(expression), self.number(value))
        }));
        let [added, taken] = self.added_and_taken(lines);
        let of_lines = match (&lines[..], &cells[..]) {
            ([], [(cell, ..)]) => {
                return say!(
                    "{} gives an equation",
                    "a casa da {} dá uma equação",
                    self.cell(*cell)
                );
            }
            ([], _) => return say!("combine {facts}", "combine as equações {facts}"),
            ([_], []) => say!("{added}{taken} gives an equation", "{added}{taken} dá uma equação"),
            ([(_, one), (_, other)], []) if *one == -other => {
                say!("{added} and {taken} have the same sum", "{added} e {taken} têm a mesma soma")
            }
            _ if added.is_empty() || taken.is_empty() => {
                say!("take {added}{taken}", "tome {added}{taken}")
            }
            _ => say!("add {added}, and take away {taken}", "some {added}, e subtraia {taken}"),
        };
        let shares_a_cell = matches!(&lines[..], [(one, _), (other, _)]
            if one.cells(self.order).any(|cell| other.contains(cell, self.order)));
        match (cells.is_empty(), shares_a_cell && !added.is_empty() && !taken.is_empty()) {
            (false, _) => say!("{of_lines}, with {facts}", "{of_lines}, com {facts}"),
            (true, true) => {
                say!("{of_lines}. Without the cell that they share", "{of_lines}. Sem a casa comum")
            }
            (true, false) => of_lines,
        }
    }

    pub(super) fn side(&self, terms: &[(Number, Term)]) -> String {
        let term = |(times, entry): &(Number, Term)| {
            let is_once = *times == 1.into();
            let text = match entry {
                Term::Known(number) if is_once && terms.len() == 1 => self.number(number),
                Term::Known(number) => self.operand(number, !is_once),
                Term::Expression(expression)
                    if expression.is_bare() || is_once && terms.len() == 1 =>
                {
                    shown(expression)
                }
                Term::Expression(expression) => format!("({})", shown(expression)),
                Term::Blank(cell) => pick(self.cell(*cell), "?".to_owned()),
                Term::Sum => say!("the sum", "a soma"),
            };
            if is_once { text } else { format!("{times} × {text}") }
        };
        if terms.is_empty() {
            "0".to_owned()
        } else {
            Vec::from_iter(terms.iter().map(term)).join(" + ")
        }
    }
}
