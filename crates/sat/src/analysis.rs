//! Turns a conflict into a learnt clause, cut at the first unique implication point.

use crate::clauses::Clauses;
use crate::order::Order;
use crate::{Lit, Trail};

/// Bounds the recursion of the redundancy test.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Note {
    None,
    /// In the clause, or implied by literals that are.
    Covered,
    NotCovered,
}

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// The learnt clause: the literal to assert, then one from the level to return to.
    pub(crate) clause: Vec<Lit>,
    notes: Vec<Note>,
    noted: Vec<Lit>,
    levels: Vec<usize>,
}

impl Analysis {
    pub(crate) fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            notes: vec![Note::None; variables],
            noted: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Learns from false literals of which one must be true, and one at least is of the current
    /// level. Returns the glue of the clause.
    pub(crate) fn learn(
        &mut self,
        conflict: &[Lit],
        trail: &Trail,
        clauses: &Clauses,
        order: &mut Order,
    ) -> u32 {
        self.resolve(conflict, trail, clauses, order);
        self.minimise(trail, clauses);
        for lit in self.noted.drain(..) {
            self.notes[lit.variable()] = Note::None;
        }
        if let Some(latest) = (1..self.clause.len()).max_by_key(|&i| trail.level_of(self.clause[i]))
        {
            self.clause.swap(1, latest);
        }
        self.levels.clear();
        self.levels.extend(self.clause.iter().map(|&lit| trail.level_of(lit)));
        self.levels.sort_unstable();
        self.levels.dedup();
        self.levels.len() as u32
    }

    fn resolve(&mut self, conflict: &[Lit], trail: &Trail, clauses: &Clauses, order: &mut Order) {
        self.clause.clear();
        self.clause.push(Lit::FALSE);
        let mut unresolved = 0;
        for &lit in conflict {
            unresolved += self.take(lit, trail, order);
        }
        for &lit in trail.lits.iter().rev() {
            if self.notes[lit.variable()] == Note::None {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = !lit;
                return;
            }
            clauses.all_premises(trail, trail.origins[lit.variable()].reason, |premise| {
                unresolved += self.take(premise, trail, order);
                true
            });
        }
    }

    /// Returns 1 if `lit` is new and of the current level, and so has still to be resolved.
    #[inline]
    fn take(&mut self, lit: Lit, trail: &Trail, order: &mut Order) -> usize {
        let level = trail.level_of(lit);
        if level == 0 || self.notes[lit.variable()] != Note::None {
            return 0;
        }
        self.note(lit, Note::Covered);
        order.bump(lit.variable());
        if level < trail.level() {
            self.clause.push(lit);
        }
        usize::from(level == trail.level())
    }

    #[inline]
    fn note(&mut self, lit: Lit, note: Note) {
        self.notes[lit.variable()] = note;
        self.noted.push(lit);
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self, trail: &Trail, clauses: &Clauses) {
        let levels = self.clause[1..].iter().fold(0, |set, &lit| set | level_bit(trail, lit));
        let mut clause = std::mem::take(&mut self.clause);
        let asserted = clause[0];
        clause.retain(|&lit| lit == asserted || !self.is_implied(lit, levels, 0, trail, clauses));
        self.clause = clause;
    }

    fn is_implied(
        &mut self,
        lit: Lit,
        levels: u64,
        depth: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        clauses.all_premises(trail, trail.origins[lit.variable()].reason, |premise| {
            match self.notes[premise.variable()] {
                Note::Covered => true,
                Note::NotCovered => false,
                Note::None if trail.level_of(premise) == 0 => true,
                Note::None => {
                    let covered = depth < MAX_DEPTH
                        && levels & level_bit(trail, premise) != 0
                        && self.is_implied(premise, levels, depth + 1, trail, clauses);
                    self.note(premise, if covered { Note::Covered } else { Note::NotCovered });
                    covered
                }
            }
        })
    }
}

/// A literal of a level that the clause does not touch cannot follow from it.
fn level_bit(trail: &Trail, lit: Lit) -> u64 {
    1 << (trail.level_of(lit) % 64)
}
