//! The current assignment, in the order that it was made, with the reason for each value.

use crate::Lit;

/// Why a literal was set: the other literals of a clause, all false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// One of the constants below, or else the length of a stored reason.
    kind: u32,
    at: u32,
}

/// Where a reason's literals are.
pub(crate) enum Source {
    Decision,
    Single(Lit),
    Clause(u32),
    Stored(std::ops::Range<usize>),
    Kept(u32),
}

impl Reason {
    const SINGLE: u32 = u32::MAX;
    const CLAUSE: u32 = u32::MAX - 1;
    const NONE: u32 = u32::MAX - 2;
    const KEPT: u32 = u32::MAX - 3;
    pub(crate) const DECISION: Reason = Reason { kind: Self::NONE, at: 0 };

    /// One true literal is the whole reason.
    #[inline]
    pub fn single(premise: Lit) -> Self {
        Self { kind: Self::SINGLE, at: (!premise).0 }
    }

    #[inline]
    pub(crate) fn clause(at: u32) -> Self {
        Self { kind: Self::CLAUSE, at }
    }

    #[inline]
    pub(crate) fn source(self) -> Source {
        match self.kind {
            Self::SINGLE => Source::Single(Lit(self.at)),
            Self::CLAUSE => Source::Clause(self.at),
            Self::KEPT => Source::Kept(self.at),
            Self::NONE => Source::Decision,
            length => Source::Stored(self.at as usize..(self.at + length) as usize),
        }
    }
}

/// A literal that is false although a reason requires it.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub(crate) lit: Lit,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub(crate) reason: Reason,
    pub(crate) level: u32,
    /// Its place in the trail.
    pub(crate) position: u32,
}

/// Where a decision level begins in the trail's two stacks.
#[derive(Clone, Copy, Debug)]
struct LevelStart {
    lits: usize,
    stored: usize,
}

/// The literals that are true now.
#[derive(Clone, Debug)]
pub struct Trail {
    /// For each literal: 1 true, -1 false, 0 open.
    values: Vec<i8>,
    /// For each variable, why and when it was set.
    pub(crate) origins: Vec<Origin>,
    pub(crate) lits: Vec<Lit>,
    /// The literals of reasons that a propagator gave.
    pub(crate) stored: Vec<Lit>,
    /// The literals of reasons that outlast a backtrack, each reason after its length.
    kept: Vec<Lit>,
    levels: Vec<LevelStart>,
}

impl Trail {
    pub(crate) fn new(variables: usize) -> Self {
        Self {
            values: vec![0; 2 * variables],
            origins: vec![Origin { reason: Reason::DECISION, level: 0, position: 0 }; variables],
            lits: Vec::with_capacity(variables),
            stored: Vec::new(),
            kept: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Whether `lit` is true.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.values[lit.index()] > 0
    }

    /// Whether `lit` is false.
    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.values[lit.index()] < 0
    }

    /// Whether `lit` has no value yet.
    #[inline]
    pub fn is_open(&self, lit: Lit) -> bool {
        self.values[lit.index()] == 0
    }

    /// A reason made of true literals. It may serve several conclusions, until the next backtrack.
    #[inline]
    pub fn because(&mut self, premises: impl IntoIterator<Item = Lit>) -> Reason {
        let at = self.stored.len();
        self.stored.extend(premises.into_iter().map(|premise| !premise));
        debug_assert!(self.stored[at..].iter().all(|&lit| self.is_false(lit)));
        Reason { kind: (self.stored.len() - at) as u32, at: at as u32 }
    }

    /// Like [`because`](Self::because), but it may be used again whenever the premises are true.
    pub fn always_because(&mut self, premises: impl IntoIterator<Item = Lit>) -> Reason {
        let at = self.kept.len();
        self.kept.push(Lit(0));
        self.kept.extend(premises.into_iter().map(|premise| !premise));
        self.kept[at] = Lit((self.kept.len() - at - 1) as u32);
        debug_assert!(self.kept[at + 1..].iter().all(|&lit| self.is_false(lit)));
        Reason { kind: Reason::KEPT, at: at as u32 }
    }

    #[inline]
    pub(crate) fn kept_at(&self, at: usize) -> &[Lit] {
        &self.kept[at + 1..][..self.kept[at].index()]
    }

    /// Makes `lit` true, or reports that it is false.
    #[inline]
    pub fn imply(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.values[lit.index()] {
            0 => self.assign(lit, reason),
            ..0 => return Err(Conflict { lit, reason }),
            _ => {}
        }
        Ok(())
    }

    /// Like [`imply`](Self::imply), storing the reason only if it is needed.
    #[inline]
    pub fn conclude<const N: usize>(
        &mut self,
        lit: Lit,
        premises: [Lit; N],
    ) -> Result<(), Conflict> {
        if self.is_true(lit) {
            return Ok(());
        }
        let reason = self.because(premises);
        self.imply(lit, reason)
    }

    #[inline]
    pub(crate) fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.origins[lit.variable()] =
            Origin { reason, level: self.level() as u32, position: self.lits.len() as u32 };
        self.lits.push(lit);
    }

    /// Sets a literal that holds in every model. It counts as of level 0, wherever it stands.
    pub(crate) fn assign_fact(&mut self, lit: Lit) {
        self.assign(lit, Reason::DECISION);
        self.origins[lit.variable()].level = 0;
    }

    /// How many literals are above level 0 and below `level`.
    pub(crate) fn decided_below(&self, level: usize) -> usize {
        self.levels[level - 1].lits - self.levels[0].lits
    }

    #[inline]
    pub(crate) fn level(&self) -> usize {
        self.levels.len()
    }

    #[inline]
    pub(crate) fn level_of(&self, lit: Lit) -> usize {
        self.origins[lit.variable()].level as usize
    }

    pub(crate) fn open_level(&mut self) {
        self.levels.push(LevelStart { lits: self.lits.len(), stored: self.stored.len() });
    }

    /// Undoes the levels above `level`, which is below the current one.
    #[inline]
    pub(crate) fn backtrack(&mut self, level: usize, mut undone: impl FnMut(Lit)) {
        let start = self.levels[level];
        for lit in self.lits.drain(start.lits..) {
            self.values[lit.index()] = 0;
            self.values[(!lit).index()] = 0;
            undone(lit);
        }
        self.stored.truncate(start.stored);
        self.levels.truncate(level);
    }
}
