//! A list of clauses, and the few ways in which the encoder adds to it.

use std::io::{self, Write};

/// As in DIMACS: the number of a variable, negative for its negation.
pub(super) type Literal = i32;

/// With fewer literals than this, forbidding each pair takes fewer clauses than groups do.
const MIN_GROUPED: usize = 7;
const GROUP: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Clauses {
    pub(super) variables: usize,
    pub(super) count: usize,
    /// Each clause ends with a 0.
    pub(super) literals: Vec<Literal>,
}

impl Clauses {
    pub(super) fn variable(&mut self) -> Literal {
        self.variables += 1;
        self.variables as Literal
    }

    /// If all `premises` hold, then one of `options` does. With no options, they do not all hold.
    pub(super) fn imply<'a>(
        &mut self,
        premises: &[Literal],
        options: impl IntoIterator<Item = &'a Literal>,
    ) {
        let start = self.literals.len();
        self.literals.extend(options);
        if self.literals[start..].iter().any(|option| premises.contains(option)) {
            return self.literals.truncate(start);
        }
        self.literals.extend(premises.iter().map(|premise| -premise).chain([0]));
        self.count += 1;
    }

    /// A literal that holds just when all of `literals` do.
    pub(super) fn all_of(&mut self, literals: &[Literal]) -> Literal {
        if let [only] = literals {
            return *only;
        }
        let all = self.variable();
        literals.iter().for_each(|literal| self.imply(&[all], [literal]));
        self.imply(literals, [&all]);
        all
    }

    /// A literal that holds just when one or more of `literals` do.
    pub(super) fn any_of<'a>(
        &mut self,
        literals: impl IntoIterator<Item = &'a Literal>,
    ) -> Literal {
        -self.all_of(&Vec::from_iter(literals.into_iter().map(|literal| -literal)))
    }

    /// The commander encoding: at most one in each small group, and at most one group that has any.
    pub(super) fn at_most_one(&mut self, literals: &[Literal]) {
        if literals.len() >= MIN_GROUPED {
            literals.chunks(GROUP).for_each(|group| self.at_most_one(group));
            let commanders = Vec::from_iter(literals.chunks(GROUP).map(|group| self.any_of(group)));
            return self.at_most_one(&commanders);
        }
        for (index, &one) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&other| self.imply(&[one, other], []));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[Literal]> {
        self.literals.split(|&literal| literal == 0).take(self.count)
    }

    /// A line for each, as DIMACS and DRAT have them.
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.literals.iter().try_for_each(|&literal| match literal {
            0 => out.write_all(b"0\n"),
            _ => write!(out, "{literal} "),
        })
    }
}
