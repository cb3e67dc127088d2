//! Which groups of the unused numbers fit each line, and so which numbers each blank can take.

use std::collections::BTreeSet;

use quadrat_core::{Cell, Meter, Stop};

use super::board::Board;
use super::finding::{Finding, Need, Outcome, Why};
use crate::Number;

/// The ways to take `size` of the ascending `numbers` that add up to `total`.
pub(super) fn groups_with_sum(numbers: &[Number], size: usize, total: &Number) -> Vec<Vec<Number>> {
    if size == 1 {
        return numbers
            .binary_search(total)
            .map(|place| vec![numbers[place].clone()])
            .into_iter()
            .collect();
    }
    let firsts = numbers
        .iter()
        .enumerate()
        .filter(|&(place, number)| place == 0 || numbers[place - 1] != *number);
    let with_first = |(place, first): (usize, &Number)| {
        let rests = groups_with_sum(&numbers[place + 1..], size - 1, &(total - first));
        let first = first.clone();
        rests.into_iter().map(move |rest| [vec![first.clone()], rest].concat())
    };
    firsts
        .take_while(|(_, first)| *first * &Number::of(size) <= *total)
        .flat_map(with_first)
        .collect()
}

impl Need {
    pub(super) fn numbers(&self) -> BTreeSet<Number> {
        self.groups.iter().flatten().cloned().collect()
    }
}

impl Board {
    /// Above order 5 there are too many groups for lines with more than three blanks.
    pub(super) fn max_blanks(&self) -> usize {
        if self.order() > 5 { 3 } else { self.order() }
    }

    /// The lines with the fewest groups first. Empty unless the set and the sum are known.
    pub(super) fn needs(&self, max_blanks: usize, meter: &mut Meter) -> Result<Vec<Need>, Stop> {
        let (Some(sum), Some(_), Ok(unused)) = (&self.task.sum, &self.task.set, self.task.unused())
        else {
            return Ok(Vec::new());
        };
        let mut needs = Vec::new();
        for line in self.task.lines() {
            let blanks = self.blanks_of(line).count();
            let lack = sum - &self.numbers_of(line).iter().sum();
            if (1..=max_blanks).contains(&blanks) {
                let groups = groups_with_sum(&unused, blanks, &lack);
                meter.spend(10 * groups.len())?;
                needs.push(Need { line, blanks, lack, groups });
            }
        }
        needs.sort_by_key(|need| need.groups.len());
        Ok(needs)
    }

    /// Each blank with the numbers that it can take, and the lines that tell.
    pub(super) fn candidates<'a>(
        &self,
        needs: &'a [Need],
    ) -> Vec<(Cell, BTreeSet<Number>, Vec<&'a Need>)> {
        let unused: BTreeSet<_> = self.task.unused().unwrap_or_default().into_iter().collect();
        let allowed: Vec<_> = needs.iter().map(Need::numbers).collect();
        let of_cell = |cell: Cell| {
            let (mut numbers, mut telling) = (unused.clone(), Vec::new());
            for (need, allowed) in needs
                .iter()
                .zip(&allowed)
                .filter(|(need, _)| need.line.contains(cell, self.order()))
            {
                if numbers.len() > 1 && !numbers.is_subset(allowed) {
                    numbers.retain(|number| allowed.contains(number));
                    telling.push(need);
                }
            }
            (cell, numbers, telling)
        };
        self.blanks().map(of_cell).collect()
    }

    pub(super) fn by_groups(
        &self,
        max_blanks: usize,
        meter: &mut Meter,
    ) -> Result<Option<Finding>, Stop> {
        if self.task.set.is_none() {
            return Ok(None);
        }
        let needs = self.needs(max_blanks, meter)?;
        let candidates = self.candidates(&needs);
        let to_read =
            |telling: &[&Need]| telling.iter().map(|need| need.groups.len()).sum::<usize>();
        let settled = candidates.iter().filter(|(_, numbers, _)| numbers.len() <= 1);
        if let Some((cell, numbers, telling)) =
            settled.min_by_key(|(_, numbers, telling)| (numbers.len(), to_read(telling)))
        {
            let result = numbers
                .first()
                .map_or(Outcome::Impossible, |number| Outcome::Place(*cell, number.clone()));
            let why = Why::Groups(*cell, telling.iter().map(|&need| need.clone()).collect());
            return Ok(Some(self.finding(why, telling.iter().map(|need| need.line), result)));
        }
        Ok(self.task.unused().unwrap_or_default().into_iter().find_map(|number| {
            let mut places = candidates
                .iter()
                .filter(|(_, numbers, _)| numbers.contains(&number))
                .map(|&(cell, ..)| cell);
            let result = places
                .next()
                .map_or(Outcome::Impossible, |cell| Outcome::Place(cell, number.clone()));
            let barring =
                needs.iter().filter(|need| !need.numbers().contains(&number)).map(|need| need.line);
            places
                .next()
                .is_none()
                .then(|| self.finding(Why::Places(number.clone()), barring, result))
        }))
    }
}
