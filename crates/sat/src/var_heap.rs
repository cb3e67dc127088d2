//! VSIDS with phase saving: the next decision is the variable most active in recent conflicts, with
//! the value that it last had.

use crate::{Lit, Trail};

const ABSENT: u32 = u32::MAX;
const DECAY: f32 = 0.95;

/// The value that a variable is tried with first, how early, and how much a conflict adds to that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preference {
    pub(crate) value: bool,
    pub(crate) priority: f32,
    pub(crate) weight: f32,
}

impl Default for Preference {
    fn default() -> Self {
        Self { value: false, priority: 0.0, weight: 1.0 }
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    activity: f32,
    variable: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct VarHeap {
    /// A max-heap that holds every open variable, and perhaps others.
    heap: Vec<Entry>,
    positions: Vec<u32>,
    activities: Vec<f32>,
    weights: Vec<f32>,
    phases: Vec<bool>,
    increment: f32,
}

impl VarHeap {
    pub(crate) fn new(preferences: &[Preference]) -> Self {
        Self {
            heap: Vec::with_capacity(preferences.len()),
            positions: vec![ABSENT; preferences.len()],
            activities: preferences.iter().map(|preference| preference.priority).collect(),
            weights: preferences.iter().map(|preference| preference.weight).collect(),
            phases: preferences.iter().map(|preference| preference.value).collect(),
            increment: 1.0,
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, variable: usize) {
        if self.positions[variable] == ABSENT {
            let entry = Entry { activity: self.activities[variable], variable: variable as u32 };
            self.heap.push(entry);
            self.sift_up(self.heap.len() - 1, entry);
        }
    }

    #[inline]
    pub(crate) fn undone(&mut self, lit: Lit) {
        self.phases[lit.variable()] = lit.is_positive();
        self.insert(lit.variable());
    }

    #[inline]
    pub(crate) fn bump(&mut self, variable: usize) {
        self.activities[variable] += self.increment * self.weights[variable];
        let position = self.positions[variable];
        if position != ABSENT {
            let entry = Entry { activity: self.activities[variable], variable: variable as u32 };
            self.sift_up(position as usize, entry);
        }
    }

    /// Makes past conflicts count for less.
    pub(crate) fn decay(&mut self) {
        const LIMIT: f32 = 1e30;
        self.increment /= DECAY;
        if self.increment > LIMIT {
            self.increment /= LIMIT;
            self.activities.iter_mut().for_each(|activity| *activity /= LIMIT);
            self.heap.iter_mut().for_each(|entry| entry.activity /= LIMIT);
        }
    }

    pub(crate) fn next_decision(&mut self, trail: &Trail) -> Option<Lit> {
        if trail.lits.len() == self.phases.len() {
            return None;
        }
        loop {
            let variable = self.pop()?;
            let lit = Lit::positive(variable);
            if trail.is_open(lit) {
                return Some(lit.equals(self.phases[variable]));
            }
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let top = self.heap.first()?.variable as usize;
        let last = self.heap.pop()?;
        if !self.heap.is_empty() {
            self.sift_down(last);
        }
        self.positions[top] = ABSENT;
        Some(top)
    }

    #[inline]
    fn sift_up(&mut self, mut position: usize, entry: Entry) {
        while position > 0 {
            let parent = (position - 1) / 2;
            if self.heap[parent].activity >= entry.activity {
                break;
            }
            self.place(position, self.heap[parent]);
            position = parent;
        }
        self.place(position, entry);
    }

    fn sift_down(&mut self, entry: Entry) {
        let mut position = 0;
        while let Some(&[left, right]) = self.heap.get(2 * position + 1..2 * position + 3) {
            let child = 2 * position + 1 + usize::from(right.activity > left.activity);
            if self.heap[child].activity <= entry.activity {
                return self.place(position, entry);
            }
            self.place(position, self.heap[child]);
            position = child;
        }
        let only_child = 2 * position + 1;
        if let Some(&child) =
            self.heap.get(only_child).filter(|child| child.activity > entry.activity)
        {
            self.place(position, child);
            position = only_child;
        }
        self.place(position, entry);
    }

    #[inline]
    fn place(&mut self, position: usize, entry: Entry) {
        self.heap[position] = entry;
        self.positions[entry.variable as usize] = position as u32;
    }
}
