//! What follows at once from changes to some tables, and the parts that the arrows then fall into.

use quadrat_core::bits::ones;

use super::rows::Pattern;
use super::tables::{Change, Table, Tables};

/// What is known of one arrow in the case at hand.
#[derive(Clone, Copy, Default)]
struct Slot {
    table: u32,
    /// That of its table, or none if the arrow is not in this case.
    reach: Pattern,
    /// The cells that it has come to cover in this case.
    taken: Pattern,
    /// The cells that it has yet to keep off.
    barred: Pattern,
    /// Its cells that other arrows can come near.
    visible: Pattern,
}

/// Scratch space for working out one case after another.
pub(super) struct Narrowing<'a> {
    tables: &'a Tables,
    slots: Vec<Slot>,
    /// The arrows that have cells barred.
    waiting: Vec<usize>,
    /// The squares that may have lost a claim, each as an arrow and its bit.
    squares: Vec<(usize, usize)>,
    /// The outcomes of the changes that the last case made, in order.
    pub(super) outcomes: Vec<u32>,
    /// The size of what it has added to the tables.
    pub(super) bytes: usize,
}

impl<'a> Narrowing<'a> {
    pub(super) fn new(tables: &'a Tables) -> Self {
        let slots = vec![Slot::default(); tables.contacts.borders.len()];
        let (waiting, squares, outcomes) = Default::default();
        Self { tables, slots, waiting, squares, outcomes, bytes: 0 }
    }

    /// The parts of a board whose tables are as they were listed. `None` if it has no solution.
    pub(super) fn first_case(&mut self, listed: &[u32]) -> Option<Vec<Vec<u32>>> {
        self.within(listed, |this| {
            for (arrow, &squares) in this.tables.contacts.squares.iter().enumerate() {
                this.squares.extend(ones(squares).map(|bit| (arrow, bit)));
                this.apply(arrow, Change::Avoid(0))?;
            }
            Some(())
        })
    }

    /// The parts that `part` falls into after one change. `None` if it has no solution then.
    pub(super) fn case(
        &mut self,
        part: &[u32],
        arrow: usize,
        change: Change,
    ) -> Option<Vec<Vec<u32>>> {
        self.within(part, |this| this.apply(arrow, change))
    }

    fn within(
        &mut self,
        part: &[u32],
        start: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<Vec<Vec<u32>>> {
        self.outcomes.clear();
        self.waiting.clear();
        self.squares.clear();
        let enter = |&table: &u32| {
            let entry = &self.tables.all[table];
            self.slots[entry.arrow()] = Slot { table, reach: entry.reach, ..Slot::default() };
            entry.arrow()
        };
        let arrows: Vec<_> = part.iter().map(enter).collect();
        let parts = start(self).and_then(|()| self.propagate()).and_then(|()| self.split(&arrows));
        arrows.into_iter().for_each(|arrow| self.slots[arrow] = Slot::default());
        parts
    }

    fn table(&self, arrow: usize) -> &'a Table {
        &self.tables.all[self.slots[arrow].table]
    }

    fn apply(&mut self, arrow: usize, change: Change) -> Option<()> {
        let (tables, slot) = (self.tables, &mut self.slots[arrow]);
        let number = tables.change(slot.table, change, &mut self.bytes);
        let outcome = Some(&tables.outcomes[number]).filter(|outcome| outcome.factor > 0)?;
        self.outcomes.push(number);
        let reach = tables.all[outcome.table].reach;
        let lost = slot.reach & !reach & !outcome.taken & tables.contacts.squares[arrow];
        self.squares.extend(ones(lost).map(|bit| (arrow, bit)));
        *slot = Slot { table: outcome.table, reach, taken: slot.taken | outcome.taken, ..*slot };
        for border in tables.contacts.borders[arrow].iter() {
            if outcome.taken & border.cells != 0 {
                let (near, other) = (border.near(outcome.taken), &mut self.slots[border.other]);
                if near & other.taken != 0 {
                    return None;
                }
                if other.barred == 0 && near & other.reach != 0 {
                    self.waiting.push(border.other);
                }
                other.barred |= near & other.reach;
            }
        }
        Some(())
    }

    /// Keeps each arrow off what the others have taken, and gives a square to its last claimant.
    fn propagate(&mut self) -> Option<()> {
        loop {
            if let Some(arrow) = self.waiting.pop() {
                let slot = &mut self.slots[arrow];
                let barred = std::mem::take(&mut slot.barred) & slot.reach;
                if barred != 0 {
                    self.apply(arrow, Change::Avoid(barred))?;
                }
            } else if let Some((arrow, bit)) = self.squares.pop() {
                let claims = self.tables.contacts.claims(arrow, bit);
                if claims.iter().all(|&(arrow, bit)| self.slots[arrow].taken >> bit & 1 == 0) {
                    let mut open = claims
                        .iter()
                        .filter(|&&(arrow, bit)| self.slots[arrow].reach >> bit & 1 != 0);
                    if let (&(arrow, bit), None) = (open.next()?, open.next()) {
                        self.apply(arrow, Change::Cover(1 << bit))?;
                    }
                }
            } else {
                return Some(());
            }
        }
    }

    /// Hides the cells that no other arrow comes near, and groups the arrows that can still touch.
    fn split(&mut self, arrows: &[usize]) -> Option<Vec<Vec<u32>>> {
        let mut parts = Vec::new();
        for &first in arrows {
            if self.slots[first].reach == 0 {
                continue;
            }
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&arrow) = part.get(done) {
                done += 1;
                let borders = &self.tables.contacts.borders[arrow];
                for (border, near) in borders.iter().zip(&self.table(arrow).near) {
                    let other = &mut self.slots[border.other];
                    if near & other.reach != 0 && other.visible == 0 && border.other != first {
                        part.push(border.other);
                    }
                    other.visible |= near & other.reach;
                }
            }
            part.sort_unstable();
            for &arrow in &part {
                let Slot { reach, visible, .. } = self.slots[arrow];
                if reach != visible {
                    self.apply(arrow, Change::Hide(reach & !visible))?;
                }
                self.slots[arrow].reach = 0;
            }
            if part.len() > 1 {
                parts.push(part.into_iter().map(|arrow| self.slots[arrow].table).collect());
            }
        }
        Some(parts)
    }
}
