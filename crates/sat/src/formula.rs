//! The clauses of a problem, before the search starts.

use crate::Lit;
use crate::var_heap::Preference;

/// Variables and clauses. Literals already known to be true or false are simplified away as
/// clauses arrive, so it pays to add the one-literal clauses first.
#[derive(Clone, Debug)]
pub struct Formula {
    /// By literal.
    known_true: Vec<bool>,
    pub(crate) units: Vec<Lit>,
    pub(crate) binaries: Vec<[Lit; 2]>,
    /// The longer clauses, laid out as in [`crate::clauses`].
    pub(crate) arena: Vec<Lit>,
    pub(crate) has_empty_clause: bool,
    /// By variable.
    pub(crate) preferences: Vec<Preference>,
}

impl Default for Formula {
    fn default() -> Self {
        Self {
            known_true: vec![true, false],
            units: vec![Lit::TRUE],
            binaries: Vec::new(),
            arena: Vec::new(),
            has_empty_clause: false,
            preferences: vec![Preference::default()],
        }
    }
}

impl Formula {
    /// The number of variables, with the constant one.
    pub fn variables(&self) -> usize {
        self.preferences.len()
    }

    /// A new variable, as its positive literal.
    #[inline]
    pub fn variable(&mut self) -> Lit {
        self.known_true.extend([false; 2]);
        self.preferences.push(Preference::default());
        Lit::positive(self.variables() - 1)
    }

    /// Has the search try `lit` before its negation, and before literals of a lower `priority`
    /// (from 0 to 1), until conflicts teach it better.
    #[inline]
    pub fn prefer(&mut self, lit: Lit, priority: f32) {
        let preference = &mut self.preferences[lit.variable()];
        (preference.value, preference.priority) = (lit.is_positive(), priority);
    }

    /// Has a conflict count `weight` times, and not once, towards deciding the variable of `lit`.
    #[inline]
    pub fn weigh(&mut self, lit: Lit, weight: f32) {
        self.preferences[lit.variable()].weight = weight;
    }

    /// Requires `conclusion` whenever `premise` holds.
    #[inline]
    pub fn implies(&mut self, premise: Lit, conclusion: Lit) {
        if premise == conclusion {
            return;
        }
        if premise == !conclusion {
            self.clause([conclusion]);
        } else {
            self.clause([!premise, conclusion]);
        }
    }

    /// Requires one of `lits`, in which no variable but the constant may stand twice.
    #[inline]
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let header = self.arena.len();
        let first = header + crate::clauses::HEADER;
        self.arena.extend([Lit(0); crate::clauses::HEADER]);
        for lit in lits {
            if self.known_true[lit.index()] {
                return self.arena.truncate(header);
            }
            if !self.known_true[(!lit).index()] {
                self.arena.push(lit);
            }
        }
        match self.arena[first..] {
            [] => self.has_empty_clause = true,
            [unit] => {
                self.known_true[unit.index()] = true;
                self.units.push(unit);
            }
            [a, b] => self.binaries.push([a, b]),
            _ => {
                self.arena[header] = Lit((self.arena.len() - first) as u32);
                return;
            }
        }
        self.arena.truncate(header);
    }
}
