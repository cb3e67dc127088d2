//! A partly filled set as clauses. A variable says that a cell of a square has a symbol, or that
//! a cell has a pair in two squares. Each cell, each symbol of a line, and each pair is met exactly once.

use quadrat_core::{Grid, Meter, Stop};
use quadrat_sat::{Conflict, Formula, Lit, Propagator, Reason, Solver, Trail};

use crate::completion::Line;
use crate::{Partial, Square};

/// By cell, the literal of each symbol.
type Literals = Grid<Vec<Lit>>;

pub(super) struct Encoding<'a> {
    clues: &'a [Partial],
    /// By square.
    literals: Vec<Literals>,
    solver: Solver<AtMostOne>,
}

impl<'a> Encoding<'a> {
    pub(super) fn new(clues: &'a [Partial]) -> Self {
        let (mut formula, mut groups) = (Formula::default(), Vec::new());
        let literals: Vec<_> =
            clues.iter().map(|partial| latin(partial, &mut formula, &mut groups)).collect();
        for (index, second) in literals.iter().enumerate() {
            literals[..index]
                .iter()
                .for_each(|first| orthogonal([first, second], &mut formula, &mut groups));
        }
        let mut memberships = vec![Vec::new(); formula.variables()];
        for (index, group) in groups.iter_mut().enumerate() {
            group.retain(|&lit| lit != !Lit::TRUE);
            formula.clause(group.iter().copied());
            group.iter().for_each(|lit| memberships[lit.variable()].push(index as u32));
        }
        Self { clues, literals, solver: Solver::new(formula, AtMostOne { groups, memberships }) }
    }

    /// A completion that is not `known`, or a proof that there is none.
    pub(super) fn other_than(
        &mut self,
        known: Option<&[Square]>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Square>>, Stop> {
        if let Some(known) = known {
            let squares = self.literals.iter().zip(known);
            let differs = squares.flat_map(|(literals, square)| {
                literals.cells().map(|cell| !literals[cell][usize::from(square.cells[cell])])
            });
            self.solver.add_clause(differs.collect());
        }
        if !self.solver.solve(&[], meter)? {
            return Ok(None);
        }
        let symbol = |lits: &Vec<Lit>| {
            lits.iter().position(|&lit| self.solver.trail().is_true(lit)).unwrap_or(0) as u16
        };
        let square = |(partial, literals): (&Partial, &Literals)| {
            partial.filled_with(literals.values().iter().map(symbol).collect())
        };
        Ok(Some(self.clues.iter().zip(&self.literals).map(square).collect()))
    }
}

/// The literals of one square. A symbol that the clues rule out of a cell gets no variable.
fn latin(partial: &Partial, formula: &mut Formula, groups: &mut Vec<Vec<Lit>>) -> Literals {
    let order = partial.order();
    let literals = Grid::from_fn(order, order, |cell| {
        let is_in_line = |symbol| {
            Line::through(cell)
                .iter()
                .any(|line| line.cells(order).any(|other| partial.cells[other] == Some(symbol)))
        };
        let is_open =
            |symbol| partial.cells[cell].map_or_else(|| !is_in_line(symbol), |clue| clue == symbol);
        Vec::from_iter(
            (0..order as u16)
                .map(|symbol| if is_open(symbol) { formula.variable() } else { !Lit::TRUE }),
        )
    });
    groups.extend_from_slice(literals.values());
    for line in Line::all(order) {
        groups.extend(
            (0..order).map(|symbol| line.cells(order).map(|cell| literals[cell][symbol]).collect()),
        );
    }
    literals
}

fn orthogonal([first, second]: [&Literals; 2], formula: &mut Formula, groups: &mut Vec<Vec<Lit>>) {
    let order = first.width();
    let mut places = vec![Vec::new(); order * order];
    let open = |lits: &[Lit]| {
        Vec::from_iter(lits.iter().copied().enumerate().filter(|&(_, lit)| lit != !Lit::TRUE))
    };
    for cell in first.cells() {
        let [firsts, seconds] = [first, second].map(|literals| open(&literals[cell]));
        // A symbol needs one of its pairs, so that it falls when they all have.
        let mut supports: Vec<_> =
            firsts.iter().chain(&seconds).map(|&(_, lit)| vec![!lit]).collect();
        for (at, &(a, has_a)) in firsts.iter().enumerate() {
            for (other, &(b, has_b)) in (firsts.len()..).zip(&seconds) {
                let has_pair = formula.variable();
                formula.implies(has_pair, has_a);
                formula.implies(has_pair, has_b);
                supports[at].push(has_pair);
                supports[other].push(has_pair);
                places[a * order + b].push(has_pair);
            }
        }
        supports.into_iter().for_each(|support| formula.clause(support));
    }
    groups.extend(places);
}

/// Keeps two literals of a group from both being true, without a clause for each two.
struct AtMostOne {
    groups: Vec<Vec<Lit>>,
    /// By variable, the groups that it is in.
    memberships: Vec<Vec<u32>>,
}

impl Propagator for AtMostOne {
    fn assigned(&mut self, chosen: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let groups = self.memberships[chosen.variable()].iter().filter(|_| chosen.is_positive());
        let mut rivals = groups
            .flat_map(|&group| &self.groups[group as usize])
            .filter(|&&rival| rival != chosen);
        rivals.try_for_each(|&rival| trail.imply(!rival, Reason::single(chosen)).map(drop))
    }

    fn propagate(&mut self, _: &mut Trail) -> Result<usize, Conflict> {
        Ok(0)
    }

    fn backtracked(&mut self, _: &Trail) {}
}
