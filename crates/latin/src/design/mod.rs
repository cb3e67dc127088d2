//! Randomised experimental designs. A seed gives the same design in every version.

mod crossover;
mod difference_sets;
mod experiment;
mod plots;
#[cfg(test)]
mod tests;
mod youden;

use quadrat_core::{Budget, Error, Existence, Grid, Meter, StableRng, exact_integer, say};
use serde::Serialize;

use self::difference_sets::DifferenceSet;
pub use self::experiment::{DesignKind, Experiment};
use crate::Square;
use crate::check::verify_now;
use crate::construct::stable_mols;
use crate::random::{draw, shuffled};

/// A randomised design.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Design {
    /// Whether it exists.
    pub status: Existence,
    /// Its kind.
    #[serde(rename = "design")]
    pub kind: DesignKind,
    /// The seed that gives it.
    #[serde(serialize_with = "exact_integer")]
    pub seed: u64,
    /// How many rows of one Youden square every two treatments share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub concurrence: Option<usize>,
    /// The field book, row by row: each plot, or each subject and period.
    pub units: Vec<Unit>,
    /// What falls short in it, such as a last block that is not balanced.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cautions: Vec<String>,
    /// Why it does not exist.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Design {
    /// The names of the columns, and then a row for each unit. The last column is the seed.
    pub fn field_book(&self) -> impl Iterator<Item = Vec<String>> {
        let has_carry_over = self.units.iter().any(|unit| unit.carry_over().is_some());
        let header = self.units.first().map(|unit| {
            let numbers = match unit {
                Unit::Plot { .. } => ["plot", "replicate", "row", "column"],
                Unit::Visit { .. } => ["subject", "period", "replicate", "sequence"],
            };
            let sets = ["treatment", "treatment2", "treatment3"]
                .into_iter()
                .take(unit.treatments().count());
            numbers
                .into_iter()
                .chain(sets)
                .chain(has_carry_over.then_some("carry_over"))
                .chain(["seed"])
                .map(str::to_owned)
                .collect()
        });
        let row = move |unit: &Unit| {
            let numbers = match unit {
                Unit::Plot { plot, replicate, row, column, .. } => [plot, replicate, row, column],
                Unit::Visit { subject, period, replicate, sequence, .. } => {
                    [subject, period, replicate, sequence]
                }
            };
            let fields = numbers
                .map(usize::to_string)
                .into_iter()
                .chain(unit.treatments().map(str::to_owned));
            let carry_over =
                has_carry_over.then(|| unit.carry_over().unwrap_or_default().to_owned());
            fields.chain(carry_over).chain([self.seed.to_string()]).collect()
        };
        header.into_iter().chain(self.units.iter().map(row))
    }

    /// Its name in the literature.
    pub fn title(&self) -> &'static str {
        self.kind.title_with(self.units.first().map_or(0, |unit| unit.treatments().count()))
    }
}

/// What gets one treatment. All numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Unit {
    /// A plot of a design in a field.
    #[non_exhaustive]
    Plot {
        /// A hundred times its row in the whole field, plus its place in the row.
        plot: usize,
        /// Its square.
        replicate: usize,
        /// Its row in the square.
        row: usize,
        /// Its column.
        column: usize,
        /// Its treatment.
        treatment: String,
        /// Its treatment of the second set.
        #[serde(skip_serializing_if = "Option::is_none")]
        treatment2: Option<String>,
        /// Its treatment of the third set.
        #[serde(skip_serializing_if = "Option::is_none")]
        treatment3: Option<String>,
    },
    /// One period of one subject in a crossover trial.
    #[non_exhaustive]
    Visit {
        /// The subject.
        subject: usize,
        /// The period.
        period: usize,
        /// The block of subjects that are randomised together. A full one is balanced by itself.
        replicate: usize,
        /// The subject's sequence of treatments.
        sequence: usize,
        /// The treatment.
        treatment: String,
        /// The treatment of the period before, if there is one and it was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        carry_over: Option<String>,
    },
}

impl Unit {
    /// What it gets from each set of treatments.
    pub fn treatments(&self) -> impl Iterator<Item = &str> {
        let names = match self {
            Self::Plot { treatment, treatment2, treatment3, .. } => {
                [Some(treatment), treatment2.as_ref(), treatment3.as_ref()]
            }
            Self::Visit { treatment, .. } => [Some(treatment), None, None],
        };
        names.into_iter().flatten().map(String::as_str)
    }

    fn carry_over(&self) -> Option<&str> {
        if let Self::Visit { carry_over, .. } = self { carry_over.as_deref() } else { None }
    }
}

/// Draws a design.
pub fn design(experiment: &Experiment, seed: u64) -> Result<Design, Error> {
    experiment.validate()?;
    let mut rng = StableRng::new(seed);
    let mut design = Design {
        status: Existence::Found,
        kind: experiment.kind,
        seed,
        concurrence: None,
        units: Vec::new(),
        cautions: Vec::new(),
        reason: None,
    };
    let (order, unlimited) = (experiment.treatments.len(), Budget::unlimited());
    design.units = match experiment.kind {
        DesignKind::Latin => experiment
            .plots(|| verified(vec![draw(order, &mut rng, &mut Meter::start(&unlimited))?]))?,
        DesignKind::Graeco => {
            let count = 2 + usize::from(experiment.third_treatments.is_some());
            let set = stable_mols(order, count)?;
            if let Some(cause) = set.reason {
                let reason = say!(
                    "this design needs {count} orthogonal squares, and {cause}",
                    "este delineamento precisa de {count} quadrados ortogonais, e {cause}"
                );
                return Ok(Design { status: set.status, reason: Some(reason), ..design });
            }
            experiment.plots(|| verified(shuffled(&set.squares, &mut rng)))?
        }
        DesignKind::Williams => {
            design.cautions = experiment.cautions();
            experiment.visits(&mut rng)?
        }
        DesignKind::Youden => {
            let columns = experiment.columns.unwrap_or(order);
            let Some(set) = DifferenceSet::find(order, columns) else {
                let (status, reason) = youden::why_not(order, columns);
                return Ok(Design { status, reason: Some(reason), ..design });
            };
            design.concurrence = youden::concurrence(order, columns);
            experiment.plots(|| Ok(vec![youden::draw(&set, order, &mut rng)?]))?
        }
    };
    Ok(design)
}

fn verified(squares: Vec<Square>) -> Result<Vec<Grid<u16>>, Error> {
    verify_now(&squares)?;
    Ok(squares.into_iter().map(|square| square.cells).collect())
}
