//! The clause store, and unit propagation by two watched literals.

use crate::trail::Source;
use crate::{Conflict, Lists, Lit, Reason, Trail};

/// In the arena a clause is its length, its glue, and then its literals. The glue of a learnt
/// clause is the number of decision levels in it; 0 marks a clause that is never forgotten.
pub(crate) const HEADER: usize = 2;

/// Learnt clauses of at most this glue are kept for good.
const KEPT_GLUE: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
struct Watch {
    /// Another literal of the clause: while it is true, the clause need not be read.
    blocker: Lit,
    clause: u32,
}

/// One literal's part of the pool of watches.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    length: u32,
    capacity: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Clauses {
    /// By literal: what the formula's two-literal clauses make of it.
    implications: Lists<Lit>,
    arena: Vec<Lit>,
    /// By literal: the clauses to visit when it becomes false.
    spans: Vec<Span>,
    watches: Vec<Watch>,
    pub(crate) forgettable: usize,
}

impl Clauses {
    pub(crate) fn new(variables: usize, binaries: &[[Lit; 2]], arena: Vec<Lit>) -> Self {
        let both_ways = binaries.iter().flat_map(|&[a, b]| [((!a).index(), b), ((!b).index(), a)]);
        let mut clauses = Self {
            implications: Lists::group(2 * variables, both_ways),
            arena,
            spans: vec![Span::default(); 2 * variables],
            watches: Vec::new(),
            forgettable: 0,
        };
        clauses.watch_all();
        clauses
    }

    fn watch_all(&mut self) {
        self.spans.fill(Span::default());
        for at in starts(&self.arena) {
            for lit in &self.arena[at + HEADER..][..2] {
                self.spans[lit.index()].capacity += 1;
            }
        }
        let mut total = 0;
        for span in &mut self.spans {
            span.start = total;
            total += span.capacity;
        }
        self.watches.resize(total as usize, Watch::default());
        let mut at = 0;
        while at < self.arena.len() {
            self.watch_clause(at);
            at += HEADER + self.arena[at].index();
        }
    }

    fn watch_clause(&mut self, at: usize) {
        let (first, second) = (self.arena[at + HEADER], self.arena[at + HEADER + 1]);
        self.watch(first, Watch { blocker: second, clause: at as u32 });
        self.watch(second, Watch { blocker: first, clause: at as u32 });
    }

    #[inline]
    fn watch(&mut self, lit: Lit, watch: Watch) {
        let span = &mut self.spans[lit.index()];
        if span.length == span.capacity {
            let (old, new) = (span.start as usize, self.watches.len());
            span.start = new as u32;
            span.capacity = 2 * span.capacity + 4;
            self.watches.extend_from_within(old..old + span.length as usize);
            self.watches.resize(new + span.capacity as usize, Watch::default());
        }
        self.watches[(span.start + span.length) as usize] = watch;
        span.length += 1;
    }

    /// Adds a clause of two or more literals and watches the first two.
    pub(crate) fn add(&mut self, lits: &[Lit], glue: u32) -> Reason {
        let at = self.arena.len();
        self.arena.extend([Lit(lits.len() as u32), Lit(glue)]);
        self.arena.extend_from_slice(lits);
        self.watch_clause(at);
        self.forgettable += usize::from(glue > KEPT_GLUE);
        Reason::clause(at as u32)
    }

    /// Calls `visit` with each false literal of `reason`, until it returns false. For a decision, which has
    /// no premises, this returns false.
    #[inline]
    pub(crate) fn all_premises(
        &self,
        trail: &Trail,
        reason: Reason,
        mut visit: impl FnMut(Lit) -> bool,
    ) -> bool {
        let lits = match reason.source() {
            Source::Decision => return false,
            Source::Single(lit) => return visit(lit),
            // The literal that a clause implies stands first.
            Source::Clause(at) => &lits_at(&self.arena, at as usize)[1..],
            Source::Kept(at) => trail.kept_at(at as usize),
            Source::Stored(range) => &trail.stored[range],
        };
        lits.iter().all(|&lit| visit(lit))
    }

    /// Draws the consequences of `lit` having become true.
    #[inline]
    pub(crate) fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        for &implied in &self.implications[lit.index()] {
            trail.imply(implied, Reason::single(lit))?;
        }
        let falsified = !lit;
        let span = self.spans[falsified.index()];
        let mut position = span.start as usize;
        let mut end = position + span.length as usize;
        let mut outcome = Ok(());
        while position < end {
            let watch = self.watches[position];
            if trail.is_true(watch.blocker) {
                position += 1;
                continue;
            }
            let at = watch.clause as usize;
            let length = self.arena[at].index();
            let lits = &mut self.arena[at + HEADER..at + HEADER + length];
            let other = Lit(lits[0].0 ^ lits[1].0 ^ falsified.0);
            let moved = Watch { blocker: other, clause: watch.clause };
            if !trail.is_true(other) {
                lits[0] = other;
                if let Some(spare) = lits[2..].iter_mut().find(|lit| !trail.is_false(**lit)) {
                    let replacement = std::mem::replace(spare, falsified);
                    lits[1] = replacement;
                    self.watch(replacement, moved);
                    end -= 1;
                    self.watches[position] = self.watches[end];
                    continue;
                }
                lits[1] = falsified;
                outcome = trail.imply(other, Reason::clause(watch.clause));
                if outcome.is_err() {
                    break;
                }
            }
            self.watches[position] = moved;
            position += 1;
        }
        self.spans[falsified.index()].length = end as u32 - span.start;
        outcome
    }

    /// Forgets the worse half of the learnt clauses, and whatever is settled. Call it with no
    /// decision made and nothing left to propagate.
    pub(crate) fn reduce(&mut self, trail: &Trail) {
        let old = std::mem::take(&mut self.arena);
        let badness = |at: usize| (old[at + 1].0, std::cmp::Reverse(at));
        let mut ranks: Vec<_> =
            starts(&old).map(badness).filter(|rank| rank.0 > KEPT_GLUE).collect();
        let middle = ranks.len() / 2;
        let cut = (middle > 0).then(|| *ranks.select_nth_unstable(middle).1);
        self.forgettable = 0;
        for at in starts(&old) {
            let lits = lits_at(&old, at);
            if cut.is_some_and(|cut| badness(at) >= cut)
                || lits.iter().any(|&lit| trail.is_true(lit))
            {
                continue;
            }
            let header = self.arena.len();
            self.arena.extend_from_slice(&old[at..at + HEADER]);
            self.arena.extend(lits.iter().filter(|&&lit| trail.is_open(lit)));
            self.arena[header] = Lit((self.arena.len() - header - HEADER) as u32);
            self.forgettable += usize::from(old[at + 1].0 > KEPT_GLUE);
        }
        self.watch_all();
    }
}

#[inline]
fn lits_at(arena: &[Lit], at: usize) -> &[Lit] {
    &arena[at + HEADER..][..arena[at].index()]
}

fn starts(arena: &[Lit]) -> impl Iterator<Item = usize> {
    let inside = |at: usize| (at < arena.len()).then_some(at);
    std::iter::successors(inside(0), move |&at| inside(at + HEADER + arena[at].index()))
}
