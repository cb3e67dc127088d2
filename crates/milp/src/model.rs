//! Bounded integer variables, and linear constraints with integer coefficients.

use serde::Serialize;

use crate::Name;

/// A variable of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u32);

impl Var {
    /// Its position in [`Model::variables`], and in a solution's values.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An integer between two bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Unique in the model.
    pub name: Name,
    /// The least value.
    pub lower: i32,
    /// The greatest value.
    pub upper: i32,
}

/// How a constraint's sum compares with its bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// The sum is at most the bound.
    AtMost,
    /// The sum is the bound.
    Equal,
    /// The sum is at least the bound.
    AtLeast,
}

/// A linear constraint.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Constraint<'a> {
    /// Unique in the model.
    pub name: Name,
    /// The sum, as coefficients and variables. No variable stands twice. It may be empty.
    pub terms: &'a [(i32, Var)],
    /// How the sum compares with the bound.
    pub sense: Sense,
    /// The right-hand side.
    pub bound: i32,
}

/// How many variables or constraints of one kind a model has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Family {
    /// The kind.
    pub name: &'static str,
    /// How many there are.
    pub count: usize,
}

/// How large a model is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Size {
    /// The number of variables.
    pub variables: usize,
    /// The number of constraints.
    pub constraints: usize,
    /// The number of terms in all constraints.
    pub nonzeros: usize,
    /// The variables by kind.
    pub variable_families: Vec<Family>,
    /// The constraints by kind.
    pub constraint_families: Vec<Family>,
}

#[derive(Clone, Debug)]
struct Row {
    name: Name,
    /// Where its terms end.
    end: usize,
    sense: Sense,
    bound: i32,
}

/// An integer programme with no objective: any values that keep the constraints will do.
#[derive(Clone, Debug, Default)]
pub struct Model {
    variables: Vec<Variable>,
    rows: Vec<Row>,
    terms: Vec<(i32, Var)>,
    variable_families: Vec<Family>,
    constraint_families: Vec<Family>,
}

impl Model {
    /// The variables, in the order of [`Var::index`].
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    pub(crate) fn vars(&self) -> impl Iterator<Item = Var> + use<> {
        (0..self.variables.len() as u32).map(Var)
    }

    /// The constraints.
    pub fn constraints(&self) -> impl ExactSizeIterator<Item = Constraint<'_>> + Clone {
        self.rows.iter().enumerate().map(|(index, &Row { name, end, sense, bound })| {
            let start = index.checked_sub(1).map_or(0, |before| self.rows[before].end);
            Constraint { name, terms: &self.terms[start..end], sense, bound }
        })
    }

    /// How large it is.
    pub fn size(&self) -> Size {
        Size {
            variables: self.variables.len(),
            constraints: self.rows.len(),
            nonzeros: self.terms.len(),
            variable_families: self.variable_families.clone(),
            constraint_families: self.constraint_families.clone(),
        }
    }

    /// Whether `values`, one for each variable, keep every bound and every constraint.
    pub fn is_satisfied_by(&self, values: &[i32]) -> bool {
        let in_bounds = |(variable, value): (&Variable, &i32)| {
            (variable.lower..=variable.upper).contains(value)
        };
        let holds = |constraint: Constraint| {
            let term =
                |&(factor, var): &(i32, Var)| i64::from(factor) * i64::from(values[var.index()]);
            let sum = constraint.terms.iter().map(term).sum::<i64>();
            let bound = i64::from(constraint.bound);
            match constraint.sense {
                Sense::AtMost => sum <= bound,
                Sense::Equal => sum == bound,
                Sense::AtLeast => sum >= bound,
            }
        };
        values.len() == self.variables.len()
            && self.variables.iter().zip(values).all(in_bounds)
            && self.constraints().all(holds)
    }

    /// Adds a variable, and counts it under `family`.
    #[doc(hidden)]
    pub fn variable(&mut self, family: &'static str, name: Name, lower: i32, upper: i32) -> Var {
        count_in(&mut self.variable_families, family);
        self.variables.push(Variable { name, lower, upper });
        Var(self.variables.len() as u32 - 1)
    }

    /// Adds a constraint, and counts it under `family`.
    #[doc(hidden)]
    #[inline]
    pub fn constrain(
        &mut self,
        family: &'static str,
        name: Name,
        terms: impl IntoIterator<Item = (i32, Var)>,
        sense: Sense,
        bound: i32,
    ) {
        count_in(&mut self.constraint_families, family);
        self.terms.extend(terms);
        self.rows.push(Row { name, end: self.terms.len(), sense, bound });
    }
}

#[inline]
fn count_in(families: &mut Vec<Family>, name: &'static str) {
    match families.iter_mut().rfind(|family| family.name == name) {
        Some(family) => family.count += 1,
        None => families.push(Family { name, count: 1 }),
    }
}
