//! Random formulas, solved by the search and by trying every assignment.

use std::collections::BTreeSet;

use quadrat_core::{Budget, Meter};
use quadrat_sat::{Conflict, Enumeration, Formula, Lit, Propagator, Solver, Trail};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Clauses that object only once every variable has a value, as late as a propagator may.
struct Late {
    variables: Vec<Lit>,
    clauses: Vec<Vec<Lit>>,
}

impl Propagator for Late {
    fn assigned(&mut self, _: Lit, _: &mut Trail) -> Result<(), Conflict> {
        Ok(())
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<usize, Conflict> {
        let is_complete = !self.variables.iter().any(|&lit| trail.is_open(lit));
        let broken =
            self.clauses.iter().find(|clause| clause.iter().all(|&lit| trail.is_false(lit)));
        if let Some(clause) = broken.filter(|_| is_complete) {
            let reason = trail.because(clause.iter().map(|&lit| !lit));
            trail.imply(Lit::FALSE, reason)?;
        }
        Ok(0)
    }

    fn backtracked(&mut self, _: &Trail) {}
}

#[test]
fn projected_models_and_assumptions_agree_with_brute_force() {
    const VARIABLES: usize = 11;
    const CHOSEN: usize = 7;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut meter = Meter::start(&Budget::unlimited());
    for round in 0..600 {
        let mut formula = Formula::default();
        let variables: Vec<_> = (0..VARIABLES).map(|_| formula.variable()).collect();
        // Idle variables that are decided first make the trail too long to undo for a fact.
        for _ in 0..round % 2 * 2100 {
            let idle = formula.variable();
            formula.prefer(idle, 1.0);
        }
        let mut random_lits = |count: usize| -> Vec<Lit> {
            let picked: Vec<_> = variables.choose_multiple(&mut rng, count).collect();
            picked.into_iter().map(|lit| lit.equals(rng.random())).collect()
        };
        let clauses: Vec<_> =
            (0..36).map(|index| random_lits(if index % 9 == 0 { 2 } else { 3 })).collect();
        clauses[..28].iter().for_each(|clause| formula.clause(clause.iter().copied()));
        let mut solver = Solver::new(
            formula,
            Late { variables: variables.clone(), clauses: clauses[28..].to_vec() },
        );

        let holds =
            |bits: u32, lit: Lit| (bits >> (lit.variable() - 1) & 1 == 1) == lit.is_positive();
        let is_model =
            |&bits: &u32| clauses.iter().all(|clause| clause.iter().any(|&lit| holds(bits, lit)));
        let models: Vec<u32> = (0..1 << VARIABLES).filter(is_model).collect();
        assert_eq!(solver.solve(&[], &mut meter), Ok(!models.is_empty()));
        for _ in 0..10 {
            let assumptions = random_lits(3);
            let expected =
                models.iter().any(|&bits| assumptions.iter().all(|&lit| holds(bits, lit)));
            assert_eq!(solver.solve(&assumptions, &mut meter), Ok(expected));
        }
        let mut walk = Enumeration::new(variables[..CHOSEN].to_vec());
        let mut found = BTreeSet::new();
        while walk.advance(&mut solver, &mut meter).unwrap() {
            let bits: u32 = (0..CHOSEN)
                .map(|index| u32::from(solver.trail().is_true(variables[index])) << index)
                .sum();
            assert!(found.insert(bits));
        }
        assert_eq!(found, models.iter().map(|bits| bits % (1 << CHOSEN)).collect());
    }
}

/// Long enough to restart, and to forget clauses, many times.
#[test]
fn nine_pigeons_fit_nine_holes_but_not_eight() {
    for (holes, fit) in [(9, true), (8, false)] {
        let mut formula = Formula::default();
        let sits: Vec<Vec<_>> =
            (0..9).map(|_| (0..holes).map(|_| formula.variable()).collect()).collect();
        for (index, pigeon) in sits.iter().enumerate() {
            formula.clause(pigeon.iter().copied());
            for other in &sits[..index] {
                pigeon.iter().zip(other).for_each(|(&this, &that)| formula.implies(this, !that));
            }
        }
        let mut solver = Solver::new(formula, Late { variables: Vec::new(), clauses: Vec::new() });
        assert_eq!(solver.solve(&[], &mut Meter::start(&Budget::unlimited())), Ok(fit));
    }
}
