//! Turns a conflict into a learnt clause, cut at the first unique implication point (first UIP).

use std::cmp::Reverse;

use crate::clauses::Clauses;
use crate::trail::Origin;
use crate::var_heap::VarHeap;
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
    /// For each variable, the stamp of the last search for a dominator that met it.
    stamps: Vec<u64>,
    stamp: u64,
}

impl Analysis {
    pub(crate) fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            notes: vec![Note::None; variables],
            noted: Vec::new(),
            stamps: vec![0; variables],
            stamp: 0,
        }
    }

    /// Learns from false literals of which one must be true, and one at least is of the current
    /// level. Returns the clause's glue (LBD): the number of decision levels in it.
    pub(crate) fn learn(
        &mut self,
        conflict: &[Lit],
        trail: &Trail,
        clauses: &Clauses,
        heap: &mut VarHeap,
    ) -> u32 {
        self.resolve(conflict, trail, clauses, heap);
        self.minimise(trail, clauses);
        for lit in self.noted.drain(..) {
            self.notes[lit.variable()] = Note::None;
        }
        // The clause is ordered by level, the latest first.
        self.clause.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)).count() as u32
    }

    fn resolve(&mut self, conflict: &[Lit], trail: &Trail, clauses: &Clauses, heap: &mut VarHeap) {
        self.clause.clear();
        self.clause.push(Lit::FALSE);
        let mut unresolved = 0;
        for &lit in conflict {
            unresolved += self.take(lit, trail, heap);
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
                unresolved += self.take(premise, trail, heap);
                true
            });
        }
    }

    /// Returns 1 if `lit` is new and of the current level, and so has still to be resolved.
    #[inline]
    fn take(&mut self, lit: Lit, trail: &Trail, heap: &mut VarHeap) -> usize {
        let level = trail.level_of(lit);
        if level == 0 || self.notes[lit.variable()] != Note::None {
            return 0;
        }
        self.note(lit, Note::Covered);
        heap.bump(lit.variable());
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

    /// Drops the literals that the others imply, and then puts one literal in place of all those of
    /// a level wherever that brings in no other level (Fleury and Biere's shrinking). One literal
    /// often implies hundreds of others, and is then learnt in their place.
    fn minimise(&mut self, trail: &Trail, clauses: &Clauses) {
        let levels = self.clause[1..].iter().fold(0, |set, &lit| set | level_bit(trail, lit));
        let graph = Graph { trail, clauses, levels };
        let mut rest = self.clause.split_off(1);
        rest.retain(|&lit| !self.is_implied(lit, 0, &graph));
        rest.sort_unstable_by_key(|&lit| Reverse(trail.origins[lit.variable()].position));
        for group in rest.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)) {
            match self.dominator(group, &graph) {
                Some(lit) => self.clause.push(lit),
                None => self.clause.extend_from_slice(group),
            }
        }
    }

    /// The one false literal of their level from which those of `group`, the latest first, follow.
    fn dominator(&mut self, group: &[Lit], graph: &Graph) -> Option<Lit> {
        let Graph { trail, clauses, .. } = graph;
        let Origin { level, position, .. } = trail.origins[group[0].variable()];
        self.stamp += 1;
        group.iter().for_each(|lit| self.stamps[lit.variable()] = self.stamp);
        let mut unresolved = group.len();
        for &lit in trail.lits[..=position as usize].iter().rev() {
            if self.stamps[lit.variable()] != self.stamp {
                continue;
            }
            if unresolved == 1 {
                return Some(!lit);
            }
            unresolved -= 1;
            let reason = trail.origins[lit.variable()].reason;
            let stays_in_level = clauses.all_premises(trail, reason, |premise| {
                if trail.level_of(premise) != level as usize {
                    return self.is_covered(premise, 0, graph);
                }
                let stamp = std::mem::replace(&mut self.stamps[premise.variable()], self.stamp);
                unresolved += usize::from(stamp != self.stamp);
                true
            });
            if !stays_in_level {
                break;
            }
        }
        None
    }

    fn is_implied(&mut self, lit: Lit, depth: usize, graph: &Graph) -> bool {
        let reason = graph.trail.origins[lit.variable()].reason;
        graph.clauses.all_premises(graph.trail, reason, |lit| self.is_covered(lit, depth, graph))
    }

    #[inline]
    fn is_covered(&mut self, lit: Lit, depth: usize, graph: &Graph) -> bool {
        match self.notes[lit.variable()] {
            Note::Covered => true,
            Note::NotCovered => false,
            Note::None if graph.trail.level_of(lit) == 0 => true,
            Note::None => {
                let covered = depth < MAX_DEPTH
                    && graph.levels & level_bit(graph.trail, lit) != 0
                    && self.is_implied(lit, depth + 1, graph);
                self.note(lit, if covered { Note::Covered } else { Note::NotCovered });
                covered
            }
        }
    }
}

/// What implied what, and the [`level_bit`]s of the clause.
struct Graph<'a> {
    trail: &'a Trail,
    clauses: &'a Clauses,
    levels: u64,
}

/// A literal of a level that the clause does not touch cannot follow from it.
fn level_bit(trail: &Trail, lit: Lit) -> u64 {
    1 << (trail.level_of(lit) % 64)
}
