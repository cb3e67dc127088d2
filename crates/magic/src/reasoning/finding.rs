//! One piece of reasoning, with its evidence. Words come later.

use std::cmp::Ordering;

use quadrat_core::{Cell, Grade};

use super::Technique;
use crate::linear::Equation;
use crate::{Expression, Line, Number};

/// A medium step lists only pairs, and combines no more lines than this.
pub(super) const FEW_BLANKS: usize = 2;
pub(super) const FEW_LINES: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) why: Why,
    pub(super) evidence: Vec<Cell>,
    pub(super) result: Outcome,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Sum(Number),
    Place(Cell, Number),
    PlaceAll(Vec<(Cell, Number)>),
    Letter(char, Number),
    Impossible,
}

#[derive(Clone, Debug)]
pub(super) enum Why {
    /// The rows share the total of the set.
    Total(Number),
    /// A line is full. It gives the sum, or has another than the one given here.
    FullLine(Line, Vec<Number>, Option<Number>),
    /// The other numbers of a line, and the sum.
    LastBlank(Line, Vec<Number>, Number),
    /// The sum is three times this centre.
    ThriceCentre(Number),
    /// The centre is a third of this sum.
    ThirdOfSum(Number),
    /// The centre is the mean of these.
    Between(Number, Number),
    Balance(Balance),
    /// The groups that fit some lines through a cell have one number in common, or none.
    Groups(Cell, Vec<Need>),
    /// This number has one place, or none.
    Places(Number),
    /// The number in this cell is not in the set.
    NotInSet(Cell, Number),
    /// The set has this number less often.
    UsedTooOften(Number),
    /// The numbers of the set make another sum than the one asked for.
    OtherSum(Number, Number),
    /// Each value that a cell might have but does not, with its refutation.
    Cases(Cell, Vec<(Number, Vec<Finding>)>),
    /// A search finds no square; the reasoning would be too long to read.
    Search,
    /// The cell could have this other value too.
    Choice(Number),
    Algebra(Box<Algebra>),
    /// These letters give these expressions their values.
    Substitution(Vec<(char, Number)>, Vec<Expression>),
}

/// Lines that are added and taken away, and the equation that is left of them.
#[derive(Clone, Debug)]
pub(super) struct Balance {
    /// Each line, and how many times it is added.
    pub(super) lines: Vec<(Line, Number)>,
    pub(super) sides: Sides,
}

/// The two sides of an equation, each term with its positive factor.
pub(super) type Sides = [Vec<(Number, Term)>; 2];

/// The equation which says that `terms` add up to zero.
pub(super) fn sides(terms: &[(Number, Term)]) -> Sides {
    [Ordering::Greater, Ordering::Less].map(|sign| {
        let on_this_side = terms.iter().filter(|(times, _)| times.cmp(&Number::ZERO) == sign);
        on_this_side.map(|(times, term)| (times.abs(), term.clone())).collect()
    })
}

#[derive(Clone, Debug)]
pub(super) enum Term {
    Known(Number),
    Expression(Expression),
    Blank(Cell),
    Sum,
}

/// Lines and filled cells that are added and taken away, and the equation that is left of them.
#[derive(Clone, Debug)]
pub(super) struct Algebra {
    /// Each line, and how many times it is added.
    pub(super) lines: Vec<(Line, Number)>,
    /// The cells whose expression has a number by now, with both.
    pub(super) cells: Vec<(Cell, Expression, Number)>,
    pub(super) sides: Sides,
    /// The sides with their terms collected, if they have only numbers and letters.
    pub(super) collected: Option<[Equation; 2]>,
    /// The letters in it that were found before.
    pub(super) known: Vec<(char, Number)>,
}

impl Algebra {
    pub(super) fn grade(&self) -> Grade {
        match self.lines.len() + self.cells.len() {
            1 => Grade::Easy,
            2..=FEW_LINES => Grade::Medium,
            _ => Grade::Hard,
        }
    }
}

/// What a line lacks, and the groups of unused numbers that make it.
#[derive(Clone, Debug)]
pub(super) struct Need {
    pub(super) line: Line,
    pub(super) blanks: usize,
    pub(super) lack: Number,
    pub(super) groups: Vec<Vec<Number>>,
}

impl Finding {
    pub(super) fn technique(&self) -> Technique {
        match (&self.why, &self.result) {
            (Why::Cases(..), _) => Technique::Cases,
            (_, Outcome::Impossible) => Technique::Contradiction,
            (Why::LastBlank(..), _) => Technique::FinishLine,
            (Why::ThriceCentre(_) | Why::ThirdOfSum(_) | Why::Between(..), _) => Technique::Centre,
            (Why::Balance(balance), _) if balance.lines.len() == 2 => Technique::CompareLines,
            (Why::Balance(_), _) => Technique::CombineLines,
            (Why::Groups(..), _) => Technique::OnlyGroup,
            (Why::Places(_), _) => Technique::OnlyPlace,
            (Why::Algebra(_), _) => Technique::Equation,
            (Why::Substitution(..), _) => Technique::Substitute,
            (Why::Choice(_), _) => Technique::Choice,
            _ => Technique::Sum,
        }
    }

    pub(super) fn grade(&self) -> Grade {
        match &self.why {
            Why::Cases(..) | Why::Search => Grade::Expert,
            Why::Places(_) => Grade::Hard,
            Why::Algebra(algebra) => algebra.grade(),
            Why::Groups(_, needs) if needs.iter().any(|need| need.blanks > FEW_BLANKS) => {
                Grade::Hard
            }
            Why::Balance(balance) if balance.lines.len() > FEW_LINES => Grade::Hard,
            Why::Groups(..)
            | Why::Balance(_)
            | Why::ThriceCentre(_)
            | Why::ThirdOfSum(_)
            | Why::Between(..) => Grade::Medium,
            _ => Grade::Easy,
        }
    }

    pub(super) fn placed(&self) -> Vec<(Cell, Number)> {
        match &self.result {
            Outcome::Place(cell, value) => vec![(*cell, value.clone())],
            Outcome::PlaceAll(placed) => placed.clone(),
            _ => Vec::new(),
        }
    }

    /// How many steps a reader must follow.
    pub(super) fn length(&self) -> usize {
        let Why::Cases(_, cases) = &self.why else { return 1 };
        1 + cases.iter().flat_map(|(_, steps)| steps).map(Self::length).sum::<usize>()
    }
}
