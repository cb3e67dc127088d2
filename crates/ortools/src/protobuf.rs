//! A model as OR-Tools' `MPModelProto`, which the solver loads with no work in Python.

use std::io::{self, Write};

use prost::Message;
use quadrat_milp::{Constraint, Model, Sense};

/// Messages that follow one another merge into one, so the model is sent a piece at a time.
const ROWS_PER_PIECE: usize = 4096;

#[derive(Message)]
struct ModelProto {
    #[prost(message, repeated, tag = "3")]
    variables: Vec<VariableProto>,
    #[prost(message, repeated, tag = "4")]
    constraints: Vec<ConstraintProto>,
}

/// A bound that is left out is infinite, so 0 has to be written too.
#[derive(Clone, PartialEq, Message)]
struct VariableProto {
    #[prost(double, required, tag = "1")]
    lower: f64,
    #[prost(double, required, tag = "2")]
    upper: f64,
    #[prost(bool, tag = "4")]
    is_integer: bool,
}

#[derive(Clone, PartialEq, Message)]
struct ConstraintProto {
    #[prost(double, optional, tag = "2")]
    lower: Option<f64>,
    #[prost(double, optional, tag = "3")]
    upper: Option<f64>,
    #[prost(int32, repeated, tag = "6")]
    variables: Vec<i32>,
    #[prost(double, repeated, tag = "7")]
    coefficients: Vec<f64>,
}

/// Writes each piece after its length, and an empty piece last.
pub fn write(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let variables = model.variables().iter().map(|variable| VariableProto {
        lower: variable.lower.into(),
        upper: variable.upper.into(),
        is_integer: true,
    });
    let mut variables = variables.collect();
    let mut constraints = model.constraints().map(constraint);
    loop {
        let constraints = constraints.by_ref().take(ROWS_PER_PIECE).collect();
        let piece =
            ModelProto { variables: std::mem::take(&mut variables), constraints }.encode_to_vec();
        out.write_all(&(piece.len() as u32).to_le_bytes())?;
        out.write_all(&piece)?;
        if piece.is_empty() {
            return out.flush();
        }
    }
}

fn constraint(row: Constraint) -> ConstraintProto {
    let bound = f64::from(row.bound);
    ConstraintProto {
        lower: (row.sense != Sense::AtMost).then_some(bound),
        upper: (row.sense != Sense::AtLeast).then_some(bound),
        variables: row.terms.iter().map(|term| term.1.index() as i32).collect(),
        coefficients: row.terms.iter().map(|term| term.0.into()).collect(),
    }
}
